//! Splits text into the lines that are not blank.

use std::mem;

use super::legend::Legend;
use crate::Error;
use crate::error::{Doubt, Problem};

const BYTE_ORDER_MARK: char = '\u{feff}';

#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    /// The line without its margins, which are any white space that is not part of the map.
    pub(crate) text: &'a str,
    pub(crate) untrimmed: &'a str,
    /// How many characters of the line come before `untrimmed`, and have been cut off.
    pub(crate) offset: usize,
    /// Its number in the text, counted from 1.
    pub(crate) number: usize,
    /// Its number if comments are not counted, so that only blank lines leave a gap.
    pub(crate) uncommented: usize,
    pub(crate) dropped: Dropped,
    /// Whether a blank line directly above it has tabs, which in a sheet end empty cells.
    pub(crate) follows_tabs: bool,
}

/// The lines that were dropped between a line and the one above it, by their numbers.
#[derive(Clone, Copy, Default)]
pub(crate) struct Dropped {
    /// A blank line inside a comment's brackets counts as part of that comment.
    pub(crate) first_blank: Option<usize>,
    pub(crate) first_comment: Option<usize>,
    pub(crate) last_comment: Option<usize>,
}

impl<'a> Line<'a> {
    pub(crate) fn new(text: &'a str, number: usize) -> Self {
        let dropped = Dropped::default();
        Self {
            text,
            untrimmed: text,
            offset: 0,
            number,
            uncommented: number,
            dropped,
            follows_tabs: false,
        }
    }

    /// The column at which `part`, a slice of this line, starts.
    pub(crate) fn column(&self, part: &str) -> usize {
        self.offset + self.split_before(part).0.chars().count() + 1
    }

    /// The rest of this line from `part`, a slice of it, as a line of its own.
    pub(crate) fn starting_at(&self, part: &str, legend: &Legend) -> Self {
        let (_, untrimmed) = self.split_before(part);
        let text = without_margins(untrimmed, legend);
        Self { text, untrimmed, offset: self.column(part) - 1, ..*self }
    }

    pub(super) fn split_before(&self, part: &str) -> (&'a str, &'a str) {
        self.untrimmed.split_at(part.as_ptr().addr() - self.untrimmed.as_ptr().addr())
    }

    /// The number of its characters, without its margins.
    pub(crate) fn length(&self) -> usize {
        self.text.chars().count()
    }

    /// An error at the start of this line.
    pub(crate) fn error(&self, problem: Problem) -> Error {
        Error::in_map((self.number, self.column(self.text)), problem)
    }

    pub(crate) fn doubt(&self, doubt: Doubt) -> Error {
        self.error(Problem::Doubt(doubt))
    }

    /// Its text, with or without the margins, in which tabs may end empty cells.
    pub(super) fn with_tabs_if(&self, has_tabs: bool) -> &'a str {
        if has_tabs { self.untrimmed } else { self.text }
    }

    pub(crate) fn is_white_space(&self) -> bool {
        self.text.trim().is_empty()
    }
}

pub(crate) fn split<'a>(text: &'a str, legend: &Legend) -> impl Iterator<Item = Line<'a>> + Clone {
    let parts = text.trim_start_matches(BYTE_ORDER_MARK).split('\n').enumerate();
    let pieces = parts.filter(|(_, part)| !part.is_empty()).flat_map(|(feeds, part)| {
        part.split('\r').enumerate().map(move |(returns, piece)| ((feeds, returns), piece))
    });
    let (mut number, mut last, mut has_tabs) = (1, (0, 0), false);
    pieces.filter_map(move |((feeds, returns), untrimmed)| {
        let text = without_margins(untrimmed, legend);
        if text.is_empty() {
            has_tabs |= untrimmed.contains('\t');
            return None;
        }
        // A CR ends a line only where no LF does, so CR CR LF is one line end.
        number += if feeds > last.0 { feeds - last.0 } else { returns - last.1 };
        last = (feeds, returns);
        Some(Line { text, follows_tabs: mem::take(&mut has_tabs), ..Line::new(untrimmed, number) })
    })
}

fn without_margins<'a>(line: &'a str, legend: &Legend) -> &'a str {
    line.trim_matches(|c: char| {
        c.is_whitespace()
            && !(legend.draws_spaces || legend.has(c) || (c == '\t' && legend.has_empty_cell))
    })
}

/// The line and column, counted from 1, of the character that follows `text`.
pub(crate) fn position_after(text: &str) -> (usize, usize) {
    let text = text.trim_start_matches(BYTE_ORDER_MARK);
    let end = if text.contains('\n') { '\n' } else { '\r' };
    (text.split(end).count(), text.rsplit(end).next().unwrap_or_default().chars().count() + 1)
}
