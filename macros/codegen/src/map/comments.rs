//! Drops comments, but never a line that could be a row.

use std::cell::OnceCell;

use super::legend::Legend;
use super::lines::Line;
use super::separator::Separator;
use crate::Error;
use crate::error::Problem;

pub(super) struct Comments<'a> {
    /// Each prefix without its indentation. If a row could start with it, it comes with its length
    /// up to any white space at its end.
    prefixes: Vec<(&'a str, Option<usize>)>,
    legend: &'a Legend,
    /// How many comments have been dropped.
    pub(super) count: usize,
    /// The last line that is not a comment.
    row: Option<Row<'a>>,
    /// The last comment since then that is made only of cells, and how many it has.
    whole: Option<(Line<'a>, usize)>,
    /// The last comment since then that could be a row with a typo.
    mistyped: Option<Mistyped<'a>>,
}

/// A line that is not a comment. It is measured at most once, however many comments are beside it.
struct Row<'a> {
    line: Line<'a>,
    shape: OnceCell<Option<Shape>>,
}

#[derive(Clone, Copy)]
struct Shape {
    separator: Separator,
    cells: usize,
    characters: usize,
}

#[derive(Clone, Copy)]
struct Mistyped<'a> {
    line: Line<'a>,
    after_prefix: &'a str,
    /// Whether a space that is not a square follows its prefix, as in most real comments.
    is_spaced: bool,
    /// Whether it is like `#    #`, whose spaces pass for a separator between two cells.
    is_hollow: bool,
}

impl Mistyped<'_> {
    /// Whether the space after its prefix sets it apart from a row of this shape.
    fn is_set_off(&self, row: Shape) -> bool {
        self.is_hollow || (self.is_spaced && row.separator.mark() != Some(' '))
    }
}

impl Row<'_> {
    /// Returns `None` unless the legend has all its cells.
    fn shape(&self, legend: &Legend) -> Option<Shape> {
        *self.shape.get_or_init(|| {
            let (text, cells) = (self.line.text, self.line.width_as_row(legend)?);
            Some(Shape {
                separator: Separator::of(text, legend),
                cells,
                characters: text.chars().count(),
            })
        })
    }
}

impl<'a> Comments<'a> {
    pub(super) fn new(prefixes: &'a [String], legend: &'a Legend) -> Result<Self, Error> {
        if let Some(item) = prefixes.iter().position(|prefix| prefix.trim().is_empty()) {
            return Err(Error::in_item("comments", item, Problem::EmptyComment));
        }
        let prepare = |prefix: &'a String| {
            let is_cells = prefix.trim().chars().all(|c| legend.has(c));
            (prefix.trim_start(), is_cells.then_some(prefix.trim().len()))
        };
        let prefixes = prefixes.iter().map(prepare).collect();
        Ok(Self { prefixes, legend, count: 0, row: None, whole: None, mistyped: None })
    }

    /// Takes each line in turn, and returns it unless it is a comment.
    pub(super) fn filter(&mut self, mut line: Line<'a>) -> Result<Option<Line<'a>>, Error> {
        line.row -= self.count;
        let text = line.untrimmed.trim_start();
        for &(prefix, length) in &self.prefixes {
            if text.starts_with(prefix) {
                self.count += 1;
                let after_prefix = length.map(|length| &text[length..]);
                return self.check_comment(line, after_prefix).map(|()| None);
            }
        }
        self.check_row(Row { line, shape: OnceCell::new() }).map(|()| Some(line))
    }

    /// Compares a comment with what is above it. `after_prefix` is `None` if its prefix has a
    /// character that no row could have.
    fn check_comment(
        &mut self,
        line: Line<'a>,
        after_prefix: Option<&'a str>,
    ) -> Result<(), Error> {
        let cells = line.width_as_row(self.legend);
        if let Some(cells) = cells {
            match self.whole.replace((line, cells)) {
                Some((above, width)) if above.row == line.row && self.are_alike(width, cells) => {
                    return Err(self.refuse(&above));
                }
                None if self.above(&line).is_some_and(|row| self.are_alike(row.cells, cells)) => {
                    return Err(self.refuse(&line));
                }
                _ => {}
            }
        }
        let Some(after_prefix) = after_prefix else { return Ok(()) };
        let is_spaced = !self.legend.draws_spaces && after_prefix.starts_with(' ');
        let is_hollow = is_spaced
            && cells.is_some()
            && line.text.chars().next() == line.text.chars().next_back();
        if (cells.is_none() || is_hollow) && self.is_nearly_cells(line.text) {
            let comment =
                *self.mistyped.insert(Mistyped { line, after_prefix, is_spaced, is_hollow });
            let is_like =
                |row| !comment.is_set_off(row) && self.could_be_like(&comment, row, false);
            if self.above(&line).is_some_and(is_like) {
                return Err(self.refuse(&line));
            }
        }
        Ok(())
    }

    /// Compares a row with the comments above it.
    fn check_row(&mut self, row: Row<'a>) -> Result<(), Error> {
        let (legend, line) = (self.legend, &row.line);
        if let Some(comment) = self.mistyped.take().filter(|comment| comment.line.row == line.row) {
            let above = self.row.as_ref().filter(|above| above.line.row + 1 == line.row);
            let is_like = |row: &Row<'_>| {
                row.shape(legend)
                    .is_some_and(|row| self.could_be_like(&comment, row, above.is_some()))
            };
            // If it is set off, it takes a row on each side that has its first character.
            let first = comment.line.text.chars().next();
            let is_enclosing =
                |row: &Row<'_>| is_like(row) && first.is_some_and(|c| row.line.text.contains(c));
            let could_be_a_row = if row.shape(legend).is_some_and(|row| comment.is_set_off(row)) {
                is_enclosing(&row) && above.is_some_and(is_enclosing)
            } else {
                is_like(&row)
            };
            if could_be_a_row {
                return Err(self.refuse(&comment.line));
            }
        }
        if let Some((comment, cells)) = self.whole.take().filter(|(above, _)| above.row == line.row)
        {
            if row.shape(legend).is_some_and(|row| self.are_alike(cells, row.cells)) {
                return Err(self.refuse(&comment));
            }
        }
        self.row = Some(row);
        Ok(())
    }

    /// The shape of the row above a line, if only comments stand between them.
    fn above(&self, line: &Line<'_>) -> Option<Shape> {
        self.row.as_ref().filter(|row| row.line.row + 1 == line.row)?.shape(self.legend)
    }

    /// Whether rows with these numbers of cells could belong to one map.
    fn are_alike(&self, a: usize, b: usize) -> bool {
        a == b || self.legend.draws_spaces
    }

    /// Whether a comment is mostly cells of the legend, and has no number and no two letters in a
    /// row.
    fn is_nearly_cells(&self, text: &str) -> bool {
        let mut follows_a_letter = false;
        for symbol in text.chars() {
            let is_letter = symbol.is_alphabetic();
            if (is_letter && follows_a_letter) || symbol.is_numeric() {
                return false;
            }
            follows_a_letter = is_letter;
        }
        self.legend.known_share_of_line(text).is_gt()
    }

    /// Whether such a comment is as long as a row beside it, and is not simply a row that has been
    /// commented out. If spaces are squares, rows may have any length, so it is enough that it
    /// stands between two.
    fn could_be_like(&self, comment: &Mistyped<'_>, row: Shape, is_between_rows: bool) -> bool {
        let (legend, text) = (self.legend, comment.line.text);
        let is_as_long = row.separator.mark().is_none_or(|mark| text.contains(mark))
            && (text.chars().count() == row.characters
                || row.separator.split(text, legend).is_ok_and(|cells| cells.len() == row.cells));
        (is_as_long || (legend.draws_spaces && is_between_rows))
            && row.separator.known_width(comment.after_prefix.trim(), legend) != Some(row.cells)
    }

    fn refuse(&self, comment: &Line<'_>) -> Error {
        let unused =
            ["//", ";", "%"].into_iter().find(|prefix| !prefix.contains(|c| self.legend.has(c)));
        comment.error(Problem::CommentOrRow { unused_prefix: unused.unwrap_or("note:") })
    }
}
