//! A shortest route, read from a board table.

use super::FieldRoute;

/// The `(x, y)` squares of a shortest route, from [`BoardTable::route`](crate::BoardTable::route).
///
/// ```
/// let route = knight_tables::board::CHESS.route((0, 0), (7, 7)).unwrap();
/// assert_eq!(route.last(), Some((7, 7)));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Route(pub(super) FieldRoute<'static>);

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
        self.0.remaining()
    }

    /// The next square, as [`Iterator::next`] but `const`.
    ///
    /// Cost: at most one lookup for each of the piece's moves, or two for a horse.
    ///
    /// ```
    /// use knight_tables::board::CHESS;
    ///
    /// const FIRST: Option<(usize, usize)> = CHESS.route((0, 0), (4, 2)).unwrap().step();
    /// assert_eq!(FIRST, Some((2, 1)));
    /// ```
    #[inline]
    pub const fn step(&mut self) -> Option<(usize, usize)> {
        self.0.step()
    }
}

crate::steps::iterate!(Route, (usize, usize));
