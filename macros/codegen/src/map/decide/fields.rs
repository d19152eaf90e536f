//! Splits a text at a delimiter, and removes quotation marks as RFC 4180 describes.
//!
//! A doubled mark is left as it is. Marks are removed only if the legend has none, so a field that
//! holds one is never a square. It works on bytes, because macros run unoptimised, where that is
//! several times as fast.

use super::legend::Legend;

pub(super) struct Field<'a> {
    /// It has no quotation marks around it, and no padding.
    pub(super) text: &'a str,
    pub(super) is_quoted: bool,
}

pub(super) struct Fields<'a, 'l> {
    text: &'a str,
    /// The offset of the next field. It is past the end once the last field has been taken.
    at: usize,
    /// A space stands for any run of spaces.
    delimiter: u8,
    legend: &'l Legend,
}

impl<'a, 'l> Fields<'a, 'l> {
    pub(super) fn new(text: &'a str, delimiter: char, legend: &'l Legend) -> Self {
        Self { text, at: 0, delimiter: delimiter as u8, legend }
    }

    /// The text from the next field on, if there is one.
    pub(super) fn rest(&self) -> Option<&'a str> {
        self.text.get(self.at..)
    }

    /// The bytes of the white space at `at`, or 0 if what is there is part of a cell.
    fn padding(&self, at: usize) -> usize {
        let symbol = self.text.get(at..).and_then(|rest| rest.chars().next());
        symbol.filter(|&c| self.legend.pads(c)).map_or(0, char::len_utf8)
    }

    fn after_padding(&self, mut at: usize) -> usize {
        let bytes = self.text.as_bytes();
        while at < bytes.len() {
            match bytes[at] {
                b'!'..=b'~' => break,
                b' ' => at += 1,
                byte if byte == self.delimiter || self.padding(at) == 0 => break,
                _ => at += self.padding(at),
            }
        }
        at
    }

    /// If a pair of marks stands around the whole field at `open`, returns the offset of the
    /// second mark, and that of the field's end.
    fn closing_mark(&self, open: usize) -> Option<(usize, usize)> {
        let (bytes, mut close) = (self.text.as_bytes(), open + 1);
        while close + 1 < bytes.len() && (bytes[close] != b'"' || bytes[close + 1] == b'"') {
            close += if bytes[close] == b'"' { 2 } else { 1 };
        }
        if close >= bytes.len() || bytes[close] != b'"' {
            return None;
        }
        let end = if self.delimiter == b' ' { close + 1 } else { self.after_padding(close + 1) };
        // Between spaces, `" . "` is three cells.
        let is_cells = self.delimiter == b' ' && bytes[open + 1] == b' ' && close > open + 2;
        ((end == bytes.len() || bytes[end] == self.delimiter) && !is_cells).then_some((close, end))
    }

    /// The offset of the end of a field that has no marks around it.
    fn end_of(&self, start: usize) -> usize {
        let (bytes, mut end) = (self.text.as_bytes(), start);
        // Words end at any white space, but single characters must have spaces between them.
        let is_word = self.delimiter == b' ' && self.legend.has_lists;
        while end < bytes.len() && bytes[end] != self.delimiter {
            if is_word && !matches!(bytes[end], b'!'..=b'~') && self.padding(end) > 0 {
                break;
            }
            end += 1;
        }
        end
    }

    fn without_padding(&self, start: usize, end: usize) -> &'a str {
        let field = &self.text[start..end];
        match field.as_bytes() {
            [] | [b'!'..=b'~'] | [b'!'..=b'~', .., b'!'..=b'~'] => field,
            _ => field.trim_matches(|c| self.legend.pads(c)),
        }
    }
}

impl<'a> Iterator for Fields<'a, '_> {
    type Item = Field<'a>;

    fn next(&mut self) -> Option<Field<'a>> {
        let (bytes, start) = (self.text.as_bytes(), self.after_padding(self.at));
        if start > bytes.len() || (start == bytes.len() && self.delimiter == b' ') {
            return None;
        }
        if start < bytes.len() && bytes[start] == b'"' && self.legend.removes_marks {
            if let Some((close, end)) = self.closing_mark(start) {
                self.at = end + 1;
                return Some(Field {
                    text: self.without_padding(start + 1, close),
                    is_quoted: true,
                });
            }
        }
        let end = self.end_of(start);
        // White space that ends a word may have several bytes.
        self.at = if self.delimiter == b' ' && end < bytes.len() { end } else { end + 1 };
        Some(Field { text: self.without_padding(start, end), is_quoted: false })
    }
}
