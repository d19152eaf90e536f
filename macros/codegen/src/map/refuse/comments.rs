//! The doubt `comment`: a comment could be a row.

use crate::map::decide::dialect::{self, Dialect};
use crate::map::decide::legend::Legend;
use crate::map::decide::lines::Line;

/// Whether a comment starts with a cell, and is mostly cells. [`could_be_a_row`] takes only those.
pub(super) fn is_like_a_row(comment: &Line<'_>, legend: &Legend) -> bool {
    let is_quoted = comment.text.starts_with('"');
    let text =
        if is_quoted { dialect::split_alone(comment, legend).text() } else { comment.text.into() };
    let first_field = || text.split(|c| legend.separates(c)).next().unwrap_or_default();
    (text.starts_with(|c| legend.has(c)) || legend.has_lists && legend.knows(first_field()))
        && legend.known_share(&text).is_gt()
}

/// The rows that are nearest to some comments, above and below them.
pub(super) struct Neighbours(Vec<Neighbour>);

struct Neighbour {
    /// The [`Line::uncommented`] of a comment that has no blank line between it and this row.
    touching: usize,
    characters: usize,
    dialect: Dialect,
    cells: usize,
}

impl Neighbours {
    /// A line that is not wholly cells is left out.
    pub(super) fn new(above: Option<&Line<'_>>, below: Option<&Line<'_>>, legend: &Legend) -> Self {
        let measure = |line: &Line<'_>, touching| {
            let dialect = Dialect::of_line(line, 0, legend);
            let row = Some(dialect.split(*line, legend)).filter(|row| row.is_sound(legend))?;
            Some(Neighbour {
                touching,
                characters: line.length(),
                dialect,
                cells: row.width(legend),
            })
        };
        let above = above.and_then(|row| measure(row, row.uncommented + 1));
        let below = below.and_then(|row| measure(row, row.uncommented));
        Self(above.into_iter().chain(below).collect())
    }
}

/// A comment is only cells, or is as long as a row beside it. Where spaces are squares, a row may
/// have any length, so it is enough to stand between two. Elsewhere one cell alone is no row unless
/// those beside it are as short.
pub(super) fn could_be_a_row(comment: &Line<'_>, neighbours: &Neighbours, legend: &Legend) -> bool {
    let beside = || neighbours.0.iter().filter(|row| row.touching == comment.uncommented);
    let is_as_long = |row: &Neighbour| {
        comment.length() == row.characters
            || row.dialect.split(*comment, legend).width(legend) == row.cells
    };
    let is_only_cells = || {
        let row = dialect::split_alone(comment, legend);
        row.is_sound(legend) && (row.width(legend) > 1 || legend.draws_spaces)
    };
    ((comment.length() > 1 || legend.draws_spaces) && is_only_cells())
        || beside().any(is_as_long)
        || (legend.draws_spaces && beside().count() == 2)
}
