//! Splits a long route into a *stride*, which repeats two kinds of move, and a small remainder.
//!
//! For x ≥ y ≥ 0, a move gains at most 3 in x + y and at most 2 in x, and it flips the parity of
//! x + y. So each of those two quantities gives a lower bound on the number of moves. Where 2y ≥ x,
//! the moves (2, 1) and (1, 2) each lower the first bound by one. Elsewhere (2, 1) and (2, −1) each
//! lower the second.
//!
//! The stride makes as many moves of that pair as fit, except that it holds back one (2, 1). The
//! remainder is then (2, 1), (3, 2) or (4, 3) in the first case, and one of (2, 1) to (5, 1) in the
//! second. Each of those meets its bound, so the whole route does, and no route is shorter. If no
//! (2, 1) fits, the stride is empty.

use super::fraction::{QUARTER, THIRD, multiply};
use super::octant;

/// A stride makes the move (2, 1) `main_count` times, and `other_move` `other_count` times.
/// Together with a shortest route to the remainder, that is a shortest route to the target.
///
/// The remainder is within 0..=5 by 0..=3, and at most four moves from the origin.
pub(super) struct Stride {
    target: (u32, u32),
    pub(super) main_count: u32,
    pub(super) other_count: u32,
    pub(super) other_move: (i32, i32),
}

impl Stride {
    /// The stride towards the mirror image of (`x`, `y`) in the octant x ≥ y ≥ 0.
    #[inline]
    pub(super) const fn new(x: u32, y: u32) -> Self {
        let (x, y) = octant(x, y);
        let difference = x - y;
        // The two cases differ only in these values, so this compiles without a branch.
        let (other_move, fraction, extra_main_moves) =
            if y >= difference { ((1, 2), THIRD, difference) } else { ((2, -1), QUARTER, y) };
        let other_count = multiply(y.abs_diff(difference), fraction);
        let main_count = (other_count + extra_main_moves).saturating_sub(1);
        Self { target: (x, y), main_count, other_count, other_move }
    }

    /// The (x, y) that is left after the stride.
    #[inline]
    pub(super) const fn remainder(&self) -> (i32, i32) {
        (self.weighted_remainder(1, 0), self.weighted_remainder(0, 1))
    }

    /// How many bits the remainder lies past the origin, in a bitboard that has 8 columns.
    #[inline]
    pub(super) const fn remainder_in_window(&self) -> i32 {
        self.weighted_remainder(1, 8)
    }

    /// Returns `a`·x + `b`·y for the remainder (x, y).
    ///
    /// The result is small, so the compiler does this in 32 bits. The `wrapping_` methods would say
    /// the same, but each is a call that counts against the limit on const evaluation. Bytes would
    /// do too, but on AVR their products are inline `mul` instructions, whose result the compiler
    /// may overwrite: see [`product`](crate::tuning::product).
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "the result is small")]
    const fn weighted_remainder(&self, a: i32, b: i32) -> i32 {
        let target = a as i64 * self.target.0 as i64 + b as i64 * self.target.1 as i64;
        let (main, other) = (2 * a + b, a * self.other_move.0 + b * self.other_move.1);
        let stride = main as i64 * self.main_count as i64 + other as i64 * self.other_count as i64;
        (target - stride) as i32
    }
}
