//! Distance by arithmetic alone. There are two derivations, which start from the same two bounds.
//!
//! # Up from the bounds: `closed_form` and `closed_form_i16`
//!
//! Let x and y be magnitudes, and let `long` be the larger. A move gains at most 2 along the longer
//! side, and at most 3 in x + y. So a route takes at least ⌈`long` / 2⌉ moves, and at least
//! ⌊`padded_sum` / 3⌋, where `padded_sum` is x + y + 2. Each move also changes the parity of x + y.
//! The larger bound, rounded up to that parity, is the distance to every square except (1, 0) and
//! (2, 2), with their mirror images. Those take two moves more.
//!
//! One comparison finds both exceptions. `padded_sum` is 3 × `long` only if the shorter side is
//! 2 × `long` − 2. That is negative if `long` is 0, and longer than `long` from 3 on, which leaves
//! just those two squares. A product that wraps is at most `long`, and so cannot match.
//! An exception's bound has the right parity, so adding 1 before the rounding adds two moves.
//!
//! `padded_sum` saturates in the far corners. That lowers the bound only where both sides have the
//! largest magnitude, and only by 1, which the rounding restores.
//!
//! # Down from the sum: `for_any_gap` and `lower_bound`
//!
//! The distance has the parity of x + y, so it is x + y less some number of *pairs* of moves. Each
//! bound then limits how many pairs a route can save. By the bound on the sum, it saves at most
//! ⌊(x + y) / 3⌋. By the bound on the longer side, it saves at most ⌊(x + y − ⌈`long` / 2⌉) / 2⌋.
//! The lower limit is the number saved, with the same two exceptions. This form needs no rounding
//! to a parity, and its last subtraction is right even if x + y has wrapped.

use super::fraction::{third, two_thirds};
use super::octant;
use crate::tuning::IS_LARGE_CORE;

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
    let (x, y) = (x.unsigned_abs(), y.unsigned_abs());
    let (long, padded_sum) = (larger(x, y), (x + 2).saturating_add(y));
    // This compares 3 × `long` with `padded_sum`. On AVR that product would be a call.
    let is_exception = padded_sum - long == long << 1;
    let bound = larger((long + 1) >> 1, third(padded_sum)) + is_exception as u32;
    bound + ((bound ^ x ^ y) & 1)
}

/// The same as [`closed_form()`], for a square that fits 16 bits.
///
/// It is the fastest query in a loop that vectorizes, such as one that fills a slice or adds up the
/// answers, because a vector holds twice as many of them. Keep the coordinates in two slices, which
/// vectorize better than one slice of pairs does. In any other loop, such as `min_by_key` or a
/// histogram, [`min_moves`](super::min_moves) is faster near the origin.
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
pub const fn closed_form_i16(x: i16, y: i16) -> u16 {
    let (x, y) = (x.unsigned_abs(), y.unsigned_abs());
    let (long, padded_sum) = (if x > y { x } else { y }, (x + 2).saturating_add(y));
    // In a vector the product is one instruction, where the other spelling takes two.
    let is_exception = if IS_LARGE_CORE {
        long.wrapping_mul(3) == padded_sum
    } else {
        padded_sum - long == long << 1
    };
    // Both bounds are doubled, so that one shift serves the two.
    let (side_bound, sum_bound) = (long + 1, two_thirds(padded_sum));
    let doubled = if side_bound > sum_bound { side_bound } else { sum_bound };
    let bound = doubled / 2 + is_exception as u16;
    bound + ((bound ^ x ^ y) & 1)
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
/// It is [`lower_bound`] with the exceptions, and rewritten because x + y may need 33 bits. To
/// widen the formula of [`closed_form()`] instead takes more code on a Cortex-M0, and more time on
/// x86-64.
///
/// Each `wrapping_` method is a call, which counts against the compiler's limit on const
/// evaluation, so it uses one only where a value may wrap.
///
/// On AVR it is compiled here, since a caller that is not optimised would miscompile it.
#[cfg_attr(target_arch = "avr", inline(never))]
#[cfg_attr(not(target_arch = "avr"), inline)]
pub(crate) const fn for_any_gap(x: u32, y: u32) -> u32 {
    let (long, short) = octant(x, y);
    let sum = long.wrapping_add(short);
    // A sum that wraps has lost 2³², which is 3 × 0x5555_5555 + 1.
    let carry = (sum < short) as u32;
    let pairs_by_sum = third(sum + carry) + carry * 0x5555_5555;
    // This is the mean of `long` / 2 and `short`, rounded down.
    let pairs_by_side = (long >> 1 & short) + ((long >> 1 ^ short) >> 1);
    // The two limits are within 2³¹ of each other, so the sign of their difference picks the lower.
    let excess = pairs_by_side.wrapping_sub(pairs_by_sum);
    let pairs = pairs_by_sum.wrapping_add(excess & ((excess >> 31) * u32::MAX));
    let is_exception = (long ^ 1) | short == 0 || (long ^ 2) | (short ^ 2) == 0;
    sum.wrapping_sub(pairs << 1) + 2 * is_exception as u32
}

/// The distance without its two exceptions, for `x` and `y` below 2³¹.
///
/// With no exception to find, working down from the sum is the cheaper derivation.
#[inline]
pub(crate) const fn lower_bound(x: u32, y: u32) -> u32 {
    let sum = x + y;
    let pairs_by_sum = third(sum);
    let pairs_by_side = (sum - ((larger(x, y) + 1) >> 1)) / 2;
    sum - 2 * if pairs_by_sum < pairs_by_side { pairs_by_sum } else { pairs_by_side }
}

/// `Ord::max` is not `const`.
#[inline(always)]
#[expect(clippy::inline_always, reason = "a call would be larger than the comparison")]
pub(crate) const fn larger(a: u32, b: u32) -> u32 {
    if a > b { a } else { b }
}
