//! Splits a long route into one stride and a small remainder.
//!
//! For x ≥ y ≥ 0, a move gains at most 3 in x + y and at most 2 in x. Where 2y ≥ x the first bound
//! decides, and (2, 1) and (1, 2) both meet it; elsewhere the second does, and (2, 1) and (2, −1)
//! meet it. Taking such a leap lowers the bound by one and flips the parity, so it saves exactly
//! one move, as long as what is left stays clear of the origin, where the bound is not met.
//! Solving for how many of each leap fit, and holding one of each back, leaves enough.

use super::fraction::{QUARTER, THIRD, times};
use super::octant;

/// `shallow` leaps of (2, 1) and `others` of `other_leap`. Added to a shortest route to the
/// remainder, they make a shortest route to the target.
///
/// The remainder is within 0..=7 by −1..=5, and at most five moves from the origin.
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
        let (shallow, others) = ((others + paired).saturating_sub(1), others.saturating_sub(1));
        Self { target: (x, y), shallow, others, other_leap }
    }

    /// `a`·x + `b`·y of the remainder. The result is small, so wrapping on the way is harmless.
    #[inline]
    #[expect(clippy::cast_possible_wrap, reason = "the arithmetic is modulo 2³²")]
    pub(super) const fn rest(&self, a: i32, b: i32) -> i32 {
        let (x, y) = (self.target.0 as i32, self.target.1 as i32);
        let other = a * self.other_leap.0 + b * self.other_leap.1;
        (x.wrapping_mul(a).wrapping_add(y.wrapping_mul(b)))
            .wrapping_sub((self.shallow as i32).wrapping_mul(2 * a + b))
            .wrapping_sub((self.others as i32).wrapping_mul(other))
    }
}
