//! Recognises prose, and finds the settings that would drop some notes from a file, and no row.
//!
//! A *note* is any line that is not part of the map. A setting acts on the whole file, so unlike
//! the rest of the diagnosis, this looks beyond the level that failed. It changes only messages.

use std::cell::Cell;
use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::input::Input;
use super::legend::Legend;
use super::lines::{self, Line};
use super::separator::Separator;
use super::survey;
use crate::Error;
use crate::error::{Problem, Removal};

/// The most lines of a file that are looked at.
const MAX_LINES: usize = 200_000;

/// How much text is judged, by [`survey::weight`]. Any line after that counts as a row, so that no
/// advice drops it.
const MAX_WEIGHT: usize = 400_000;

/// Cells that the legend lacks are looked for in this many of the lines to be dropped.
const MAX_SEARCHED: usize = 100;

pub(super) struct Notes<'a> {
    input: &'a Input<'a>,
    legend: &'a Legend,
    weight: Cell<usize>,
}

impl<'a> Notes<'a> {
    pub(super) fn new(input: &'a Input<'a>) -> Self {
        Self { input, legend: &input.parser.legend, weight: Cell::new(0) }
    }

    /// Gives `None` for a line that is blank or that the settings drop, and else the line.
    /// A comment that is made of cells is kept, since the next error may be that it is a row.
    fn lines(&self) -> impl Iterator<Item = Option<Line<'a>>> {
        let skip_lines = self.input.format.skip_lines;
        lines::split(self.input.text, self.legend).take(MAX_LINES).map(move |line| {
            Some(line).filter(|line| {
                line.number > skip_lines.unwrap_or(0)
                    && !line.text.trim().is_empty()
                    && (!self.is_comment(line) || (self.may_judge(line) && self.is_whole(line)))
            })
        })
    }

    fn is_comment(&self, line: &Line<'_>) -> bool {
        self.input.format.comments.iter().any(|prefix| line.starts_with(prefix))
    }

    fn may_judge(&self, line: &Line<'_>) -> bool {
        self.weight.set(self.weight.get().saturating_add(survey::weight(line)));
        self.weight.get() <= MAX_WEIGHT
    }

    fn is_whole(&self, line: &Line<'_>) -> bool {
        line.width_as_row(self.legend).is_some() && !line.is_filler(self.legend)
    }

    fn is_mostly_cells(&self, line: &Line<'_>) -> bool {
        let line = survey::shorten(*line);
        self.legend.known_share_of_line(line.text).is_gt()
            || line.width_as_row(self.legend).is_some()
    }

    fn counts_as_a_row(&self, line: &Line<'_>) -> bool {
        !self.may_judge(line) || self.is_mostly_cells(line)
    }

    /// Whether a line is words and not a row. A word can be a cell only in a list, where it takes
    /// punctuation to tell.
    fn is_prose(&self, line: &Line<'_>) -> bool {
        let text = survey::shorten(*line).text.trim();
        let is_punctuated = text.contains(':') || text.ends_with(['.', '!', '?']);
        has_three_different_letters_running(text)
            && (is_punctuated || !self.legend.has_lists && text.contains(' '))
            && !self.counts_as_a_row(line)
    }

    /// Whether a line could be the first of some rows, even if the legend lacks its cells.
    fn could_start_rows(&self, line: &Line<'_>, below: Option<&Line<'_>>) -> bool {
        !self.is_prose(line)
            && (self.counts_as_a_row(line)
                || below.is_some_and(|below| survey::are_twins(line, below, self.legend)))
    }

    /// Returns an error about prose, if some was taken for a level's rows from `first_row` on. If
    /// it is above all the rows, the error is about the whole of it.
    pub(super) fn blame_the_prose(
        &self,
        level: &[Line<'_>],
        first_row: &Line<'_>,
    ) -> Option<Error> {
        let (mut lines, mut header) = (self.lines().flatten().peekable(), Vec::new());
        while let Some(line) = lines.next() {
            if self.is_comment(&line) {
                // It is not clear where the rows start, so only the level that failed is blamed.
                header.retain(|line: &Line<'_>| {
                    level.last().is_some_and(|last| line.number <= last.number)
                });
                break;
            } else if self.could_start_rows(&line, lines.peek()) {
                break;
            }
            header.push(line);
        }
        self.weight.set(0);
        let (error, notes) = match &header[..] {
            [first, .., last] | [first @ last]
                if first_row.number <= last.number
                    && header.iter().any(|line| self.is_prose(line)) =>
            {
                (first.error(Problem::NotAHeader), first.number..=last.number)
            }
            _ if self.is_prose(first_row)
                && !level.iter().any(|line| self.counts_as_a_row(line)) =>
            {
                (first_row.error(Problem::NotARow), first_row.number..=first_row.number)
            }
            _ => return None,
        };
        // Until the legend can read some rows, prose cannot be told from rows of words.
        self.weight.set(0);
        let mut judged = self.lines().flatten().take_while(|line| self.may_judge(line));
        judged.find(|line| self.is_mostly_cells(line))?;
        self.offer_to_drop(error, notes, |_| false).ok()
    }

    /// Adds the ways to drop the lines with these numbers. It gives the error back as it was if
    /// one of them is made wholly of the legend's cells. `is_row` tells which other lines must be
    /// kept.
    pub(super) fn offer_to_drop(
        &self,
        error: Error,
        numbers: RangeInclusive<usize>,
        is_row: impl Fn(&Line<'_>) -> bool,
    ) -> Result<Error, Error> {
        self.weight.set(0);
        let lines: Vec<_> = self.lines().collect();
        let has_every_line = lines.len() < MAX_LINES;
        let lines: Vec<_> = lines.into_iter().flatten().collect();
        let start = lines.partition_point(|line| line.number < *numbers.start());
        let end = lines.partition_point(|line| line.number <= *numbers.end());
        let (above, notes, below) = (&lines[..start], &lines[start..end], &lines[end..]);
        let ([first, .., last] | [first @ last]) = notes else { return Err(error) };
        // A contest's input may start with a count whose digits are cells.
        if self.is_whole(last)
            || notes[1..].iter().any(|line| self.may_judge(line) && self.is_whole(line))
        {
            return Err(error);
        }

        self.weight.set(0);
        let is_row = |line: &&Line<'_>| is_row(line) || self.counts_as_a_row(line);
        let others = || above.iter().chain(below);
        let top = others().find(is_row).map_or(usize::MAX, |row| row.number);
        let between_rows = top..others().rfind(is_row).map_or(0, |row| row.number);
        let prefix = self.comment_prefix(first).filter(|prefix| {
            has_every_line
                && notes.iter().all(|line| line.starts_with(prefix))
                && !others().any(|line| line.starts_with(prefix) && is_row(&line))
        });
        let has_prefix = |line: &&Line<'_>| prefix.as_ref().is_some_and(|it| line.starts_with(it));
        let mut dropped = notes.iter().chain(others().filter(has_prefix));
        let removal = Removal {
            lines: (first.number, last.number),
            lines_to_skip: (last.number < top).then_some(last.number),
            divides_rows: dropped.any(|line| between_rows.contains(&line.number)),
            comments: prefix.clone().map(|new| [&self.input.format.comments[..], &[new]].concat()),
            unlisted: self.unlisted_cells(notes),
        };
        Ok(error
            .or_remove(removal)
            .quoting(first.number, first.text)
            .quoting(last.number, last.text))
    }

    /// The cells that the legend lacks. Those of the last line come first, since of all the lines
    /// of a header, it is the likeliest to be a row.
    fn unlisted_cells(&self, lines: &[Line<'_>]) -> Vec<String> {
        let legend = self.legend;
        let cells = lines.iter().rev().take(MAX_SEARCHED).flat_map(|&line| {
            let line = survey::shorten(line);
            let separator =
                if legend.has_lists { Separator::of(line.text, legend) } else { Separator::None };
            separator.split(line.text, legend).unwrap_or_default()
        });
        let mut seen = HashSet::new();
        let is_unlisted =
            |cell: &&str| !legend.knows(cell) && !cell.chars().all(|c| legend.separates(c));
        cells.filter(is_unlisted).filter(|&cell| seen.insert(cell)).map(String::from).collect()
    }

    /// The start of a line, if it could mark comments: a word, or some punctuation.
    fn comment_prefix(&self, line: &Line<'_>) -> Option<String> {
        let text = line.text.trim_start();
        let first = text.chars().next().filter(|c| !c.is_numeric())?;
        let is_prefix =
            |c: &char| if first.is_alphabetic() { c.is_alphabetic() } else { *c == first };
        let mut prefix: String = text.chars().take_while(is_prefix).take(20).collect();
        // A row could start with `#`, but not with `# `.
        prefix.extend(prefix.chars().all(|c| self.legend.has(c)).then_some(' '));
        Some(prefix)
    }
}

/// A drawing rarely has that.
fn has_three_different_letters_running(text: &str) -> bool {
    let are_different = |run: &[char]| run[0] != run[1] && run[1] != run[2] && run[0] != run[2];
    let mut words = text.split(|c: char| !c.is_alphabetic());
    words.any(|word| word.chars().collect::<Vec<_>>().windows(3).any(are_different))
}
