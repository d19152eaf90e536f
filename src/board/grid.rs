//! A board that changes at run time, in the user's own buffer.

use core::fmt;

use super::{Piece, field_cells::FieldCells, search, size::Size};
use crate::FieldTable;
use crate::cells::Cells;

/// The bytes of buffer that a [`Grid`] needs: 2 a square while both sides are at most 255, and 4
/// beyond. It is 0 if a side is 0 or over 65,535, or if the size overflows a `usize`.
///
/// Cost: O(1).
///
/// ```
/// use knight_tables::board::grid_bytes;
///
/// assert_eq!([255, 256, 65_536].map(|width| grid_bytes(width, 10)), [5100, 10_240, 0]);
/// ```
#[inline]
#[must_use]
#[expect(clippy::cast_possible_truncation, reason = "the sides are checked to fit a u16")]
pub const fn grid_bytes(width: usize, height: usize) -> usize {
    if (width | height) > u16::MAX as usize {
        return 0;
    }
    // A shift, since a checked multiplication would link a routine on a small core.
    let (squares, shift) = (width as u32 * height as u32, cell_size(width, height) / 2);
    if squares as u64 <= (usize::MAX >> shift) as u64 { (squares as usize) << shift } else { 0 }
}

/// A cell must hold a square's x and y, and keep one value of y for marks.
#[inline]
const fn cell_size(width: usize, height: usize) -> usize {
    if width <= 255 && height <= 255 { 2 } else { 4 }
}

/// A board whose squares are blocked and freed at run time, and searched without allocation.
///
/// It owns its buffer, which may be an array, a `Vec` or a `&mut [u8]`, so a game can keep it in a
/// struct. A square is `(x, y)`, and edges do not wrap.
///
/// ```
/// use knight_tables::board::{self, Grid, Piece};
///
/// let mut grid = Grid::new(40, 40, [0; board::grid_bytes(40, 40)]).unwrap();
/// grid.set_blocked((1, 2), true);
/// let field = grid.search(Piece::KNIGHT, &[(39, 39)]);
/// let hint = field.route((0, 0)).and_then(|mut route| route.step());
/// assert_eq!(hint, Some((2, 1)));
/// ```
#[derive(Clone)]
pub struct Grid<B> {
    /// It starts with the cells of a [`FieldTable`], which are the only record of what is blocked.
    buffer: B,
    width: u16,
    height: u16,
    /// The piece and the `max_moves` of the last search, while the cells still hold its result.
    searched: Option<(Piece, u32)>,
}

impl<B: AsRef<[u8]> + AsMut<[u8]>> Grid<B> {
    /// A grid with every square free. The buffer may be dirty, or longer than [`grid_bytes`].
    /// `None` if it is shorter, or if the grid is empty or too large.
    ///
    /// Cost: one pass over the squares.
    ///
    /// ```
    /// use knight_tables::board::Grid;
    ///
    /// assert!(Grid::new(8, 8, vec![0xff; 200]).is_some());
    /// assert!(Grid::new(8, 8, &mut [0; 127]).is_none());
    /// ```
    pub fn new(width: usize, height: usize, mut buffer: B) -> Option<Self> {
        let cells = buffer.as_mut().get_mut(..grid_bytes(width, height))?;
        cells.first()?;
        cells.fill(0);
        let (width, height) = (width.try_into().ok()?, height.try_into().ok()?);
        Some(Self { buffer, width, height, searched: None })
    }

    /// Blocks or frees a square. Nothing happens off the board. Cost: O(1).
    ///
    /// ```
    /// let mut grid = knight_tables::board::Grid::new(8, 8, [0; 128]).unwrap();
    /// grid.set_blocked((3, 4), true);
    /// assert!(grid.is_blocked((3, 4)));
    /// ```
    pub fn set_blocked(&mut self, square: (usize, usize), blocked: bool) {
        let Some(index) = (Size { width: self.width, height: self.height }).index(square) else {
            return;
        };
        if self.is_blocked(square) != blocked {
            let size = self.cell_size();
            if let Some(cell) = self.buffer.as_mut().get_mut(index * size..(index + 1) * size) {
                cell.fill(if blocked { u8::MAX } else { 0 });
            }
            self.searched = None;
        }
    }

    /// Whether a square is blocked or off the board. Cost: O(1).
    ///
    /// ```
    /// let grid = knight_tables::board::Grid::new(8, 8, [0; 128]).unwrap();
    /// assert_eq!([7, 8].map(|x| grid.is_blocked((x, 0))), [false, true]);
    /// ```
    #[must_use]
    pub fn is_blocked(&self, square: (usize, usize)) -> bool {
        self.view(Piece::KNIGHT, 0).is_blocked(square)
    }

    /// Finds the fewest moves from each square to the nearest of `goals`, by BFS. A goal that is
    /// blocked or off the board is ignored.
    ///
    /// Cost: time in proportion to the squares times the piece's moves, whatever the maze, and
    /// constant stack. Links no table.
    ///
    /// ```
    /// use knight_tables::board::{Grid, Piece};
    ///
    /// let mut grid = Grid::new(3, 3, [0; 18]).unwrap();
    /// grid.set_blocked((1, 0), true);
    /// assert_eq!(grid.search(Piece::KNIGHT, &[(2, 1)]).min_moves((0, 0)), Some(1));
    /// assert_eq!(grid.search(Piece::HORSE, &[(2, 1)]).min_moves((0, 0)), None);
    /// ```
    pub fn search(&mut self, piece: Piece, goals: &[(usize, usize)]) -> FieldTable<'_> {
        let fill = if self.cell_size() == 2 { search::fill::<2> } else { search::fill::<4> };
        let len = grid_bytes(self.width(), self.height());
        let cells = self.buffer.as_mut().get_mut(..len).unwrap_or_default();
        let max_moves = fill(cells, (self.width, self.height), piece, goals);
        self.searched = Some((piece, max_moves));
        self.view(piece, max_moves)
    }

    /// The result of the last search, unless a square has changed since. Cost: O(1).
    ///
    /// ```
    /// use knight_tables::board::{Grid, Piece};
    ///
    /// let mut grid = Grid::new(8, 8, [0; 128]).unwrap();
    /// grid.search(Piece::KNIGHT, &[(7, 7)]);
    /// assert_eq!(grid.field().unwrap().min_moves((0, 0)), Some(6));
    /// grid.set_blocked((1, 2), true);
    /// assert!(grid.field().is_none());
    /// ```
    #[must_use]
    pub fn field(&self) -> Option<FieldTable<'_>> {
        self.searched.map(|(piece, max_moves)| self.view(piece, max_moves))
    }

    /// The number of columns. Cost: O(1).
    ///
    /// ```
    /// assert_eq!(knight_tables::board::Grid::new(3, 2, [0; 12]).unwrap().width(), 3);
    /// ```
    #[must_use]
    pub fn width(&self) -> usize {
        self.width.into()
    }

    /// The number of rows. Cost: O(1).
    ///
    /// ```
    /// assert_eq!(knight_tables::board::Grid::new(3, 2, [0; 12]).unwrap().height(), 2);
    /// ```
    #[must_use]
    pub fn height(&self) -> usize {
        self.height.into()
    }

    fn cell_size(&self) -> usize {
        cell_size(self.width(), self.height())
    }

    fn view(&self, piece: Piece, max_moves: u32) -> FieldTable<'_> {
        let len = self.width() * self.height() * self.cell_size();
        let bytes = self.buffer.as_ref().get(..len).unwrap_or_default();
        let cells = Cells { bytes, cell_bytes: self.cell_size() };
        let squares = FieldCells { cells, size: Size { width: self.width, height: self.height } };
        FieldTable { squares, piece, markers: &[], max_moves }
    }
}

impl<B> fmt::Debug for Grid<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Grid")
            .field("width", &self.width)
            .field("height", &self.height)
            .finish_non_exhaustive()
    }
}
