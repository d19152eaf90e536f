//! Splits a row into its cells.

use std::cmp::Ordering;

use super::legend::Legend;
use crate::characters::DELIMITERS;
use crate::limit::MAX_SIDE;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Separator {
    /// Each character is a cell.
    None,
    /// Each cell is one character, and every two cells have the same gap between them.
    Gap(Gap),
    /// Each cell is all the text between two of these characters, without the white space around
    /// it.
    Fields(char),
}

/// A run of separating characters, described by the strongest kind in it. A comma or semicolon is
/// the strongest, then a tab, then a space. The weaker kinds are only padding.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Gap {
    delimiter: char,
    count: usize,
}

impl Gap {
    const NONE: Self = Self { delimiter: '\0', count: 0 };

    fn push(&mut self, symbol: char) {
        let strength = |delimiter| match delimiter {
            ',' | ';' => 3,
            '\t' => 2,
            ' ' => 1,
            _ => 0,
        };
        match strength(symbol).cmp(&strength(self.delimiter)) {
            Ordering::Greater => *self = Self { delimiter: symbol, count: 1 },
            Ordering::Equal => self.count += 1,
            Ordering::Less => {}
        }
    }
}

impl Separator {
    /// The separator that `row` appears to use.
    pub(super) fn of(row: &str, legend: &Legend) -> Self {
        if legend.has_lists {
            return Self::field_delimiter(row, legend).map_or(Self::None, Self::Fields);
        }
        let mut gap = Gap::NONE;
        for symbol in row.chars().skip(1) {
            match gap {
                _ if legend.separates(symbol) => gap.push(symbol),
                Gap { count: 0, .. } => break,
                Gap { delimiter: ' ', .. } => return Self::Gap(gap),
                // A second comma or tab leaves a cell empty, so it is not part of the separator.
                _ => return Self::Gap(Gap { count: 1, ..gap }),
            }
        }
        Self::None
    }

    /// The strongest of the separating characters that `row` has.
    pub(super) fn strongest_delimiter(row: &str, legend: &Legend) -> Option<char> {
        DELIMITERS.iter().copied().find(|&c| legend.separates(c) && row.contains(c))
    }

    /// The character that ends each field of `row`. If the legend has words, a row that has no
    /// separator is one field, and is read as if commas separated the cells.
    pub(super) fn field_delimiter(row: &str, legend: &Legend) -> Option<char> {
        Self::strongest_delimiter(row, legend).or(legend.has_words().then_some(','))
    }

    pub(super) fn delimiter(self) -> Option<char> {
        match self {
            Self::None => None,
            Self::Gap(Gap { delimiter, .. }) | Self::Fields(delimiter) => Some(delimiter),
        }
    }

    /// Whether this is a spreadsheet's separator, with which a blank row is saved as separators
    /// alone.
    pub(super) fn is_csv(self) -> bool {
        matches!(self.delimiter(), Some(',' | ';'))
    }

    /// Returns the cells of a row, or enough of them to show that it is too long. It fails with the
    /// first cell that does not follow this separator. Separators after the last cell are ignored,
    /// unless an empty field is a square.
    pub(super) fn split<'a>(self, row: &'a str, legend: &Legend) -> Result<Vec<&'a str>, &'a str> {
        match self {
            Self::None => split_characters(row, Gap::NONE, legend),
            Self::Gap(gap) => split_characters(row, gap, legend),
            Self::Fields(delimiter) => Ok(split_fields(row, delimiter, legend)),
        }
    }

    /// Returns the number of cells that [`split`](Self::split) gives, or 0 if it fails.
    pub(super) fn width(self, row: &str, legend: &Legend) -> usize {
        match self {
            Self::None => row.chars().count().min(MAX_SIDE + 1),
            _ => self.split(row, legend).map_or(0, |cells| cells.len()),
        }
    }

    /// Returns the number of cells in a row, if the legend has them all.
    pub(super) fn known_width(self, row: &str, legend: &Legend) -> Option<usize> {
        // Most lines that are not rows show it at once, and need not be split.
        if self == Self::None {
            let is_known = row.chars().take(MAX_SIDE + 1).all(|c| legend.has(c));
            return is_known.then(|| self.width(row, legend));
        }
        let cells = self.split(row, legend).ok()?;
        cells.iter().all(|cell| legend.knows(cell)).then_some(cells.len())
    }
}

fn split_fields<'a>(row: &'a str, delimiter: char, legend: &Legend) -> Vec<&'a str> {
    if delimiter == ' ' {
        return row.split_whitespace().take(MAX_SIDE + 1).collect();
    }
    let row = if legend.has_empty_cell { row } else { row.trim_end_matches([delimiter, ' ']) };
    if row.is_empty() {
        return Vec::new();
    }
    row.split(delimiter).map(str::trim).take(MAX_SIDE + 1).collect()
}

/// Each cell is one character, and must have the gap `between` before it, unless it is the first.
fn split_characters<'a>(
    row: &'a str,
    between: Gap,
    legend: &Legend,
) -> Result<Vec<&'a str>, &'a str> {
    let (mut cells, mut rest) = (Vec::new(), row);
    let (mut gap, mut expected) = (Gap::NONE, Gap::NONE);
    for symbol in row.chars() {
        let cell;
        (cell, rest) = rest.split_at(symbol.len_utf8());
        if between.count > 0 && legend.separates(symbol) {
            gap.push(symbol);
        } else if gap != expected {
            return Err(cell);
        } else if cells.len() > MAX_SIDE {
            break;
        } else {
            cells.push(cell);
            (gap, expected) = (Gap::NONE, between);
        }
    }
    Ok(cells)
}
