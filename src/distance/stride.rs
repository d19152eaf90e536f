//! Splits a long route into one stride and a small remainder.
//!
//! For x ≥ y ≥ 0, a move gains at most 3 in x + y and at most 2 in x, and it flips the parity of
//! x + y. So each of those sums gives a lower bound on the moves. Where 2y ≥ x, the leaps (2, 1)
//! and (1, 2) each lower the first bound by one. Elsewhere (2, 1) and (2, −1) lower the second.
//!
//! The stride is as many of the pair as fit, less one (2, 1). That leaves (2, 1), (3, 2) or (4, 3)
//! in the first case, and one of (2, 1) to (5, 1) in the second. Each of those meets its bound, so
//! the whole route does, and none is shorter. Where no (2, 1) fits, the stride is empty.

use super::fraction::{QUARTER, THIRD, times};
use super::octant;

/// `shallow` leaps of (2, 1) and `others` of `other_leap`. Added to a shortest route to the
/// remainder, they make a shortest route to the target.
///
/// The remainder is within 0..=5 by 0..=3, and at most four moves from the origin.
pub(super) struct Stride {
    target: (u32, u32),
    pub(super) shallow: u32,
    pub(super) others: u32,
    pub(super) other_leap: (i32, i32),
}

impl Stride {
    /// The stride towards the mirror image of (`x`, `y`) in the octant x ≥ y ≥ 0.
    #[inline]
    pub(super) const fn new(x: u32, y: u32) -> Self {
        let (x, y) = octant(x, y);
        let lead = x - y;
        // Only plain values depend on the side of 2y = x, so this compiles without a branch.
        let (other_leap, fraction, paired) =
            if y >= lead { ((1, 2), THIRD, lead) } else { ((2, -1), QUARTER, y) };
        let others = times(y.abs_diff(lead), fraction);
        let shallow = (others + paired).saturating_sub(1);
        Self { target: (x, y), shallow, others, other_leap }
    }

    /// The (x, y) that is left after the stride.
    #[inline]
    pub(super) const fn remainder(&self) -> (i32, i32) {
        (self.weighted_remainder(1, 0), self.weighted_remainder(0, 1))
    }

    /// How many bits of a [`window`](crate::window) the remainder lies past the origin.
    #[inline]
    pub(super) const fn remainder_in_window(&self) -> i32 {
        self.weighted_remainder(1, 8)
    }

    /// `a`·x + `b`·y of the remainder. The result is small, so wrapping on the way is harmless.
    #[inline]
    #[expect(clippy::cast_possible_wrap, reason = "the arithmetic is modulo 2³²")]
    const fn weighted_remainder(&self, a: i32, b: i32) -> i32 {
        let (x, y) = (self.target.0 as i32, self.target.1 as i32);
        let other = a * self.other_leap.0 + b * self.other_leap.1;
        (x.wrapping_mul(a).wrapping_add(y.wrapping_mul(b)))
            .wrapping_sub((self.shallow as i32).wrapping_mul(2 * a + b))
            .wrapping_sub((self.others as i32).wrapping_mul(other))
    }
}
