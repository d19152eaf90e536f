//! The doubt `number`: a line of digits could be a size or a count, or else squares.

use crate::Error;
use crate::error::{Doubt, Problem};
use crate::map::decide::arrangement::Arrangement;
use crate::map::decide::finished::Finished;
use crate::map::decide::header::StatedSize;
use crate::map::decide::legend::Legend;
use crate::map::decide::lines::Line;
use crate::map::decide::row::Row;

/// A number has at most this many digits, and a level that is no wider is short in any pack.
const MAX_DIGITS: usize = 4;

/// A sheet's first row would also fit as its size, or its size would also be a row if the legend
/// had the empty cell.
pub(super) fn size_or_row(
    header: &[Row<'_>],
    rows: &[Row<'_>],
    arrangement: &Arrangement,
    legend: &Legend,
) -> Option<Error> {
    if arrangement.starts_like_a_size {
        return Some(rows[0].line.doubt(Doubt::RowLikeASize));
    }
    let size = header.iter().rfind(|row| !row.is_filler(legend)).filter(|row| {
        let is_like_a_row = row.columns() == rows[0].columns() && row.is_known(legend);
        arrangement.is_sheet && is_like_a_row && StatedSize::of(row).is_some()
    })?;
    let position = [size, &rows[0]].into_iter().find_map(Row::first_empty_cell)?;
    Some(Error::in_map(position, Problem::Doubt(Doubt::SizeLikeARow)))
}

/// Among taller levels, a short one has one row, a digit and no size line.
pub(super) fn among_levels(Finished { maps, outlines, .. }: &Finished<'_>) -> Option<Error> {
    let is_bare = |index: &usize| maps[*index].height == 1 && !outlines[*index].has_size;
    let narrowest = (0..maps.len()).filter(|at| !is_bare(at)).map(|at| maps[at].width).min()?;
    let index = (0..maps.len()).filter(is_bare).find(|&index| {
        (maps[index].width <= MAX_DIGITS || maps[index].width < narrowest)
            && outlines[index].first_row.text.contains(|c: char| c.is_ascii_digit())
    })?;
    let outline = &outlines[index];
    Some(outline.first_row.doubt(Doubt::Number).in_level(index, outline.first_line))
}

/// Where spaces are squares, the first rows or the last row are only numbers, and the row next to
/// them is over two thirds wall.
pub(super) fn beside_a_wall(rows: &[Row<'_>], legend: &Legend) -> Option<Error> {
    if !legend.draws_spaces {
        return None;
    }
    let drawn = || rows.iter().map(|row| row.line).filter(|row| !row.is_white_space());
    let line = numbers_then_a_wall(drawn(), legend)
        .or_else(|| numbers_then_a_wall(drawn().rev().take(2), legend))?;
    Some(line.doubt(Doubt::Number))
}

/// Returns the first of `rows`, if it is numbers and the first that is not is a wall.
fn numbers_then_a_wall<'a>(
    mut rows: impl Iterator<Item = Line<'a>>,
    legend: &Legend,
) -> Option<Line<'a>> {
    let edge = rows.next().filter(|row| is_numbers(row, legend))?;
    let wall = rows.find(|row| !is_numbers(row, legend))?.text.trim();
    (3 * count_walls(wall, legend) > 2 * wall.chars().count()).then_some(edge)
}

/// Whether a row is numbers with single spaces between them, as in `3 5`, `#1` or `12.`, and is not
/// wholly wall.
fn is_numbers(row: &Line<'_>, legend: &Legend) -> bool {
    let is_number = |word: &str| {
        (1..=MAX_DIGITS).contains(&word.len())
            && word.bytes().all(|byte| byte.is_ascii_digit())
            && (word == "0" || !word.starts_with('0'))
    };
    let text = row.text.trim_end();
    let numbers = text.strip_prefix('#').or(text.strip_suffix('.')).unwrap_or(text);
    numbers.split(' ').all(is_number)
        && count_walls(numbers, legend) < numbers.replace(' ', "").len()
}

fn count_walls(text: &str, legend: &Legend) -> usize {
    text.chars().filter(|&c| c != ' ' && legend.is_wall(c)).count()
}
