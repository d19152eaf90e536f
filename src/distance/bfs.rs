//! The fallback for squares outside a table: one stride, then BFS over what is left.

use super::{octant, stride::Stride};
use crate::window;

/// The origin is at column 0 of this row, so that the window holds every remainder, and a
/// shortest route to it.
const ORIGIN_ROW: i32 = 1;

/// No remainder is farther than this.
const ROUNDS: u32 = 5;

/// The fewest moves to (`x`, `y`).
#[cold]
#[inline(never)]
pub(super) const fn min_moves(x: u32, y: u32) -> u32 {
    let (x, y) = octant(x, y);
    let Stride { shallow, other, rest: (x, y), .. } = Stride::new(x, y);
    let target = 8 * (y + ORIGIN_ROW) + x;

    // A fixed number of rounds, each adding a move if it has not yet reached the target, is much
    // faster than an early exit that the processor cannot predict.
    let mut reached: u64 = 1 << (8 * ORIGIN_ROW);
    let mut moves = shallow + other;
    let mut round = 0;
    while round < ROUNDS {
        moves += (!reached >> target & 1) as u32;
        reached |= window::leap(reached);
        round += 1;
    }
    moves
}
