//! Reads a board: from its size, from a list of rows, or from text as people save it.

mod file;
mod header;
mod legend;
mod lines;
mod rows;
mod separator;
mod source;
mod text;

use std::fmt;

pub(crate) use self::legend::Legend;
pub(crate) use self::source::Source;
use crate::Error;

/// Handles and grids hold a side in a `u16`.
const MAX_SIDE: usize = u16::MAX as usize;

/// The most squares that a kind of table takes, and what to do about more.
pub(crate) struct Limit {
    pub(crate) squares: usize,
    pub(crate) fix: &'static str,
}

/// The limit of a field, which no other kind of table passes.
pub(crate) const LARGEST: Limit = Limit {
    squares: 1 << 20,
    fix: "use a smaller one, or fill and search a `board::Grid` at run time",
};

impl Limit {
    /// The number of squares, if it is allowed. `key` takes the blame if not.
    fn check(&self, key: &'static str, width: usize, height: usize) -> Result<usize, Error> {
        let board = format!("a {width}x{height} board");
        match width.saturating_mul(height) {
            0 => Err(Error::new(key, "the board is empty; give it at least one row and column")),
            squares if squares > self.squares => Err(self.too_many(key, &board)),
            _ if width.max(height) > MAX_SIDE => Err(self.too_long(key, &board)),
            squares => Ok(squares),
        }
    }

    fn too_many(&self, key: &'static str, board: &str) -> Error {
        let Self { squares, fix } = self;
        Error::new(key, format!("{board} is past the limit of {squares} squares; {fix}"))
    }

    fn too_long(&self, key: &'static str, board: &str) -> Error {
        if self.squares <= MAX_SIDE {
            return self.too_many(key, board);
        }
        let message =
            format!("{board} is past the limit of {MAX_SIDE} squares a side; use a smaller one");
        Error::new(key, message)
    }
}

/// A board that has been read, from [`BoardSpec::read`](crate::BoardSpec::read). A square is
/// `(x, y)`, and the first row is y = 0.
///
/// ```
/// let map = knight_tables_codegen::BoardSpec::from_map("K.#\n...").floor("K").read()?;
/// assert_eq!((map.width(), map.height()), (3, 2));
/// assert_eq!([1, 2, 3].map(|x| map.is_blocked((x, 0))), [false, true, true]);
/// assert_eq!((map.find('K'), map.find('#')), (Some((0, 0)), None));
/// # Ok::<(), knight_tables_codegen::Error>(())
/// ```
#[derive(Clone)]
pub struct Map {
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// By index, `y * width + x`.
    pub(crate) free: Vec<bool>,
    /// By index, or empty if the board was not drawn.
    symbols: Vec<char>,
    /// Each character but `.` and `#`, with its first square.
    pub(crate) markers: Vec<(char, (usize, usize))>,
}

impl Map {
    /// The number of columns.
    #[must_use]
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    #[must_use]
    pub fn height(&self) -> usize {
        self.height
    }

    /// Whether a square is blocked or off the board.
    #[must_use]
    pub fn is_blocked(&self, (x, y): (usize, usize)) -> bool {
        x >= self.width || y >= self.height || !self.free[y * self.width + x]
    }

    /// The first square that has `marker`, in reading order. It knows every character of the map
    /// but `.` and `#`, walls included.
    #[must_use]
    pub fn find(&self, marker: char) -> Option<(usize, usize)> {
        self.markers.iter().find(|(symbol, _)| *symbol == marker).map(|&(_, square)| square)
    }

    pub(crate) fn square(&self, index: usize) -> (usize, usize) {
        (index % self.width, index / self.width)
    }

    pub(crate) fn squares_with(&self, marker: char) -> Vec<(usize, usize)> {
        let indices = (0..self.symbols.len()).filter(|&index| self.symbols[index] == marker);
        indices.map(|index| self.square(index)).collect()
    }

    /// The index of a square that the user gave as `what`.
    pub(crate) fn check_square(&self, what: &str, (x, y): (usize, usize)) -> Result<usize, String> {
        let Self { width, height, .. } = *self;
        if x < width && y < height {
            return Ok(y * width + x);
        }
        Err(format!(
            "{what} ({x}, {y}) is off the {width}x{height} board; squares run from (0, 0) to ({}, {})",
            width - 1,
            height - 1
        ))
    }
}

impl fmt::Debug for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Map")
            .field("width", &self.width)
            .field("height", &self.height)
            .finish_non_exhaustive()
    }
}
