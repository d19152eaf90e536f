//! A shortest route, read from a board table.

use super::piece;
use crate::BoardTable;

/// The `(x, y)` squares of a shortest route, from [`BoardTable::route`].
///
/// ```
/// let route = knight_tables::board::CHESS.route((0, 0), (7, 7)).unwrap();
/// assert_eq!(route.last(), Some((7, 7)));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Route {
    pub(super) table: BoardTable,
    pub(super) at: (usize, usize),
    pub(super) to: (usize, usize),
    pub(super) remaining: u32,
}

impl Route {
    /// How many moves are left. Cost: O(1).
    ///
    /// ```
    /// let route = knight_tables::board::CHESS.route((0, 0), (7, 7)).unwrap();
    /// assert_eq!(route.remaining(), 6);
    /// ```
    #[inline]
    #[must_use]
    pub const fn remaining(&self) -> u32 {
        self.remaining
    }

    /// The next square, as [`Iterator::next`] but `const`.
    ///
    /// Cost: at most one lookup for each of the piece's leaps.
    ///
    /// ```
    /// use knight_tables::board::CHESS;
    ///
    /// const FIRST: Option<(usize, usize)> = CHESS.route((0, 0), (4, 2)).unwrap().step();
    /// assert_eq!(FIRST, Some((2, 1)));
    /// ```
    #[inline]
    pub const fn step(&mut self) -> Option<(usize, usize)> {
        if self.remaining == 0 {
            return None;
        }
        let (table, at) = (&self.table, self.at);
        let mut leaps = table.leaps;
        while let &[(dx, dy), ref others @ ..] = leaps {
            let leap = (dx as i32, dy as i32);
            let (next, leg) = (piece::landing(at, leap), piece::landing(at, piece::leg_of(leap)));
            match table.min_moves(next, self.to) {
                // Only a blocked square has no route to itself.
                Some(moves)
                    if moves < self.remaining
                        && (!table.horse || table.min_moves(leg, leg).is_some()) =>
                {
                    (self.at, self.remaining) = (next, moves);
                    return Some(next);
                }
                _ => leaps = others,
            }
        }
        None
    }
}

crate::steps::iterate!(Route, (usize, usize));
