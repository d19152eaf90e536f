//! The doubts about what stands around and between cells: `indentation`, `separator` and `divider`.

use crate::Error;
use crate::characters::PLAIN_FLOOR;
use crate::error::{Doubt, Problem};
use crate::map::decide::legend::Legend;
use crate::map::decide::row::Row;
use crate::map::decide::{Origin, Rules};
use crate::map::{Cell, Map};

/// The rows are indented too unevenly for a slip of the hand: they are at three depths, at two with
/// two rows at each, or at two and padded to one length. With lists, that only lines the cells up.
pub(super) fn indentation(rows: &[Row<'_>], rules: &Rules) -> Option<Error> {
    // In source code, a string's first line follows its quotation mark.
    let exempt = usize::from(rules.origin == Origin::String && rows[0].line.number == 1);
    let rows = Some(&rows[exempt..]).filter(|_| !rules.legend.has_lists)?;
    let depth = |row: &Row<'_>| row.line.column(row.line.text) - row.line.offset;
    let length = |row: &Row<'_>| row.line.untrimmed.chars().count();
    let (first_depth, first_length) = (depth(rows.first()?), length(rows.first()?));
    let shifted: Vec<_> = rows.iter().filter(|row| depth(row) != first_depth).collect();
    let second_depth = depth(shifted.first()?);

    let has_three_depths = shifted.iter().any(|row| depth(row) != second_depth);
    let has_two_at_each = shifted.len() >= 2 && rows.len() - shifted.len() >= 2;
    let is_padded = rows.iter().all(|row| length(row) == first_length);
    (has_three_depths || has_two_at_each || is_padded)
        .then(|| shifted[0].line.doubt(Doubt::Indentation))
}

/// A character that often separates cells is every second square of every row. Spaces may pad it.
pub(super) fn separator(map: &Map, first_row: &Row<'_>) -> Option<Error> {
    let Some(&Cell::Character(symbol @ (',' | ';' | '\t' | ' ' | '|'))) = map.cells.get(1) else {
        return None;
    };
    let alternates = |row: &[Cell]| {
        let cells = row.iter().filter(|&&cell| symbol == ' ' || cell != Cell::Character(' '));
        cells.enumerate().all(|(x, &cell)| (cell == Cell::Character(symbol)) == (x % 2 == 1))
    };
    let is_large = map.height >= 2 && map.width >= 5;
    (is_large && map.cells.chunks(map.width).all(alternates))
        .then(|| first_row.line.doubt(Doubt::Separator))
}

/// A comment stands between two of `rows`.
pub(super) fn dividing_comment(rows: &[Row<'_>]) -> Option<Error> {
    let problem = Problem::Doubt(Doubt::DividingComment);
    let row = rows[1..].iter().find(|row| row.line.dropped.first_comment.is_some())?;
    Some(Error::between_rows(row.line.dropped.first_comment?, row.line.number, problem))
}

/// Where spaces are squares, an empty line stands between two rows that have only walls and plain
/// floor. A line of stray spaces counts as empty, but one that is as long as either row was drawn.
pub(super) fn dividing_blank(rows: &[Row<'_>], legend: &Legend) -> Option<Error> {
    if !legend.draws_spaces {
        return None;
    }
    let is_wall = |text: &str| text.chars().all(|c| PLAIN_FLOOR.contains(&c) || legend.is_wall(c));
    let drawn: Vec<_> = (0..rows.len()).filter(|&y| !rows[y].line.is_white_space()).collect();
    drawn.windows(2).find_map(|pair| {
        let (above, below) = (&rows[pair[0]].line, &rows[pair[1]].line);
        let spaces = &rows[pair[0] + 1..pair[1]];
        let has_empty_line = below.uncommented - above.uncommented > spaces.len() + 1
            || spaces.iter().any(|row| row.line.length() < above.length().min(below.length()));
        let problem = Problem::Doubt(Doubt::DividingBlank);
        (has_empty_line && is_wall(above.text) && is_wall(below.text))
            .then(|| Error::between_rows(above.number + 1, below.number, problem))
    })
}
