//! Finds the true cause when a level fails to parse. The first error may only follow from a wrong
//! guess at the arrangement, so this parses again with another. It can change only the error.

use super::arrangement::Arrangement;
use super::legend::Legend;
use super::lines::Line;
use super::parser::Parser;
use super::separator::Separator;
use crate::Error;
use crate::error::Problem;

impl Parser {
    /// `error` came from parsing `lines` by `guess`.
    pub(super) fn restate(&self, error: Error, lines: &[Line<'_>], guess: Arrangement) -> Error {
        let title = guess.starts_like_a_title.then(|| lines[guess.rows.start].number);
        let better = self.sheet_error(&error, lines);
        let mut error = better.or_else(|| self.better_error(&error, lines, guess)).unwrap_or(error);
        if let Problem::UnknownCells { lines, long_title, .. } = &mut error.0.problem {
            *long_title = title.filter(|title| lines.first() == Some(title));
        }
        error
    }

    fn better_error(&self, error: &Error, lines: &[Line<'_>], guess: Arrangement) -> Option<Error> {
        let (legend, last) = (&self.legend, lines.last()?);
        let (fault, _) = error.position()?;
        let at = lines.partition_point(|line| line.number < fault);
        let is_row = |line: &Line<'_>| line.width_as_row(legend).is_some();
        let is_last_plain = Separator::of(last.text, legend) == Separator::None;
        let may_need_lists =
            || !(legend.has_lists || (is_last_plain && is_row(last))) && has_fields(lines, legend);
        match error.0.problem {
            Problem::WrongSize { .. } => self.with_the_size_as_a_row(lines, at, &guess),
            // What stands above the blank line may be no level at all.
            Problem::SeveralLevels | Problem::BlankRow => {
                self.unknown_cells(&lines[guess.rows.start..at], false)
            }
            // This line is a row with a separator of its own, so the error is right.
            Problem::UnevenSeparator(_) if !is_last_plain && is_row(&lines[at]) => None,
            Problem::UnknownCells { .. } | Problem::UnevenSeparator(_) if may_need_lists() => {
                self.with_lists().unknown_cells(lines, guess.rows.start > 0)
            }
            // The separator came from a header.
            Problem::UnevenSeparator(_) if is_last_plain => {
                self.parse(lines, &Arrangement { separator: Separator::None, ..guess }).err()
            }
            _ => None,
        }
    }

    /// A row of digits such as `1111` passes for a size, if the last row has another length. That
    /// line is at the index `size`.
    fn with_the_size_as_a_row(
        &self,
        lines: &[Line<'_>],
        size: usize,
        guess: &Arrangement,
    ) -> Option<Error> {
        let rows = size..guess.rows.end;
        let is_row =
            |line: &Line<'_>| guess.separator.known_width(line.text, &self.legend).is_some();
        if !lines[rows.clone()].iter().all(is_row) {
            return None;
        }
        self.parse(lines, &Arrangement { rows, sizes: Vec::new(), ..*guess }).err()
    }

    /// Until the legend has lists, a tile id is read as its digits. This parser reads it whole.
    pub(super) fn with_lists(&self) -> Self {
        let mut legend = self.legend.clone();
        legend.has_lists = true;
        Self { legend, ..*self }
    }

    /// The error of reading `lines`, if it is that they have unknown cells.
    fn unknown_cells(&self, lines: &[Line<'_>], may_have_header: bool) -> Option<Error> {
        let error = self.read(lines, may_have_header).err()?;
        matches!(error.0.problem, Problem::UnknownCells { .. }).then_some(error)
    }
}

/// Whether two lines in the middle of a level, which are the likeliest to be rows, are divided into
/// fields in the same way.
fn has_fields(lines: &[Line<'_>], legend: &Legend) -> bool {
    let middle = lines.len() / 2;
    let upper = Fields::of(lines[middle].text, legend);
    let lower = Fields::of(lines.get(middle + 1).unwrap_or(&lines[middle]).text, legend);
    upper.is_some() && upper == lower
}

#[derive(PartialEq)]
struct Fields {
    delimiter: char,
    /// Prose has spaces too, so between spaces two rows must have equally many fields.
    count_between_spaces: Option<usize>,
}

impl Fields {
    /// Each field must be a word, a number or a single character. A longer gap of spaces must only
    /// line up numbers, since drawings have such gaps too.
    fn of(text: &str, legend: &Legend) -> Option<Self> {
        let delimiter = Separator::strongest_delimiter(text, legend)?;
        let fields = Separator::Fields(delimiter).split(text, legend).ok()?;
        let is_cell = |it: &&str| it.chars().count() < 2 || it.contains(char::is_alphanumeric);
        let is_drawn = delimiter == ' ' && text.contains("  ") && !text.contains(char::is_numeric);
        let count_between_spaces = (delimiter == ' ').then_some(fields.len());
        (fields.iter().all(is_cell) && !is_drawn)
            .then_some(Self { delimiter, count_between_spaces })
    }
}
