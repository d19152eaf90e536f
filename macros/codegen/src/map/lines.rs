//! Splits text into the lines that are not blank.

use super::legend::Legend;
use super::separator::Separator;
use crate::Error;
use crate::error::Problem;

const BYTE_ORDER_MARK: char = '\u{feff}';

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// The line without its margins, which are any white space that is not part of the map.
    pub(super) text: &'a str,
    pub(super) untrimmed: &'a str,
    /// Its number in the text, counted from 1.
    pub(super) number: usize,
    /// Its number if comments are not counted, so that only blank lines leave a gap.
    pub(super) row: usize,
}

impl<'a> Line<'a> {
    pub(super) fn new(text: &'a str, number: usize) -> Self {
        Self { text, untrimmed: text, number, row: number }
    }

    /// The column at which `part`, a slice of this line, starts.
    pub(super) fn column(&self, part: &str) -> usize {
        self.untrimmed[..part.as_ptr().addr() - self.untrimmed.as_ptr().addr()].chars().count() + 1
    }

    /// Whether the line starts with `prefix`, after any indentation.
    pub(super) fn starts_with(&self, prefix: &str) -> bool {
        self.untrimmed.trim_start().starts_with(prefix.trim_start())
    }

    /// An error about this line, which quotes it.
    pub(super) fn error(&self, problem: Problem) -> Error {
        Error::in_map((self.number, self.column(self.text)), problem)
            .quoting(self.number, self.text)
    }

    /// The number of cells that the line would have as a row, if the legend has them all.
    pub(super) fn width_as_row(&self, legend: &Legend) -> Option<usize> {
        // This spares most titles and comments from being split.
        if !legend.has_lists && !legend.has(self.text.chars().next()?) {
            return None;
        }
        Separator::of(self.text, legend).known_width(self.text, legend)
    }

    /// Whether the line is only separators, which is how a spreadsheet saves a blank row.
    pub(super) fn is_filler(&self, legend: &Legend) -> bool {
        let mut rest = self.text.as_bytes();
        while let [first, others @ ..] = rest {
            if !legend.separates(*first as char) {
                return false;
            }
            rest = others;
        }
        !legend.has_empty_cell
    }
}

pub(super) fn split<'a>(text: &'a str, legend: &Legend) -> impl Iterator<Item = Line<'a>> {
    let text = text.trim_start_matches(BYTE_ORDER_MARK);
    let is_margin = |c: char| {
        c.is_whitespace()
            && !(legend.draws_spaces || legend.has(c) || (c == '\t' && legend.has_empty_cell))
    };
    let trims_spaces = is_margin(' ');
    let (bytes, mut at, mut number) = (text.as_bytes(), 0, 1);
    std::iter::from_fn(move || {
        let (mut feeds, mut returns) = (0, 0);
        while at < bytes.len() {
            let start = at;
            // Macros run unoptimised, where this loop is many times faster than `split`.
            while at < bytes.len() && bytes[at] != b'\n' && bytes[at] != b'\r' {
                at += 1;
            }
            if at == start {
                *(if bytes[at] == b'\n' { &mut feeds } else { &mut returns }) += 1;
                at += 1;
                continue;
            }
            let untrimmed = &text[start..at];
            // Trimming by characters is slow too, so it is left to the lines that need it.
            let text = if trims_spaces { trim_spaces(untrimmed) } else { untrimmed };
            let text = match text.as_bytes() {
                [] | [b'!'..=b'~'] | [b'!'..=b'~', .., b'!'..=b'~'] => text,
                _ => text.trim_matches(is_margin),
            };
            if !text.is_empty() {
                // A CR ends a line only where no LF does, so CR CR LF is one line end.
                number += if feeds > 0 { feeds } else { returns };
                return Some(Line { text, ..Line::new(untrimmed, number) });
            }
        }
        None
    })
}

fn trim_spaces(text: &str) -> &str {
    let (bytes, mut start, mut end) = (text.as_bytes(), 0, text.len());
    while start < end && bytes[start] == b' ' {
        start += 1;
    }
    while start < end && bytes[end - 1] == b' ' {
        end -= 1;
    }
    if end - start == bytes.len() { text } else { &text[start..end] }
}

/// The line and column, counted from 1, of the character that follows `text`.
pub(super) fn position_after(text: &str) -> (usize, usize) {
    let text = text.trim_start_matches(BYTE_ORDER_MARK);
    let end = if text.contains('\n') { '\n' } else { '\r' };
    (text.split(end).count(), text.rsplit(end).next().unwrap_or_default().chars().count() + 1)
}
