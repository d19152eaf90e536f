//! Recognises the lines that may stand above a map's rows: titles, and statements of its size.

use std::collections::BTreeSet;

use super::legend::Legend;
use super::lines::Line;
use crate::Error;
use crate::error::Problem;

const GAPS: [char; 4] = [' ', '\t', ',', ';'];

/// A longer line is not parsed as a size, which saves a pass over a long row of digits.
const MAX_SIZE_LINE_BYTES: usize = 100;

/// A Moving AI map whose type has one of these words is not made of squares. A word may also end in
/// one of [`GRID_ENDINGS`], as `hexmap` and `voxels` do.
const OTHER_GRIDS: &str =
    "hex hexagon hexagonal tex tri triangle triangular vox voxel mesh navmesh";
const GRID_ENDINGS: [&str; 6] = ["", "map", "grid", "tile", "cell", "world"];

/// A size that a file states.
pub(super) struct Size {
    pub(super) line: usize,
    sides: (usize, usize),
    /// Whether the format says which side is the width.
    is_width_first: bool,
}

impl Size {
    /// Reads `N`, `W H` or `H W`.
    pub(super) fn of(line: &Line<'_>) -> Option<Self> {
        // Most lines show at once that they are no size, and need not be trimmed or split.
        let start = &line.text.as_bytes()[..line.text.len().min(MAX_SIZE_LINE_BYTES)];
        if matches!(start, [b'A'..=u8::MAX, ..]) || !start.iter().any(u8::is_ascii_digit) {
            return None;
        }
        let text = Some(line.text.trim_end_matches(GAPS))
            .filter(|text| text.len() <= MAX_SIZE_LINE_BYTES)?;
        let (&[first @ second] | &[first, second]) = &words(text)[..] else { return None };
        Some(Self {
            line: line.number,
            sides: (side(first)?, side(second)?),
            is_width_first: false,
        })
    }

    pub(super) fn fits(&self, (width, height): (usize, usize)) -> bool {
        self.sides == (width, height) || (!self.is_width_first && self.sides == (height, width))
    }

    pub(super) fn check(&self, actual: (usize, usize)) -> Result<(), Error> {
        let problem =
            Problem::WrongSize { stated: self.sides, is_width_first: self.is_width_first, actual };
        if self.fits(actual) { Ok(()) } else { Err(Error::in_map((self.line, 1), problem)) }
    }
}

/// Reads a number that has no sign and no leading zero.
fn side(word: &str) -> Option<usize> {
    word.parse().ok().filter(|_| !word.starts_with(['0', '+']))
}

/// Reads the header of a map from the Moving AI benchmarks. Returns its size and how many lines it
/// has.
pub(super) fn moving_ai(lines: &[Line<'_>]) -> Result<Option<(Size, usize)>, Error> {
    let kind = lines.first().and_then(|line| line.text.strip_prefix("type "));
    let start = usize::from(kind.is_some());
    let [first, second, map, ..] = &lines[start..] else { return Ok(None) };
    let named =
        |name| [first, second].iter().find_map(|line| side(line.text.strip_prefix(name)?.trim()));
    let (Some(sides), "map") = (named("width").zip(named("height")), map.text.trim_end()) else {
        return Ok(None);
    };
    match kind.filter(|kind| names_another_grid(kind)) {
        Some(_) => Err(lines[0].error(Problem::NotASquareGrid)),
        None => Ok(Some((Size { line: lines[0].number, sides, is_width_first: true }, start + 3))),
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
    is_title(line.text, legend) || Size::of(line).is_some()
}

/// Whether a line is a title or a size. Such a line belongs to the rows below it, even across a
/// blank line.
pub(super) fn awaits_rows(line: &Line<'_>, above: Option<&Line<'_>>, legend: &Legend) -> bool {
    is_possible(line, legend)
        && line.width_as_row(legend).is_none()
        && !above
            .is_some_and(|above| are_like_rows(above, line, legend) && Size::of(line).is_none())
}

/// Whether two titles look like rows of one map, whose letters the legend lacks. They must be
/// neighbours of one length, and either have no spaces, or have words that are like cells.
fn are_like_rows(above: &Line<'_>, line: &Line<'_>, legend: &Legend) -> bool {
    if above.number + 1 != line.number {
        return false;
    }
    let texts = [above.text, line.text];
    let is_as_long = above.text.chars().count() == line.text.chars().count();
    if is_as_long && !above.text.contains(' ') && !line.text.contains(' ') {
        return true;
    }
    if !could_be_a_cell(first_word(above.text), legend)
        || !could_be_a_cell(first_word(line.text), legend)
    {
        return false;
    }
    let words = texts.map(words);
    (is_as_long || words[0].len() == words[1].len()) && are_like_cells(&words, texts, legend)
}

fn first_word(text: &str) -> &str {
    text.find(GAPS).map_or(text, |end| &text[..end])
}

/// A word of several characters is a cell only in a list. Where spaces are squares, it may also be a
/// stretch of one character, as a wall is.
fn could_be_a_cell(word: &str, legend: &Legend) -> bool {
    let mut symbols = word.chars();
    let first = symbols.next();
    legend.has_lists || symbols.all(|symbol| legend.draws_spaces && Some(symbol) == first)
}

/// Whether the words of two lines are like cells. Titles such as `W 4` and `start 0 0` are not,
/// since they have numbers that the legend lacks, or repeat no other word.
fn are_like_cells(words: &[Vec<&str>; 2], texts: [&str; 2], legend: &Legend) -> bool {
    let are_single = words.iter().flatten().all(|word| word.chars().nth(1).is_none());
    let has_shared_run = || {
        let mut runs = words.iter().flat_map(|words| words.chunk_by(|a, b| a == b));
        let run = runs.find(|run| run.len() > 1 && !legend.knows(run[0]));
        run.is_some_and(|run| texts.iter().all(|text| text.contains(run[0])))
    };
    if !(are_single || has_shared_run()) {
        return false;
    }
    let unknown: Vec<_> = words.iter().flatten().filter(|word| !legend.knows(word)).collect();
    let has_repeats = 3 * BTreeSet::from_iter(&unknown).len() <= 2 * unknown.len();
    has_repeats && !unknown.iter().any(|word| word.parse::<f64>().is_ok_and(f64::is_finite))
}

/// Whether a line is one or two whole numbers, as a level's number or its size would be.
pub(super) fn is_number_or_size(text: &str) -> bool {
    let words = words(text);
    matches!(words.len(), 1 | 2) && words.iter().all(|word| word.parse::<i128>().is_ok())
}

fn words(text: &str) -> Vec<&str> {
    // Macros run unoptimised, where this loop is many times faster than `split`.
    let (bytes, mut words, mut start, mut end) = (text.as_bytes(), Vec::new(), 0, 0);
    while end <= bytes.len() {
        if end == bytes.len() || matches!(bytes[end], b' ' | b'\t' | b',' | b';') {
            if start < end {
                words.push(&text[start..end]);
            }
            start = end + 1;
        }
        end += 1;
    }
    words
}

fn has_a_letter(text: &str) -> bool {
    // This passes over a long row of digits far faster than `contains` would.
    let mut rest = text.as_bytes();
    while let [0..b'A', others @ ..] = rest {
        rest = others;
    }
    text[text.len() - rest.len()..].contains(char::is_alphabetic)
}

/// Whether a line could be a title, if its length differs from the rows'.
pub(super) fn is_title(text: &str, legend: &Legend) -> bool {
    let has_three_unknown_letters_running = || {
        let mut run = 0;
        text.chars().any(|c| {
            run = if c.is_alphabetic() && !legend.has(c) { run + 1 } else { 0 };
            run == 3
        })
    };
    // Where rows may have any length, a stray marker or two must not turn one into a title.
    text.starts_with(|c| !legend.has(c))
        && !text.contains('.')
        && !text.contains('#')
        && if legend.draws_spaces {
            has_three_unknown_letters_running()
        } else {
            has_a_letter(text)
        }
        && legend.known_share_of_line(text).is_lt()
}
