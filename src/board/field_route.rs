//! Walks a shortest route through the cells of a field.

use core::fmt;

use super::Piece;
use super::field_cells::FieldCells;
use crate::moves;

/// The `(x, y)` squares of a shortest route, from [`FieldTable::route`](crate::FieldTable::route).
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
    remaining: u32,
}

impl<'a> FieldRoute<'a> {
    #[inline]
    pub(super) const fn new(
        squares: FieldCells<'a>,
        piece: Piece,
        at: (usize, usize),
        remaining: u32,
    ) -> Self {
        Self { squares, piece, at, remaining }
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
        self.remaining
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
        let Some(wanted) = self.remaining.checked_sub(1) else { return None };
        let (squares, piece, at, buffer) = (self.squares, self.piece, self.at, &mut None);
        let mut offsets = piece.offsets(buffer);
        while let &[offset, ref others @ ..] = offsets {
            let (next, leg) = (moves::shift(at, offset), moves::shift(at, moves::leg_of(offset)));
            match squares.get(next) {
                Some(cell) if cell == wanted && !(piece.is_horse() && squares.is_blocked(leg)) => {
                    (self.at, self.remaining) = (next, wanted);
                    return Some(next);
                }
                _ => offsets = others,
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
