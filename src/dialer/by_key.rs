//! The counts from each key, which a table holds if it was made with `by_key`.
//!
//! There is a row for each length from 1, and a column for each key. Keys whose counts are equal
//! share a column, so the phone pad needs only five.

#![expect(clippy::inline_always, reason = "a constant handle must fold into the lookup")]

use super::keys::Keys;
use crate::cells;
use crate::tuning::product;

#[derive(Clone, Copy)]
pub(crate) struct CountsByKey {
    /// A `u32` for each cell, row by row.
    pub(crate) cells: &'static [u8],
    /// The number of columns. It is 0 without `by_key`.
    pub(crate) width: u8,
    /// The column of each character from `lowest` on, or `width` for one that is no key.
    pub(crate) columns: &'static [u8],
    /// It is `None` if the keys are too far apart in Unicode to list each character between them.
    /// `columns` then follows the order of the keys, which a lookup has to search.
    pub(crate) lowest: Option<char>,
}

impl CountsByKey {
    pub(crate) const NONE: Self = Self { cells: &[], width: 0, columns: &[], lowest: Some('\0') };

    /// `row` must be one of the table's rows.
    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "the range is checked as a u64 first")]
    pub(super) const fn get(&self, keys: &Keys, key: char, row: usize) -> Option<u32> {
        let index = match self.lowest {
            Some(lowest) => (key as u32).wrapping_sub(lowest as u32) as u64,
            None => match keys.find(key as u32, 0) {
                Some((index, ..)) => index as u64,
                None => return None,
            },
        };
        // A `usize` may have only 16 bits, so the comparison comes before the cast.
        if index >= self.columns.len() as u64 {
            return None;
        }
        let (column, width) = (self.columns[index as usize] as usize, self.width as usize);
        if column < width {
            Some(cells::read_u32(self.cells, product(row, width) + column))
        } else {
            None
        }
    }
}
