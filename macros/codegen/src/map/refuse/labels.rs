//! The doubt `labels`: a level's first row or first column could be the numbers that a spreadsheet
//! or a data tool writes beside the cells.

use crate::Error;
use crate::error::Doubt;
use crate::limit::MAX_SIDE;
use crate::map::decide::header;
use crate::map::decide::legend::Legend;
use crate::map::decide::level::Level;
use crate::map::decide::row::Row;

/// Fewer numbers than this may well count by chance.
const MIN_NUMBERS: usize = 3;

/// The first row or column counts up from 0 or 1. Below a header, fewer numbers are enough.
pub(super) fn in_a_sheet(level: &Level<'_>, legend: &Legend) -> Option<Error> {
    if !level.dialect.is_sheet {
        return None;
    }
    let edges = Edges::of(&from_the_header_on(level, legend), legend)?;
    let across = edges.across.as_ref().is_some_and(|row| row.rises(MIN_NUMBERS));
    edges.doubt(across, edges.rises_down(edges.has_names || edges.has_numbered_header()))
}

/// The same for a level that fails anyway, so that its error offers no label as a cell. If the
/// legend lacks the numbers, they may also be in any map, below other lines, or count down.
pub(crate) fn in_a_failed_level(level: &Level<'_>, legend: &Legend) -> Option<Error> {
    let find = |rows: &[&Row<'_>]| {
        let (edges, is_sheet) = (Edges::of(rows, legend)?, level.dialect.is_sheet);
        let across = edges.across.as_ref();
        let across =
            across.is_some_and(|row| row.rises(MIN_NUMBERS) && (is_sheet || !row.is_known));
        let is_unknown = edges.down.as_ref().is_some_and(|column| !column.is_known);
        let has_header = edges.has_names || (is_unknown && edges.has_numbered_header());
        let falls = is_unknown && edges.down.as_ref().is_some_and(Count::falls);
        edges.doubt(across, falls || (edges.rises_down(has_header) && (is_sheet || is_unknown)))
    };
    let rows = from_the_header_on(level, legend);
    // Notes that are not titles may stand above a header, in which only the corner is empty.
    let is_header =
        |row: &&Row<'_>| row.cells().iter().enumerate().all(|(x, it)| it.is_empty() == (x == 0));
    find(&rows).or_else(|| find(&rows[rows.iter().position(is_header)?..]))
}

/// The lines that have the level's columns, and are not blank.
fn from_the_header_on<'r, 'a>(level: &'r Level<'a>, legend: &Legend) -> Vec<&'r Row<'a>> {
    let drawn = level.rows.iter().filter(|row| !row.is_filler(legend));
    let columns = drawn.clone().next_back().map_or(0, Row::columns);
    let is_heading = |row: &&Row<'_>| {
        let is_padded_title = row.lone_cell().is_some() && header::is_title(&row.text(), legend);
        (header::is_above_the_columns(row, columns, legend) || is_padded_title)
            && !lacks_a_corner(row, columns)
    };
    drawn.skip_while(is_heading).collect()
}

/// R's `write.table` quotes the names of the columns, and writes no cell above the labels.
fn lacks_a_corner(row: &Row<'_>, columns: usize) -> bool {
    row.quoted > 1 && row.quoted + 1 == columns && row.cells().len() == row.quoted
}

/// The first row and the first column of a level.
struct Edges<'r, 'a> {
    top: &'r Row<'a>,
    across: Option<Count>,
    down: Option<Count>,
    has_empty_corner: bool,
    /// Whether the first row has no text in its corner, and then only names that are not cells.
    has_names: bool,
}

impl<'r, 'a> Edges<'r, 'a> {
    fn of(rows: &[&'r Row<'a>], legend: &Legend) -> Option<Self> {
        let (&top, last) = (rows.first()?, rows.last()?);
        let first_cell = |row: &&Row<'a>| {
            // In a drawing, a label may have several characters if a separator follows it.
            let drawing = Some(row.line.text).filter(|_| row.delimiter.is_none());
            let word = drawing.and_then(|text| text.split_once(|c| legend.separates(c)));
            word.map_or_else(|| row.cells().first().copied().unwrap_or_default(), |(word, _)| word)
        };
        let cells = top.cells();
        let filled = &cells[..cells.iter().rposition(|it| !it.is_empty()).map_or(0, |x| x + 1)];
        let is_name = |cell: &&str| cell.contains(char::is_alphabetic) && !legend.knows(cell);
        let has_empty_corner = cells.first() == Some(&"");
        Some(Self {
            top,
            across: top.delimiter.and_then(|_| Count::of(filled.iter().copied(), legend)),
            down: Count::of(rows.iter().map(first_cell), legend),
            has_empty_corner,
            has_names: (has_empty_corner || lacks_a_corner(top, last.columns()))
                && cells[1..].iter().all(is_name),
        })
    }

    /// Whether the corner is empty, and two or more columns are numbered, as pandas writes them.
    fn has_numbered_header(&self) -> bool {
        self.has_empty_corner && self.across.as_ref().is_some_and(|row| row.rises(2))
    }

    fn rises_down(&self, has_header: bool) -> bool {
        self.down.as_ref().is_some_and(|it| it.rises(if has_header { 1 } else { MIN_NUMBERS }))
    }

    /// The doubt that names the settings which would drop the labels.
    fn doubt(&self, across: bool, down: bool) -> Option<Error> {
        let has_corner = |count: &Option<Count>| count.as_ref().is_some_and(|it| it.has_corner);
        let doubt = match (across, down) {
            (false, false) => return None,
            (true, false) if !has_corner(&self.across) => Doubt::LabelsAcross,
            (false, true) if !has_corner(&self.down) => Doubt::LabelsDown,
            _ => Doubt::LabelsBothWays,
        };
        Some(self.top.line.doubt(doubt))
    }
}

/// A row or a column whose cells count by one.
struct Count {
    /// Whether its first cell is not a number.
    has_corner: bool,
    numbers: Vec<usize>,
    /// Whether the legend has every number.
    is_known: bool,
}

impl Count {
    fn of<'a>(cells: impl Iterator<Item = &'a str>, legend: &Legend) -> Option<Self> {
        let mut cells = cells.take(MAX_SIDE).peekable();
        let has_corner = cells.next_if(|cell| cell.parse::<isize>().is_err()).is_some();
        let mut count = Self { has_corner, numbers: Vec::new(), is_known: true };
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
