//! The strict parser. It reads rows exactly as an arrangement describes them.

use std::collections::HashSet;

use super::Map;
use super::arrangement::Arrangement;
use super::legend::Legend;
use super::lines::Line;
use super::separator::Separator;
use crate::error::Problem;
use crate::limit::{BadSize, Limit, MAX_SIDE};
use crate::{Error, rectangle};

/// The parser stops after the row that brings this many unknown squares, since each is slow to
/// note.
const MAX_UNKNOWN_SQUARES: usize = 100_000;

/// Where the rows were written.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    MacroList,
    String,
    File,
}

pub(super) struct Parser {
    pub(super) legend: Legend,
    pub(super) limit: Limit,
    pub(super) origin: Origin,
}

impl Parser {
    pub(super) fn parse(
        &self,
        lines: &[Line<'_>],
        arrangement: &Arrangement,
    ) -> Result<Map, Error> {
        let Self { legend, limit, .. } = self;
        let rows = &lines[arrangement.rows.clone()];
        if rows.iter().all(|row| row.text.is_empty()) {
            return Err(Error::map_size(BadSize::Empty));
        }
        let (first, height) =
            (&rows[0], rows[rows.len() - 1].uncommented - rows[0].uncommented + 1);
        match arrangement.padded_width {
            Some(width) => _ = limit.check((width, height)).map_err(Error::map_size)?,
            None => self.check_no_blank(rows, arrangement)?,
        }
        let (mut free, mut symbols, mut lengths) = (Vec::new(), Vec::new(), Vec::new());
        let (mut unknown, mut seen) = (Vec::<(_, &str)>::new(), HashSet::new());
        let mut unknown_squares = 0;
        for line in rows {
            let at = |cell| (line.number, line.column(cell));
            let mut cells = arrangement.separator.split(line.text, legend).map_err(|cell| {
                Error::in_map(
                    at(cell),
                    Problem::UnevenSeparator(arrangement.separator.delimiter().unwrap_or_default()),
                )
            })?;
            if let Some(width) = arrangement.padded_width {
                // Fill this row with spaces, and also the blank lines above it.
                cells.resize(width, " ");
                free.resize(
                    (line.uncommented - first.uncommented) * width,
                    legend.look_up(" ").1 == Some(true),
                );
                symbols.resize(free.len(), Some(' '));
            } else if cells.len() > MAX_SIDE {
                return Err(Error::map_size(limit.side_too_long()));
            } else if free.len() + cells.len() > limit.squares() {
                // If separators were counted as squares, the map may well be within the limit.
                if unknown.iter().any(|(_, cell)| cell.contains(|c| legend.separates(c))) {
                    break;
                }
                return Err(Error::map_size(BadSize::TooManySquares(*limit, None)));
            }
            lengths.push((line.number, cells.len()));
            for cell in cells {
                let (symbol, is_free) = legend.look_up(cell);
                if is_free.is_none() {
                    unknown_squares += 1;
                    unknown.extend(seen.insert(cell).then_some((line, cell)));
                }
                symbols.push(symbol);
                free.push(matches!(is_free, Some(true)));
            }
            if unknown_squares >= MAX_UNKNOWN_SQUARES {
                break;
            }
        }
        if let Some(&(line, first)) = unknown.first() {
            let cells = unknown.iter().map(|&(_, cell)| cell.into()).collect();
            let mut lines: Vec<_> = unknown.iter().map(|(line, _)| line.number).collect();
            lines.dedup();
            let problem = Problem::UnknownCells {
                cells,
                lines,
                has_lists: legend.has_lists,
                long_title: None,
            };
            return Err(Error::in_map((line.number, line.column(first)), problem));
        }
        let width = lengths[0].1;
        let spaces_may_be_squares =
            self.origin != Origin::MacroList && arrangement.separator == Separator::None;
        rectangle::check(&lengths, spaces_may_be_squares)
            .map_err(|(line, problem)| Error::in_map((line, 1), problem))?;
        limit.check((width, height)).map_err(Error::map_size)?;
        arrangement.sizes.iter().try_for_each(|size| size.check((width, height)))?;
        Ok(Map { width, height, free, symbols, line: first.number })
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
