//! The doubts. Each is a check that can only refuse, because a file could mean two things.
//!
//! `allow` turns a doubt off, so a rule needs no exception for the rare file that it misjudges.
//! Each rule returns the line that is in doubt, and [`levels`](super::levels) raises it.

use super::columns::Columns;
use super::legend::Legend;
use super::lines::Line;
use super::separator::Separator;
use super::{Map, header, quotes};
use crate::characters::PLAIN_FLOOR;

/// A number has at most this many digits, and a level that is no wider is short in any pack.
const MAX_DIGITS: usize = 4;

/// Whether a comment starts with a cell, and is mostly cells. [`comment`] takes only those.
pub(super) fn is_like_a_row(comment: &Line<'_>, legend: &Legend) -> bool {
    let first_field = || comment.text.split(|c| legend.separates(c)).next().unwrap_or_default();
    (comment.text.starts_with(|c| legend.has(c)) || legend.has_lists && legend.knows(first_field()))
        && legend.known_share(comment.text).is_gt()
}

/// The rows that are nearest to some comments, above and below them.
pub(super) struct Neighbours(Vec<Neighbour>);

struct Neighbour {
    /// The [`Line::uncommented`] of a comment that has no blank line between it and this row.
    touching: usize,
    characters: usize,
    separator: Separator,
    cells: usize,
}

impl Neighbours {
    /// A line that is not wholly cells is left out.
    pub(super) fn new(above: Option<&Line<'_>>, below: Option<&Line<'_>>, legend: &Legend) -> Self {
        let measure = |row: &Line<'_>, touching| {
            Some(Neighbour {
                touching,
                cells: row.width_as_row(legend)?,
                characters: row.length(),
                separator: Separator::of(row.text, legend),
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
pub(super) fn comment<'a>(
    comment: Line<'a>,
    neighbours: &Neighbours,
    legend: &Legend,
) -> Option<Line<'a>> {
    let beside = || neighbours.0.iter().filter(|row| row.touching == comment.uncommented);
    let is_as_long = |row: &Neighbour| {
        comment.length() == row.characters || row.separator.width(comment.text, legend) == row.cells
    };
    let could_be_a_row =
        comment.width_as_row(legend).is_some_and(|cells| cells > 1 || legend.draws_spaces)
            || beside().any(is_as_long)
            || (legend.draws_spaces && beside().count() == 2);
    could_be_a_row.then_some(comment)
}

/// Titles on neighbouring lines look like the rows of a level whose cells the legend lacks.
pub(super) fn title<'a>(
    header: &[Line<'a>],
    first_row: &Line<'_>,
    legend: &Legend,
) -> Option<Line<'a>> {
    let is_title = |line: &Line<'_>| header::is_title(line.text, legend);
    let mut runs = header.chunk_by(|a, b| a.number + 1 == b.number && is_title(a) && is_title(b));
    let is_drawn = |run: &&[Line<'_>]| {
        // Two short titles directly above their level are common, and may well be equally long.
        let is_apart = run[run.len() - 1].number + 1 < first_row.number;
        let are_rows = |two: &[Line<'_>]| {
            let (upper, lower) = (Split::of(&two[0], legend), Split::of(&two[1], legend));
            are_half_one_letter(&upper, &lower) || (is_apart && make_a_grid(&upper, &lower, legend))
        };
        run.windows(3).any(are_framed) || run.windows(2).any(are_rows)
    };
    runs.find(is_drawn).map(|run| run[0])
}

/// The last line of the `header` would be a row, but for the quotation marks around its cells.
pub(super) fn quoted_labels<'a>(
    header: &[Line<'a>],
    first_row: &Line<'_>,
    legend: &Legend,
) -> Option<Line<'a>> {
    let is_a_row = |bare: String| {
        Line::new(bare.trim(), 1).width_as_row(legend) == first_row.width_as_row(legend)
    };
    header
        .last()
        .copied()
        .filter(|line| quotes::remove(line.text, |_| false, legend).is_some_and(is_a_row))
}

/// Whether all the lines start and end with one character, as rows between two walls do.
fn are_framed(lines: &[Line<'_>]) -> bool {
    let wall = |c| lines[0].text.starts_with(c);
    lines.iter().all(|line| line.text.starts_with(wall) && line.text.trim_end().ends_with(wall))
}

/// A title, split as if it were a row.
struct Split<'a> {
    separator: Separator,
    cells: Vec<&'a str>,
}

impl<'a> Split<'a> {
    fn of(line: &Line<'a>, legend: &Legend) -> Self {
        let separator = Separator::of(line.text, legend);
        Self { separator, cells: separator.split(line.text, legend).unwrap_or_default() }
    }
}

/// Whether the first cell has a letter, and makes up at least three and half of all the cells, as a
/// wall would. Spaces do not count.
fn are_half_one_letter(upper: &Split<'_>, lower: &Split<'_>) -> bool {
    let cells = || upper.cells.iter().chain(&lower.cells).filter(|&&cell| cell != " ");
    let wall = upper.cells.first().filter(|cell| cell.contains(char::is_alphabetic));
    let walls = cells().filter(|&cell| Some(cell) == wall).count();
    walls > 2 && 2 * walls >= cells().count()
}

/// Whether both lines have equally many cells, which are not the words of a sentence, and none of
/// which has a space or an unknown digit.
fn make_a_grid(upper: &Split<'_>, lower: &Split<'_>, legend: &Legend) -> bool {
    let is_prose = |cell: &&str| {
        cell.contains(' ') || (cell.contains(char::is_numeric) && !legend.knows(cell))
    };
    upper.cells.len() == lower.cells.len()
        && upper.cells.len() > 1
        && upper.separator != Separator::Fields(' ')
        && !upper.cells.iter().chain(&lower.cells).any(is_prose)
}

/// How a level stands in its pack.
pub(super) struct Outline<'a> {
    pub(super) first_line: usize,
    pub(super) first_row: Line<'a>,
    /// Whether a line above it states its size.
    pub(super) has_size: bool,
}

/// Among taller levels, a short one has one row, a digit and no size line. Returns its index.
pub(super) fn number_among_levels(maps: &[Map], outlines: &[Outline<'_>]) -> Option<usize> {
    let is_bare = |index: &usize| maps[*index].height == 1 && !outlines[*index].has_size;
    let narrowest = (0..maps.len()).filter(|at| !is_bare(at)).map(|at| maps[at].width).min()?;
    (0..maps.len()).filter(is_bare).find(|&index| {
        (maps[index].width <= MAX_DIGITS || maps[index].width < narrowest)
            && outlines[index].first_row.text.contains(|c: char| c.is_ascii_digit())
    })
}

/// Where spaces are squares, the first rows or the last row are only numbers, and the row next to
/// them is over two thirds wall.
pub(super) fn number_beside_a_wall<'a>(rows: &[Line<'a>], legend: &Legend) -> Option<Line<'a>> {
    if !legend.draws_spaces {
        return None;
    }
    let drawn = || rows.iter().copied().filter(|row| !row.is_white_space());
    numbers_then_a_wall(drawn(), legend)
        .or_else(|| numbers_then_a_wall(drawn().rev().take(2), legend))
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

/// A row of empty cells stands directly above a comment.
pub(super) fn empty_row_above<'a>(
    comment: &Line<'_>,
    above: Option<&Line<'a>>,
    legend: &Legend,
) -> Option<Line<'a>> {
    above.copied().filter(|row| row.number + 1 == comment.number && is_empty(row, legend))
}

/// A row of empty cells stands directly below a comment, or below a title that ends the `header`.
pub(super) fn empty_row_below<'a>(
    header: &[Line<'_>],
    rows: &[Line<'a>],
    legend: &Legend,
) -> Option<Line<'a>> {
    let title = header.last().filter(|line| header::is_title(line.text, legend));
    let is_below = |heading: Option<usize>, row: &Line<'_>| heading == Some(row.number - 1);
    rows.iter().copied().find(|row| {
        (is_below(row.dropped.last_comment, row) || is_below(title.map(|it| it.number), row))
            && is_empty(row, legend)
    })
}

/// The first row would be empty cells, once `skip_columns` has dropped what reads as a title.
pub(super) fn title_as_a_label<'a>(
    lines: &[Line<'a>],
    columns: &Columns,
    legend: &Legend,
) -> Option<Line<'a>> {
    let line = lines.get(columns.first_line).copied();
    line.filter(|line| columns.is_padded_title(line, legend))
}

/// A row of empty cells stands between two other `rows`, which are all that a pack has.
pub(super) fn empty_row_among<'a>(rows: &[Line<'a>], legend: &Legend) -> Option<Line<'a>> {
    let last = rows.iter().rposition(|row| !is_empty(row, legend))?;
    let inner = rows[..last].iter().skip_while(|row| is_empty(row, legend));
    inner.copied().find(|row| is_empty(row, legend))
}

fn is_empty(row: &Line<'_>, legend: &Legend) -> bool {
    legend.has_empty_cell && row.is_only_separators(legend)
}

/// The rows are indented too unevenly for a slip of the hand: they are at three depths, at two with
/// two rows at each, or at two and padded to one length.
pub(super) fn indentation<'a>(rows: &[Line<'a>]) -> Option<Line<'a>> {
    let depth = |row: &Line<'_>| row.column(row.text) - row.offset;
    let length = |row: &Line<'_>| row.untrimmed.chars().count();
    let (first_depth, first_length) = (depth(rows.first()?), length(rows.first()?));
    let shifted: Vec<_> = rows.iter().filter(|row| depth(row) != first_depth).collect();
    let (first_shifted, second_depth) = (**shifted.first()?, depth(shifted.first()?));

    let has_three_depths = shifted.iter().any(|row| depth(row) != second_depth);
    let has_two_at_each = shifted.len() >= 2 && rows.len() - shifted.len() >= 2;
    let is_padded = rows.iter().all(|row| length(row) == first_length);
    (has_three_depths || has_two_at_each || is_padded).then_some(first_shifted)
}

/// The numbers of a line that could divide two levels, and of the row below it.
#[derive(Clone, Copy)]
pub(super) struct Divider {
    pub(super) line: usize,
    pub(super) next_row: usize,
}

/// A comment stands between two of `rows`.
pub(super) fn dividing_comment(rows: &[Line<'_>]) -> Option<Divider> {
    let above =
        |row: &Line<'_>| Some(Divider { line: row.dropped.first_comment?, next_row: row.number });
    rows[1..].iter().find_map(above)
}

/// Where spaces are squares, an empty line stands between two rows that have only walls and plain
/// floor. A line of stray spaces counts as empty, but one that is as long as either row was drawn.
pub(super) fn dividing_blank(rows: &[Line<'_>], legend: &Legend) -> Option<Divider> {
    if !legend.draws_spaces {
        return None;
    }
    let is_wall =
        |row: &Line<'_>| row.text.chars().all(|c| PLAIN_FLOOR.contains(&c) || legend.is_wall(c));
    let drawn: Vec<_> = (0..rows.len()).filter(|&y| !rows[y].is_white_space()).collect();
    drawn.windows(2).find_map(|pair| {
        let (above, below) = (&rows[pair[0]], &rows[pair[1]]);
        let spaces = &rows[pair[0] + 1..pair[1]];
        let has_empty_line = below.uncommented - above.uncommented > spaces.len() + 1
            || spaces.iter().any(|row| row.length() < above.length().min(below.length()));
        (has_empty_line && is_wall(above) && is_wall(below))
            .then_some(Divider { line: above.number + 1, next_row: below.number })
    })
}
