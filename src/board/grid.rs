//! A board that changes at run time, in the user's own buffer.

#![cfg_attr(target_arch = "avr", expect(clippy::inline_always, reason = "it avoids a fault"))]

use core::fmt;

use super::search::{State, cell_bytes};
use super::size::Size;
use super::{FieldRoute, Piece};
use crate::FieldTable;

/// The bytes of buffer that a [`Grid`] needs: 2 a square if both sides are at most 255, and
/// otherwise 4. It is 0 if a side is 0 or over 65,535, or if the size overflows a `usize`.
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
    // This shifts, since a checked multiplication would call a routine on a small core.
    let (squares, shift) = (width as u32 * height as u32, cell_bytes(width, height) / 2);
    if squares as u64 <= (usize::MAX >> shift) as u64 { (squares as usize) << shift } else { 0 }
}

/// The size of a grid, if it is allowed and fits a buffer of `len` bytes.
#[inline]
#[expect(clippy::cast_possible_truncation, reason = "`grid_bytes` checks that the sides fit a u16")]
const fn check_size(width: usize, height: usize, len: usize) -> Option<Size> {
    let needed = grid_bytes(width, height);
    if needed == 0 || needed > len {
        return None;
    }
    Some(Size { width: width as u16, height: height as u16 })
}

/// A board whose squares are blocked and freed at run time, and searched without allocation.
///
/// It owns its buffer, which may be an array, a `Vec` or a `&mut [u8]`, so a game can keep it in a
/// struct or a `static`. A square is `(x, y)`, and edges do not wrap. For a knight's route on a
/// board of up to 32 columns, [`route_through`](super::route_through) is smaller and simpler.
///
/// | To find | Call |
/// |---|---|
/// | a route between two squares | [`route`](Self::route) |
/// | the distance from every square to the nearest goal | [`search`](Self::search) |
/// | the same, a little in each frame | [`begin`](Self::begin), then [`resume`](Self::resume) |
/// | the same, at compile time | [`solved`](Self::solved) |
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
    /// It starts with one cell for each square. The cells are the only record of what is blocked.
    buffer: B,
    state: State,
}

impl<B: AsRef<[u8]> + AsMut<[u8]>> Grid<B> {
    /// A grid with every square free. The buffer may hold anything, and may be longer than
    /// [`grid_bytes`]. The result is `None` if it is shorter, or if the grid is empty or too large.
    ///
    /// Cost: one pass over the squares.
    ///
    /// ```
    /// use knight_tables::board::Grid;
    ///
    /// assert!(Grid::new(8, 8, vec![0xff; 200]).is_some());
    /// assert!(Grid::new(8, 8, &mut [0; 127]).is_none());
    /// ```
    #[must_use]
    // A buffer could be passed on the stack, which an ATmega2560 misreads.
    #[cfg_attr(target_arch = "avr", inline(always))]
    pub fn new(width: usize, height: usize, mut buffer: B) -> Option<Self> {
        let size = check_size(width, height, buffer.as_mut().len())?;
        buffer.as_mut().get_mut(..grid_bytes(width, height))?.fill(0);
        Some(Self { buffer, state: State::new(size) })
    }

    /// Gives the grid a new size and new walls, and discards any field or paused search.
    /// `is_blocked` is called once for each square, in reading order.
    ///
    /// If [`new`](Self::new) would refuse the size, this returns `false` and leaves the grid with
    /// no squares.
    ///
    /// Cost: one pass over the squares.
    ///
    /// ```
    /// use knight_tables::board::Grid;
    ///
    /// let mut grid = Grid::<[u8; 128]>::EMPTY;
    /// assert!(grid.load(8, 8, |(x, y)| x == y));
    /// assert!(grid.is_blocked((3, 3)) && !grid.is_blocked((3, 4)));
    /// assert!(!grid.load(9, 8, |_| false)); // 144 bytes do not fit
    /// assert_eq!(grid.width(), 0);
    /// ```
    #[must_use = "if the level does not fit, the grid is left with no squares"]
    #[cfg_attr(target_arch = "avr", inline(always))]
    pub fn load(
        &mut self,
        width: usize,
        height: usize,
        mut is_blocked: impl FnMut((usize, usize)) -> bool,
    ) -> bool {
        // An ATmega2560 misreads arguments on the stack. Inlining keeps the closure from being one,
        // and a hidden vtable keeps LLVM from turning its captures into arguments of its own.
        #[cfg(target_arch = "avr")]
        let is_blocked = core::hint::black_box(&mut is_blocked as &mut dyn FnMut(_) -> bool);
        let buffer = self.buffer.as_mut();
        self.state = State::new(Size::EMPTY);
        let Some(size) = check_size(width, height, buffer.len()) else { return false };
        self.state = State::new(size);
        let pairs_a_cell = self.state.cell_bytes(buffer) / 2;
        let mut pairs = buffer.chunks_exact_mut(2);
        for y in 0..height {
            for x in 0..width {
                let byte = if is_blocked((x, y)) { u8::MAX } else { 0 };
                for _ in 0..pairs_a_cell {
                    if let Some([low, high]) = pairs.next() {
                        (*low, *high) = (byte, byte);
                    }
                }
            }
        }
        true
    }

    /// Blocks or frees a square. Nothing happens off the board. Cost: O(1).
    ///
    /// ```
    /// let mut grid = knight_tables::board::Grid::new(8, 8, [0; 128]).unwrap();
    /// grid.set_blocked((3, 4), true);
    /// assert!(grid.is_blocked((3, 4)));
    /// ```
    pub fn set_blocked(&mut self, square: (usize, usize), blocked: bool) {
        self.state.set_blocked(self.buffer.as_mut(), square, blocked);
    }

    /// Whether a square is blocked or off the board. Cost: O(1).
    ///
    /// ```
    /// let grid = knight_tables::board::Grid::new(8, 8, [0; 128]).unwrap();
    /// assert_eq!([7, 8].map(|x| grid.is_blocked((x, 0))), [false, true]);
    /// ```
    #[must_use]
    pub fn is_blocked(&self, square: (usize, usize)) -> bool {
        self.state.squares(self.buffer.as_ref()).is_blocked(square)
    }

    /// Finds the fewest moves from each square to the nearest of `goals`, by BFS. A goal that is
    /// blocked or off the board is ignored.
    ///
    /// Cost: time in proportion to the squares times the piece's moves, whatever the maze, and
    /// constant stack.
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
        self.state.search(self.buffer.as_mut(), piece, goals)
    }

    /// Starts a [`search`](Self::search) that [`resume`](Self::resume) carries out in instalments,
    /// so that a game can spread it over several frames.
    ///
    /// Cost: one quick pass over the squares, and one over the goals.
    ///
    /// ```
    /// use knight_tables::board::{Grid, Piece};
    ///
    /// let mut grid = Grid::new(8, 8, [0; 128]).unwrap();
    /// grid.begin(Piece::KNIGHT, &[(7, 7)]);
    /// while grid.resume(32) {
    ///     // Draw a frame.
    /// }
    /// assert_eq!(grid.field().unwrap().min_moves((0, 0)), Some(6));
    /// ```
    pub fn begin(&mut self, piece: Piece, goals: &[(usize, usize)]) {
        self.state.begin(self.buffer.as_mut(), piece, goals);
    }

    /// Continues the search that [`begin`](Self::begin) started, for at most this many squares.
    /// Returns whether work remains. When the search ends, [`field`](Self::field) has its result.
    ///
    /// It also returns `false` if no search is paused. [`route`](Self::route),
    /// [`load`](Self::load) and any change to a wall discard a paused search.
    ///
    /// Cost: time in proportion to `squares` times the piece's moves, and constant stack.
    ///
    /// ```
    /// use knight_tables::board::{Grid, Piece};
    ///
    /// let mut grid = Grid::new(8, 8, [0; 128]).unwrap();
    /// grid.begin(Piece::KNIGHT, &[(7, 7)]);
    /// assert!(grid.resume(63) && grid.field().is_none());
    /// assert!(!grid.resume(1) && grid.field().is_some());
    /// ```
    pub fn resume(&mut self, squares: usize) -> bool {
        self.state.resume(self.buffer.as_mut(), squares)
    }

    /// Finds a shortest route between two squares, and stops as soon as it has one. The route
    /// yields the squares landed on: without `from`, and with `to`.
    ///
    /// It returns `None` if either square is blocked or off the board, or if no route joins them.
    /// In every case it discards any field or paused search. The manual shows what to do about
    /// [pieces that block each other](crate::manual::boards#pieces-that-block-each-other), and
    /// about [threads](crate::manual::boards#threads).
    ///
    /// Cost: the search is A*, so it is usually far cheaper than a whole [`search`](Self::search).
    /// At worst, as when there is no way through, it visits every square that can reach `to`: twice
    /// for a piece that changes colour with each move, and three times for any other. A start that
    /// has no legal move is refused without a search.
    ///
    /// The stack is constant. The first route after `new`, `load` or a search also makes one quick
    /// pass over all squares, as do later ones from time to time.
    ///
    /// ```
    /// use knight_tables::board::{Grid, Piece};
    ///
    /// let mut grid = Grid::new(8, 8, [0; 128]).unwrap();
    /// grid.set_blocked((1, 2), true);
    /// let route = grid.route(Piece::KNIGHT, (0, 0), (3, 3)).unwrap();
    /// assert_eq!(route.collect::<Vec<_>>(), [(2, 1), (3, 3)]);
    /// ```
    #[must_use]
    pub fn route(
        &mut self,
        piece: Piece,
        from: (usize, usize),
        to: (usize, usize),
    ) -> Option<FieldRoute<'_>> {
        self.state.route(self.buffer.as_mut(), piece, from, to)
    }

    /// The result of the last search, if it has finished. [`route`](Self::route),
    /// [`load`](Self::load) and any change to a wall discard it. Cost: O(1).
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
        self.state.field(self.buffer.as_ref())
    }

    /// The number of columns. Cost: O(1).
    ///
    /// ```
    /// assert_eq!(knight_tables::board::Grid::new(3, 2, [0; 12]).unwrap().width(), 3);
    /// ```
    #[must_use]
    pub fn width(&self) -> usize {
        self.state.size.width()
    }

    /// The number of rows. Cost: O(1).
    ///
    /// ```
    /// assert_eq!(knight_tables::board::Grid::new(3, 2, [0; 12]).unwrap().height(), 2);
    /// ```
    #[must_use]
    pub fn height(&self) -> usize {
        self.state.size.height()
    }
}

impl<const N: usize> Grid<[u8; N]> {
    /// A grid of no squares, for [`load`](Self::load) to fill. It is all zero bytes, so a `static`
    /// that starts with this value takes no flash, and is never copied through the stack.
    ///
    /// ```
    /// use std::sync::Mutex;
    ///
    /// use knight_tables::board::{self, Grid, Piece};
    ///
    /// static GRID: Mutex<Grid<[u8; board::grid_bytes(16, 16)]>> = Mutex::new(Grid::EMPTY);
    ///
    /// let mut grid = GRID.lock().unwrap();
    /// assert!(grid.load(16, 16, |_| false));
    /// assert_eq!(grid.route(Piece::KNIGHT, (0, 0), (15, 15)).unwrap().remaining(), 10);
    /// ```
    pub const EMPTY: Self = Self { buffer: [0; N], state: State::new(Size::EMPTY) };

    /// Does the work of [`new`](Self::new), [`set_blocked`](Self::set_blocked) and
    /// [`search`](Self::search) in one `const` call. Unlike [`field_table!`](crate::field_table),
    /// it can take your own constants and const generics.
    ///
    /// It returns `None` if `new` would, or if a goal is blocked or off the board. A square of
    /// `blocked` that is off the board has no effect, as in `set_blocked`.
    ///
    /// Cost: as `search`. The manual says [how large a board](crate::manual::constants) the
    /// compiler will solve.
    ///
    /// ```
    /// use knight_tables::FieldTable;
    /// use knight_tables::board::{self, Grid, Piece};
    ///
    /// const SIDE: usize = 12;
    /// // As a `const`, its cells would be copied into each crate that reads `FIELD`.
    /// static SOLVED: Grid<[u8; board::grid_bytes(SIDE, SIDE)]> =
    ///     Grid::solved(SIDE, SIDE, &[(1, 2)], Piece::KNIGHT, &[(SIDE - 1, SIDE - 1)]).unwrap();
    /// const FIELD: FieldTable<'static> = SOLVED.table().unwrap();
    /// assert_eq!(FIELD.min_moves((0, 0)), Some(8));
    /// ```
    #[must_use]
    pub const fn solved(
        width: usize,
        height: usize,
        mut blocked: &[(usize, usize)],
        piece: Piece,
        goals: &[(usize, usize)],
    ) -> Option<Self> {
        let Some(size) = check_size(width, height, N) else { return None };
        let mut grid = Self { state: State::new(size), ..Self::EMPTY };
        while let &[square, ref others @ ..] = blocked {
            grid.state.set_blocked(&mut grid.buffer, square, true);
            blocked = others;
        }
        let mut unchecked = goals;
        while let &[goal, ref others @ ..] = unchecked {
            if grid.state.squares(&grid.buffer).is_blocked(goal) {
                return None;
            }
            unchecked = others;
        }
        grid.state.search(&mut grid.buffer, piece, goals);
        Some(grid)
    }

    /// The same as [`field`](Self::field), whose trait bounds keep it from being `const`.
    ///
    /// Cost: O(1).
    ///
    /// ```
    /// use knight_tables::board::{Grid, Piece};
    ///
    /// const SOLVED: Grid<[u8; 128]> = Grid::solved(8, 8, &[], Piece::KING, &[(0, 0)]).unwrap();
    /// const _: () = assert!(SOLVED.table().unwrap().max_moves() == 7);
    /// ```
    #[must_use]
    pub const fn table(&self) -> Option<FieldTable<'_>> {
        self.state.field(&self.buffer)
    }
}

impl<B> fmt::Debug for Grid<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Grid")
            .field("width", &self.state.size.width)
            .field("height", &self.state.size.height)
            .finish_non_exhaustive()
    }
}
