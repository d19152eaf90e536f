//! The handle to a board table.

use core::fmt;

use super::field_cells::FieldCells;
use super::size::Size;
use super::{FieldRoute, Piece, Route};
use crate::cells::Cells;
use crate::tuning::product;

/// The fewest moves between every two squares of a bounded board.
///
/// It is a small handle to `static` data. Use [`board::CHESS`](crate::board::CHESS), or make one
/// with [`board_table!`](crate::board_table). A square is `(x, y)`, or the index `y * width + x`.
/// A query gives `None` if either square is off the board or blocked, or if no route joins them.
///
/// ```
/// use knight_tables::{BoardTable, board_table};
///
/// const SMALL: BoardTable = board_table! { width: 3, height: 3 };
/// assert_eq!(SMALL.min_moves((0, 0), (2, 2)), Some(4));
/// assert_eq!(SMALL.min_moves((0, 0), (1, 1)), None);
/// ```
#[derive(Clone, Copy)]
pub struct BoardTable {
    /// The index is `to * squares + from`, so the cells for one target are a field. A cell above
    /// `max_moves` means that there is no route.
    pub(crate) cells: Cells<'static>,
    pub(crate) size: Size,
    pub(crate) piece: Piece,
    pub(crate) max_moves: u16,
    /// Whether every cell holds a route, so that a lookup need not check.
    pub(crate) connected: bool,
}

impl BoardTable {
    /// The fewest moves between two `(x, y)` squares.
    ///
    /// Cost: range checks and a load.
    ///
    /// ```
    /// use knight_tables::board::CHESS;
    ///
    /// assert_eq!(CHESS.min_moves((0, 0), (7, 7)), Some(6));
    /// assert_eq!(CHESS.min_moves((0, 0), (8, 0)), None);
    /// ```
    #[inline]
    #[must_use]
    pub const fn min_moves(&self, from: (usize, usize), to: (usize, usize)) -> Option<u32> {
        match (self.size.index(from), self.size.index(to)) {
            (Some(from), Some(to)) => self.min_moves_by_index(from, to),
            _ => None,
        }
    }

    /// The fewest moves between two squares given by index.
    ///
    /// Cost: a range check and a load.
    ///
    /// ```
    /// use knight_tables::board::CHESS;
    ///
    /// assert_eq!(CHESS.min_moves_by_index(0, 63), Some(6));
    /// assert_eq!(CHESS.min_moves_by_index(0, 64), None);
    /// ```
    #[inline]
    #[must_use]
    pub const fn min_moves_by_index(&self, from: usize, to: usize) -> Option<u32> {
        let squares = self.size.squares();
        if from >= squares || to >= squares {
            return None;
        }
        match self.cells.get(product(to, squares) + from) {
            Some(moves) if self.connected || moves <= self.max_moves() => Some(moves),
            _ => None,
        }
    }

    /// The squares landed on along a shortest route: without `from`, with `to`. Which shortest
    /// route you get is unspecified.
    ///
    /// Cost: one lookup to start. A step takes at most one for each of the piece's moves, or two
    /// for a horse.
    ///
    /// ```
    /// let route = knight_tables::board::CHESS.route((0, 0), (4, 2)).unwrap();
    /// assert_eq!(route.collect::<Vec<_>>(), [(2, 1), (4, 2)]);
    /// ```
    #[inline]
    #[must_use]
    pub const fn route(&self, from: (usize, usize), to: (usize, usize)) -> Option<Route> {
        let (Some(moves), Some(target)) = (self.min_moves(from, to), self.size.index(to)) else {
            return None;
        };
        let start = product(product(target, self.size.squares()), self.cells.cell_bytes);
        let Some((_, bytes)) = self.cells.bytes.split_at_checked(start) else { return None };
        let field = FieldCells { cells: Cells { bytes, ..self.cells }, size: self.size };
        Some(Route(FieldRoute::new(field, self.piece, from, (moves, 0))))
    }

    /// The length of the longest shortest route, which is the most that a buffer needs. Cost: O(1).
    ///
    /// ```
    /// let buffer = [(0, 0); knight_tables::board::CHESS.max_moves() as usize];
    /// assert_eq!(buffer.len(), 6);
    /// ```
    #[inline]
    #[must_use]
    pub const fn max_moves(&self) -> u32 {
        self.max_moves as u32
    }

    /// The number of columns. Cost: O(1).
    ///
    /// ```
    /// assert_eq!(knight_tables::board_table! { map: ["...", "..."] }.width(), 3);
    /// ```
    #[inline]
    #[must_use]
    pub const fn width(&self) -> usize {
        self.size.width()
    }

    /// The number of rows. Cost: O(1).
    ///
    /// ```
    /// assert_eq!(knight_tables::board_table! { map: ["...", "..."] }.height(), 2);
    /// ```
    #[inline]
    #[must_use]
    pub const fn height(&self) -> usize {
        self.size.height()
    }

    /// The bytes of static data. It may change between releases. Cost: O(1).
    ///
    /// ```
    /// assert_eq!(knight_tables::board::CHESS.size_bytes(), 4096);
    /// ```
    #[inline]
    #[must_use]
    pub const fn size_bytes(&self) -> usize {
        self.cells.bytes.len() + self.piece.size_bytes()
    }
}

impl fmt::Debug for BoardTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BoardTable")
            .field("width", &self.width())
            .field("height", &self.height())
            .field("max_moves", &self.max_moves)
            .finish_non_exhaustive()
    }
}
