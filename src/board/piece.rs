//! How a piece moves on a bounded board.

use crate::moves;

/// A piece for a [`Grid`](super::Grid). Every piece except the [`HORSE`](Self::HORSE) needs only a
/// free landing square, and jumps over whatever lies between.
///
/// Two leapers are equal if they have the same leap, in either order. Pieces made by
/// [`from_moves`](Self::from_moves) are equal if their lists are.
///
/// ```
/// use knight_tables::board::{Grid, Piece};
///
/// let mut grid = Grid::new(8, 8, [0; 128]).unwrap();
/// assert_eq!(grid.search(Piece::KNIGHT, &[(7, 7)]).min_moves((0, 0)), Some(6));
/// assert_eq!(grid.search(Piece::KING, &[(7, 7)]).min_moves((0, 0)), Some(7));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece(Moves);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Moves {
    Leap { short: u16, long: u16, is_horse: bool },
    Listed(&'static [(i32, i32)]),
}

impl Piece {
    /// The chess knight.
    pub const KNIGHT: Self = Self::leaper(1, 2);

    /// The chess king: one step in any of eight directions.
    pub const KING: Self =
        Self::from_moves(&[(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)]);

    /// The xiangqi horse: a knight whose move is barred if the square one step along the move's
    /// long side is blocked.
    ///
    /// ```text
    /// H # .
    /// . . x    a knight could land here, but not the horse
    /// ```
    pub const HORSE: Self = Self(Moves::Leap { short: 1, long: 2, is_horse: true });

    /// The piece that leaps `a` squares one way and `b` the other, in all eight directions.
    /// Cost: O(1).
    ///
    /// ```
    /// use knight_tables::board::{Grid, Piece};
    ///
    /// let mut grid = Grid::new(8, 8, [0; 128]).unwrap();
    /// assert_eq!(grid.search(Piece::leaper(1, 3), &[(0, 0)]).min_moves((6, 2)), Some(2));
    /// ```
    #[inline]
    #[must_use]
    pub const fn leaper(a: u16, b: u16) -> Self {
        let (short, long) = if a < b { (a, b) } else { (b, a) };
        Self(Moves::Leap { short, long, is_horse: false })
    }

    /// The piece with exactly these `(dx, dy)` moves, and none of their reflections. A move that
    /// is repeated, or goes nowhere, changes no answer. Cost: O(1).
    ///
    /// ```
    /// use knight_tables::board::{Grid, Piece};
    ///
    /// let mut grid = Grid::new(8, 8, [0; 128]).unwrap();
    /// let field = grid.search(Piece::from_moves(&[(1, 2), (-1, 2)]), &[(4, 4)]);
    /// assert_eq!((field.min_moves((4, 0)), field.min_moves((3, 6))), (Some(2), None));
    /// ```
    #[inline]
    #[must_use]
    pub const fn from_moves(moves: &'static [(i32, i32)]) -> Self {
        Self(Moves::Listed(moves))
    }

    /// Whether this is the knight or the horse.
    #[inline]
    pub(super) const fn has_knight_moves(self) -> bool {
        matches!(self.0, Moves::Leap { short: 1, long: 2, .. })
    }

    /// Whether a blocked [leg](moves::leg_of) bars a move.
    #[inline]
    pub(super) const fn is_horse(self) -> bool {
        matches!(self.0, Moves::Leap { is_horse: true, .. })
    }

    /// Returns one `(dx, dy)`, or `None` if `index` is past the last.
    #[inline]
    pub(super) const fn offset(self, index: usize) -> Option<(i32, i32)> {
        match self.0 {
            Moves::Listed(offsets) if index < offsets.len() => Some(offsets[index]),
            Moves::Leap { short, long, .. } if index < 8 => {
                Some(moves::reflection(short as i32, long as i32, index))
            }
            _ => None,
        }
    }

    /// Returns every `(dx, dy)`, for a search that reads them many times. A leaper's are written
    /// to `buffer`.
    #[inline]
    pub(super) const fn offsets(self, buffer: &mut Option<[(i32, i32); 8]>) -> &[(i32, i32)] {
        match self.0 {
            Moves::Listed(offsets) => offsets,
            Moves::Leap { short, long, .. } => {
                *buffer = Some(moves::reflections(short as i32, long as i32));
                if let Some(offsets) = buffer { offsets } else { &[] }
            }
        }
    }

    /// The bytes of static data that the piece refers to.
    #[inline]
    pub(super) const fn size_bytes(self) -> usize {
        if let Moves::Listed(offsets) = self.0 { size_of_val(offsets) } else { 0 }
    }
}
