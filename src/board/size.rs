//! The size of a bounded board.

use crate::tuning::product;

#[derive(Clone, Copy)]
pub(crate) struct Size {
    pub(crate) width: u16,
    pub(crate) height: u16,
}

impl Size {
    pub(super) const EMPTY: Self = Self { width: 0, height: 0 };

    #[inline]
    pub(super) const fn width(self) -> usize {
        self.width as usize
    }

    #[inline]
    pub(super) const fn height(self) -> usize {
        self.height as usize
    }

    /// The number of squares. It cannot overflow, because each of them has a cell in memory.
    #[inline]
    pub(super) const fn squares(self) -> usize {
        product(self.width(), self.height())
    }

    /// The index of a square in reading order, or `None` if it is off the board.
    #[inline]
    pub(super) const fn index(self, (x, y): (usize, usize)) -> Option<usize> {
        if x < self.width() && y < self.height() {
            Some(product(y, self.width()) + x)
        } else {
            None
        }
    }
}
