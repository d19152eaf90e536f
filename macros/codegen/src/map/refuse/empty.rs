//! The doubts about empty cells: a row of them could be a spreadsheet's spacer, and those that tabs
//! end could be only indentation.

use crate::Error;
use crate::error::{Doubt, Problem};
use crate::map::decide::legend::Legend;
use crate::map::decide::level::Level;
use crate::map::decide::lines::Line;
use crate::map::decide::row::Row;
use crate::map::decide::{dialect, header};

fn is_empty(row: &Row<'_>, legend: &Legend) -> bool {
    legend.has_empty_cell && row.is_blank(legend)
}

/// A row of empty cells stands directly above a comment.
pub(super) fn row_above(comment: &Line<'_>, above: &Line<'_>, legend: &Legend) -> Option<Error> {
    let is_beside = legend.has_empty_cell && above.number + 1 == comment.number;
    (is_beside && dialect::split_alone(above, legend).is_blank(legend))
        .then(|| above.doubt(Doubt::EmptyRow))
}

/// A row of empty cells stands directly below a comment, or below a title that ends the `header`.
pub(super) fn row_below(header: &[Row<'_>], rows: &[Row<'_>], legend: &Legend) -> Option<Error> {
    let title =
        header.last().filter(|row| legend.has_empty_cell && header::is_title(&row.text(), legend));
    let is_below_a_heading = |row: &Row<'_>| {
        [row.line.dropped.last_comment, title.map(|it| it.line.number)]
            .contains(&Some(row.line.number - 1))
    };
    let row = rows.iter().find(|row| is_empty(row, legend) && is_below_a_heading(row))?;
    Some(row.line.doubt(Doubt::EmptyRow))
}

/// The first row is empty cells, and `skip_lines` has dropped a padded title directly above it.
pub(super) fn row_below_skipped(
    skipped: &Line<'_>,
    row: &Row<'_>,
    legend: &Legend,
) -> Option<Error> {
    let is_words = |cell: &str| cell.contains(char::is_alphabetic) && !legend.knows(cell);
    let is_padded_title = || {
        let title = dialect::split_alone(skipped, legend);
        title.columns() > 1 && title.lone_cell().is_some_and(is_words)
    };
    (is_empty(row, legend) && skipped.number + 1 == row.line.number && is_padded_title())
        .then(|| row.line.doubt(Doubt::EmptyRow))
}

/// The first row is empty cells, because `skip_columns` has dropped what reads as a title.
pub(super) fn title_as_a_label(level: &Level<'_>, legend: &Legend) -> Option<Error> {
    let line = level.first_labelled?;
    let whole = level.dialect.split(line, legend);
    let is_title = whole.lone_cell().is_some() && header::is_title(&whole.text(), legend);
    (legend.has_empty_cell && is_title).then(|| line.doubt(Doubt::EmptyRow))
}

/// A row of empty cells stands between two other `rows`.
pub(super) fn row_among(rows: &[Row<'_>], legend: &Legend) -> Option<Error> {
    let last = rows.iter().rposition(|row| !is_empty(row, legend))?;
    let mut inner = rows[..last].iter().skip_while(|row| is_empty(row, legend));
    Some(inner.find(|row| is_empty(row, legend))?.line.doubt(Doubt::EmptyRow))
}

/// Tabs at the start of a row were taken for indentation. It points to the first empty cell.
pub(super) fn cell_between_tabs(rows: &[Row<'_>]) -> Option<Error> {
    rows.iter().find(|row| row.indent > 0)?;
    let position = rows.iter().find_map(Row::first_empty_cell)?;
    Some(Error::in_map(position, Problem::Doubt(Doubt::LeadingTabs)))
}
