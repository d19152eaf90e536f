//! Reads a board: from its size, from a list of rows, or from text as people save it.
//!
//! [`source`] is the way in, and [`mod@file`] decodes a file. [`read`] then takes each level of the
//! text through three parts, in this order:
//!
//! | Part | What it does | What it cannot do |
//! |---|---|---|
//! | [`decide`] | It splits the text into cells, once, and makes a board of them. | It cannot see `allow`. |
//! | [`refuse`] | It raises a doubt if the file could mean something else too. | It cannot change a board. |
//! | [`explain`] | It names the true cause of an error, and picks the lines to show. | It cannot change whether there is an error. |

mod decide;
mod explain;
mod file;
mod format;
mod read;
mod refuse;
mod source;

use std::collections::BTreeSet;
use std::fmt;

pub(crate) use self::format::Format;
pub(crate) use self::source::Source;
use crate::error::Problem;

/// A board that has been read, from [`BoardSpec::read`](crate::BoardSpec::read). A square is
/// `(x, y)`, and the first row is y = 0.
///
/// ```
/// let map = knight_tables_codegen::BoardSpec::from_map("K.#\n..K").floor("K").read()?;
/// assert_eq!((map.width(), map.height()), (3, 2));
/// assert_eq!([1, 2, 3].map(|x| map.is_blocked((x, 0))), [false, true, true]);
/// assert_eq!((map.find('K'), map.find_all('K')), (Some((0, 0)), vec![(0, 0), (2, 1)]));
/// # Ok::<(), knight_tables_codegen::Error>(())
/// ```
#[derive(Clone)]
pub struct Map {
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// Whether each square is free, in reading order.
    pub(crate) free: Vec<bool>,
    /// How each square is drawn. It is empty if there was no drawing.
    pub(crate) cells: Vec<Cell>,
    /// The line on which the rows start.
    pub(crate) line: usize,
}

/// What a map remembers of a square's text.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Cell {
    Character(char),
    /// It is empty, or is the `-1` that Tiled writes where there is no tile.
    Blank,
    Word,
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

    /// The first square that has `marker`, in reading order. Every character of the map except `.`
    /// and `#` is a marker, even if it stands for a wall.
    #[must_use]
    pub fn find(&self, marker: char) -> Option<(usize, usize)> {
        let index = self.cells.iter().position(|&cell| cell == Cell::Character(marker))?;
        (!matches!(marker, '.' | '#')).then(|| self.square(index))
    }

    /// Every square that has `marker`, in reading order. Unlike [`find`](Self::find), it also finds
    /// `.` and `#`.
    #[must_use]
    pub fn find_all(&self, marker: char) -> Vec<(usize, usize)> {
        self.indices_of(&[marker]).into_iter().map(|index| self.square(index)).collect()
    }

    /// The index of every square that has one of `markers`.
    pub(crate) fn indices_of(&self, markers: &[char]) -> Vec<usize> {
        let wanted: BTreeSet<_> = markers.iter().collect();
        let is_wanted = |&index: &usize| match self.cells[index] {
            Cell::Character(symbol) => wanted.contains(&symbol),
            Cell::Blank | Cell::Word => false,
        };
        (0..self.cells.len()).filter(is_wanted).collect()
    }

    /// Each marker, with the first square that has it.
    pub(crate) fn markers(&self) -> Vec<(char, (usize, usize))> {
        let (mut seen, mut markers) = (BTreeSet::new(), Vec::new());
        for (index, &cell) in self.cells.iter().enumerate() {
            match cell {
                Cell::Character('.' | '#') => {}
                Cell::Character(it) if seen.insert(it) => markers.push((it, self.square(index))),
                _ => {}
            }
        }
        markers
    }

    pub(crate) fn square(&self, index: usize) -> (usize, usize) {
        (index % self.width, index / self.width)
    }

    /// The index of a square that the user gave.
    pub(crate) fn index(&self, square @ (x, y): (usize, usize)) -> Result<usize, Problem> {
        let is_on_board = x < self.width && y < self.height;
        let size = (self.width, self.height);
        is_on_board.then(|| y * self.width + x).ok_or(Problem::OffTheBoard { square, size })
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
