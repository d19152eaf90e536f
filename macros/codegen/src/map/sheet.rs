//! Finds the true cause when a *sheet* fails to parse, which is a map with commas, semicolons or
//! tabs between its cells. Like [`restate`](super::restate), it can change only the error.
//!
//! The first error may offer a separator or a quotation mark as a cell, and a user who listed that
//! would get a wrong board.

use super::arrangement::Arrangement;
use super::columns::Columns;
use super::legend::Legend;
use super::lines::Line;
use super::parser::Parser;
use super::separator::Separator;
use crate::Error;
use crate::characters::{DELIMITERS, SHEET_DELIMITERS};
use crate::error::{Doubt, Problem};

/// Only this many rows on each side of an error are examined, so that a large map fails quickly.
const NEARBY_ROWS: usize = 32;

/// The reader removes only the first of these.
const QUOTATION_MARKS: [char; 4] = ['"', '\'', '“', '”'];

impl Parser {
    /// Returns a better error than `error`, which came from reading `lines`, if they are a sheet.
    pub(super) fn sheet_error(&self, error: &Error, lines: &[Line<'_>]) -> Option<Error> {
        let (legend, (fault, _)) = (&self.legend, error.position()?);
        let rows: Vec<_> = Columns::of(lines, legend).rows(lines, legend).collect();
        let at = rows.partition_point(|row| row.number < fault);
        let nearby = &rows[at.saturating_sub(NEARBY_ROWS)..rows.len().min(at + NEARBY_ROWS)];
        let may_be_a_sheet = match error.0.problem {
            // With nothing between its cells, a drawing that tabs indent would pass for a sheet.
            Problem::UnknownCells { .. } => nearby.iter().any(|row| {
                row.text.contains(SHEET_DELIMITERS) || row.text.contains(QUOTATION_MARKS)
            }),
            Problem::UnevenSeparator(_) | Problem::UnevenRows { .. } => true,
            Problem::Doubt(doubt) => matches!(doubt, Doubt::Indentation),
            _ => false,
        };
        if !may_be_a_sheet {
            return None;
        }
        let delimiter = delimiter(nearby, legend);
        match (delimiter, stray_quotation_mark(nearby, delimiter, legend)) {
            (Some(delimiter), _) if legend.draws_spaces => {
                error_at_first(delimiter, nearby, Problem::SpaceInASheet(delimiter))
            }
            (_, Some(mark)) => error_at_first(mark, nearby, Problem::StrayQuotationMark),
            (Some(delimiter), _)
                if !legend.has_empty_cell && has_an_empty_cell(nearby, delimiter) =>
            {
                self.as_fields(&rows, delimiter, true)
            }
            // A line above the rows has led to another separator.
            (Some(delimiter), _) if legend.has_lists && offers(error, delimiter) => {
                self.as_fields(&rows, delimiter, legend.has_empty_cell)
            }
            _ => None,
        }
    }

    /// The error of reading each field of `rows` as a cell. With `has_empty_cell`, an empty field
    /// is one too, even in a margin, and whether or not the legend has it.
    fn as_fields(&self, rows: &[Line<'_>], delimiter: char, has_empty_cell: bool) -> Option<Error> {
        let mut parser = self.with_lists();
        parser.legend.has_empty_cell = has_empty_cell;
        let rows: Vec<_> = rows.iter().map(|row| Line { text: row.untrimmed, ..*row }).collect();
        let separator = Separator::Fields(delimiter);
        let arrangement = Arrangement { separator, ..Arrangement::plain(&rows) };
        parser.parse(&rows, &arrangement).err()
    }
}

fn offers(error: &Error, symbol: char) -> bool {
    let Problem::UnknownCells { cells, .. } = &error.0.problem else { return false };
    cells.iter().any(|cell| cell.contains(symbol))
}

/// An error at the first `symbol` in `rows`.
fn error_at_first(symbol: char, rows: &[Line<'_>], problem: Problem) -> Option<Error> {
    let (row, part) = rows.iter().find_map(|row| Some((row, row.text.matches(symbol).next()?)))?;
    Some(Error::in_map((row.number, row.column(part)), problem))
}

/// Returns `"` if a sheet has one, or else any kind of mark that every row has around a word.
fn stray_quotation_mark(
    rows: &[Line<'_>],
    delimiter: Option<char>,
    legend: &Legend,
) -> Option<char> {
    let is_quoted =
        |word: &str| matches!(word.split(QUOTATION_MARKS).collect::<Vec<_>>()[..], ["", _, ""]);
    let has_quoted_word =
        |row: &Line<'_>| is_quoted(row.text) || row.text.split(DELIMITERS).any(is_quoted);
    let is_unknown = |mark| !legend.uses(mark) && rows.iter().any(|row| row.text.contains(mark));
    let mark = QUOTATION_MARKS.into_iter().find(|&mark| is_unknown(mark))?;
    ((mark == '"' && delimiter.is_some()) || rows.iter().all(has_quoted_word)).then_some(mark)
}

/// The character that stands between all the cells of `rows`, if they are a sheet. It must divide
/// most of them into cells, since some may be titles or damaged. No row may have a run of squares.
fn delimiter(rows: &[Line<'_>], legend: &Legend) -> Option<char> {
    let is_short = |field: &str| field.chars().count() < 2 || legend.knows(field);
    let is_run = |field: &str| !is_short(field) && field.chars().all(|c| legend.has(c));
    let is_cell = |field: &str| is_short(field) || field.contains(char::is_alphanumeric);
    SHEET_DELIMITERS.iter().copied().filter(|&c| !legend.uses(c)).find(|&delimiter| {
        let is_divided = |row: &&Line<'_>| {
            row.untrimmed.contains(delimiter) && fields(row, delimiter).all(is_cell)
        };
        2 * rows.iter().filter(is_divided).count() > rows.len()
            && !rows.iter().any(|row| fields(row, delimiter).any(is_run))
    })
}

/// The fields of a row, without the white space and the quotation marks around them.
fn fields<'a>(row: &Line<'a>, delimiter: char) -> impl Iterator<Item = &'a str> {
    let is_padding = |c: char| c.is_whitespace() || QUOTATION_MARKS.contains(&c);
    row.untrimmed.split(delimiter).map(move |field| field.trim_matches(is_padding))
}

/// Whether a field is empty, between the first column that has a cell and the last. Empty fields
/// beyond those may be only indentation, or a separator that ends each row.
fn has_an_empty_cell(rows: &[Line<'_>], delimiter: char) -> bool {
    let columns = |is_empty: bool| {
        let fields = rows.iter().flat_map(move |row| row.untrimmed.split(delimiter).enumerate());
        fields.filter(move |(_, field)| field.trim().is_empty() == is_empty).map(|(x, _)| x)
    };
    let filled = columns(false).min().zip(columns(false).max());
    filled.is_some_and(|(first, last)| columns(true).any(|x| (first..=last).contains(&x)))
}
