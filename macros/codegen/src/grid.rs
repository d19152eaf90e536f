//! Rows of text, as keypads and maps are drawn.

use std::fmt;

use crate::Error;

/// A position in the user's own text, counted from 1.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub(crate) row: usize,
    pub(crate) column: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row, self.column)
    }
}

/// One row of a grid, and where its first character stands.
pub(crate) struct Row<'a> {
    pub(crate) text: &'a str,
    pub(crate) start: Place,
}

/// One character of a grid.
#[derive(Clone, Copy)]
pub(crate) struct Cell {
    pub(crate) symbol: char,
    pub(crate) x: usize,
    pub(crate) y: usize,
    pub(crate) place: Place,
}

/// Rows that were given one by one, and so are taken as they stand.
pub(crate) fn listed(rows: &[String]) -> Vec<Row<'_>> {
    let numbered = rows.iter().zip(1..);
    numbered.map(|(text, row)| Row { text, start: Place { row, column: 1 } }).collect()
}

/// Every character, in reading order.
pub(crate) fn cells<'a>(rows: &'a [Row<'_>]) -> impl Iterator<Item = Cell> + 'a {
    rows.iter().enumerate().flat_map(|(y, row)| {
        row.text.chars().enumerate().map(move |(x, symbol)| {
            let place = Place { column: row.start.column + x, ..row.start };
            Cell { symbol, x, y, place }
        })
    })
}

/// The length that all rows share. `key` names the grid and `fix` says how to even it out.
pub(crate) fn width(key: &'static str, rows: &[Row<'_>], fix: &str) -> Result<usize, Error> {
    let Some(first) = rows.first() else { return Ok(0) };
    let width = first.text.chars().count();
    for (index, row) in rows.iter().enumerate() {
        let length = row.text.chars().count();
        if length != width {
            let message = format!(
                "row {} of the {key} has length {length}, but row {} has length {width}; {fix}",
                row.start.row, first.start.row,
            );
            return Err(Error::at(key, index, message));
        }
    }
    Ok(width)
}
