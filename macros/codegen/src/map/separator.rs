//! What stands between the cells of a row.

use std::cmp::Ordering;

use super::{Legend, MAX_SIDE, rows};

/// A run of separating characters, known by its strongest: a comma or semicolon, then a tab, then
/// a space. The weaker ones only pad it. The default is nothing at all.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Separator {
    mark: char,
    count: usize,
}

impl Separator {
    /// What stands between the first two cells of `row`.
    pub(super) fn of(row: &str, legend: &Legend) -> Self {
        let mut gap = Self::default();
        for symbol in row.chars().skip(1) {
            if !legend.separates(symbol) {
                // Two commas or tabs leave a cell empty, which is a fault and not a style.
                return Self {
                    count: if gap.mark == ' ' { gap.count } else { gap.count.min(1) },
                    ..gap
                };
            }
            gap.push(symbol);
        }
        Self::default()
    }

    fn push(&mut self, symbol: char) {
        let strength = |mark| match mark {
            ',' | ';' => 3,
            '\t' => 2,
            ' ' => 1,
            _ => 0,
        };
        match strength(symbol).cmp(&strength(self.mark)) {
            Ordering::Greater => *self = Self { mark: symbol, count: 1 },
            Ordering::Equal => self.count += 1,
            Ordering::Less => {}
        }
    }

    pub(super) fn mark(self) -> Option<char> {
        (self.count > 0).then_some(self.mark)
    }

    /// Whether `line` has `width` fields, and at least half are cells: a row with `NaN` in it, say.
    pub(super) fn is_damaged_row(self, line: &str, width: usize, legend: &Legend) -> bool {
        let fields = || line.split(self.mark).map(str::trim).filter(|field| !field.is_empty());
        let is_cell = |field: &&str| field.parse().is_ok_and(|symbol| legend.has(symbol));
        fields().count() == width && 2 * fields().filter(is_cell).count() >= width
    }

    /// The cells of a row, or the column, from 0, of the first that does not follow this separator.
    /// Separators after the last cell are ignored.
    pub(super) fn split(self, row: &str, legend: &Legend) -> Result<Vec<char>, usize> {
        if self.mark().is_none() {
            return Ok(rows::cells(row.chars()));
        }
        let (mut cells, mut gap, mut expected) = (Vec::new(), Self::default(), Self::default());
        for (column, symbol) in row.chars().enumerate() {
            if legend.separates(symbol) {
                gap.push(symbol);
            } else if gap != expected {
                return Err(column);
            } else if cells.len() > MAX_SIDE {
                break;
            } else {
                cells.push(symbol);
                (gap, expected) = (Self::default(), self);
            }
        }
        Ok(cells)
    }
}
