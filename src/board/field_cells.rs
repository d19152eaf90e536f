//! The cells of a field, addressed by square.

#![expect(clippy::inline_always, reason = "the size of a `const` table must fold into its lookups")]

use super::size::Size;
use crate::cells::{Cells, all_ones};

/// One cell for each square, in reading order. A cell with all its bits set is a blocked square.
#[derive(Clone, Copy)]
pub(crate) struct FieldCells<'a> {
    pub(crate) cells: Cells<'a>,
    pub(crate) size: Size,
}

impl FieldCells<'_> {
    #[inline(always)]
    pub(super) const fn get(&self, square: (usize, usize)) -> Option<u32> {
        match self.size.index(square) {
            Some(index) => self.cells.get(index),
            None => None,
        }
    }

    #[inline(always)]
    pub(super) const fn is_blocked(&self, square: (usize, usize)) -> bool {
        match self.get(square) {
            Some(cell) => cell == all_ones(self.cells.cell_bytes),
            None => true,
        }
    }
}
