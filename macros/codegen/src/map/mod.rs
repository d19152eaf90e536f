//! Reads a board: from its size, from a list of rows, or from text as people save it.
//!
//! [`source`] is the way in. It builds the [`legend`] from the settings in [`format`](mod@format),
//! and text then takes these steps:
//!
//! 1. [`file`](mod@file) reads and decodes a file, and [`lines`] splits the text into lines.
//! 2. [`comments`] drops the comments, [`levels`] groups the other lines into levels, and
//!    [`columns`] drops the cells that `skip_columns` names.
//! 3. [`parser`] reads each level. First [`arrangement`] guesses which lines are rows, with the
//!    help of [`header`], [`separator`] and [`extent`]. Then [`rows`] parses those strictly, and
//!    [`finished`] collects the result.
//! 4. If that fails, and [`quotes`] finds cells in quotation marks, the text is read again without
//!    those marks.
//!
//! The other modules cannot change a board. [`doubts`] and [`labels`] have the rules by which
//! [`levels`] refuses a file that could mean two things, and [`suspects`] holds comments for one of
//! those rules. When a level fails to parse, [`restate`] and [`sheet`] look for the true cause, and
//! [`context`] picks the lines that any error shows.

mod arrangement;
mod columns;
mod comments;
mod context;
mod doubts;
mod extent;
mod file;
mod finished;
mod format;
mod header;
mod labels;
mod legend;
mod levels;
mod lines;
mod parser;
mod quotes;
mod restate;
mod rows;
mod separator;
mod sheet;
mod source;
mod suspects;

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
