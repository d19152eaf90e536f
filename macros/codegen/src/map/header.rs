//! The lines above a map's rows: titles, and statements of its size.

use super::lines::Line;
use super::{Legend, separator::Separator};
use crate::Error;

/// In bytes. It spares a search through a long row of digits.
const MAX_SIZE_LINE: usize = 100;

/// A line that gives the size.
pub(super) struct Size {
    line: usize,
    sides: (usize, usize),
    /// Whether the format says that the width is first.
    ordered: bool,
}

impl Size {
    /// Reads `N`, `W H` or `H W`.
    fn of(line: &Line<'_>) -> Option<Self> {
        let gaps = [' ', '\t', ',', ';'];
        let text =
            Some(line.text.trim_end_matches(gaps)).filter(|text| text.len() <= MAX_SIZE_LINE)?;
        let mut words = text.split(gaps).filter(|word| !word.is_empty());
        let first = words.next()?;
        let sides = (side(first)?, side(words.next().unwrap_or(first))?);
        words.next().is_none().then_some(Self { line: line.number, sides, ordered: false })
    }

    fn fits(&self, width: usize, height: usize) -> bool {
        self.sides == (width, height) || (!self.ordered && self.sides == (height, width))
    }

    pub(super) fn check(&self, width: usize, height: usize) -> Result<(), Error> {
        if self.fits(width, height) {
            return Ok(());
        }
        let Self { line, sides: (first, second), ordered } = self;
        let given = if *ordered {
            format!("the header from line {line} gives width {first} and height {second}")
        } else {
            format!("line {line} gives {first} and {second} as the size")
        };
        let or_a_row = "; if it is a row, give it the others' length, and its digits a place in \
                        `walls` or `floor`";
        let message = format!(
            "{given}, but the rows are {width} by {height}; correct it or the rows{}",
            if *ordered { "" } else { or_a_row }
        );
        Err(Error::new("map", message))
    }
}

/// A number with no sign and no leading zero.
fn side(word: &str) -> Option<usize> {
    word.parse().ok().filter(|_| !word.starts_with(['0', '+']))
}

/// Reads the four lines that start a map of the Moving AI benchmarks, and returns the rest.
pub(super) fn moving_ai<'a, 'b>(lines: &'a [Line<'b>]) -> Option<(Size, &'a [Line<'b>])> {
    let [kind, first, second, map, rest @ ..] = lines else { return None };
    if !kind.text.starts_with("type ") || map.text.trim_end() != "map" {
        return None;
    }
    let named =
        |name| [first, second].iter().find_map(|line| side(line.text.strip_prefix(name)?.trim()));
    Some((
        Size { line: kind.number, sides: (named("width")?, named("height")?), ordered: true },
        rest,
    ))
}

/// Whether a line might be above the rows, whatever their length.
pub(super) fn is_possible(line: &Line<'_>, legend: &Legend) -> bool {
    is_title(line.text, legend) || Size::of(line).is_some()
}

fn is_title(text: &str, legend: &Legend) -> bool {
    let has_word = |letters| {
        let mut run = 0;
        text.chars().any(|c| {
            run = if c.is_alphabetic() && !legend.has(c) { run + 1 } else { 0 };
            run == letters
        })
    };
    // Where rows are ragged, length cannot tell a title from a row with a stray marker in it.
    text.starts_with(|c| !legend.has(c))
        && !text.contains('.')
        && !text.contains('#')
        && if legend.draws_spaces() { has_word(3) } else { text.contains(char::is_alphabetic) }
}

/// Splits `lines` into the sizes above the rows, and the rows. `lines[sample]` is a row, and all
/// before it are [possibly](is_possible) not.
pub(super) fn split<'a, 'b>(
    lines: &'a [Line<'b>],
    sample: usize,
    separator: Separator,
    legend: &Legend,
) -> Result<(Vec<Size>, &'a [Line<'b>]), Error> {
    let cells = |line: &Line<'_>| separator.split(line.text, legend).unwrap_or_default();
    let is_known = |cells: &[char]| cells.iter().all(|&cell| legend.has(cell));
    let ragged = legend.draws_spaces();
    let row = cells(&lines[sample]);
    let longest = || lines[sample..].iter().map(|line| line.text.chars().count()).max();
    let width = ragged.then(longest).flatten().unwrap_or(row.len());

    let mut sizes = Vec::new();
    for (index, line) in lines[..sample].iter().enumerate() {
        let cells = cells(line);
        let Some(size) = Size::of(line) else {
            if cells.len() == width || separator.is_damaged_row(line.text, width, legend) {
                return Ok((sizes, &lines[index..]));
            }
            continue;
        };
        let has_the_shape = ragged || cells.len() == width;
        let fits = size.fits(width, lines[lines.len() - 1].number - lines[index + 1].number + 1);
        if has_the_shape && is_known(&cells) && fits {
            let message = format!(
                "line {} could be the size of the map, or its first row; remove it if it is the \
                 size, or else put the size on a line above it",
                line.number
            );
            // With the size already stated, it can only be a row.
            if sizes.is_empty() {
                return Err(Error::new("map", message));
            }
        }
        // Digits that the legend lacks are a row too, if the rows below are as strange.
        if has_the_shape && (is_known(&cells) || !(fits || is_known(&row))) {
            return Ok((sizes, &lines[index..]));
        }
        sizes.push(size);
    }
    Ok((sizes, &lines[sample..]))
}
