//! The doubt `labels`: a level's first row or first column could be the numbers that a spreadsheet
//! or a data tool writes beside the cells.
//!
//! It comes before any error of the parser's, so that none offers those numbers as cells.

use super::columns::Columns;
use super::legend::Legend;
use super::lines::Line;
use crate::characters::SHEET_DELIMITERS;
use crate::error::{Doubt, Labels};
use crate::limit::MAX_SIDE;

/// Fewer numbers than this may well count by chance.
const MIN_NUMBERS: usize = 3;

/// Returns the first line of the labels, with the doubt that says which settings would drop them.
///
/// In a level that `has_failed` to parse, it also looks outside sheets, below other lines, and for
/// numbers that count down. That refuses no more files, and only gives a better error.
pub(super) fn find<'a>(
    lines: &[Line<'a>],
    has_failed: bool,
    legend: &Legend,
) -> Option<(Doubt, Line<'a>)> {
    // Three numbers that count from 0 or 1 include a 2, and so does R's name `V2`. To look for that
    // first saves a quarter of the time for a large pack.
    if !has_failed && !lines.iter().any(|line| line.text.contains('2')) {
        return None;
    }
    let columns = Columns::of(lines, legend);
    let rows = || columns.rows(lines, legend);
    let found = in_rows(rows(), &columns, has_failed, legend);
    if found.is_some() || !has_failed {
        return found;
    }
    // Notes that are not titles may stand above a header, in which only the corner is empty.
    let is_header = |row: Line<'_>| {
        columns.cells(&row).enumerate().all(|(x, cell)| cell.trim().is_empty() == (x == 0))
    };
    let header = rows().position(is_header)?;
    in_rows(rows().skip(header), &columns, has_failed, legend)
}

fn in_rows<'a>(
    rows: impl Iterator<Item = Line<'a>>,
    columns: &Columns,
    has_failed: bool,
    legend: &Legend,
) -> Option<(Doubt, Line<'a>)> {
    let mut rows = rows.peekable();
    let top = *rows.peek()?;
    let down = Count::of(rows.map(|row| columns.first_cell(&row)), legend);
    let trim = |text: &'a str| text.trim_end_matches(|c| legend.separates(c));
    let unpadded = Line { text: trim(top.text), untrimmed: trim(top.untrimmed), ..top };
    let across = columns.delimiter.and_then(|_| Count::of(columns.cells(&unpadded), legend));

    let is_sheet = columns.delimiter.is_some_and(|it| SHEET_DELIMITERS.contains(&it));
    let is_unknown = |it: &Count<'_>| has_failed && !it.is_known;
    let across = across.filter(|row| row.rises(MIN_NUMBERS) && (is_sheet || is_unknown(row)));
    let down = down.filter(|column| {
        // R names the columns and leaves the corner empty, which is sign enough.
        let is_name = |cell: &str| cell.contains(char::is_alphabetic) && !legend.knows(cell.trim());
        let is_named = column.corner == Some("") && columns.cells(&top).skip(1).all(is_name);
        let rises = column.rises(if is_named { 1 } else { MIN_NUMBERS });
        (rises && is_sheet) || (is_unknown(column) && (rises || column.falls()))
    });

    let labels = match (across, down) {
        (None, None) => return None,
        (Some(Count { corner: None, .. }), None) => Labels::FirstRow,
        (None, Some(Count { corner: None, .. })) => Labels::FirstColumn,
        _ => Labels::RowAndColumn,
    };
    Some((Doubt::Labels(labels), top))
}

/// A row or a column whose cells count by one.
struct Count<'a> {
    /// Its first cell, if that is not a number.
    corner: Option<&'a str>,
    numbers: Vec<usize>,
    /// Whether the legend has every number.
    is_known: bool,
}

impl<'a> Count<'a> {
    fn of(cells: impl Iterator<Item = &'a str>, legend: &Legend) -> Option<Self> {
        let mut cells = cells.take(MAX_SIDE).map(str::trim).peekable();
        let corner = cells.next_if(|cell| cell.parse::<isize>().is_err());
        let mut count = Self { corner, numbers: Vec::new(), is_known: true };
        for cell in cells {
            let number: usize = cell.parse().ok()?;
            let is_next = match count.numbers[..] {
                [] => true,
                [only] => number.abs_diff(only) == 1,
                [.., before, last] => number.abs_diff(last) == 1 && number != before,
            };
            if !is_next {
                return None;
            }
            count.numbers.push(number);
            count.is_known &= legend.knows(cell);
        }
        Some(count)
    }

    /// Whether it counts up from 0 or 1, over at least `length` cells.
    fn rises(&self, length: usize) -> bool {
        self.numbers.len() >= length && self.numbers[0] <= 1 && self.numbers.is_sorted()
    }

    /// Whether it counts down to 0 or 1, as the ranks of a chessboard do.
    fn falls(&self) -> bool {
        self.numbers.len() >= MIN_NUMBERS && self.numbers.last() <= Some(&1)
    }
}
