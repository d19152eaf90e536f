//! Checks a board's outline: its size or its map, and its blocked squares.

use crate::Error;
use crate::grid::{self, Place, Row};

/// A table of every pair of squares then takes 2 MB at most.
pub(super) const MAX_SQUARES: usize = 1024;

/// A board as the user gave it.
#[derive(Clone, Debug)]
pub(super) enum Shape {
    Size { width: usize, height: usize },
    Rows(Vec<String>),
    File(String),
}

/// A checked board.
pub(super) struct Board {
    pub(super) width: usize,
    pub(super) height: usize,
    /// By index, `y * width + x`.
    pub(super) free: Vec<bool>,
}

impl Board {
    pub(super) fn new(shape: &Shape, blocked: &[(usize, usize)]) -> Result<Self, Error> {
        let mut board = match shape {
            &Shape::Size { width, height } => {
                let key =
                    if width == 0 || (width >= height && height != 0) { "width" } else { "height" };
                Self::open(key, width, height)?
            }
            Shape::Rows(rows) => Self::from_map(&grid::listed(rows))?,
            Shape::File(text) => Self::from_map(&file_rows(text))?,
        };
        let Self { width, height, .. } = board;
        for (index, &(x, y)) in blocked.iter().enumerate() {
            if x >= width || y >= height {
                let message = format!(
                    "the blocked square ({x}, {y}) is off the {width}x{height} board; squares run \
                     from (0, 0) to ({}, {})",
                    width - 1,
                    height - 1
                );
                return Err(Error::at("blocked", index, message));
            }
            board.free[y * width + x] = false;
        }
        Ok(board)
    }

    /// A board with every square free. `key` takes the blame for a bad size.
    fn open(key: &'static str, width: usize, height: usize) -> Result<Self, Error> {
        match width.saturating_mul(height) {
            0 => Err(Error::new(key, "the board is empty; give it at least one row and column")),
            squares @ 1..=MAX_SQUARES => Ok(Self { width, height, free: vec![true; squares] }),
            _ => {
                let message = format!(
                    "a {width}x{height} board is past the limit of {MAX_SQUARES} squares; use a \
                     smaller one"
                );
                Err(Error::new(key, message))
            }
        }
    }

    fn from_map(rows: &[Row<'_>]) -> Result<Self, Error> {
        if let Some(cell) = grid::cells(rows).find(|cell| !matches!(cell.symbol, '.' | '#')) {
            let fix = match cell.symbol {
                '\r' => "save it with LF or CRLF line ends",
                _ => "use only `.` for a free square and `#` for a blocked one",
            };
            let message = format!("the map has {:?} at {}; {fix}", cell.symbol, cell.place);
            return Err(Error::at("map", cell.y, message));
        }
        let is_blank = |row: &Row<'_>| row.text.is_empty();
        if let Some(y) = rows.iter().position(is_blank).filter(|_| !rows.iter().all(is_blank)) {
            let message = format!("row {} of the map is blank; remove it", rows[y].start.row);
            return Err(Error::at("map", y, message));
        }
        let width = grid::width("map", rows, "fill the shorter rows with `.` or `#`")?;
        let mut board = Self::open("map", width, rows.len())?;
        board.free = grid::cells(rows).map(|cell| cell.symbol == '.').collect();
        Ok(board)
    }
}

/// The rows of a saved map, without what editors add around them. Places stay those of the file.
fn file_rows(text: &str) -> Vec<Row<'_>> {
    let lines = text.trim_start_matches('\u{feff}').trim_end().lines().zip(1..);
    let rows = lines.map(|(line, row)| {
        let indent = line.chars().take_while(|c| c.is_whitespace()).count();
        Row { text: line.trim(), start: Place { row, column: indent + 1 } }
    });
    rows.skip_while(|row| row.text.is_empty()).collect()
}
