//! Recognises the lines that may stand above a map's rows: titles, and statements of its size.

use super::legend::Legend;
use super::lines::Line;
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
pub(super) struct StatedSize {
    line: usize,
    sides: Sides,
}

impl StatedSize {
    /// Reads `N`, `W H` or `H W`.
    pub(super) fn of(line: &Line<'_>) -> Option<Self> {
        let text = Some(line.text.trim_end_matches(DELIMITERS))
            .filter(|text| text.len() <= MAX_SIZE_LINE_BYTES)?;
        let mut words = text.split(DELIMITERS).filter(|word| !word.is_empty());
        let first = side(words.next()?)?;
        let sides = match words.next() {
            Some(second) => Sides::InEitherOrder(first, side(second)?),
            None => Sides::Equal(first),
        };
        words.next().is_none().then_some(Self { line: line.number, sides })
    }

    pub(super) fn fits(&self, actual: (usize, usize)) -> bool {
        match self.sides {
            Sides::Equal(side) => actual == (side, side),
            Sides::InEitherOrder(a, b) => actual == (a, b) || actual == (b, a),
            Sides::Named { width, height } => actual == (width, height),
        }
    }

    pub(super) fn check(&self, actual: (usize, usize)) -> Result<(), Error> {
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
pub(super) struct MovingAi {
    pub(super) size: StatedSize,
    pub(super) has_type: bool,
}

impl MovingAi {
    /// Reads it from the first of `lines`. It fails if the type is not a grid of squares.
    pub(super) fn of(lines: &[Line<'_>]) -> Result<Option<Self>, Error> {
        let kind = lines.first().and_then(|line| line.text.strip_prefix("type "));
        let has_type = kind.is_some();
        let [first, second, map, ..] = &lines[usize::from(has_type)..] else { return Ok(None) };
        let named = |name| {
            [first, second].iter().find_map(|line| side(line.text.strip_prefix(name)?.trim()))
        };
        let (Some(width), Some(height), "map") =
            (named("width"), named("height"), map.text.trim_end())
        else {
            return Ok(None);
        };
        if kind.is_some_and(names_another_grid) {
            return Err(lines[0].error(Problem::NotASquareGrid));
        }
        let size = StatedSize { line: lines[0].number, sides: Sides::Named { width, height } };
        Ok(Some(Self { size, has_type }))
    }

    pub(super) fn lines(self) -> usize {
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
pub(super) fn is_possible(line: &Line<'_>, legend: &Legend) -> bool {
    is_title(line.text, legend) || StatedSize::of(line).is_some()
}

/// Whether a line is a title or a size. Such a line belongs to the rows below it, even across a
/// blank line.
pub(super) fn awaits_rows(line: &Line<'_>, legend: &Legend) -> bool {
    is_possible(line, legend) && line.width_as_row(legend).is_none()
}

/// Whether a line could be a title, if its length differs from the rows'. A title starts with a
/// character that the legend lacks, has a letter, has no `.` or `#`, and is less than half cells.
pub(super) fn is_title(text: &str, legend: &Legend) -> bool {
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
