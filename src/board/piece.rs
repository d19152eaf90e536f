//! How a piece moves on a bounded board.

/// A piece for [`Grid::search`](super::Grid::search). It leaps: only the square that it lands on
/// must be free, unless it is the [`HORSE`](Self::HORSE).
///
/// ```
/// use knight_tables::board::{Grid, Piece};
///
/// let mut grid = Grid::new(8, 8, [0; 128]).unwrap();
/// assert_eq!(grid.search(Piece::KNIGHT, &[(7, 7)]).min_moves((0, 0)), Some(6));
/// assert_eq!(grid.search(Piece::KING, &[(7, 7)]).min_moves((0, 0)), Some(7));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub(crate) moves: Moves,
    /// Whether a blocked [leg](leg_of) bars a move.
    pub(crate) horse: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Moves {
    Leap(u16, u16),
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
    pub const HORSE: Self = Self { horse: true, ..Self::KNIGHT };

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
        Self { moves: Moves::Leap(a, b), horse: false }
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
        Self { moves: Moves::Listed(moves), horse: false }
    }

    /// Each `(dx, dy)`. A leaper's are written to `room`, so that a handle need not carry them.
    #[inline]
    pub(super) const fn offsets(self, room: &mut Option<[(i32, i32); 8]>) -> &[(i32, i32)] {
        match self.moves {
            Moves::Listed(offsets) => offsets,
            Moves::Leap(a, b) => {
                *room = Some(reflections(a as i32, b as i32));
                if let Some(offsets) = room { offsets } else { &[] }
            }
        }
    }
}

/// A leap in all eight directions.
#[inline]
pub(super) const fn reflections(a: i32, b: i32) -> [(i32, i32); 8] {
    [(a, b), (b, a), (b, -a), (a, -b), (-a, -b), (-b, -a), (-b, a), (-a, b)]
}

/// The square that a move from `(x, y)` lands on. Past any edge, it is one that no board has.
#[inline]
pub(super) const fn landing((x, y): (usize, usize), (dx, dy): (i32, i32)) -> (usize, usize) {
    (shift(x, dx), shift(y, dy))
}

/// The step that a horse takes first, along the long side of its move.
#[inline]
pub(super) const fn leg_of((dx, dy): (i32, i32)) -> (i32, i32) {
    (dx / 2, dy / 2)
}

#[inline]
#[expect(clippy::cast_possible_truncation, reason = "sides fit 16 bits, and the sum is checked")]
const fn shift(coordinate: usize, by: i32) -> usize {
    let sum = (coordinate as u32).wrapping_add_signed(by);
    if sum as usize as u32 == sum { sum as usize } else { usize::MAX }
}
