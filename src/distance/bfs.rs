//! The fallback for squares outside a table: one stride, then BFS over what is left.

use super::stride::Stride;
use crate::window;

/// Column 0 of row 1, so that the window holds every remainder and a shortest route to it.
const ORIGIN: i32 = 8;

/// The squares of the window whose colour is not the origin's.
const OTHER_COLOUR: u64 = 0xaa55_aa55_aa55_aa55;

/// The fewest moves to (`x`, `y`).
#[cold]
#[inline(never)]
pub(super) const fn min_moves(x: u32, y: u32) -> u32 {
    let stride = Stride::new(x, y);
    let target = ORIGIN + stride.remainder_in_window();

    // Each move changes colour, so a remainder is 0, 2 or 4 moves away, or else 1 or 3, and
    // three rounds settle which. They start from a constant, so a release build folds them to masks.
    let within_1 = round(1 << ORIGIN);
    let within_3 = round(round(within_1));
    let pairs = holds(!within_1, target) + holds(!within_3, target);
    stride.shallow + stride.others + holds(OTHER_COLOUR, target) + 2 * pairs
}

#[inline]
const fn round(reached: u64) -> u64 {
    reached | window::leap(reached)
}

/// 1 if `square` is among `squares`, else 0.
#[inline]
const fn holds(squares: u64, square: i32) -> u32 {
    (squares >> square & 1) as u32
}
