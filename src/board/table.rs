//! The handle to a board table.

use core::fmt;

use super::{Route, index};
use crate::cells::Cells;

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
    /// Indexed `from * squares + to`. A cell above `max_moves` means "no route".
    pub(crate) cells: Cells<'static>,
    /// Each (dx, dy) of the piece that fits on the board.
    pub(crate) leaps: &'static [(i16, i16)],
    /// Whether a blocked leg bars a leap.
    pub(crate) horse: bool,
    pub(crate) width: u16,
    pub(crate) height: u16,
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
        match (index(self.width, self.height, from), index(self.width, self.height, to)) {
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
        let squares = self.width() * self.height();
        if from >= squares || to >= squares {
            return None;
        }
        match self.cells.get(from * squares + to) {
            Some(moves) if self.connected || moves <= self.max_moves() => Some(moves),
            _ => None,
        }
    }

    /// The squares landed on along a shortest route: without `from`, with `to`. Which shortest
    /// route you get is unspecified.
    ///
    /// Cost: one lookup to start, and at most one for each of the piece's leaps a step.
    ///
    /// ```
    /// let route = knight_tables::board::CHESS.route((0, 0), (4, 2)).unwrap();
    /// assert_eq!(route.collect::<Vec<_>>(), [(2, 1), (4, 2)]);
    /// ```
    #[inline]
    #[must_use]
    pub const fn route(&self, from: (usize, usize), to: (usize, usize)) -> Option<Route> {
        match self.min_moves(from, to) {
            Some(remaining) => Some(Route { table: *self, at: from, to, remaining }),
            None => None,
        }
    }

    /// The length of the longest shortest route, to size buffers. Cost: O(1).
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
        self.width as usize
    }

    /// The number of rows. Cost: O(1).
    ///
    /// ```
    /// assert_eq!(knight_tables::board_table! { map: ["...", "..."] }.height(), 2);
    /// ```
    #[inline]
    #[must_use]
    pub const fn height(&self) -> usize {
        self.height as usize
    }

    /// The bytes of static data. It may change between releases. Cost: O(1).
    ///
    /// ```
    /// assert_eq!(knight_tables::board::CHESS.size_bytes(), 4128);
    /// ```
    #[inline]
    #[must_use]
    pub const fn size_bytes(&self) -> usize {
        self.cells.bytes.len() + size_of_val(self.leaps)
    }
}

impl fmt::Debug for BoardTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BoardTable")
            .field("width", &self.width)
            .field("height", &self.height)
            .field("max_moves", &self.max_moves)
            .finish_non_exhaustive()
    }
}
