//! The rows of text in which a keypad is drawn.

use crate::Error;

/// One character of a keypad.
#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub(super) symbol: char,
    pub(super) x: usize,
    pub(super) y: usize,
}

impl Cell {
    /// Its position in the user's own text, counted from 1.
    pub(super) fn place(&self) -> String {
        format!("row {}, column {}", self.y + 1, self.x + 1)
    }
}

/// Every character, in reading order.
pub(super) fn cells(rows: &[String]) -> impl Iterator<Item = Cell> {
    let rows = rows.iter().enumerate();
    rows.flat_map(|(y, row)| row.chars().enumerate().map(move |(x, symbol)| Cell { symbol, x, y }))
}

pub(super) fn check_rectangle(rows: &[String]) -> Result<(), Error> {
    let length = |y: usize| rows[y].chars().count();
    let Some(y) = (1..rows.len()).find(|&y| length(y) != length(0)) else { return Ok(()) };
    let message = format!(
        "row {} of the keypad has length {}, but row 1 has length {}; fill the gaps with spaces, \
         as in \" 0 \"",
        y + 1,
        length(y),
        length(0)
    );
    Err(Error::at("keypad", y, message))
}
