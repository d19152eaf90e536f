//! Looks for the likeliest cause of a parse error, so that following its advice gives the right
//! board.
//!
//! The parser reports the first thing that does not fit, which is often only a symptom: a header
//! that was not recognised shows up as unknown characters. What is guessed here changes only the
//! message, and never a board.

use std::ops::{Range, RangeInclusive};

use super::header::Size;
use super::input::Input;
use super::layout::Layout;
use super::lines::Line;
use super::notes::Notes;
use super::separator::Separator;
use super::survey::{Survey, Verdict, looks_separated, shorten};
use crate::Error;
use crate::characters::is_combining;
use crate::error::Problem;

/// A second case is looked for within this many rows of the first.
const MAX_CASE_ROWS: usize = 1024;

struct Diagnosis<'a> {
    input: &'a Input<'a>,
    lines: &'a [Line<'a>],
    survey: Survey,
}

/// Improves an error from parsing `lines`, one level of `input`, by `layout`.
pub(super) fn explain(
    error: Error,
    input: &Input<'_>,
    lines: &[Line<'_>],
    layout: Layout,
) -> Error {
    let legend = &input.parser.legend;
    let first_row = lines.get(layout.rows.start);
    if let Some(cause) = first_row.and_then(|row| Notes::new(input).blame_the_prose(lines, row)) {
        return cause;
    }
    match error
        .position()
        .and_then(|_| Survey::of(lines, blamed(lines, &error), legend, input.is_pack))
    {
        Some(survey) => Diagnosis { input, lines, survey }.explain(error, layout),
        None => error,
    }
}

/// The index of the line that an error is about, or of the line above a blank one.
fn blamed(lines: &[Line<'_>], error: &Error) -> usize {
    let (number, _) = error.position().unwrap_or_default();
    lines.partition_point(|line| line.number <= number).saturating_sub(1)
}

impl Diagnosis<'_> {
    fn explain(&self, error: Error, mut layout: Layout) -> Error {
        if let Some(cause) = self.blame_a_size_line() {
            return cause;
        }
        if let Problem::WrongSize { .. } = error.0.problem {
            let (size_line, legend) = (blamed(self.lines, &error), &self.input.parser.legend);
            let is_no_row =
                |line: &Line<'_>| layout.separator.known_width(line.text, legend).is_none();
            if self.lines[size_line..layout.rows.start].iter().any(is_no_row) {
                // A line such as `; 2` reads as a size, but may only number the level.
                return self.or_remove(error, size_line..=layout.rows.start - 1);
            }
            // It is a row of digits, and the trouble is that some row has another length.
            (layout.rows.start, layout.sizes) = (size_line, Vec::new());
            return self.input.parser.parse(self.lines, &layout).err().unwrap_or(error);
        }
        let Some(rows) = self.likely_rows(layout.rows.start) else { return error };
        let (top, verdicts) = (rows.start, &self.survey.verdicts);
        let cause = self.blame_a_note(top, &error.0.problem);
        if let Some(cause) = cause.or_else(|| self.blame_the_notation(&self.lines[rows.clone()])) {
            return cause;
        }
        layout.rows = rows;
        let error = self.parse_again(error, layout);
        match [top, blamed(self.lines, &error)]
            .into_iter()
            .find(|&line| verdicts[line] == Verdict::Doubtful)
        {
            Some(suspect) => self.or_remove(error, suspect..=suspect),
            None => error,
        }
    }

    /// The indices of the rows, as a person would see them. They may start above `guessed_top`,
    /// because rows pass for titles until the legend has their letters.
    fn likely_rows(&self, guessed_top: usize) -> Option<Range<usize>> {
        let (lines, verdicts) = (self.lines, &self.survey.verdicts);
        let top = (0..lines.len()).find(|&index| match verdicts[index] {
            Verdict::Row => true,
            Verdict::Filler => false,
            _ => index >= guessed_top,
        })?;
        // A filler may end a level or be a row of empty cells, and the rows above it tell which. In
        // a pack, the supposed titles may be several levels, of which the first will do.
        let is_past_the_end = |&index: &usize| {
            let follows_a_gap = lines[index].row - lines[top].row > index - top;
            verdicts[index] == Verdict::Filler || (self.input.is_pack && follows_a_gap)
        };
        Some(top..(top..lines.len()).find(is_past_the_end).unwrap_or(lines.len()))
    }

    /// Returns an error if a second line gives the size of the rows below it, as the next case of a
    /// contest's input does.
    fn blame_a_size_line(&self) -> Option<Error> {
        let (lines, legend) = (self.lines, &self.input.parser.legend);
        let is_size = |index: usize| {
            let Some(size) = Size::of(&lines[index]) else { return false };
            let width = |line: &Line<'_>| shorten(*line).width_as_row(legend);
            let Some(width_below) = lines.get(index + 1).and_then(width) else { return false };
            if width(&lines[index]) == Some(width_below) {
                return false;
            }
            let is_as_wide = |line: &&Line<'_>| width(line) == Some(width_below);
            let height =
                lines[index + 1..].iter().take(MAX_CASE_ROWS).take_while(is_as_wide).count();
            size.fits((width_below, height))
        };
        let index = (0..lines.len().min(MAX_CASE_ROWS)).filter(|&index| is_size(index)).nth(1)?;
        if lines[index - 1].row + 1 < lines[index].row {
            return None;
        }
        Some(lines[index].error(Problem::SizeAmongRows { is_pack: self.input.is_pack }))
    }

    /// Returns an error about the first note from `top` on, which is the cause of `symptom`.
    fn blame_a_note(&self, top: usize, symptom: &Problem) -> Option<Error> {
        let Self { lines, survey, .. } = self;
        let note = survey.find(top, Verdict::Note)?;
        match survey.find(note, Verdict::Row) {
            Some(row) if survey.find(0, Verdict::Row) == Some(row) => {
                let last = survey.verdicts[..row].iter().rposition(|&v| v == Verdict::Note)?;
                Some(self.or_remove(lines[top].error(Problem::NotAHeader), top..=last))
            }
            // Once the levels are read as a pack, this may be the title of one.
            Some(_) if matches!(symptom, Problem::SeveralLevels) => None,
            _ => Some(self.or_remove(lines[note].error(Problem::NotARow), note..=note)),
        }
    }

    /// Returns an error if the rows are written in a way that no legend could describe.
    fn blame_the_notation(&self, rows: &[Line<'_>]) -> Option<Error> {
        let legend = &self.input.parser.legend;
        let is_quoted = |row: &Line<'_>| {
            let text = row.text.trim_end_matches(',');
            text.starts_with('"') && text.ends_with('"') && text.matches('"').count() == 2
        };
        if !legend.has('"') && rows.iter().all(is_quoted) {
            return Some(rows[0].error(Problem::QuotedRows));
        }
        if !legend.has('|') && rows.iter().all(|row| looks_separated(shorten(*row).text, '|')) {
            return Some(rows[0].error(Problem::BarsBetweenCells));
        }
        let combining: Vec<_> = legend.characters().filter(|&c| is_combining(c)).collect();
        rows.iter().find_map(|row| {
            let listed = *combining.iter().find(|&&c| row.text.contains(c))?;
            Some(row.error(Problem::CombiningSquare(listed)))
        })
    }

    /// Parses with the separator that a person would see, so that the error lists whole cells, and
    /// never advises making a square of a separator.
    fn parse_again(&self, mut error: Error, mut layout: Layout) -> Error {
        let (legend, mark) = (&self.input.parser.legend, self.survey.mark);
        // A row that would be right with its own separator has no unknown cell.
        let mixes_separators = matches!(error.0.problem, Problem::UnevenSeparator(_))
            && self.lines[blamed(self.lines, &error)].width_as_row(legend).is_some();
        if (mark.is_some() && mixes_separators) || (mark.is_none() && legend.has_lists) {
            return error;
        }
        // If the rows parse now, and a blank line was not the trouble, then their separators were.
        let is_blank = !self.input.is_pack
            && matches!(error.0.problem, Problem::SeveralLevels | Problem::BlankRow);
        if let Some(mark) = mark.filter(|_| !legend.has_lists && !is_blank) {
            layout.padded_width = None;
            error.0.problem = if legend.draws_spaces {
                Problem::SeparatorBesideSpaces(mark)
            } else {
                Problem::UnevenSeparator(mark)
            };
        }
        layout.separator = mark.map_or(Separator::None, Separator::Fields);
        self.input.parser.parse(self.lines, &layout).err().unwrap_or(error)
    }

    /// Adds the settings that would drop the lines at these indices, and no row.
    fn or_remove(&self, error: Error, notes: RangeInclusive<usize>) -> Error {
        let Self { lines, survey, input } = self;
        let is_row = |line: &Line<'_>| {
            let index = lines.binary_search_by_key(&line.number, |line| line.number);
            index.is_ok_and(|index| survey.verdicts[index] == Verdict::Row)
        };
        let numbers = lines[*notes.start()].number..=lines[*notes.end()].number;
        Notes::new(input).offer_to_drop(error, numbers, is_row).unwrap_or_else(|error| error)
    }
}
