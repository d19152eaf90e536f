//! The strict parser. It reads rows exactly as a layout describes them.
//!
//! It makes two guesses, and neither can change a square: whether uneven indentation is part of the
//! drawing, and so an error, and whether a blank line is stray or ends a level.

use std::collections::{BTreeSet, HashSet};

use super::Map;
use super::layout::Layout;
use super::legend::Legend;
use super::lines::Line;
use super::separator::Separator;
use crate::error::Problem;
use crate::limit::{Limit, MAX_SIDE};
use crate::{Error, rectangle};

/// An error about unknown cells quotes this many of the lines that bring new ones.
const MAX_QUOTED_LINES: usize = 5;

/// The parser stops after the row that brings this many unknown squares, since each is slow to note.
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
    pub(super) fn parse(&self, lines: &[Line<'_>], layout: &Layout) -> Result<Map, Error> {
        let Self { legend, limit, .. } = self;
        let (rows, whole_map) = (&lines[layout.rows.clone()], |problem| Error::new("map", problem));
        if rows.iter().all(|row| row.text.is_empty()) {
            return Err(whole_map(Problem::EmptyBoard));
        }
        let (first, height) = (&rows[0], rows[rows.len() - 1].row - rows[0].row + 1);
        match layout.padded_width {
            Some(width) => _ = limit.check((width, height)).map_err(whole_map)?,
            None => self.check_no_blank(rows, layout)?,
        }
        let (mut free, mut symbols, mut lengths) = (Vec::new(), Vec::new(), Vec::new());
        let (mut unknown, mut seen) = (Vec::<(_, &str)>::new(), HashSet::new());
        let mut unknown_squares = 0;
        for line in rows {
            let at = |cell| (line.number, line.column(cell));
            let mut cells = layout.separator.split(line.text, legend).map_err(|cell| {
                Error::in_map(
                    at(cell),
                    Problem::UnevenSeparator(layout.separator.mark().unwrap_or_default()),
                )
            })?;
            if let Some(width) = layout.padded_width {
                // Fill this row with spaces, and also the blank lines above it.
                cells.resize(width, " ");
                free.resize((line.row - first.row) * width, legend.look_up(" ").1 == Some(true));
                symbols.resize(free.len(), Some(' '));
            } else if cells.len() > MAX_SIDE {
                return Err(whole_map(limit.side_too_long()));
            } else if free.len() + cells.len() > limit.squares() {
                // If separators were counted as squares, the map may well be within the limit.
                if unknown.iter().any(|(_, cell)| cell.contains(|c| legend.separates(c))) {
                    break;
                }
                return Err(whole_map(Problem::TooManySquares(*limit, None)));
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
        if !unknown.is_empty() {
            return Err(self.unknown_cells(&unknown));
        }
        if self.origin == Origin::File && !legend.has_lists {
            check_indentation(rows)?;
        }
        let width = lengths[0].1;
        let spaces_may_be_squares =
            self.origin != Origin::MacroList && layout.separator == Separator::None;
        rectangle::check(lengths, spaces_may_be_squares)
            .map_err(|(line, problem)| Error::in_map((line, 1), problem))?;
        limit.check((width, height)).map_err(whole_map)?;
        layout.sizes.iter().try_for_each(|size| size.check((width, height)))?;
        Ok(Map { width, height, free, symbols, line: first.number })
    }

    /// Takes each cell that the legend lacks, with the first line that has it.
    fn unknown_cells(&self, unknown: &[(&Line<'_>, &str)]) -> Error {
        let as_list =
            self.legend.has_lists || unknown.iter().any(|(_, cell)| cell.parse::<char>().is_err());
        let cells = unknown.iter().map(|&(_, cell)| cell.into()).collect();
        let lines: Vec<_> =
            unknown.chunk_by(|a, b| a.0.number == b.0.number).map(|run| run[0].0).collect();
        let is_text = self.origin != Origin::MacroList;
        let problem = Problem::UnknownCells { cells, as_list, may_have_notes: is_text };
        let error = Error::in_map((lines[0].number, lines[0].column(unknown[0].1)), problem);
        let quoted = lines.iter().take(if is_text { MAX_QUOTED_LINES } else { 0 });
        quoted.fold(error, |error, line| error.quoting(line.number, line.text))
    }

    fn check_no_blank(&self, rows: &[Line<'_>], layout: &Layout) -> Result<(), Error> {
        let is_csv = layout.separator.is_csv();
        let has_gap = |pair: &[Line<'_>]| pair[1].row > pair[0].row + 1;
        let empty =
            rows.iter().find(|row| row.text.is_empty() || (is_csv && row.is_filler(&self.legend)));
        let gap = rows.windows(2).find(|pair| has_gap(pair)).map(|pair| pair[0].number + 1);
        let Some(line) = gap.or(empty.map(|row| row.number)) else { return Ok(()) };
        let is_double_spaced = rows.len() > 2 && rows.windows(2).all(has_gap);
        let is_stray = self.origin == Origin::MacroList || is_double_spaced;
        Err(Error::in_map(
            (line, 1),
            if is_stray { Problem::BlankRow } else { Problem::SeveralLevels },
        ))
    }
}

/// Refuses indentation that is plainly part of the drawing. One stray space is not.
fn check_indentation(rows: &[Line<'_>]) -> Result<(), Error> {
    let indent = |row: &Line<'_>| row.column(row.text);
    let Some(odd) = rows.iter().find(|row| indent(row) != indent(&rows[0])) else { return Ok(()) };
    let depths: BTreeSet<_> = rows.iter().map(indent).collect();
    let lengths: BTreeSet<_> = rows.iter().map(|row| row.untrimmed.chars().count()).collect();
    if depths.len() < 3 && lengths.len() > 1 {
        return Ok(());
    }
    Err(odd.error(Problem::UnevenIndentation((rows[0].number, indent(&rows[0])))))
}
