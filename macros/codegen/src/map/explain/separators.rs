//! Finds the separators and the quotation marks among the cells that the legend lacks.

use crate::Error;
use crate::characters::{DELIMITERS, SHEET_DELIMITERS};
use crate::error::Problem;
use crate::map::decide::legend::Legend;
use crate::map::decide::row::Row;

/// Only this many rows on each side of an error are examined, so that a large map fails quickly.
const NEARBY_ROWS: usize = 32;

/// The reader removes only the first of these.
const QUOTATION_MARKS: [char; 4] = ['"', '\'', '“', '”'];

pub(super) fn among_unknown_cells(
    error: &Error,
    rows: &[Row<'_>],
    legend: &Legend,
) -> Option<Error> {
    let (fault, _) = error.position()?;
    let at = rows.partition_point(|row| row.line.number < fault);
    let rows = &rows[at.saturating_sub(NEARBY_ROWS)..rows.len().min(at + NEARBY_ROWS)];
    if legend.draws_spaces {
        return space_in_a_sheet(rows, legend);
    }
    stray_mark(rows, legend).or_else(|| rows.iter().find_map(|row| other_separator(row, legend)))
}

/// With a space in the legend nothing is a sheet. Yet most rows have one delimiter between single
/// characters or numbers, and none has a run of squares.
fn space_in_a_sheet(rows: &[Row<'_>], legend: &Legend) -> Option<Error> {
    let is_short = |field: &str| field.chars().count() < 2;
    let is_cell = |field: &str| is_short(field) || field.parse::<f64>().is_ok();
    let is_run = |field: &str| !is_short(field) && field.chars().all(|c| legend.has(c));
    let delimiter =
        SHEET_DELIMITERS.iter().copied().filter(|&c| !legend.has(c)).find(|&delimiter| {
            let fields = |text| str::split(text, delimiter).map(|it| it.trim_matches([' ', '"']));
            let texts = || rows.iter().map(|row| row.line.text);
            let divided =
                texts().filter(|text| text.contains(delimiter) && fields(*text).all(is_cell));
            2 * divided.count() > rows.len() && !texts().flat_map(fields).any(is_run)
        })?;
    let (row, first) =
        rows.iter().find_map(|row| Some((row, row.line.text.matches(delimiter).next()?)))?;
    Some(Error::in_map(row.position(first), Problem::SpaceInASheet(delimiter)))
}

/// An unknown cell has a `"` and its row has a sheet's delimiter, or every row has some kind of
/// mark around a word. Marks around nothing but separators cannot be removed either.
fn stray_mark(rows: &[Row<'_>], legend: &Legend) -> Option<Error> {
    let is_quoted =
        |word: &str| matches!(word.split(QUOTATION_MARKS).collect::<Vec<_>>()[..], ["", _, ""]);
    let has_quoted_word = |text: &str| is_quoted(text) || text.split(DELIMITERS).any(is_quoted);
    let all_have_one = rows.iter().all(|row| has_quoted_word(row.line.text));
    let marks = if all_have_one { &QUOTATION_MARKS[..] } else { &QUOTATION_MARKS[..1] };
    let is_sheet = |row: &&Row<'_>| {
        row.line.untrimmed.contains(SHEET_DELIMITERS)
            && (row.delimiter.is_some() || row.line.text.starts_with('"'))
    };
    rows.iter().filter(|row| all_have_one || is_sheet(row)).find_map(|row| {
        let is_stray = |cell: &&str| {
            cell.contains(|c| marks.contains(&c) && !legend.uses(c))
                || (row.quoted > 0 && !cell.is_empty() && cell.chars().all(|c| legend.separates(c)))
        };
        let cell = row.cells().iter().copied().find(is_stray)?;
        Some(Error::in_map(row.position(cell), Problem::StrayQuotationMark))
    })
}

/// An unknown cell is known cells with another separator between them.
fn other_separator(row: &Row<'_>, legend: &Legend) -> Option<Error> {
    let delimiter = row.delimiter.filter(|_| row.quoted == 0)?;
    row.cells().iter().find_map(|cell| {
        let parts = || cell.split(|c| legend.separates(c)).filter(|part| !part.is_empty());
        let is_cells =
            cell.contains(|c| legend.separates(c)) && parts().all(|part| legend.knows(part));
        let position = row.position(parts().nth(1).unwrap_or(cell));
        is_cells.then(|| Error::in_map(position, Problem::UnevenSeparator(delimiter)))
    })
}
