//! Chooses how a level is written: what ends its labels, and what stands between its cells. This is
//! the only place that chooses a delimiter.
//!
//! All the rows of a sound level agree, so one row that is wholly cells settles it. If no such row
//! is found, the level will fail, and the choice only decides what its error calls a cell.

use std::cmp::Reverse;

use super::fields::Fields;
use super::header;
use super::legend::Legend;
use super::lines::Line;
use super::row::Row;
use crate::characters::{DELIMITERS, SHEET_DELIMITERS};

#[derive(Clone, Copy, Default)]
pub(crate) struct Dialect {
    /// What ends each cell that `skip_columns` drops. If nothing does, each is one character.
    pub(super) after_label: Option<char>,
    pub(super) delimiter: Option<char>,
    /// The spaces between two cells, if those are single characters that must be evenly spaced.
    gap: Option<usize>,
    /// Whether it has commas, semicolons or tabs between its cells, or else spaces and marks.
    pub(crate) is_sheet: bool,
}

/// How well a dialect suits a line, from the worst to the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    None,
    LikeADrawing,
    LikeSpacedCells,
    OneKnownCell,
    LikeASheet,
    KnownCells,
}

/// Suits dialects to the lines of one level.
struct Chooser<'l> {
    legend: &'l Legend,
    skip_columns: usize,
    /// Whether the level's other lines allow a tab in a margin to end an empty cell.
    has_tabbed_columns: bool,
    /// Whether they have equally many words, as prose and drawings seldom do.
    has_spaced_columns: bool,
}

impl Dialect {
    /// The dialect of a level, whose lines from `first_row` on are rows if it is sound.
    pub(super) fn of_level(
        lines: &[Line<'_>],
        first_row: usize,
        skip_columns: usize,
        legend: &Legend,
    ) -> Self {
        if lines.iter().all(|line| legend.is_a_drawing(line.untrimmed)) {
            return Self::default();
        }
        let drawn: Vec<_> = lines[first_row..].iter().filter(|it| !is_filler(it, legend)).collect();
        let Some(&first) = drawn.first().or(lines.first().as_ref()) else { return Self::default() };
        let [middle, last] = [drawn.len().saturating_sub(1) / 2, drawn.len().saturating_sub(1)]
            .map(|index| drawn.get(index).copied().unwrap_or(first));
        let tabs = |line: &Line<'_>| line.untrimmed.matches('\t').count();
        let words = |line: &Line<'_>| line.text.split_whitespace().count();
        let chooser = Chooser {
            legend,
            skip_columns,
            has_tabbed_columns: [first, middle, last].iter().any(|it| it.untrimmed.contains('\t'))
                && (legend.has_lists
                    || lines.iter().any(|line| line.text.contains('\t'))
                    || drawn.iter().all(|line| tabs(line) == tabs(last))),
            has_spaced_columns: middle.text.contains(' ') && words(middle) == words(last),
        };
        if let (Fit::KnownCells, dialect) = chooser.best(first) {
            return dialect;
        }
        let (middle, last) = (chooser.best(middle), chooser.best(last));
        if last.0 > middle.0 { last.1 } else { middle.1 }
    }

    /// The dialect of a line that is judged alone, such as a comment.
    pub(crate) fn of_line(line: &Line<'_>, skip_columns: usize, legend: &Legend) -> Self {
        if legend.is_a_drawing(line.untrimmed) {
            return Self::default();
        }
        let (has_tabbed_columns, has_spaced_columns) = (line.text.starts_with('"'), false);
        Chooser { legend, skip_columns, has_tabbed_columns, has_spaced_columns }.best(line).1
    }

    /// What is left of `line` without its first `count` cells, if any is.
    pub(super) fn without_labels<'a>(
        self,
        line: &Line<'a>,
        count: usize,
        legend: &Legend,
    ) -> Option<Line<'a>> {
        let rest = match self.after_label {
            _ if count == 0 => return Some(*line),
            Some(delimiter) => {
                let mut fields =
                    Fields::new(line.with_tabs_if(delimiter == '\t'), delimiter, legend);
                fields.nth(count - 1)?;
                let rest = fields.rest()?;
                if delimiter == ' ' { rest.trim_start() } else { rest }
            }
            None => line.text.split_inclusive(|_| true).nth(count)?,
        };
        Some(line.starting_at(rest, legend))
    }

    pub(crate) fn split<'a>(self, line: Line<'a>, legend: &Legend) -> Row<'a> {
        let mut row = Row::split(line, self.delimiter, legend);
        if let (Some(gap), 0) = (self.gap, row.quoted) {
            let uneven = row.cells().windows(2).find(|two| gap_in(two) != gap).map(|two| two[1]);
            row.uneven = uneven;
        }
        row
    }
}

/// A line that belongs to no level, or to none yet, split in its own dialect.
pub(crate) fn split_alone<'a>(line: &Line<'a>, legend: &Legend) -> Row<'a> {
    Dialect::of_line(line, 0, legend).split(*line, legend)
}

/// Whether such a line is a blank row as a spreadsheet saves it.
pub(crate) fn is_filler(line: &Line<'_>, legend: &Legend) -> bool {
    let is_blank = |c| legend.separates(c) || (c == '"' && legend.removes_marks);
    !legend.has_empty_cell && line.text.chars().all(is_blank)
}

/// The index of the first line that cannot be a title or a size, or else of the last that is drawn.
pub(super) fn first_sure_row(lines: &[Line<'_>], legend: &Legend) -> usize {
    let mut drawn = (0..lines.len()).filter(|&index| !is_filler(&lines[index], legend));
    let last = drawn.next_back().unwrap_or(0);
    drawn.find(|&index| !header::is_possible(lines[index].text, legend)).unwrap_or(last)
}

/// The bytes between two cells.
fn gap_in(two: &[&str]) -> usize {
    two[1].as_ptr().addr() - two[0].as_ptr().addr() - two[0].len()
}

impl Chooser<'_> {
    /// The first of the dialects that suit `line` best.
    fn best(&self, line: &Line<'_>) -> (Fit, Dialect) {
        let delimiters = self.delimiters(line);
        let mut candidates: Vec<_> = delimiters.iter().map(|&it| (it, it)).collect();
        if self.skip_columns > 0 {
            // In a map that is not a sheet, the labels may have a separator of their own.
            let is_in_line = |&c: &char| self.legend.separates(c) && line.text.contains(c);
            let strongest = DELIMITERS.iter().copied().find(is_in_line);
            let after_label = strongest.or(self.legend.has_words.then_some(','));
            candidates.retain(|&(it, _)| it.is_some_and(|c| c != ' '));
            candidates.extend(delimiters.iter().map(|&delimiter| (after_label, delimiter)));
        }
        let mut best = None;
        for (after_label, delimiter) in candidates {
            let (fit, dialect) = self.try_on(line, after_label, delimiter);
            if best.is_none_or(|(best_fit, _)| fit > best_fit) {
                best = Some((fit, dialect));
            }
            if fit == Fit::KnownCells {
                break;
            }
        }
        best.unwrap_or((Fit::None, Dialect::default()))
    }

    /// The delimiters that `line` could have, with the likeliest first.
    fn delimiters(&self, line: &Line<'_>) -> Vec<Option<char>> {
        let legend = self.legend;
        // Tabs that only indent a drawing do not make it a sheet.
        let is_a_cell =
            legend.has_lists || line.text.chars().nth(1).is_none() || line.text.starts_with('"');
        let has_tabs = self.has_tabbed_columns && (is_a_cell || line.untrimmed.ends_with('\t'));
        let text = line.with_tabs_if(has_tabs);
        let present = SHEET_DELIMITERS.iter().copied().filter(|&c| text.contains(c));
        let (mut unused, used): (Vec<_>, Vec<_>) = present.partition(|&c| legend.separates(c));
        // A label may hold another delimiter, but it comes before the cells.
        unused.sort_by_key(|&c| Reverse(text.rfind(c)));
        unused.extend(Some(' ').filter(|&c| legend.separates(c) && line.text.contains(c)));

        let mut delimiters: Vec<_> = unused.into_iter().map(Some).collect();
        if legend.has_words {
            // A line with no separator is one word, or else quotes the words that hold one.
            delimiters.push(Some(','));
            delimiters.extend(used.into_iter().map(Some));
        } else {
            delimiters.push(None);
        }
        delimiters
    }

    fn try_on(
        &self,
        line: &Line<'_>,
        after_label: Option<char>,
        delimiter: Option<char>,
    ) -> (Fit, Dialect) {
        let legend = self.legend;
        let is_spaced = delimiter == Some(' ');
        let has_marks = || legend.removes_marks && line.text.starts_with('"');
        let is_sheet = delimiter.is_some() && (!is_spaced || has_marks());
        let mut dialect = Dialect { after_label, delimiter, gap: None, is_sheet };
        let Some(rest) = dialect.without_labels(line, self.skip_columns, legend) else {
            return (Fit::None, dialect);
        };
        let row = dialect.split(rest, legend);
        if is_spaced && !legend.has_lists && row.quoted == 0 {
            dialect.gap = row.cells().get(..2).map(gap_in);
        }

        let is_word =
            |cell: &str| cell.contains(char::is_alphanumeric) && !cell.contains(['#', '"']);
        let are_cells = |with_words: bool| {
            let is_cell = |cell: &&str| cell.chars().count() < 2 || (with_words && is_word(cell));
            legend.has_lists || row.cells().iter().all(is_cell)
        };
        let fit = match delimiter {
            _ if row.is_known(legend) && row.columns() > 1 => Fit::KnownCells,
            _ if row.is_known(legend) => Fit::OneKnownCell,
            None => Fit::LikeADrawing,
            Some(' ') if are_cells(self.has_spaced_columns) => Fit::LikeSpacedCells,
            Some(c) if c != ' ' && legend.separates(c) && row.columns() > 1 && are_cells(true) => {
                Fit::LikeASheet
            }
            Some(_) => Fit::None,
        };
        (fit, dialect)
    }
}
