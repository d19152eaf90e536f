//! Distance by arithmetic alone.

use super::fraction::third;
use super::octant;

/// The fewest knight moves from (0, 0) to (`x`, `y`), by arithmetic alone.
///
/// It equals [`min_moves`](super::min_moves) for every input. It needs only 32-bit values and
/// comparisons, so a loop that calls it can be vectorized.
///
/// Cost: O(1). It needs no table. On a core with conditional moves, such as x86-64, it has no
/// branches. On one without, such as Cortex-M0, its cost varies by a few instructions.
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
    for_gap(x.unsigned_abs(), y.unsigned_abs())
}

/// The fewest knight moves between two squares, even if their difference overflows an `i32`.
///
/// Cost: O(1), and a few instructions more than [`closed_form()`]. It needs no table either, and a
/// loop that calls it can be vectorized.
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
    for_any_gap(from.0.abs_diff(to.0), from.1.abs_diff(to.1))
}

/// The fewest moves between two squares that are `x` columns and `y` rows apart.
///
/// It is [`for_gap`], with the two limits of [`most_pairs_saved`] rewritten so that neither
/// overflows.
#[inline]
pub(crate) const fn for_any_gap(x: u32, y: u32) -> u32 {
    let (long, short) = octant(x, y);
    let sum = long.wrapping_add(short);
    // A sum that wraps has lost 2³², which is 3 × 0x5555_5555 + 1.
    let carry = (sum < short) as u32;
    let by_sum = third(sum.wrapping_add(carry)).wrapping_add(carry.wrapping_neg() & 0x5555_5555);
    // This is the mean of the two, rounded down.
    let by_side = (long >> 1 & short).wrapping_add((long >> 1 ^ short) >> 1);
    // The two limits are within 2³¹ of each other, so the sign of their difference picks the lower.
    let excess = by_side.wrapping_sub(by_sum);
    let saved = by_sum.wrapping_add(excess & (excess >> 31).wrapping_neg());
    let is_exception = (long ^ 1) | short == 0 || (long ^ 2) | (short ^ 2) == 0;
    sum.wrapping_sub(saved.wrapping_sub(is_exception as u32).wrapping_mul(2))
}

/// The same, for `x` and `y` of at most 2³¹. The lower bound is exact except at (1, 0) and (2, 2),
/// which save one pair of moves fewer.
#[inline]
const fn for_gap(x: u32, y: u32) -> u32 {
    let (sum, saved) = (x.wrapping_add(y), most_pairs_saved(x, y));
    let is_exception = sum == 1 || (x == 2 && y == 2);
    sum.wrapping_sub(saved.wrapping_sub(is_exception as u32).wrapping_mul(2))
}

/// The least number of moves that has the right parity and can cover the gap.
#[inline]
pub(crate) const fn lower_bound(x: u32, y: u32) -> u32 {
    x.wrapping_add(y).wrapping_sub(most_pairs_saved(x, y).wrapping_mul(2))
}

/// Each move changes the parity of x + y, so a route takes x + y moves, minus some number of pairs
/// of moves. A move gains at most 3 in x + y, and at most 2 along the longer side. Each of those
/// facts limits how many pairs can be saved. `x` and `y` must be at most 2³¹.
#[inline]
const fn most_pairs_saved(x: u32, y: u32) -> u32 {
    let sum = x.wrapping_add(y);
    // The sum wraps only at 2³², which has the same third as 2³² − 1.
    let by_sum = third(sum.wrapping_sub((x & y) >> 31));
    let (half_x, half_y) = ((x + 1) >> 1, (y + 1) >> 1);
    let by_side = sum.wrapping_sub(if half_x > half_y { half_x } else { half_y }) / 2;
    if by_sum < by_side { by_sum } else { by_side }
}
