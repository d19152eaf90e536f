//! The fallback for squares outside a table. A [`Stride`] covers most of the way, and a BFS on an
//! 8x8 bitboard covers the remainder.
//!
//! The BFS always starts from the origin, so its rounds are constants, and a query only tests bits.

use super::stride::Stride;
use crate::tuning::IS_LARGE_CORE;
use crate::window;

/// The origin is at column 0 of row 1, so that the window holds every remainder and a shortest
/// route to it.
const ORIGIN: u32 = 8;

// These sets of squares have the origin at bit 0. Every remainder is then below bit 30.
const OTHER_COLOUR: u64 = !window::ODD_SQUARES >> ORIGIN;
const BEYOND_1_MOVE: u64 = !reached_within(1) >> ORIGIN;
const BEYOND_3_MOVES: u64 = !reached_within(3) >> ORIGIN;

/// The fewest moves to (`x`, `y`).
#[cold]
#[inline(never)]
pub(super) const fn min_moves(x: u32, y: u32) -> u32 {
    let stride = Stride::new(x, y);
    let target = stride.remainder_in_window();

    // Each move changes colour, so the remainder's colour tells whether it is 0, 2 or 4 moves away,
    // or else 1 or 3. Three rounds of BFS settle the rest.
    let pairs = bit(BEYOND_1_MOVE, target) + bit(BEYOND_3_MOVES, target);
    stride.main_count + stride.other_count + bit(OTHER_COLOUR, target) + 2 * pairs
}

const fn reached_within(moves: u32) -> u64 {
    if moves == 0 {
        return 1 << ORIGIN;
    }
    let reached = reached_within(moves - 1);
    reached | window::leap(reached)
}

/// Returns 1 if `square` is among `squares`, and otherwise 0. A small core would call a routine to
/// shift 64 bits, while x86-64 takes a few instructions more to shift 32.
#[inline(always)]
#[expect(clippy::inline_always, reason = "a small core must not pass the unused half of `squares`")]
#[expect(clippy::cast_possible_truncation, reason = "`square` is below 30")]
const fn bit(squares: u64, square: i32) -> u32 {
    if IS_LARGE_CORE { (squares >> square) as u32 & 1 } else { squares as u32 >> square & 1 }
}
