//! Explains a failure. Each function here turns an error into another, so none can change whether a
//! file is read.
//!
//! The parser lists every cell that the legend lacks. A user who added a separator, a quotation
//! mark, a label or a title to the legend would get a wrong board, so this names those for what
//! they are.

mod context;
mod separators;

use std::collections::HashSet;

use super::decide::arrangement::Arrangement;
use super::decide::legend::Legend;
use super::decide::level::Level;
use super::decide::row::Row;
use super::decide::{Rules, lines, squares};
use super::refuse::{Doubts, labels};
use crate::Error;
use crate::error::Problem;

/// The true cause of `error`, which came from parsing a level.
pub(super) fn cause(
    mut error: Error,
    level: &Level<'_>,
    arrangement: &Arrangement,
    doubts: &Doubts<'_>,
) -> Error {
    let (legend, rows) = (&doubts.rules.legend, &level.rows[arrangement.rows.clone()]);
    if let Err(labels) = doubts.raise(labels::in_a_failed_level(level, legend)) {
        return labels;
    }
    let better = match &mut error.0.problem {
        Problem::WrongSize { .. } => size_as_a_row(&error, level, arrangement, doubts.rules),
        Problem::UnknownCells { lines, long_title, .. } => {
            let first_row = rows[0].line.number;
            *long_title =
                (arrangement.starts_like_a_title && lines[0] == first_row).then_some(first_row);
            separators::among_unknown_cells(&error, rows, legend)
                .or_else(|| named_rows(level, legend))
                .or_else(|| padded_title(rows, legend))
        }
        _ => None,
    };
    better.unwrap_or(error)
}

/// Adds the lines of `text` that bear on an error. The last level starts on line `start`, if it has
/// any lines.
pub(super) fn in_text(
    mut error: Error,
    text: &str,
    start: Option<usize>,
    legend: &Legend,
) -> Error {
    // A line of tabs is blank, so a sheet that has nothing else seems to have no rows.
    if start.is_none() && matches!(error.0.problem, Problem::BadSize(_) | Problem::NoRowsLeft) {
        let mut blank_lines = text.rsplit(['\n', '\r']).take_while(|line| line.trim().is_empty());
        if let Some(tabs) = blank_lines.find(|line| line.contains('\t')) {
            let before = &text[..tabs.as_ptr().addr() - text.as_ptr().addr()];
            error = squares::empty_cell(lines::position_after(before));
        }
    }
    context::show(error, text, legend, start.unwrap_or(usize::MAX))
}

/// A row of digits such as `1111` or `1,,` passes for a size, if the last row has another length.
fn size_as_a_row(
    error: &Error,
    level: &Level<'_>,
    guess: &Arrangement,
    rules: &Rules,
) -> Option<Error> {
    let (fault, _) = error.position()?;
    let rows = level.rows.partition_point(|row| row.line.number < fault)..guess.rows.end;
    if !level.rows[rows.clone()].iter().all(|row| row.is_known(&rules.legend)) {
        return None;
    }
    squares::parse(&level.rows, &Arrangement { rows, sizes: Vec::new(), ..*guess }, rules).err()
}

/// Whether a cell is a word or a phrase that the legend lacks.
fn is_a_name(cell: &str, legend: &Legend) -> bool {
    cell.chars().count() > 1 && cell.contains(char::is_alphabetic) && !legend.knows(cell)
}

/// The first row has only a name, in the first of several cells, and no other row has that name.
fn padded_title(rows: &[Row<'_>], legend: &Legend) -> Option<Error> {
    let name = rows[0].lone_cell().filter(|cell| is_a_name(cell, legend))?;
    let is_alone = rows[1..].iter().all(|row| !row.cells().contains(&name));
    (rows[0].columns() > 1 && is_alone).then(|| rows[0].line.error(Problem::PaddedTitle))
}

/// Below any header, each row starts with a name that the level has nowhere else. The first of them
/// may have passed for titles.
fn named_rows(level: &Level<'_>, legend: &Legend) -> Option<Error> {
    let columns = level.rows.iter().rfind(|row| !row.is_filler(legend))?.columns();
    let has_label = |row: &Row<'_>| {
        row.columns() == columns && row.cells().first().is_some_and(|it| is_a_name(it, legend))
    };
    let drawn: Vec<_> = level.rows.iter().filter(|row| !row.is_filler(legend)).collect();
    let (header, rows) =
        drawn.split_at(drawn.iter().rposition(|row| !has_label(row)).map_or(0, |y| y + 1));
    let names: HashSet<_> = rows.iter().map(|row| row.cells()[0]).collect();
    let has_a_square =
        |row: &&Row<'_>| row.cells().iter().any(|it| !it.is_empty() && legend.knows(it));
    let repeats_a_name = |row: &&Row<'_>| row.cells()[1..].iter().any(|cell| names.contains(cell));
    let are_labels = names.len() == rows.len() && !rows.iter().any(repeats_a_name);
    (columns.min(rows.len()) > 1 && are_labels && !header.iter().any(has_a_square))
        .then(|| rows[0].line.error(Problem::NamedRows))
}
