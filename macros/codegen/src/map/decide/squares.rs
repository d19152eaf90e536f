//! The strict parser. It reads rows exactly as an arrangement describes them.

use std::collections::HashSet;

use super::arrangement::Arrangement;
use super::legend::Legend;
use super::row::{self, Row};
use super::{Origin, Rules};
use crate::error::Problem;
use crate::limit::{BadSize, MAX_SIDE};
use crate::map::{Cell, Map};
use crate::{Error, rectangle};

/// The parser stops after the row that brings this many unknown squares, since each is slow to
/// note.
const MAX_UNKNOWN_SQUARES: usize = 100_000;

/// `lines` are all those of the level.
pub(crate) fn parse(
    lines: &[Row<'_>],
    arrangement: &Arrangement,
    rules: &Rules,
) -> Result<Map, Error> {
    let (rows, Rules { legend, limit, .. }) = (&lines[arrangement.rows.clone()], rules);
    if !arrangement.is_sheet && rows.iter().all(|row| row.line.text.is_empty()) {
        return Err(Error::map_size(BadSize::Empty));
    }
    let height = row::height(rows);
    if let Some(width) = arrangement.padded_width {
        limit.check((width, height)).map_err(Error::map_size)?;
    }

    let mut squares = Squares::default();
    let fault = squares.push_rows(rows, arrangement, rules);
    // What stands above a blank line may be no level at all, so its unknown cells come first.
    squares.unknown.check(legend.has_lists || rows[0].delimiter.is_some())?;
    fault?;
    let spaces_may_be_squares = rules.origin != Origin::MacroList && rows[0].delimiter.is_none();
    rectangle::check(&squares.lengths, spaces_may_be_squares)
        .map_err(|(line, problem)| Error::in_map((line, 1), problem))?;

    let (_, width) = squares.lengths[0];
    limit.check((width, height)).map_err(Error::map_size)?;
    arrangement.sizes.iter().try_for_each(|size| size.check((width, height)))?;
    Ok(Map { width, height, free: squares.free, cells: squares.cells, line: rows[0].line.number })
}

/// The error for an empty cell that the legend lacks.
pub(crate) fn empty_cell((line, column): (usize, usize)) -> Error {
    let (cells, lines) = (vec![String::new()], vec![line]);
    let problem = Problem::UnknownCells { cells, lines, has_lists: true, long_title: None };
    Error::in_map((line, column), problem)
}

/// Whether tabs at the start of some rows can pass for indentation, since the rest is a full
/// rectangle. The doubt `indentation` refuses such rows.
fn is_indented(rows: &[Row<'_>]) -> bool {
    let width = |row: &Row<'_>| row.cells().len() - row.indent;
    let is_full = |row: &Row<'_>| !row.cells()[row.indent..].contains(&"");
    rows.iter().any(|row| row.indent > 0)
        && rows.iter().all(|row| width(row) == width(&rows[0]) && is_full(row))
}

/// Fails if row `y` is blank, or has a blank line above it.
fn check_no_blank(rows: &[Row<'_>], y: usize, is_sheet: bool, rules: &Rules) -> Result<(), Error> {
    let is_blank = |row: &Row<'_>| {
        if is_sheet { row.is_filler(&rules.legend) } else { row.line.text.is_empty() }
    };
    let line = &rows[y].line;
    let (blank, has_cells) = match line.dropped.first_blank {
        Some(blank) if y > 0 => (blank, line.follows_tabs && rows[y].delimiter == Some('\t')),
        _ if is_blank(&rows[y]) => (line.number, is_sheet),
        _ => return Ok(()),
    };
    let is_double_spaced =
        rows.len() > 2 && rows[1..].iter().all(|row| row.line.dropped.first_blank.is_some());
    let mut error = if has_cells {
        empty_cell((blank, 1))
    } else if rules.origin == Origin::MacroList || is_double_spaced {
        Error::in_map((blank, 1), Problem::BlankRow)
    } else {
        Error::in_map((blank, 1), Problem::SeveralLevels)
    };
    error.0.related_line = rows[y..].iter().find(|row| !is_blank(row)).map(|row| row.line.number);
    Err(error)
}

/// The squares so far, as a [`Map`] holds them.
#[derive(Default)]
struct Squares<'a> {
    free: Vec<bool>,
    cells: Vec<Cell>,
    /// The line number and the length of each row.
    lengths: Vec<(usize, usize)>,
    unknown: Unknown<'a>,
}

impl<'a> Squares<'a> {
    /// It may stop early if some cells are unknown.
    fn push_rows(
        &mut self,
        rows: &[Row<'a>],
        arrangement: &Arrangement,
        rules: &Rules,
    ) -> Result<(), Error> {
        let Rules { legend, limit, .. } = rules;
        let is_indented = is_indented(rows);
        let has_margin = rows.iter().any(|row| row.margin.is_some()) && !is_indented;
        let widest = if has_margin { rows.iter().map(|row| row.cells().len()).max() } else { None };
        for (y, row) in rows.iter().enumerate() {
            let mut cells = row.cells();
            if let Some(width) = arrangement.padded_width {
                // Fill this row with spaces, and also the blank lines above it.
                cells.to_mut().resize(width, " ");
                let above = row.line.uncommented - rows[0].line.uncommented;
                self.free.resize(above * width, !legend.is_wall(' '));
                self.cells.resize(above * width, Cell::Character(' '));
            } else {
                check_no_blank(rows, y, arrangement.is_sheet, rules)?;
            }
            if cells.len() > MAX_SIDE {
                return Err(Error::map_size(limit.side_too_long()));
            }
            let cells = &cells[if is_indented { row.indent } else { 0 }..];
            if self.free.len() + cells.len() > limit.squares() {
                return Err(Error::map_size(BadSize::TooManySquares(*limit, None)));
            }
            self.push_row(row, cells, legend);
            // Only the columns that are blank in every row are margin.
            if let Some((_, empty)) = row.margin.filter(|_| Some(cells.len()) < widest) {
                self.unknown.note(empty, row);
            }
            if let Some(cell) = row.uneven.filter(|_| self.unknown.squares == 0) {
                return Err(Error::in_map(row.position(cell), Problem::UnevenSeparator(' ')));
            }
            if self.unknown.squares >= MAX_UNKNOWN_SQUARES {
                break;
            }
        }
        Ok(())
    }

    fn push_row(&mut self, row: &Row<'a>, mut cells: &[&'a str], legend: &Legend) {
        self.lengths.push((row.line.number, cells.len()));
        // Macros run unoptimised, where this is faster than an iterator.
        while let &[cell, ref later @ ..] = cells {
            let (symbol, is_free) = legend.look_up(cell);
            if is_free.is_none() {
                self.unknown.note(cell, row);
            }
            self.cells.push(match symbol {
                Some(symbol) => Cell::Character(symbol),
                None if matches!(cell.as_bytes(), b"" | b"-1") => Cell::Blank,
                None => Cell::Word,
            });
            self.free.push(matches!(is_free, Some(true)));
            cells = later;
        }
    }
}

/// The cells that the legend lacks.
#[derive(Default)]
struct Unknown<'a> {
    /// Each of them once, with the line on which it first appears.
    first_seen: Vec<(&'a str, usize)>,
    first_position: Option<(usize, usize)>,
    seen: HashSet<&'a str>,
    squares: usize,
}

impl<'a> Unknown<'a> {
    fn note(&mut self, cell: &'a str, row: &Row<'a>) {
        self.squares += 1;
        self.first_position.get_or_insert_with(|| row.position(cell));
        if self.seen.insert(cell) {
            self.first_seen.push((cell, row.line.number));
        }
    }

    /// Fails if there are any. With `has_lists`, they were read as whole fields.
    fn check(&self, has_lists: bool) -> Result<(), Error> {
        let Some(position) = self.first_position else { return Ok(()) };
        let cells = self.first_seen.iter().map(|&(cell, _)| cell.into()).collect();
        let mut lines: Vec<_> = self.first_seen.iter().map(|&(_, line)| line).collect();
        lines.dedup();
        let problem = Problem::UnknownCells { cells, lines, has_lists, long_title: None };
        Err(Error::in_map(position, problem))
    }
}
