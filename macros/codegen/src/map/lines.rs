//! From text to the lines that are not blank.

use super::Legend;

const BYTE_ORDER_MARK: char = '\u{feff}';

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// Without its margins.
    pub(super) text: &'a str,
    pub(super) untrimmed: &'a str,
    /// The characters in its left margin.
    pub(super) indent: usize,
    /// Counted from 1.
    pub(super) number: usize,
}

/// Each line that holds something. White space that the legend lacks is a margin.
pub(super) fn split<'a>(text: &'a str, legend: &Legend) -> impl Iterator<Item = Line<'a>> {
    let text = text.trim_start_matches(BYTE_ORDER_MARK);
    let is_margin = |c: char| c.is_whitespace() && !legend.has(c) && !legend.draws_spaces();
    let (bytes, mut at, mut number) = (text.as_bytes(), 0, 1);
    std::iter::from_fn(move || {
        let (mut feeds, mut returns) = (0, 0);
        while at < bytes.len() {
            let start = at;
            // Macros run unoptimised, where this is many times faster than `split`.
            while at < bytes.len() && bytes[at] != b'\n' && bytes[at] != b'\r' {
                at += 1;
            }
            if at == start {
                *(if bytes[at] == b'\n' { &mut feeds } else { &mut returns }) += 1;
                at += 1;
                continue;
            }
            let untrimmed = &text[start..at];
            let rest = untrimmed.trim_start_matches(is_margin);
            if !rest.is_empty() {
                // A CR ends a line only where no LF does, so CR CR LF is one line end.
                number += if feeds > 0 { feeds } else { returns };
                let indent = untrimmed[..untrimmed.len() - rest.len()].chars().count();
                return Some(Line {
                    text: rest.trim_end_matches(is_margin),
                    untrimmed,
                    indent,
                    number,
                });
            }
        }
        None
    })
}

/// The line and column, from 1, of the character that follows `text`.
pub(super) fn position_after(text: &str) -> (usize, usize) {
    let text = text.trim_start_matches(BYTE_ORDER_MARK);
    let end = if text.contains('\n') { '\n' } else { '\r' };
    (text.split(end).count(), text.rsplit(end).next().unwrap_or_default().chars().count() + 1)
}
