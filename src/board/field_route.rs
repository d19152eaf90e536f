//! A shortest route, read from a field.

use super::piece;
use crate::FieldTable;

/// The `(x, y)` squares of a shortest route to a goal, from [`FieldTable::route`].
///
/// ```
/// let field = knight_tables::field_table! { width: 8, height: 8, goal: (7, 7) };
/// assert_eq!(field.route((0, 0)).unwrap().last(), Some((7, 7)));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct FieldRoute<'a> {
    pub(super) field: FieldTable<'a>,
    pub(super) at: (usize, usize),
    pub(super) remaining: u32,
}

impl FieldRoute<'_> {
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
        let (field, at, room) = (self.field, self.at, &mut None);
        let mut offsets = field.piece.offsets(room);
        while let &[offset, ref others @ ..] = offsets {
            let (next, leg) =
                (piece::landing(at, offset), piece::landing(at, piece::leg_of(offset)));
            match field.min_moves(next) {
                Some(moves)
                    if moves < self.remaining && !(field.piece.horse && field.is_blocked(leg)) =>
                {
                    (self.at, self.remaining) = (next, moves);
                    return Some(next);
                }
                _ => offsets = others,
            }
        }
        None
    }
}

crate::steps::iterate!(FieldRoute<'_>, (usize, usize));
