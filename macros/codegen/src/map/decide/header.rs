//! Recognises the lines that may stand above a map's rows: titles, and statements of its size.

use super::legend::Legend;
use super::row::Row;
use crate::Error;
use crate::characters::DELIMITERS;
use crate::error::{Problem, Sides};

/// A longer line is not parsed as a size, which saves a pass over a long row of digits.
const MAX_SIZE_LINE_BYTES: usize = 100;

/// A Moving AI map whose type has one of these words is not made of squares. A word may also end in
/// one of [`GRID_ENDINGS`], as `hexmap` and `voxels` do.
const OTHER_GRIDS: &str =
    "hex hexagon hexagonal tex tri triangle triangular vox voxel mesh navmesh";
const GRID_ENDINGS: [&str; 6] = ["", "map", "grid", "tile", "cell", "world"];

/// A size that a file states.
#[derive(Clone, Copy)]
pub(crate) struct StatedSize {
    line: usize,
    sides: Sides,
}

impl StatedSize {
    pub(crate) fn of(row: &Row<'_>) -> Option<Self> {
        Some(Self { line: row.line.number, sides: Self::sides(&row.text())? })
    }

    /// Reads `N`, `W H` or `H W`.
    pub(super) fn sides(text: &str) -> Option<Sides> {
        // This spares most lines from being split.
        if !matches!(text.as_bytes(), [b'1'..=b'9' | b',' | b';' | b'\t' | b' ', ..]) {
            return None;
        }
        let text = Some(text.trim_end_matches(DELIMITERS))
            .filter(|text| text.len() <= MAX_SIZE_LINE_BYTES)?;
        let mut words = text.split(DELIMITERS).filter(|word| !word.is_empty());
        let first = side(words.next()?)?;
        let sides = match words.next() {
            Some(second) => Sides::InEitherOrder(first, side(second)?),
            None => Sides::Equal(first),
        };
        words.next().is_none().then_some(sides)
    }

    pub(crate) fn fits(&self, actual: (usize, usize)) -> bool {
        match self.sides {
            Sides::Equal(side) => actual == (side, side),
            Sides::InEitherOrder(a, b) => actual == (a, b) || actual == (b, a),
            Sides::Named { width, height } => actual == (width, height),
        }
    }

    pub(crate) fn check(&self, actual: (usize, usize)) -> Result<(), Error> {
        let problem = Problem::WrongSize { stated: self.sides, actual };
        if self.fits(actual) { Ok(()) } else { Err(Error::in_map((self.line, 1), problem)) }
    }
}

/// Reads a number that has no sign and no leading zero.
fn side(word: &str) -> Option<usize> {
    word.parse().ok().filter(|_| !word.starts_with(['0', '+']))
}

/// The header of a map from the Moving AI benchmarks: an optional `type`, then `width` and `height`
/// in either order, and then `map`, each on a line of its own.
#[derive(Clone, Copy)]
pub(crate) struct MovingAi {
    pub(crate) size: StatedSize,
    pub(crate) has_type: bool,
}

impl MovingAi {
    /// Reads it from the first of `lines`. It fails if the type is not a grid of squares.
    pub(crate) fn of(lines: &[Row<'_>]) -> Result<Option<Self>, Error> {
        let kind = lines.first().and_then(|row| row.line.text.strip_prefix("type "));
        let has_type = kind.is_some();
        let [first, second, map, ..] = &lines[usize::from(has_type)..] else { return Ok(None) };
        let named = |name| {
            [first, second].iter().find_map(|row| side(row.line.text.strip_prefix(name)?.trim()))
        };
        let (Some(width), Some(height), "map") =
            (named("width"), named("height"), map.line.text.trim_end())
        else {
            return Ok(None);
        };
        if kind.is_some_and(names_another_grid) {
            return Err(lines[0].line.error(Problem::NotASquareGrid));
        }
        let size = StatedSize { line: lines[0].line.number, sides: Sides::Named { width, height } };
        Ok(Some(Self { size, has_type }))
    }

    pub(crate) fn lines(self) -> usize {
        3 + usize::from(self.has_type)
    }
}

fn names_another_grid(kind: &str) -> bool {
    // A capital after a small letter starts a word too, as in `HexTile`.
    let letters: Vec<_> = kind.chars().take(MAX_SIZE_LINE_BYTES).collect();
    let words = letters.chunk_by(|a, b| !(a.is_lowercase() && b.is_uppercase()));
    let kind = words.map(String::from_iter).collect::<Vec<_>>().join(" ").to_lowercase();
    kind.split(|c: char| !c.is_alphabetic()).any(|word| {
        let endings = OTHER_GRIDS.split(' ').filter_map(|grid| word.strip_prefix(grid));
        endings
            .map(|ending| ending.trim_end_matches('s'))
            .any(|ending| GRID_ENDINGS.contains(&ending))
    })
}

/// Whether a line could be a title or a size, whatever the rows below it are.
pub(super) fn is_possible(text: &str, legend: &Legend) -> bool {
    is_title(text, legend) || StatedSize::sides(text).is_some()
}

/// Whether a line is a title or a size, and no row. Between spaces, marks may be part of a title.
pub(super) fn awaits_rows(row: &Row<'_>, legend: &Legend) -> bool {
    let is_prose = row.delimiter == Some(' ') && is_title(row.line.text, legend);
    (is_prose || is_possible(&row.text(), legend)) && !row.is_sound(legend)
}

/// Whether a line is blank, a size, or a title that does not fill the level's `columns`. A label
/// may be any text, so a line that fills them could be a row.
pub(crate) fn is_above_the_columns(row: &Row<'_>, columns: usize, legend: &Legend) -> bool {
    let is_padded = row.lone_cell().is_some() && !legend.has_empty_cell;
    let is_apart = is_padded || row.columns() != columns || StatedSize::of(row).is_some();
    row.is_filler(legend) || (is_apart && awaits_rows(row, legend))
}

/// Whether a line could be a title, if its length differs from the rows'. A title starts with a
/// character that the legend lacks, has a letter, has no `.` or `#`, and is less than half cells.
pub(crate) fn is_title(text: &str, legend: &Legend) -> bool {
    // Where rows may have any length, a stray marker or two must not turn one into a title.
    let has_a_word = || {
        if legend.draws_spaces {
            has_three_unknown_letters_running(text, legend)
        } else {
            text.contains(char::is_alphabetic)
        }
    };
    text.starts_with(|c| !legend.has(c))
        && !text.contains('.')
        && !text.contains('#')
        && has_a_word()
        && legend.known_share(text).is_lt()
}

fn has_three_unknown_letters_running(text: &str, legend: &Legend) -> bool {
    let mut run = 0;
    text.chars().any(|c| {
        run = if c.is_alphabetic() && !legend.has(c) { run + 1 } else { 0 };
        run == 3
    })
}
