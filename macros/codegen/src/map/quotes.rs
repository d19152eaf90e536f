//! Removes the quotation marks that spreadsheets and data tools put around the cells of a sheet.
//!
//! Spaces after a cell's separator take their place, so every cell keeps its column for errors.

use super::legend::Legend;
use super::lines::BYTE_ORDER_MARK;
use super::separator::Separator;
use crate::characters::SHEET_DELIMITERS;

/// Returns `text` without those marks, if it has any. A line that `is_comment` stays as it is.
pub(super) fn remove(
    text: &str,
    is_comment: impl Fn(&str) -> bool,
    legend: &Legend,
) -> Option<String> {
    if legend.uses('"') || !text.contains('"') {
        return None;
    }
    let text = text.trim_start_matches(BYTE_ORDER_MARK);
    let mut bare = String::with_capacity(text.len());
    for line in text.split_inclusive(['\n', '\r']) {
        match Separator::strongest_delimiter(line, legend) {
            Some(delimiter) if SHEET_DELIMITERS.contains(&delimiter) && !is_comment(line) => {
                push_row(&mut bare, line, delimiter, legend);
            }
            _ => bare += line,
        }
    }
    (bare != text).then_some(bare)
}

fn push_row(bare: &mut String, line: &str, delimiter: char, legend: &Legend) {
    let mut padding = "";
    for (index, field) in line.split(delimiter).enumerate() {
        if index > 0 {
            bare.push(delimiter);
            *bare += padding;
        }
        if let Some((open, close)) = marks(field, legend) {
            *bare += &field[..open];
            *bare += &field[open + 1..close];
            *bare += &field[close + 1..];
            padding = "  ";
        } else {
            *bare += field;
            padding = "";
        }
    }
}

/// The offsets of a pair of quotation marks that stand around the whole of one cell.
///
/// It works on bytes, because macros run unoptimised, where that is several times as fast.
fn marks(field: &str, legend: &Legend) -> Option<(usize, usize)> {
    let from_mark = field.as_bytes().trim_ascii_start();
    let [b'"', cell @ .., b'"'] = from_mark.trim_ascii_end() else { return None };
    // Without its marks, a cell that holds a separator would be read as several.
    let is_refused = |&byte: &u8| byte == b'"' || (byte != b' ' && legend.separates(byte as char));
    let open = field.len() - from_mark.len();
    (!cell.iter().any(is_refused)).then_some((open, open + 1 + cell.len()))
}
