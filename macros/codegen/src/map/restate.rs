//! Reads one level. If that fails because of a wrong guess, it parses again to find the true cause.
//! That changes only the error.

use super::Map;
use super::arrangement::Arrangement;
use super::legend::Legend;
use super::lines::Line;
use super::rows::Parser;
use super::separator::Separator;
use crate::Error;
use crate::error::Problem;

impl Parser {
    pub(super) fn read(
        &self,
        lines: &[Line<'_>],
        may_have_header: bool,
    ) -> Result<(Map, Arrangement), Error> {
        let arrangement = Arrangement::guess(lines, &self.legend, may_have_header)?;
        let error = match self.parse(lines, &arrangement) {
            Ok(map) => return Ok((map, arrangement)),
            Err(error) => error,
        };
        let title = arrangement.starts_like_a_title.then(|| lines[arrangement.rows.start].number);
        let mut error = self.restate(&error, lines, arrangement).unwrap_or(error);
        if let Problem::UnknownCells { lines, long_title, .. } = &mut error.0.problem {
            *long_title = title.filter(|title| lines.first() == Some(title));
        }
        Err(error)
    }

    fn restate(&self, error: &Error, lines: &[Line<'_>], guess: Arrangement) -> Option<Error> {
        let (legend, (fault, _)) = (&self.legend, error.position()?);
        let at = lines.partition_point(|line| line.number < fault);
        let is_row = |line: &Line<'_>| line.width_as_row(legend).is_some();
        let is_last_plain = Separator::of(lines.last()?.text, legend) == Separator::None;
        let has_unknown_cells = |it: &Error| matches!(it.0.problem, Problem::UnknownCells { .. });
        match error.0.problem {
            // A row of digits such as `1111` passes for a size, if the last row has another length.
            Problem::WrongSize { .. } => {
                let rows = at..guess.rows.end;
                let is_row = |it: &Line<'_>| guess.separator.known_width(it.text, legend).is_some();
                lines[rows.clone()].iter().all(is_row).then_some(())?;
                self.parse(lines, &Arrangement { rows, sizes: Vec::new(), ..guess }).err()
            }
            // What stands above the blank line may be no level at all.
            Problem::SeveralLevels | Problem::BlankRow => {
                self.read(&lines[guess.rows.start..at], false).err().filter(has_unknown_cells)
            }
            Problem::UnevenSeparator(_) if !is_last_plain && is_row(&lines[at]) => None,
            // Until the legend has lists, a tile id is read as its digits.
            Problem::UnknownCells { .. } | Problem::UnevenSeparator(_)
                if !(legend.has_lists || is_last_plain && is_row(lines.last()?))
                    && has_fields(lines, legend) =>
            {
                let mut parser = Self { legend: legend.clone(), ..*self };
                parser.legend.has_lists = true;
                parser.read(lines, guess.rows.start > 0).err().filter(has_unknown_cells)
            }
            // The separator came from a header.
            Problem::UnevenSeparator(_) if is_last_plain => {
                self.parse(lines, &Arrangement { separator: Separator::None, ..guess }).err()
            }
            _ => None,
        }
    }
}

/// Whether two lines in the middle of a level, which are the likeliest to be rows, are fields of
/// words, numbers or single characters. Prose and drawings have spaces too, so between spaces the
/// lines must have equally many fields, and a longer gap must only line up numbers.
fn has_fields(lines: &[Line<'_>], legend: &Legend) -> bool {
    let count = |Line { text, .. }: Line<'_>| {
        let delimiter = Separator::strongest_delimiter(text, legend)?;
        let fields = Separator::Fields(delimiter).split(text, legend).ok()?;
        let is_cell = |it: &&str| it.chars().count() < 2 || it.contains(char::is_alphanumeric);
        let is_drawn = delimiter == ' ' && text.contains("  ") && !text.contains(char::is_numeric);
        let count = if delimiter == ' ' { fields.len() } else { 0 };
        (fields.iter().all(is_cell) && !is_drawn).then_some((delimiter, count))
    };
    let [upper, lower] = [0, 1].map(|at| count(lines[(lines.len() / 2 + at).min(lines.len() - 1)]));
    upper.is_some() && upper == lower
}
