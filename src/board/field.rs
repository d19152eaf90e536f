//! The handle to a field: the moves from each square to the nearest goal.

#![expect(
    clippy::inline_always,
    reason = "a call that took the whole handle would keep all its data in the binary"
)]

use core::fmt;

use super::field_cells::FieldCells;
use super::{FieldRoute, Piece};

/// The fewest moves from each square of a bounded board to the nearest goal. Games call this a
/// Dijkstra map, a flow field or a distance field.
///
/// It is a small handle. [`field_table!`](crate::field_table) makes one at compile time, and
/// [`Grid::search`](crate::board::Grid::search) at run time. A square is `(x, y)`, and edges do
/// not wrap. A query gives `None` if the square is off the board, blocked, or has no route to a
/// goal.
///
/// ```
/// use knight_tables::{FieldTable, field_table};
///
/// const LEVEL: FieldTable<'static> = field_table! {
///     map: ["K.#.",
///           "...G",
///           "#..."],
///     floor: "K",
///     goal: 'G',
/// };
/// const _: () = assert!(matches!(LEVEL.min_moves(LEVEL.find('K').unwrap()), Some(2)));
/// ```
#[derive(Clone, Copy)]
#[doc(alias = "Dijkstra map", alias = "flow field", alias = "distance field")]
pub struct FieldTable<'a> {
    /// A free square whose cell is above `max_moves` has no route.
    pub(crate) squares: FieldCells<'a>,
    pub(crate) piece: Piece,
    /// Each character of the map, with the x and y of the first square that has it.
    pub(crate) markers: &'a [(char, u16, u16)],
    pub(crate) max_moves: u32,
}

impl<'a> FieldTable<'a> {
    /// The fewest moves from a square to the nearest goal.
    ///
    /// Cost: range checks and a load. It adds the cells to your binary.
    ///
    /// ```
    /// let field = knight_tables::field_table! { width: 40, height: 40, goal: (39, 39) };
    /// assert_eq!(field.min_moves((0, 0)), Some(26));
    /// assert_eq!(field.min_moves((40, 0)), None);
    /// ```
    #[inline(always)]
    #[must_use]
    pub const fn min_moves(&self, from: (usize, usize)) -> Option<u32> {
        match self.squares.get(from) {
            Some(moves) if moves <= self.max_moves => Some(moves),
            _ => None,
        }
    }

    /// The squares landed on along a shortest route: without `from`, with the goal. Which
    /// shortest route you get is unspecified.
    ///
    /// Cost: one lookup to start. A step takes at most one for each of the piece's moves, or two
    /// for a horse.
    ///
    /// ```
    /// let field = knight_tables::field_table! { width: 8, height: 8, goal: [(4, 2), (7, 7)] };
    /// assert_eq!(field.route((0, 0)).unwrap().collect::<Vec<_>>(), [(2, 1), (4, 2)]);
    /// ```
    #[inline(always)]
    #[must_use]
    pub const fn route(&self, from: (usize, usize)) -> Option<FieldRoute<'a>> {
        match self.min_moves(from) {
            Some(moves) => Some(FieldRoute::new(self.squares, self.piece, from, (moves, 0))),
            None => None,
        }
    }

    /// Whether a square is blocked or off the board. A free square may still have no route.
    ///
    /// Cost: range checks and a load.
    ///
    /// ```
    /// let field = knight_tables::field_table! { map: ["..#"], goal: (0, 0) };
    /// assert_eq!([1, 2, 3].map(|x| field.is_blocked((x, 0))), [false, true, true]);
    /// ```
    #[inline(always)]
    #[must_use]
    pub const fn is_blocked(&self, square: (usize, usize)) -> bool {
        self.squares.is_blocked(square)
    }

    /// The first square of the map that has `marker`, in reading order. Every character of the
    /// map except `.` and `#` is a marker, even if it stands for a wall. A field that was not made
    /// from a map has no markers. For the later squares, use `read_all` and `find_all` in a
    /// [build script](crate::manual::constants#a-build-script).
    ///
    /// Cost: for each different marker, one comparison and 8 bytes in your binary.
    ///
    /// ```
    /// let field = knight_tables::field_table! { map: [".x", "xG"], walls: "x", goal: 'G' };
    /// assert_eq!(['x', 'G', '.'].map(|c| field.find(c)), [Some((1, 0)), Some((1, 1)), None]);
    /// ```
    #[inline(always)]
    #[must_use]
    pub const fn find(&self, marker: char) -> Option<(usize, usize)> {
        let mut markers = self.markers;
        while let &[(symbol, x, y), ref others @ ..] = markers {
            if symbol == marker {
                return Some((x as usize, y as usize));
            }
            markers = others;
        }
        None
    }

    /// The length of the longest shortest route, which is the most that a buffer needs. Cost: O(1).
    ///
    /// ```
    /// let field = knight_tables::field_table! { width: 8, height: 8, goal: (0, 0) };
    /// assert_eq!(field.max_moves(), 6);
    /// ```
    #[inline(always)]
    #[must_use]
    pub const fn max_moves(&self) -> u32 {
        self.max_moves
    }

    /// The number of columns. Cost: O(1).
    ///
    /// ```
    /// assert_eq!(knight_tables::field_table! { map: ["..G", "..."], goal: 'G' }.width(), 3);
    /// ```
    #[inline(always)]
    #[must_use]
    pub const fn width(&self) -> usize {
        self.squares.size.width()
    }

    /// The number of rows. Cost: O(1).
    ///
    /// ```
    /// assert_eq!(knight_tables::field_table! { map: ["..G", "..."], goal: 'G' }.height(), 2);
    /// ```
    #[inline(always)]
    #[must_use]
    pub const fn height(&self) -> usize {
        self.squares.size.height()
    }

    /// The bytes of data behind the handle. It may change between releases. Cost: O(1).
    ///
    /// ```
    /// let field = knight_tables::field_table! { width: 40, height: 40, goal: (0, 0) };
    /// assert_eq!(field.size_bytes(), 1600);
    /// ```
    #[inline(always)]
    #[must_use]
    pub const fn size_bytes(&self) -> usize {
        self.squares.cells.bytes.len() + size_of_val(self.markers) + self.piece.size_bytes()
    }
}

impl fmt::Debug for FieldTable<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FieldTable")
            .field("width", &self.width())
            .field("height", &self.height())
            .field("max_moves", &self.max_moves)
            .finish_non_exhaustive()
    }
}
