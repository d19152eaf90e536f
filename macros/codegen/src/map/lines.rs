//! Splits text into the lines that are not blank.

use super::legend::Legend;
use super::separator::Separator;
use crate::Error;
use crate::error::Problem;

pub(super) const BYTE_ORDER_MARK: char = '\u{feff}';

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// The line without its margins, which are any white space that is not part of the map.
    pub(super) text: &'a str,
    pub(super) untrimmed: &'a str,
    /// How many characters of the line come before `untrimmed`, and have been cut off.
    pub(super) offset: usize,
    /// Its number in the text, counted from 1.
    pub(super) number: usize,
    /// Its number if comments are not counted, so that only blank lines leave a gap.
    pub(super) uncommented: usize,
    pub(super) dropped: Dropped,
}

/// The lines that were dropped between a line and the one above it, by their numbers.
#[derive(Clone, Copy, Default)]
pub(super) struct Dropped {
    /// A blank line inside a comment's brackets counts as part of that comment.
    pub(super) first_blank: Option<usize>,
    pub(super) first_comment: Option<usize>,
    pub(super) last_comment: Option<usize>,
}

impl<'a> Line<'a> {
    pub(super) fn new(text: &'a str, number: usize) -> Self {
        let dropped = Dropped::default();
        Self { text, untrimmed: text, offset: 0, number, uncommented: number, dropped }
    }

    /// The column at which `part`, a slice of this line, starts.
    pub(super) fn column(&self, part: &str) -> usize {
        self.offset + self.split_before(part).0.chars().count() + 1
    }

    /// The rest of this line from `part`, a slice of it, as a line of its own.
    pub(super) fn starting_at(&self, part: &str, legend: &Legend) -> Self {
        let (_, untrimmed) = self.split_before(part);
        let text = without_margins(untrimmed, legend);
        Self { text, untrimmed, offset: self.column(part) - 1, ..*self }
    }

    fn split_before(&self, part: &str) -> (&'a str, &'a str) {
        self.untrimmed.split_at(part.as_ptr().addr() - self.untrimmed.as_ptr().addr())
    }

    /// The number of its characters, without its margins.
    pub(super) fn length(&self) -> usize {
        self.text.chars().count()
    }

    /// An error at the start of this line.
    pub(super) fn error(&self, problem: Problem) -> Error {
        Error::in_map((self.number, self.column(self.text)), problem)
    }

    /// The number of cells that the line would have as a row, if the legend has them all.
    pub(super) fn width_as_row(&self, legend: &Legend) -> Option<usize> {
        // This spares most titles and comments from being split.
        if !legend.has_lists && !legend.has(self.text.chars().next()?) {
            return None;
        }
        Separator::of(self.text, legend).known_width(self.text, legend)
    }

    pub(super) fn is_white_space(&self) -> bool {
        self.text.trim().is_empty()
    }

    pub(super) fn is_only_separators(&self, legend: &Legend) -> bool {
        self.text.chars().all(|c| legend.separates(c))
    }

    /// Whether the line is a blank row as a spreadsheet saves it, and not a row of empty cells.
    pub(super) fn is_filler(&self, legend: &Legend) -> bool {
        !legend.has_empty_cell && self.is_only_separators(legend)
    }
}

pub(super) fn split<'a>(text: &'a str, legend: &Legend) -> impl Iterator<Item = Line<'a>> {
    let parts = text.trim_start_matches(BYTE_ORDER_MARK).split('\n').enumerate();
    let pieces = parts.filter(|(_, part)| !part.is_empty()).flat_map(|(feeds, part)| {
        part.split('\r').enumerate().map(move |(returns, piece)| ((feeds, returns), piece))
    });
    let (mut number, mut last) = (1, (0, 0));
    pieces.filter_map(move |((feeds, returns), untrimmed)| {
        let text = Some(without_margins(untrimmed, legend)).filter(|text| !text.is_empty())?;
        // A CR ends a line only where no LF does, so CR CR LF is one line end.
        number += if feeds > last.0 { feeds - last.0 } else { returns - last.1 };
        last = (feeds, returns);
        Some(Line { text, ..Line::new(untrimmed, number) })
    })
}

fn without_margins<'a>(line: &'a str, legend: &Legend) -> &'a str {
    line.trim_matches(|c: char| {
        c.is_whitespace()
            && !(legend.draws_spaces || legend.has(c) || (c == '\t' && legend.has_empty_cell))
    })
}

/// The number of rows from the first of `rows` to the last, which includes any blank lines.
pub(super) fn height(rows: &[Line<'_>]) -> usize {
    rows[rows.len() - 1].uncommented - rows[0].uncommented + 1
}

/// The most characters in one of `lines`.
pub(super) fn longest(lines: &[Line<'_>]) -> usize {
    lines.iter().map(Line::length).max().unwrap_or(0)
}

/// The line and column, counted from 1, of the character that follows `text`.
pub(super) fn position_after(text: &str) -> (usize, usize) {
    let text = text.trim_start_matches(BYTE_ORDER_MARK);
    let end = if text.contains('\n') { '\n' } else { '\r' };
    (text.split(end).count(), text.rsplit(end).next().unwrap_or_default().chars().count() + 1)
}
