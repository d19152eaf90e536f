//! Judges a map that failed to parse as a person would: by comparing each line with a typical row.
//!
//! The legend alone cannot tell rows from notes, such as a header or a comment, because its author
//! may not have written it yet. So the typical row comes from the longest run of lines that have
//! one shape, and its cells count as known too.
//!
//! Judging is slow in an unoptimised build, so of a large map it reads only a sample: the start of
//! each line near the top, near the error, and near the bottom.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use super::legend::Legend;
use super::lines::Line;
use super::separator::Separator;

/// A line is judged by this many of its bytes.
const MAX_LINE_BYTES: usize = 1024;

/// Lines that are longer than this all count as equally wide.
const MAX_COUNTED_BYTES: usize = 16 << 10;

/// The most [`weight`] in each stretch of the sample.
const STRETCH_WEIGHT: usize = 32_000;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Verdict {
    /// Most of its characters are known. It may be damaged, but no advice may drop it.
    Row,
    /// It could be a row or a note, so the advice must allow for both.
    Doubtful,
    /// It has neither the shape of the typical row, nor its characters.
    Note,
    /// It has nothing but the separator, which is how a spreadsheet saves a blank row.
    Filler,
}

pub(super) struct Survey {
    /// The character that seems to separate the cells.
    pub(super) mark: Option<char>,
    /// The verdict on each line.
    pub(super) verdicts: Vec<Verdict>,
}

impl Survey {
    /// `blamed` is the index of the line that the error is about. Returns `None` if the lines have
    /// nothing but separators.
    pub(super) fn of(
        lines: &[Line<'_>],
        blamed: usize,
        legend: &Legend,
        is_pack: bool,
    ) -> Option<Self> {
        let indices = sample(lines, blamed);
        let shapes: Vec<_> = indices.iter().map(|&at| Shape::of(lines[at], legend)).collect();
        let runs = || shapes.chunk_by(|a, b| a.line.row + 1 == b.line.row && a.fits(b));
        let is_known = |shape: &&Shape<'_>| shape.known_share(legend, shape.mark).is_gt();
        let longest = runs()
            .filter(|run| run.iter().any(|shape| !shape.line.is_filler(legend)))
            .max_by_key(|run| (run.iter().any(|shape| is_known(&shape)), run.len()))?;
        let known = longest.iter().rfind(is_known);
        // The middle line is the least likely to be a note that has the shape of a row.
        let typical = known.unwrap_or(&longest[longest.len() / 2]);

        // In a pack, notes between two blank lines are taken for a level, which then has no rows.
        let has_rows = !is_pack
            || longest.len() > 1
            || known.is_some()
            || typical.mark.is_some_and(|mark| mark != ' ');
        let separator = typical.mark.map_or(Separator::None, Separator::Fields);
        let cells = separator.split(typical.line.text, legend).ok().filter(|_| has_rows);
        let legend = legend.with_cells(&cells.unwrap_or_default());

        let judge_run = |run: &[Shape<'_>]| -> Vec<_> {
            run.iter().map(|shape| shape.judge(typical, run.len() > 1, &legend)).collect()
        };
        // A line that was not read counts as a row, so that no advice drops it.
        let mut verdicts = vec![Verdict::Row; lines.len()];
        for (&index, verdict) in indices.iter().zip(runs().flat_map(judge_run)) {
            verdicts[index] = verdict;
        }
        Some(Self { mark: typical.mark, verdicts })
    }

    /// The index of the first line from `start` on that has this verdict.
    pub(super) fn find(&self, start: usize, verdict: Verdict) -> Option<usize> {
        (start..self.verdicts.len()).find(|&index| self.verdicts[index] == verdict)
    }
}

/// The indices of the lines to judge.
fn sample(lines: &[Line<'_>], blamed: usize) -> BTreeSet<usize> {
    let mut indices = BTreeSet::new();
    let mut add = |stretch: &mut dyn Iterator<Item = usize>| {
        let mut total = 0;
        indices.extend(stretch.take_while(|&index| {
            total += weight(&lines[index]);
            total <= STRETCH_WEIGHT
        }));
    };
    for part in [0..blamed, blamed..lines.len()] {
        add(&mut part.clone());
        add(&mut part.rev());
    }
    indices
}

/// The part of a line that is judged.
pub(super) fn shorten(line: Line<'_>) -> Line<'_> {
    let mut end = line.text.len().min(MAX_LINE_BYTES);
    while !line.text.is_char_boundary(end) {
        end -= 1;
    }
    Line { text: &line.text[..end], ..line }
}

/// Roughly how much work it is to judge a line, in bytes.
pub(super) fn weight(line: &Line<'_>) -> usize {
    line.text.len().clamp(16, MAX_LINE_BYTES)
}

/// Whether a line stands directly above one of the same shape.
pub(super) fn are_twins(above: &Line<'_>, below: &Line<'_>, legend: &Legend) -> bool {
    above.number + 1 == below.number && Shape::of(*above, legend).fits(&Shape::of(*below, legend))
}

/// How a line looks, whether or not the parser accepts it.
struct Shape<'a> {
    /// The part of it that is judged.
    line: Line<'a>,
    /// The character that seems to separate its cells.
    mark: Option<char>,
    /// Its number of cells, if separators at its end stand for empty cells, and if they do not.
    widths: [usize; 2],
}

impl<'a> Shape<'a> {
    fn of(line: Line<'a>, legend: &Legend) -> Self {
        let (whole, line) = (line.text, shorten(line));
        let text = line.text;
        let mark = ";,\t ".chars().find(|&mark| {
            let is_unused = legend.separates(mark)
                || (legend.draws_spaces && !legend.has(mark) && mark != '\t');
            is_unused && looks_separated(text, mark) && !(mark == ' ' && has_drawn_spaces(text))
        });
        // Rows of tile ids differ in their bytes, so only whole lines have comparable widths.
        let widths = match mark {
            _ if whole.len() > MAX_COUNTED_BYTES => [usize::MAX; 2],
            Some(' ') => [whole.split_whitespace().count(); 2],
            Some(mark) => {
                let width = whole.split(mark).count();
                [width, width - (whole.len() - whole.trim_end_matches(mark).len())]
            }
            None if legend.has_words() => [1; 2],
            None => [whole.chars().count(); 2],
        };
        Self { line, mark, widths }
    }

    /// Whether two lines have the same separator and the same number of cells.
    fn fits(&self, other: &Self) -> bool {
        self.mark == other.mark
            && (self.widths[0] == other.widths[0] || self.widths[1] == other.widths[1])
    }

    fn known_share(&self, legend: &Legend, mark: Option<char>) -> Ordering {
        legend.known_share(self.line.text, |c| Some(c) == mark)
    }

    /// `has_twin` says whether a line beside this one has the same shape.
    fn judge(&self, typical: &Self, has_twin: bool, legend: &Legend) -> Verdict {
        let (text, fits) = (self.line.text.trim(), self.fits(typical));
        // A contest's header is numbers between spaces, and the legend may have their digits.
        let is_numbers = self.mark == Some(' ') && text.contains(char::is_numeric);
        // A maze's rows may differ in length, and be full of markers that are not yet listed.
        let is_drawn =
            has_drawn_spaces(text) || (text.starts_with(|c| legend.has(c)) && text.ends_with('#'));
        match self.known_share(legend, typical.mark) {
            _ if typical.mark.is_some_and(|mark| text.chars().all(|c| c == mark || c == ' ')) => {
                Verdict::Filler
            }
            _ if is_numbers && typical.mark.is_none() && !legend.draws_spaces => Verdict::Note,
            Ordering::Greater if fits || has_twin || !is_numbers => Verdict::Row,
            Ordering::Equal if fits && has_twin => Verdict::Row,
            Ordering::Less if !(is_drawn || (fits && has_twin)) => Verdict::Note,
            _ => Verdict::Doubtful,
        }
    }
}

/// Whether `mark` divides a line into fields that are single characters, numbers or words.
pub(super) fn looks_separated(text: &str, mark: char) -> bool {
    let is_cell = |field: &str| {
        field.chars().count() <= 1 || field.contains(|c: char| c.is_alphanumeric() || c == '"')
    };
    text.contains(mark) && text.split(mark).map(str::trim).all(is_cell)
}

/// Whether a line has several spaces in a row, and they do not just line up numbers.
fn has_drawn_spaces(text: &str) -> bool {
    text.contains("  ") && !text.contains(char::is_numeric)
}
