//! Routes on a chessboard around squares that are blocked at run time.

use super::ring_sets::ring_set;
use crate::window;

/// The fewest knight moves between two squares of a chessboard, never landing on a blocked one.
///
/// If bit i of `blocked` is set, the knight may not land on index i. The bit of `from` is ignored,
/// so you can pass a bitboard of all pieces. To capture, clear the bit of `to`. The result is
/// `None` if an index is over 63, or if there is no route.
///
/// Cost: one round of BFS on a `u64` for every two moves. With no route, it stops when either
/// end has no new square to reach. It needs no table.
///
/// ```
/// use knight_tables::board::min_moves_avoiding;
///
/// let (a1, c2, b3, e3) = (0, 10, 17, 20);
/// assert_eq!(min_moves_avoiding(a1, e3, 0), Some(2));
/// assert_eq!(min_moves_avoiding(a1, e3, 1 << c2), Some(4));
/// assert_eq!(min_moves_avoiding(a1, e3, 1 << c2 | 1 << b3), None);
/// ```
#[inline]
#[must_use]
pub const fn min_moves_avoiding(from: usize, to: usize, blocked: u64) -> Option<u32> {
    if from >= 64 || to >= 64 {
        return None;
    }
    if from == to {
        return Some(0);
    }
    // The search goes out from both ends at once, and one bitboard holds both its rings. They
    // cannot be confused as long as they are on opposite colours, and every move keeps them so. If
    // the ends have the same colour, the start gets one move ahead. A mask does that, because a
    // branch would be mispredicted half the time.
    let (start, gap) = (1 << from, from ^ to);
    let same_colour = (gap ^ gap >> 3) & 1 == 0;
    let ahead = start & (same_colour as u64).wrapping_neg();
    let (mut unseen, mut moves) = (!blocked, 1 + same_colour as u32);
    let mut ring = (start ^ ahead) | (window::leap(ahead) | 1 << to) & unseen;
    loop {
        let reached = window::leap(ring);
        if reached & ring != 0 {
            return Some(moves);
        }
        unseen &= !ring;
        (ring, moves) = (reached & unseen, moves + 2);
        if ring & window::ODD_SQUARES == 0 || ring & !window::ODD_SQUARES == 0 {
            return None;
        }
    }
}

/// The indices landed on along a shortest route for [`min_moves_avoiding`]: without `from`, with
/// `to`. Which shortest route you get is unspecified.
///
/// Cost: one round of BFS on a `u64` for each move, then O(1) a step. It needs no table.
///
/// ```
/// use knight_tables::board::route_avoiding;
///
/// let (a1, c2, b3, d4) = (0, 10, 17, 27);
/// let route = route_avoiding(a1, d4, 1 << c2).unwrap();
/// assert_eq!(route.collect::<Vec<_>>(), [b3, d4]);
/// ```
#[inline]
#[must_use]
pub const fn route_avoiding(from: usize, to: usize, blocked: u64) -> Option<ChessRoute> {
    if from >= 64 || to >= 64 {
        return None;
    }
    let at = 1 << from;
    let mut route = ChessRoute { at, remaining: 0, rings: [0; 2] };
    // Search from the target, so that the route can walk inwards. A ring is all the squares at one
    // distance from the target.
    let mut unseen = !blocked | at;
    let mut ring = unseen & 1 << to;
    while ring & at == 0 {
        if ring == 0 {
            return None;
        }
        route.rings[ring_set(route.remaining)] |= ring;
        route.remaining += 1;
        unseen ^= ring;
        ring = window::leap(ring) & unseen;
    }
    Some(route)
}

/// The indices of a shortest route on a chessboard, from [`route_avoiding`].
///
/// ```
/// let route = knight_tables::board::route_avoiding(0, 63, 0).unwrap();
/// assert_eq!(route.last(), Some(63));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct ChessRoute {
    at: u64,
    remaining: u32,
    /// The squares that are nearer to the target than the start is. [`ring_set`] of their distance
    /// says which of the two sets holds them.
    rings: [u64; 2],
}

impl ChessRoute {
    /// How many moves are left. Cost: O(1).
    ///
    /// ```
    /// assert_eq!(knight_tables::board::route_avoiding(0, 63, 0).unwrap().remaining(), 6);
    /// ```
    #[inline]
    #[must_use]
    pub const fn remaining(&self) -> u32 {
        self.remaining
    }

    /// The next index, as [`Iterator::next`] but `const`. Cost: O(1).
    ///
    /// ```
    /// const FIRST: Option<usize> = knight_tables::board::route_avoiding(0, 20, 0).unwrap().step();
    /// assert_eq!(FIRST, Some(10));
    /// ```
    #[inline]
    pub const fn step(&mut self) -> Option<usize> {
        if self.remaining == 0 {
            return None;
        }
        self.remaining -= 1;
        let nearer = window::leap(self.at) & self.rings[ring_set(self.remaining)];
        self.at = nearer & nearer.wrapping_neg();
        Some(nearer.trailing_zeros() as usize)
    }
}

crate::steps::iterate!(ChessRoute, usize);
