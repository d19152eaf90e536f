//! The two ways to arrange a distance table's cells.
//!
//! The distances repeat themselves. For x ≥ y ≥ 0, the distance minus y depends only on x − 2y,
//! except at (1, 0) and (2, 2). So all the squares on one line x − 2y = c can share a cell, and a
//! table grows with its radius, not with its area. The squares with x ≤ 2 include both exceptions,
//! and have cells of their own.

use super::octant;

/// The squares with x below this do not share their cells.
const CORNER_SIDE: u32 = 3;

/// Those squares come first, at index 2x + y.
const CORNER_CELLS: u32 = 7;

/// How a distance table is arranged.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub enum Layout {
    /// One cell for each square with x, y ≥ 0. It is the fastest while it stays in the cache.
    Quadrant,
    /// One cell for each line. It holds the distance, minus y, plus `bias` to keep it from being
    /// negative.
    SharedLines { bias: u16 },
}

impl Layout {
    pub(crate) const fn cell_count(self, radius: u16) -> u64 {
        match self {
            Self::Quadrant => (radius as u64 + 1).pow(2),
            Self::SharedLines { .. } => CORNER_CELLS as u64 + 2 * radius as u64 + 1,
        }
    }

    /// Returns the index of the cell for (`x`, `y`), and the number to add to that cell, modulo
    /// 2³².
    #[inline]
    pub(super) const fn locate(self, radius: u32, x: u32, y: u32) -> Option<(u32, u32)> {
        match self {
            Self::Quadrant if x <= radius && y <= radius => Some((x * (radius + 1) + y, 0)),
            Self::Quadrant => None,
            Self::SharedLines { bias } => {
                let (x, y) = octant(x, y);
                if x > radius {
                    return None;
                }
                let index =
                    if x < CORNER_SIDE { 2 * x + y } else { CORNER_CELLS + radius + x - 2 * y };
                Some((index, y.wrapping_sub(bias as u32)))
            }
        }
    }
}
