//! Walks a shortest route through the cells of a field.

use core::fmt;

use super::Piece;
use super::field_cells::FieldCells;
use crate::moves;

/// The `(x, y)` squares of a shortest route, from [`FieldTable::route`](crate::FieldTable::route)
/// or [`Grid::route`](super::Grid::route).
///
/// ```
/// let field = knight_tables::field_table! { width: 8, height: 8, goal: (7, 7) };
/// assert_eq!(field.route((0, 0)).unwrap().last(), Some((7, 7)));
/// ```
#[derive(Clone)]
#[must_use]
pub struct FieldRoute<'a> {
    squares: FieldCells<'a>,
    piece: Piece,
    at: (usize, usize),
    /// The cells of `at` and of the goal. Each step brings the first one nearer to the second. A
    /// field counts down to 0, and the cells that `Grid::route` leaves count up.
    cell: u32,
    goal_cell: u32,
}

impl<'a> FieldRoute<'a> {
    #[inline]
    pub(super) const fn new(
        squares: FieldCells<'a>,
        piece: Piece,
        at: (usize, usize),
        (cell, goal_cell): (u32, u32),
    ) -> Self {
        Self { squares, piece, at, cell, goal_cell }
    }

    /// How many moves are left. Cost: O(1).
    ///
    /// ```
    /// let field = knight_tables::field_table! { width: 8, height: 8, goal: (7, 7) };
    /// assert_eq!(field.route((0, 0)).unwrap().remaining(), 6);
    /// ```
    #[inline]
    #[must_use]
    pub const fn remaining(&self) -> u32 {
        self.cell.abs_diff(self.goal_cell)
    }

    /// The next square, as [`Iterator::next`] but `const`.
    ///
    /// Cost: at most one lookup for each of the piece's moves, or two for a horse.
    ///
    /// ```
    /// use knight_tables::{FieldTable, field_table};
    ///
    /// const FIELD: FieldTable<'static> = field_table! { width: 8, height: 8, goal: (4, 2) };
    /// const HINT: Option<(usize, usize)> = FIELD.route((0, 0)).unwrap().step();
    /// assert_eq!(HINT, Some((2, 1)));
    /// ```
    #[inline]
    pub const fn step(&mut self) -> Option<(usize, usize)> {
        if self.cell == self.goal_cell {
            return None;
        }
        let wanted = if self.cell > self.goal_cell { self.cell - 1 } else { self.cell + 1 };
        let (squares, piece, at, mut index) = (self.squares, self.piece, self.at, 0);
        while let Some(offset) = piece.offset(index) {
            let (next, leg) = (moves::shift(at, offset), moves::shift(at, moves::leg_of(offset)));
            match squares.get(next) {
                Some(cell) if cell == wanted && !(piece.is_horse() && squares.is_blocked(leg)) => {
                    (self.at, self.cell) = (next, wanted);
                    return Some(next);
                }
                _ => index += 1,
            }
        }
        None
    }
}

crate::steps::iterate!(FieldRoute<'_>, (usize, usize));

impl fmt::Debug for FieldRoute<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FieldRoute")
            .field("at", &self.at)
            .field("remaining", &self.remaining())
            .finish_non_exhaustive()
    }
}
