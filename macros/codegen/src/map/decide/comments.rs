//! Tells the comments from the other lines, and notes on each of those what was dropped above it.
//!
//! A comment starts with one of the user's prefixes. If it starts with `(` or `/*`, it runs to its
//! closing bracket. Either way it takes the whole of its last line.

use std::cell::OnceCell;
use std::mem;
use std::rc::Rc;

use super::Rules;
use super::lines::{self, Dropped, Line};
use crate::Error;
use crate::characters::SHEET_DELIMITERS;
use crate::error::Problem;

pub(crate) enum Classified<'a> {
    Comment(Comment<'a>),
    /// A row, a title or a size.
    Other(Line<'a>),
}

impl<'a> Classified<'a> {
    pub(crate) fn other(self) -> Option<Line<'a>> {
        if let Self::Other(line) = self { Some(line) } else { None }
    }
}

/// One line of a comment.
pub(crate) struct Comment<'a> {
    pub(crate) line: Line<'a>,
    /// Whether the comment starts on this line.
    pub(crate) is_first_line: bool,
    /// Whether the line starts with a pair of brackets, or inside one.
    is_bracketed: bool,
    /// The rest of the line after those brackets, or all of it if there are none.
    rest: &'a str,
}

impl<'a> Comment<'a> {
    /// What stands between a closing bracket and any later comment on this line.
    pub(crate) fn after_bracket(&self) -> Option<Line<'a>> {
        if !self.is_bracketed || self.rest.is_empty() {
            return None;
        }
        let next_comment = ["(", "/*", "//"].iter().filter_map(|start| self.rest.find(start)).min();
        let text = self.rest[..next_comment.unwrap_or(self.rest.len())].trim();
        Some(Line { text, ..self.line })
    }

    /// The line from a bracket that never closes. One that closes is never left in `rest`.
    pub(crate) fn unclosed_bracket(&self) -> Option<Line<'a>> {
        let opens = self.rest.starts_with('(') || self.rest.starts_with("/*");
        opens.then_some(Line { text: self.rest, ..self.line })
    }
}

/// Every line of `text` that is not blank or skipped. In a pack, a line of white space is blank
/// even where spaces are squares.
pub(crate) fn classify<'a>(
    text: &'a str,
    prefixes: &'a [String],
    rules: &'a Rules,
) -> Result<impl Iterator<Item = Classified<'a>> + Clone, Error> {
    if let Some(item) = prefixes.iter().position(|prefix| prefix.trim().is_empty()) {
        return Err(Error::in_item("comments", item, Problem::EmptyComment));
    }
    let mut comments = Comments {
        text,
        prefixes: prefixes.iter().map(|prefix| prefix.trim_start()).collect(),
        may_be_quoted: rules.legend.removes_marks && !rules.legend.draws_spaces,
        brackets: Rc::new(Brackets { text, unclosed: OnceCell::new(), last_star: OnceCell::new() }),
        brackets_end: 0,
        lines: 0,
        previous: 0,
        dropped: Dropped::default(),
    };
    let is_kept = |line: &Line<'_>| {
        line.number > rules.skip_lines.unwrap_or(0)
            && !(rules.is_pack && rules.legend.draws_spaces && line.is_white_space())
    };
    Ok(lines::split(text, &rules.legend).filter(is_kept).map(move |line| comments.classify(line)))
}

/// A clone looks ahead, and shares what is known of the brackets.
#[derive(Clone)]
struct Comments<'a> {
    text: &'a str,
    prefixes: Rc<[&'a str]>,
    /// Whether a sheet's quotation mark may stand before a prefix.
    may_be_quoted: bool,
    brackets: Rc<Brackets<'a>>,
    /// The offset in `text` at which the last comment's brackets close.
    brackets_end: usize,
    /// How many lines the comments so far have taken, with the blank ones inside brackets.
    lines: usize,
    /// The number of the line that was classified last.
    previous: usize,
    /// What has been dropped since the last line that was no comment.
    dropped: Dropped,
}

impl<'a> Comments<'a> {
    fn has_prefix(&self, text: &str) -> bool {
        self.prefixes.iter().any(|prefix| text.starts_with(prefix))
    }

    /// Takes each line that is not blank, in order.
    fn classify(&mut self, mut line: Line<'a>) -> Classified<'a> {
        let mut text = line.untrimmed.trim_start();
        if let Some(cell) = text.strip_prefix('"').filter(|cell| self.has_prefix(cell)) {
            if self.may_be_quoted && line.untrimmed.contains(SHEET_DELIMITERS) {
                text = cell;
            }
        }
        let start = text.as_ptr().addr() - self.text.as_ptr().addr();
        let is_inside_brackets = start < self.brackets_end;
        let previous = mem::replace(&mut self.previous, line.number);
        let blank_lines = line.number.saturating_sub(previous + 1);
        if is_inside_brackets {
            self.lines += blank_lines;
        } else if blank_lines > 0 {
            self.dropped.first_blank.get_or_insert(previous + 1);
        }
        line.uncommented -= self.lines;

        if !is_inside_brackets {
            if !self.has_prefix(text) {
                line.dropped = mem::take(&mut self.dropped);
                return Classified::Other(line);
            }
            self.brackets_end = self.brackets.end_of_all(start);
        }
        self.lines += 1;
        self.dropped.first_comment.get_or_insert(line.number);
        self.dropped.last_comment = Some(line.number);
        let bracketed = text.len().min(self.brackets_end - start);
        Classified::Comment(Comment {
            line,
            is_first_line: !is_inside_brackets,
            is_bracketed: bracketed > 0,
            rest: &text[bracketed..],
        })
    }
}

/// Finds where the brackets of a text close.
///
/// It remembers which ones never do. Otherwise each of many such comments would be followed to the
/// end of the text.
struct Brackets<'a> {
    text: &'a str,
    /// The offset of each `(` that never closes.
    unclosed: OnceCell<Vec<usize>>,
    /// The offset of the last `*/`.
    last_star: OnceCell<Option<usize>>,
}

impl Brackets<'_> {
    /// The offset that follows the brackets at `start`, and any others directly after them.
    fn end_of_all(&self, start: usize) -> usize {
        let mut end = start;
        while let Some(length) = self.length(end) {
            end = self.text.len() - self.text[end + length..].trim_start_matches([' ', '\t']).len();
        }
        end
    }

    /// The length of the brackets that open at `start`, with all inside them, if they close.
    fn length(&self, start: usize) -> Option<usize> {
        let rest = &self.text[start..];
        if let Some(inside) = rest.strip_prefix("/*") {
            self.last_star.get_or_init(|| self.text.rfind("*/")).filter(|&at| at >= start + 2)?;
            return inside.find("*/").map(|length| length + "/**/".len());
        }
        let unclosed = || self.unclosed.get_or_init(|| unclosed_parentheses(self.text));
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

fn unclosed_parentheses(text: &str) -> Vec<usize> {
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
