//! From rows of cells to a checked map.

use std::collections::HashSet;

use super::{LARGEST, Legend, Limit, MAX_SIDE, Map};
use crate::Error;

/// An error lists this many unknown characters, and counts the rest.
const MAX_LISTED: usize = 100;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    List,
    Text,
    File,
}

impl Origin {
    /// What an error calls a line.
    pub(super) fn unit(self) -> &'static str {
        if self == Self::File { "line" } else { "row" }
    }
}

pub(super) struct Row<'a> {
    pub(super) cells: Vec<char>,
    /// As it was written, and where: for errors.
    pub(super) text: &'a str,
    pub(super) line: usize,
    pub(super) indent: usize,
}

/// The cells of a row, or enough of them to show that it is too long.
pub(super) fn cells(symbols: impl Iterator<Item = char>) -> Vec<char> {
    symbols.take(MAX_SIDE + 1).collect()
}

/// Stops as soon as the rows are too much for any table.
pub(super) fn collect<'a>(
    rows: impl Iterator<Item = Result<Row<'a>, Error>>,
    limit: &Limit,
) -> Result<Vec<Row<'a>>, Error> {
    let mut squares = 0;
    let checked = rows.map(|row| {
        let row = row?;
        squares += row.cells.len();
        if row.cells.len() > MAX_SIDE {
            Err(limit.too_long("map", "the map"))
        } else if squares > LARGEST.squares {
            Err(limit.too_many("map", "the map"))
        } else {
            Ok(row)
        }
    });
    checked.collect()
}

/// Refuses, all at once, the characters that the legend lacks. Their meaning cannot be guessed:
/// `1` is a wall in some formats and floor in others.
pub(super) fn check_symbols(
    rows: &[Row<'_>],
    legend: &Legend,
    origin: Origin,
) -> Result<(), Error> {
    let is_unknown = |&symbol: &char| !legend.has(symbol);
    let Some(y) = rows.iter().position(|row| row.cells.iter().any(is_unknown)) else {
        return Ok(());
    };
    let mut seen = HashSet::new();
    let cells = rows[y..].iter().flat_map(|row| row.cells.iter().copied());
    let unknown: Vec<_> = cells.filter(|cell| is_unknown(cell) && seen.insert(*cell)).collect();

    let (Row { text, line, indent, .. }, first, unit) = (&rows[y], unknown[0], origin.unit());
    let column = text.chars().take_while(|&symbol| symbol != first).count();
    let listed = unknown[1..].iter().take(MAX_LISTED).map(|symbol| format!(", {symbol:?}"));
    let more =
        unknown.len().checked_sub(MAX_LISTED + 2).map(|more| format!(" and {} more", more + 1));
    let others: String = listed.chain(more).collect();
    let others = others.replacen(", ", ", and also ", 1);
    let example = first.to_string();
    let or_a_title = if origin != Origin::List && (y, column) == (0, 0) && rows.len() > 1 {
        format!(", or remove {unit} {line} if it is a title and not a row")
    } else {
        String::new()
    };
    let separator =
        unknown.iter().find(|&&symbol| origin != Origin::List && legend.separates(symbol));
    let between_all = separator.map_or(String::new(), |mark| {
        format!("; {mark:?} is a separator only between all cells, each of one character")
    });
    let message = format!(
        "the map has {first:?} at {unit} {line}, column {}{others}, which the legend lacks; list \
         each as blocked or free, as in `walls: {example:?}` or `floor: {example:?}`{or_a_title}\
         {between_all}",
        indent + column + 1
    );
    Err(Error::at("map", y, message))
}

/// The map of rows whose characters are all known.
pub(super) fn draw(
    rows: &[Row<'_>],
    legend: &Legend,
    limit: &Limit,
    origin: Origin,
) -> Result<Map, Error> {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    if width > 0 && (origin == Origin::List || !legend.draws_spaces()) {
        check_rectangle(rows, origin)?;
    }
    let y = |row: &Row<'_>| row.line - rows[0].line;
    let height = rows.last().map_or(0, |row| y(row) + 1);
    let mut symbols = vec![' '; limit.check("map", width, height)?];
    for row in rows {
        symbols[y(row) * width..][..row.cells.len()].copy_from_slice(&row.cells);
    }

    let mut map = Map { width, height, free: Vec::new(), symbols: Vec::new(), markers: Vec::new() };
    let mut seen = vec![false; char::MAX as usize + 1];
    (seen['.' as usize], seen['#' as usize]) = (true, true);
    for &symbol in &symbols {
        if !std::mem::replace(&mut seen[symbol as usize], true) {
            map.markers.push((symbol, map.square(map.free.len())));
        }
        map.free.push(legend.is_free(symbol) == Some(true));
    }
    Ok(Map { symbols, ..map })
}

fn check_rectangle(rows: &[Row<'_>], origin: Origin) -> Result<(), Error> {
    let (first, unit) = (&rows[0], origin.unit());
    let is_blank = |(y, row): (usize, &Row<'_>)| row.cells.is_empty() || row.line != first.line + y;
    if let Some(y) = rows.iter().enumerate().position(is_blank) {
        let message = format!("{unit} {} of the map is blank; remove it", first.line + y);
        return Err(Error::at("map", y, message));
    }
    let Some(y) = rows.iter().position(|row| row.cells.len() != first.cells.len()) else {
        return Ok(());
    };
    let or_spaces = ", or add a space to `walls` or `floor` if spaces are squares";
    let message = format!(
        "{unit} {} of the map has length {}, but {unit} {} has length {}; fill the shorter rows \
         with `.` or `#`{}",
        rows[y].line,
        rows[y].cells.len(),
        first.line,
        first.cells.len(),
        if origin == Origin::List { "" } else { or_spaces },
    );
    Err(Error::at("map", y, message))
}
