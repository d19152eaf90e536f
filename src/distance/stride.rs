//! Splits a long route into one stride and a small remainder.
//!
//! For x ≥ y ≥ 0, a move gains at most 3 in x + y and at most 2 in x. Where 2y ≥ x the first bound
//! decides, and (2, 1) and (1, 2) both meet it; elsewhere the second does, and (2, 1) and (2, −1)
//! meet it. Taking such a leap lowers the bound by one and flips the parity, so it saves exactly
//! one move, as long as what is left stays clear of the origin, where the bound is not met.
//! Solving for how many of each leap fit, and holding one of each back, leaves enough.

use super::third;

/// (x, y) = `shallow`·(2, 1) + `other`·[`other_leap`](Self::other_leap) + `rest`, and a shortest
/// route to `rest` with those leaps added is a shortest route to (x, y).
pub(super) struct Stride {
    pub(super) shallow: u32,
    pub(super) other: u32,
    steep: bool,
    /// Within 0..=7 by −1..=5, and at most five moves from the origin.
    pub(super) rest: (i32, i32),
}

impl Stride {
    /// Needs `x >= y`.
    #[inline]
    #[expect(clippy::cast_possible_wrap, reason = "the remainder is small, and may be negative")]
    pub(super) const fn new(x: u32, y: u32) -> Self {
        let lead = x - y;
        let steep = y >= lead;
        let other = if steep { third(y.wrapping_sub(lead)) } else { lead.wrapping_sub(y) / 4 };
        let shallow = other + if steep { lead } else { y };
        let (shallow, other) = (shallow.saturating_sub(1), other.saturating_sub(1));
        let rest_x = x - 2 * shallow - if steep { other } else { 2 * other };
        let rest_y = (y.wrapping_sub(shallow)).wrapping_sub(if steep {
            2 * other
        } else {
            other.wrapping_neg()
        });
        Self { shallow, other, steep, rest: (rest_x as i32, rest_y as i32) }
    }

    #[inline]
    pub(super) const fn other_leap(&self) -> (i32, i32) {
        if self.steep { (1, 2) } else { (2, -1) }
    }
}
