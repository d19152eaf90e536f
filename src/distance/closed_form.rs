//! Distance by arithmetic alone.

use super::{octant, third};

/// The fewest knight moves from (0, 0) to (`x`, `y`), by arithmetic alone.
///
/// It equals [`min_moves`](super::min_moves) for every input. It has no branches and stays in 32
/// bits, so a loop that calls it can be vectorized.
///
/// Cost: O(1), the same everywhere. Links no table.
///
/// ```
/// use knight_tables::distance::closed_form;
///
/// assert_eq!(closed_form(1, 0), 3);
/// assert_eq!(closed_form(i32::MIN, i32::MIN), 1_431_655_766);
/// ```
#[inline]
#[must_use]
pub const fn closed_form(x: i32, y: i32) -> u32 {
    across(x.unsigned_abs(), y.unsigned_abs())
}

/// The fewest knight moves between two squares, even if their difference overflows an `i32`.
///
/// Cost: as [`closed_form`]. Links no table.
///
/// ```
/// use knight_tables::distance::between;
///
/// assert_eq!(between((10, 10), (12, 9)), 1);
/// assert_eq!(between((i32::MIN, i32::MIN), (i32::MAX, i32::MAX)), 2_863_311_530);
/// ```
#[inline]
#[must_use]
pub const fn between(from: (i32, i32), to: (i32, i32)) -> u32 {
    across(from.0.abs_diff(to.0), from.1.abs_diff(to.1))
}

/// A move gains at most 2 in x and 3 in x + y, and changes the parity of x + y. The least number
/// of moves that allows for all three is enough, except at (1, 0) and (2, 2), which take two more.
#[inline]
const fn across(x: u32, y: u32) -> u32 {
    let (x, y) = octant(x, y);
    let by_x = x - x / 2;
    // ⌈(x + y) / 3⌉ without the sum, which can overflow. Where this saturates, `by_x` is larger.
    let by_sum = y - third(y.saturating_sub(x - y));
    let bound = if by_x > by_sum { by_x } else { by_sum };
    let exception = (x == 1 && y == 0) || (x == 2 && y == 2);
    bound + ((bound ^ x ^ y) & 1) + 2 * exception as u32
}
