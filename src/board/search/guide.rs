//! The heuristic of A*: an *estimate* of the moves that a piece needs, which is never too high.
//!
//! No move gains more than the piece's longest side along one axis, nor more than its largest sum
//! of sides along both together. Each of those facts gives a lower bound on the moves, and one move
//! changes either bound by at most one, even if the piece cannot make that move backwards. If every
//! move changes the colour of the piece's square, the estimate is rounded up to the right parity.
//! Every move then changes it by exactly one.

use crate::board::Piece;
use crate::board::size::Size;
use crate::distance::{self, larger};
use crate::tuning::IS_LARGE_CORE;

/// What the estimate needs to know about a piece.
#[derive(Clone, Copy)]
pub(super) struct Guide {
    longest_side: u32,
    largest_sum: u32,
    pub(super) changes_colour: bool,
}

impl Guide {
    pub(super) const KNIGHT: Self = Self { longest_side: 2, largest_sum: 3, changes_colour: true };

    #[inline(always)]
    pub(super) const fn new(piece: Piece, size: Size) -> Self {
        if piece.has_knight_moves() { Self::KNIGHT } else { Self::measure(piece, size) }
    }

    /// A move that cannot be made on a board of this size is left out. It would weaken the
    /// estimate, and its sides could overflow.
    #[inline(never)]
    const fn measure(piece: Piece, size: Size) -> Self {
        let (mut longest_side, mut largest_sum, mut changes_colour, mut index) = (1, 1, true, 0);
        while let Some((dx, dy)) = piece.offset(index) {
            let (x, y) = (dx.unsigned_abs(), dy.unsigned_abs());
            if x < size.width as u32 && y < size.height as u32 && x + y > 0 {
                longest_side = larger(longest_side, larger(x, y));
                largest_sum = larger(largest_sum, x + y);
                changes_colour &= (x + y) % 2 == 1;
            }
            index += 1;
        }
        Self { longest_side, largest_sum, changes_colour }
    }

    #[inline(always)]
    pub(super) const fn estimate(self, gap: (i32, i32)) -> u32 {
        let (x, y) = (gap.0.unsigned_abs(), gap.1.unsigned_abs());
        if matches!(self, Self { longest_side: 2, largest_sum: 3, changes_colour: true }) {
            distance::lower_bound(x, y)
        } else {
            self.bound(x, y)
        }
    }

    /// A small core keeps one copy of this, since a search would otherwise have three.
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    const fn bound(&self, x: u32, y: u32) -> u32 {
        let by_side = divide_up(larger(x, y), self.longest_side);
        let bound = larger(by_side, divide_up(x + y, self.largest_sum));
        bound + ((bound ^ (x + y)) & self.changes_colour as u32)
    }

    /// Selects the neighbours of the square at `gap` whose estimate is at most `limit`. If the
    /// piece changes colour, `limit` must have their parity.
    #[inline(always)]
    pub(super) const fn heading(self, gap: (i32, i32), limit: u32) -> Heading {
        Heading { gap, side: self.longest_side * limit, sum: self.largest_sum * limit }
    }
}

/// Tells, without dividing, which moves from one square keep the estimate within a limit.
pub(super) struct Heading {
    /// The square's position relative to the search's target.
    gap: (i32, i32),
    /// How far from the target a neighbour may be: along one axis, and along both together.
    side: u32,
    sum: u32,
}

impl Heading {
    /// This must agree exactly with [`Guide::estimate`]. A square's distance is not stored while it
    /// is on a list, but is worked out later as the list's total minus that estimate. So a square
    /// that joined the wrong list would get a wrong distance.
    #[inline(always)]
    pub(super) const fn allows(heading: Option<&Self>, (dx, dy): (i32, i32)) -> bool {
        let Some(&Self { gap, side, sum }) = heading else { return true };
        let (x, y) = (gap.0.wrapping_add(dx).unsigned_abs(), gap.1.wrapping_add(dy).unsigned_abs());
        // One sign test covers the room that is left along x, along y, and along both together.
        let room = side.wrapping_sub(x) | side.wrapping_sub(y);
        (room | sum.wrapping_sub(x).wrapping_sub(y)) >> 31 == 0
    }
}

/// Divides and rounds up. Both numbers must be below 2¹⁷, and `divisor` must not be 0.
///
/// A small core may have no divider. There a `/` would bring the compiler's routine into any
/// program whose piece the compiler cannot see, even if that piece is always a knight.
#[inline]
const fn divide_up(number: u32, divisor: u32) -> u32 {
    let mut rest = number + divisor - 1;
    if IS_LARGE_CORE {
        return if let Some(quotient) = rest.checked_div(divisor) { quotient } else { 0 };
    }
    let (mut multiple, mut bit, mut quotient) = (divisor, 1_u32, 0);
    while multiple <= rest / 2 {
        (multiple, bit) = (multiple << 1, bit << 1);
    }
    while bit != 0 {
        if rest >= multiple {
            (rest, quotient) = (rest - multiple, quotient | bit);
        }
        (multiple, bit) = (multiple >> 1, bit >> 1);
    }
    quotient
}
