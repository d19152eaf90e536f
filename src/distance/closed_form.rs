//! Distance by arithmetic alone.

use super::fraction::{third, third_of_u16};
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

/// The same as [`closed_form()`], for a square that fits 16 bits.
///
/// It is the fastest way to answer many queries in a loop, because a vector holds twice as many of
/// them. Keep the coordinates in two slices, which vectorize better than one slice of pairs does.
///
/// Cost: O(1). It needs no table, and on an 8-bit core it is the smallest and fastest such query.
///
/// ```
/// use knight_tables::distance::closed_form_i16;
///
/// let (xs, ys) = (vec![1, 5, -300, i16::MIN], vec![0, 5, 299, i16::MIN]);
/// let mut moves = vec![0; xs.len()];
/// for ((moves, &x), &y) in moves.iter_mut().zip(&xs).zip(&ys) {
///     *moves = closed_form_i16(x, y);
/// }
/// assert_eq!(moves, [3, 4, 201, 21_846]);
/// ```
#[inline]
#[must_use]
#[expect(clippy::cast_possible_wrap, clippy::cast_sign_loss, reason = "those values fit 15 bits")]
pub const fn closed_form_i16(x: i16, y: i16) -> u16 {
    // This is `for_gap` in 16 bits. Plain x86-64 has a minimum and a maximum only for signed lanes.
    let (x, y) = (x.unsigned_abs(), y.unsigned_abs());
    let sum = x.wrapping_add(y);
    let by_sum = third_of_u16(sum.wrapping_sub((x & y) >> 15)) as i16;
    let (half_x, half_y) = (((x + 1) >> 1) as i16, ((y + 1) >> 1) as i16);
    let longer_half = if half_x > half_y { half_x } else { half_y };
    let by_side = (sum.wrapping_sub(longer_half as u16) / 2) as i16;
    let saved = if by_sum < by_side { by_sum } else { by_side } as u16;
    let is_exception = sum == 1 || (x == 2 && y == 2);
    sum.wrapping_sub(saved.wrapping_sub(is_exception as u16).wrapping_mul(2))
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
/// overflows. Each `wrapping_` method is a call, which counts against the compiler's limit on const
/// evaluation, so it uses one only where a value may wrap.
#[inline]
pub(crate) const fn for_any_gap(x: u32, y: u32) -> u32 {
    let (long, short) = octant(x, y);
    let sum = long.wrapping_add(short);
    // A sum that wraps has lost 2³², which is 3 × 0x5555_5555 + 1.
    let carry = (sum < short) as u32;
    let by_sum = third(sum + carry) + carry * 0x5555_5555;
    // This is the mean of the two, rounded down.
    let by_side = (long >> 1 & short) + ((long >> 1 ^ short) >> 1);
    // The two limits are within 2³¹ of each other, so the sign of their difference picks the lower.
    let excess = by_side.wrapping_sub(by_sum);
    let saved = by_sum.wrapping_add(excess & ((excess >> 31) * u32::MAX));
    let is_exception = (long ^ 1) | short == 0 || (long ^ 2) | (short ^ 2) == 0;
    sum.wrapping_sub(saved << 1) + 2 * is_exception as u32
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
