//! From text as people save it to the rows of a map.

use std::collections::BTreeSet;

use super::lines::{self, Line};
use super::rows::{self, Origin, Row};
use super::{Legend, Limit, MAX_SIDE, Map, header, separator::Separator};
use crate::Error;

/// The most rows, and as many lines again above them.
const MAX_LINES: usize = 2 * MAX_SIDE;

pub(super) fn read(
    text: &str,
    legend: &Legend,
    limit: &Limit,
    origin: Origin,
) -> Result<Map, Error> {
    let lines: Vec<_> = lines::split(text, legend).take(MAX_LINES + 1).collect();
    if lines.len() > MAX_LINES {
        return Err(limit.too_long("map", "the map"));
    }
    let (stated, lines) =
        header::moving_ai(&lines).map_or((None, &*lines), |(size, rest)| (Some(size), rest));

    // A spreadsheet saves an empty row as its separators.
    let is_filler = |line: &Line<'_>| line.text.chars().all(|c| legend.separates(c));
    let drawn: Vec<_> = lines.iter().copied().filter(|line| !is_filler(line)).collect();
    let separator = sample(&drawn, legend).map(|index| Separator::of(drawn[index].text, legend));
    let separator = separator.unwrap_or_default();
    let lines = if matches!(separator.mark(), Some(',' | ';')) { &drawn } else { lines };

    let (sizes, lines) = match sample(lines, legend) {
        Some(sample) if stated.is_none() => header::split(lines, sample, separator, legend)?,
        _ => (stated.into_iter().collect(), lines),
    };
    let rows = rows::collect(lines.iter().map(|line| row(line, separator, legend, origin)), limit)?;
    rows::check_symbols(&rows, legend, origin)?;
    if origin == Origin::File {
        check_indentation(lines)?;
    }
    let map = rows::draw(&rows, legend, limit, origin)?;
    sizes.iter().try_for_each(|size| size.check(map.width, map.height))?;
    Ok(map)
}

/// A line that must be a row: the first that can be nothing else, or the last.
fn sample(lines: &[Line<'_>], legend: &Legend) -> Option<usize> {
    lines.iter().position(|line| !header::is_possible(line, legend)).or(lines.len().checked_sub(1))
}

fn row<'a>(
    line: &Line<'a>,
    separator: Separator,
    legend: &Legend,
    origin: Origin,
) -> Result<Row<'a>, Error> {
    let &Line { text, indent, number, .. } = line;
    let cells = separator.split(text, legend).map_err(|column| {
        let (mark, unit) = (separator.mark().unwrap_or_default(), origin.unit());
        let message = format!(
            "the map's first cells have {mark:?} between them, but the one at {unit} {number}, \
             column {} is spaced otherwise; give each cell one character and the same separator, \
             add {mark:?} to `walls` or `floor` if it is a square, or remove what is no row",
            indent + column + 1
        );
        Error::new("map", message)
    })?;
    Ok(Row { text, line: number, indent, cells })
}

/// Refuses margins that are plainly part of the drawing. One stray space is not.
fn check_indentation(lines: &[Line<'_>]) -> Result<(), Error> {
    let Some(odd) = lines.iter().find(|line| line.indent != lines[0].indent) else { return Ok(()) };
    let depths: BTreeSet<_> = lines.iter().map(|line| line.indent).collect();
    let lengths: BTreeSet<_> = lines.iter().map(|line| line.untrimmed.chars().count()).collect();
    if depths.len() < 3 && lengths.len() > 1 {
        return Ok(());
    }
    let message = format!(
        "the indentation is uneven: line {} starts at column {}, but line {} at column {}; if the \
         spaces are squares, add one to the legend, as `walls: \" \"` or `floor: \" \"`, and if \
         not, line the rows up",
        odd.number,
        odd.indent + 1,
        lines[0].number,
        lines[0].indent + 1,
    );
    Err(Error::new("map", message))
}
