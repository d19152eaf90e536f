//! Picks out the comments. One that starts with `(` or `/*` runs to its closing bracket.

use std::cell::OnceCell;

use super::lines::Line;
use crate::Error;
use crate::error::Problem;

pub(super) struct Comments<'a> {
    text: &'a str,
    prefixes: Vec<&'a str>,
    /// How many lines the comments so far have taken.
    pub(super) lines: usize,
    /// The number of the last line of a comment so far, and the offset at which its brackets close.
    last: (usize, usize),
    /// The offset of each `(` that never closes, and that of the last `*/`. Without them, many
    /// comments that never close would each be followed to the end of the text.
    unclosed: OnceCell<Vec<usize>>,
    last_star: OnceCell<Option<usize>>,
}

impl<'a> Comments<'a> {
    pub(super) fn new(text: &'a str, prefixes: &'a [String]) -> Result<Self, Error> {
        if let Some(item) = prefixes.iter().position(|prefix| prefix.trim().is_empty()) {
            return Err(Error::in_item("comments", item, Problem::EmptyComment));
        }
        let prefixes = prefixes.iter().map(|prefix| prefix.trim_start()).collect();
        let (unclosed, last_star) = Default::default();
        Ok(Self { text, prefixes, lines: 0, last: (0, 0), unclosed, last_star })
    }

    /// Takes each line in turn. If it is a comment, this returns the part that could be a row
    /// instead, which is all of it except what is inside the brackets of an earlier line.
    pub(super) fn take(&mut self, line: Line<'a>) -> Option<Line<'a>> {
        let (text, (last_number, end)) = (line.untrimmed.trim_start(), self.last);
        let start = text.as_ptr().addr() - self.text.as_ptr().addr();
        if start < end {
            self.lines += line.number - last_number;
            self.last.0 = line.number;
            let rest = text[text.len().min(end - start)..].trim();
            return Some(Line { text: rest, uncommented: line.number + 1 - self.lines, ..line });
        }
        self.prefixes.iter().find(|prefix| text.starts_with(**prefix))?;
        let mut end = start;
        while let Some(length) = self.block_length(end) {
            // Another comment may follow on the same line.
            end = self.text.len() - self.text[end + length..].trim_start_matches([' ', '\t']).len();
        }
        (self.lines, self.last) = (self.lines + 1, (line.number, end));
        Some(line)
    }

    /// The length of the brackets that open at `start`, with all inside them, if they close.
    fn block_length(&self, start: usize) -> Option<usize> {
        let rest = &self.text[start..];
        if let Some(inside) = rest.strip_prefix("/*") {
            self.last_star.get_or_init(|| self.text.rfind("*/")).filter(|&at| at >= start + 2)?;
            return inside.find("*/").map(|length| length + "/**/".len());
        }
        let unclosed = || self.unclosed.get_or_init(|| unclosed_brackets(self.text));
        if !rest.starts_with('(') || unclosed().binary_search(&start).is_ok() {
            return None;
        }
        let mut depth = 0;
        let closing = rest.bytes().position(|byte| {
            depth += i32::from(byte == b'(') - i32::from(byte == b')');
            depth == 0
        });
        closing.map(|offset| offset + 1)
    }
}

fn unclosed_brackets(text: &str) -> Vec<usize> {
    let mut open = Vec::new();
    for (offset, byte) in text.bytes().enumerate() {
        match byte {
            b'(' => open.push(offset),
            b')' => _ = open.pop(),
            _ => {}
        }
    }
    open
}
