//! Finds the columns of a level before its cells are known, and drops those of `skip_columns`.
//!
//! A label may be any text, so this cannot ask the legend what a row is, as
//! [`arrangement`](super::arrangement) does. It goes by the level's last line.

use std::cell::LazyCell;
use std::slice;

use super::header::{self, StatedSize};
use super::legend::Legend;
use super::lines::Line;
use super::separator::Separator;
use crate::Error;
use crate::error::Problem;
use crate::limit::MAX_SIDE;

pub(super) struct Columns {
    /// If there is none, each character is a cell.
    pub(super) delimiter: Option<char>,
    /// The index of the first line that has these columns. Those above it are titles and sizes.
    pub(super) first_line: usize,
}

impl Columns {
    pub(super) fn of(lines: &[Line<'_>], legend: &Legend) -> Self {
        let mut columns = Self { delimiter: None, first_line: 0 };
        let Some(last) = lines.iter().rfind(|line| !line.is_filler(legend)) else { return columns };
        // Its tabs may all be in its margins, where they end empty cells or are only indentation.
        let has_tabs =
            last.untrimmed.contains('\t') && lines.iter().any(|it| it.text.contains('\t'));
        let sample = if has_tabs { last.untrimmed } else { last.text };
        columns.delimiter = Separator::field_delimiter(sample, legend);

        let width = |line| columns.cells(line).take(MAX_SIDE).count();
        let last_width = LazyCell::new(|| width(last));
        let is_header = |line| {
            header::awaits_rows(line, legend)
                && (StatedSize::of(line).is_some() || width(line) != *last_width)
        };
        // Where empty cells are squares, this may be a row with a name in its first cell.
        let is_padded_title =
            |line| !legend.has_empty_cell && columns.is_padded_title(line, legend);
        let is_above = |line| is_header(line) || is_padded_title(line) || line.is_filler(legend);
        let first_line = lines.iter().take_while(|&line| is_above(line)).count();
        Self { first_line, ..columns }
    }

    /// The lines that may be rows. A spreadsheet pads a title or a blank line with empty cells.
    pub(super) fn rows<'a>(
        &self,
        lines: &[Line<'a>],
        legend: &Legend,
    ) -> impl Iterator<Item = Line<'a>> {
        let drawn = lines[self.first_line..].iter().filter(|line| !line.is_filler(legend));
        drawn.copied().skip_while(|line| self.is_padded_title(line, legend))
    }

    /// Whether `line` is a title in its first cell, and nothing in the others.
    pub(super) fn is_padded_title(&self, line: &Line<'_>, legend: &Legend) -> bool {
        header::is_title(line.text, legend)
            && self.cells(line).skip(1).all(|cell| cell.trim().is_empty())
    }

    /// The cells of a line, with any white space around them.
    pub(super) fn cells<'a>(&self, line: &Line<'a>) -> Box<dyn Iterator<Item = &'a str> + 'a> {
        match self.delimiter {
            None => Box::new(line.text.split_inclusive(|_| true)),
            Some(' ') => Box::new(line.text.split_whitespace()),
            // A tab in the margin ends an empty cell.
            Some('\t') => Box::new(line.untrimmed.split('\t')),
            Some(delimiter) => Box::new(line.text.split(delimiter)),
        }
    }

    pub(super) fn first_cell<'a>(&self, line: &Line<'a>) -> &'a str {
        self.cells(line).next().unwrap_or_default().trim()
    }

    /// What is left of `line` without its first `count` cells, if any is.
    fn cut<'a>(&self, line: &Line<'a>, count: usize, legend: &Legend) -> Option<Line<'a>> {
        Some(line.starting_at(self.cells(line).nth(count)?, legend))
    }

    /// Drops the first `count` cells of each row of a level. Titles and sizes stay whole.
    pub(super) fn skip(
        &self,
        lines: &mut [Line<'_>],
        count: usize,
        legend: &Legend,
    ) -> Result<(), Error> {
        for line in &mut lines[self.first_line..] {
            match self.cut(line, count, legend) {
                Some(rest) => *line = rest,
                None if line.is_filler(legend) || line.is_white_space() => {}
                None => return Err(line.error(Problem::NoCellsLeft(count))),
            }
        }
        Ok(())
    }
}

/// Whether `line` is a row without its first `count` cells, which may make it look like a title.
pub(super) fn is_labelled_row(line: &Line<'_>, count: usize, legend: &Legend) -> bool {
    let rest = || Columns::of(slice::from_ref(line), legend).cut(line, count, legend);
    count > 0 && rest().and_then(|rest| rest.width_as_row(legend)) > Some(1)
}
