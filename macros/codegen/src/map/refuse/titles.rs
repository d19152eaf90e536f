//! The doubts about titles: they could be rows.

use crate::Error;
use crate::error::Doubt;
use crate::map::decide::dialect::split_alone;
use crate::map::decide::header::{self, StatedSize};
use crate::map::decide::legend::Legend;
use crate::map::decide::row::Row;

/// Titles on neighbouring lines look like the rows of a level whose cells the legend lacks. Such a
/// level would have a dialect of its own.
pub(super) fn like_a_level(
    header: &[Row<'_>],
    first_row: &Row<'_>,
    legend: &Legend,
) -> Option<Error> {
    if header.len() < 2 {
        return None;
    }
    let titles: Vec<_> = header.iter().map(|row| split_alone(&row.line, legend)).collect();
    let is_title = |row: &Row<'_>| header::is_title(&row.text(), legend);
    let mut runs =
        titles.chunk_by(|a, b| a.line.number + 1 == b.line.number && is_title(a) && is_title(b));
    let is_drawn = |run: &&[Row<'_>]| {
        // Two short titles directly above their level are common, and may well be equally long.
        let is_apart = run[run.len() - 1].line.number + 1 < first_row.line.number;
        let are_rows = |two: &[Row<'_>]| {
            are_half_one_letter(&two[0], &two[1])
                || (is_apart && make_a_grid(&two[0], &two[1], legend))
        };
        run.windows(3).any(are_framed) || run.windows(2).any(are_rows)
    };
    Some(runs.find(is_drawn)?[0].line.doubt(Doubt::Title))
}

/// A line of the `header` would be a row, but for the quotation marks around its cells.
pub(super) fn quoted_row(header: &[Row<'_>], legend: &Legend) -> Option<Error> {
    let is_a_row = |row: &Row<'_>| {
        row.quoted > 0
            && !row.is_blank(legend)
            && row.is_sound(legend)
            && StatedSize::of(row).is_none()
    };
    let mut quoted = header.iter().filter(|row| row.line.text.contains('"'));
    let row = quoted.find(|row| is_a_row(row) || is_a_row(&split_alone(&row.line, legend)))?;
    Some(row.line.doubt(Doubt::QuotedRow))
}

/// Whether all the lines start and end with one character, as rows between two walls do.
fn are_framed(rows: &[Row<'_>]) -> bool {
    let wall = |c| rows[0].text().starts_with(c);
    rows.iter().all(|row| row.text().starts_with(wall) && row.text().trim_end().ends_with(wall))
}

/// Whether the first cell has a letter, and makes up at least three and half of all the cells, as a
/// wall would. Spaces do not count.
fn are_half_one_letter(upper: &Row<'_>, lower: &Row<'_>) -> bool {
    let both = [upper.cells(), lower.cells()].concat();
    let cells = || both.iter().filter(|&&cell| cell != " ");
    let wall = both.first().filter(|cell| cell.contains(char::is_alphabetic));
    let walls = cells().filter(|&cell| Some(cell) == wall).count();
    walls > 2 && 2 * walls >= cells().count()
}

/// Whether both lines have equally many cells, which are not the words of a sentence, and none of
/// which has a space or an unknown digit.
fn make_a_grid(upper: &Row<'_>, lower: &Row<'_>, legend: &Legend) -> bool {
    let is_prose = |cell: &&str| {
        cell.contains(' ') || (cell.contains(char::is_numeric) && !legend.knows(cell))
    };
    let are_words = legend.has_lists && upper.delimiter == Some(' ');
    let (upper, lower) = (upper.cells(), lower.cells());
    upper.len() == lower.len()
        && upper.len() > 1
        && !are_words
        && !upper.iter().chain(&*lower).any(is_prose)
}
