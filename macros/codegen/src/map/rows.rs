//! The strict parser. It reads rows exactly as an arrangement describes them.

use std::collections::HashSet;

use super::arrangement::Arrangement;
use super::legend::Legend;
use super::lines::{self, Line};
use super::parser::{Origin, Parser};
use super::separator::Separator;
use super::{Cell, Map};
use crate::error::Problem;
use crate::limit::{BadSize, MAX_SIDE};
use crate::{Error, rectangle};

/// The parser stops after the row that brings this many unknown squares, since each is slow to
/// note.
const MAX_UNKNOWN_SQUARES: usize = 100_000;

impl Parser {
    pub(super) fn parse(
        &self,
        lines: &[Line<'_>],
        arrangement: &Arrangement,
    ) -> Result<Map, Error> {
        let rows = &lines[arrangement.rows.clone()];
        if rows.iter().all(|row| row.text.is_empty()) {
            return Err(Error::map_size(BadSize::Empty));
        }
        let height = lines::height(rows);
        match arrangement.padded_width {
            Some(width) => _ = self.limit.check((width, height)).map_err(Error::map_size)?,
            None => self.check_no_blank(rows, arrangement)?,
        }

        let Squares { free, cells, lengths, unknown } = self.squares(rows, arrangement)?;
        unknown.check(&self.legend)?;
        let spaces_may_be_squares =
            self.origin != Origin::MacroList && arrangement.separator == Separator::None;
        rectangle::check(&lengths, spaces_may_be_squares)
            .map_err(|(line, problem)| Error::in_map((line, 1), problem))?;

        let (_, width) = lengths[0];
        self.limit.check((width, height)).map_err(Error::map_size)?;
        arrangement.sizes.iter().try_for_each(|size| size.check((width, height)))?;
        Ok(Map { width, height, free, cells, line: rows[0].number })
    }

    /// Looks up the cells of `rows`. It may stop early if some are unknown.
    fn squares<'a>(
        &self,
        rows: &[Line<'a>],
        arrangement: &Arrangement,
    ) -> Result<Squares<'a>, Error> {
        let Self { legend, limit, .. } = self;
        let mut squares = Squares::default();
        for row in rows {
            let mut cells = split(row, arrangement.separator, legend)?;
            if let Some(width) = arrangement.padded_width {
                // Fill this row with spaces, and also the blank lines above it.
                cells.resize(width, " ");
                squares.fill_with_spaces((row.uncommented - rows[0].uncommented) * width, legend);
            } else if cells.len() > MAX_SIDE {
                return Err(Error::map_size(limit.side_too_long()));
            } else if squares.free.len() + cells.len() > limit.squares() {
                // If separators were counted as squares, the map may well be within the limit.
                if squares.unknown.has_a_separator(legend) {
                    break;
                }
                return Err(Error::map_size(BadSize::TooManySquares(*limit, None)));
            }
            squares.push_row(row, cells, legend);
            if squares.unknown.squares >= MAX_UNKNOWN_SQUARES {
                break;
            }
        }
        Ok(squares)
    }

    fn check_no_blank(&self, rows: &[Line<'_>], arrangement: &Arrangement) -> Result<(), Error> {
        let is_csv = arrangement.separator.is_csv();
        let is_empty =
            |row: &Line<'_>| row.text.is_empty() || (is_csv && row.is_filler(&self.legend));
        let mut blanks = rows[1..].iter().map(|row| row.dropped.first_blank);
        let first_empty = || rows.iter().find(|row| is_empty(row)).map(|row| row.number);
        let Some(blank) = blanks.clone().flatten().next().or_else(first_empty) else {
            return Ok(());
        };

        let is_double_spaced = rows.len() > 2 && blanks.all(|blank| blank.is_some());
        let is_stray = self.origin == Origin::MacroList || is_double_spaced;
        let problem = if is_stray { Problem::BlankRow } else { Problem::SeveralLevels };
        let next_row = rows.iter().find(|row| row.number > blank && !is_empty(row));
        Err(Error::between_rows(blank, next_row.map_or(blank, |row| row.number), problem))
    }
}

fn split<'a>(row: &Line<'a>, separator: Separator, legend: &Legend) -> Result<Vec<&'a str>, Error> {
    separator.split(row.text, legend).map_err(|cell| {
        let problem = Problem::UnevenSeparator(separator.delimiter().unwrap_or_default());
        Error::in_map((row.number, row.column(cell)), problem)
    })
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
    /// Adds spaces until there are `count` squares.
    fn fill_with_spaces(&mut self, count: usize, legend: &Legend) {
        self.free.resize(count, !legend.is_wall(' '));
        self.cells.resize(count, Cell::Character(' '));
    }

    fn push_row(&mut self, row: &Line<'a>, cells: Vec<&'a str>, legend: &Legend) {
        self.lengths.push((row.number, cells.len()));
        for cell in cells {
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
        }
    }
}

/// The cells that the legend lacks.
#[derive(Default)]
struct Unknown<'a> {
    /// Each of them once, with the line on which it first appears.
    first_seen: Vec<(&'a str, Line<'a>)>,
    seen: HashSet<&'a str>,
    squares: usize,
}

impl<'a> Unknown<'a> {
    fn note(&mut self, cell: &'a str, row: &Line<'a>) {
        self.squares += 1;
        if self.seen.insert(cell) {
            self.first_seen.push((cell, *row));
        }
    }

    fn has_a_separator(&self, legend: &Legend) -> bool {
        self.seen.iter().any(|cell| cell.contains(|c| legend.separates(c)))
    }

    /// Fails if there are any.
    fn check(&self, legend: &Legend) -> Result<(), Error> {
        let Some((first, line)) = self.first_seen.first() else { return Ok(()) };
        let cells = self.first_seen.iter().map(|&(cell, _)| cell.into()).collect();
        let mut lines: Vec<_> = self.first_seen.iter().map(|(_, line)| line.number).collect();
        lines.dedup();
        let problem =
            Problem::UnknownCells { cells, lines, has_lists: legend.has_lists, long_title: None };
        Err(Error::in_map((line.number, line.column(first)), problem))
    }
}
