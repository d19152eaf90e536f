//! Drops comments, but never a line that could be a row.

use super::legend::Legend;
use super::lines::Line;
use crate::Error;
use crate::error::Problem;

pub(super) struct Comments<'a> {
    prefixes: &'a [String],
    legend: &'a Legend,
    /// How many comments have been dropped.
    pub(super) count: usize,
    /// The last line that could be a row, and whether it is a comment.
    above: Option<(Line<'a>, bool)>,
}

impl<'a> Comments<'a> {
    pub(super) fn new(prefixes: &'a [String], legend: &'a Legend) -> Result<Self, Error> {
        match prefixes.iter().position(|prefix| prefix.trim().is_empty()) {
            Some(item) => Err(Error::in_item("comments", item, Problem::EmptyComment)),
            None => Ok(Self { prefixes, legend, count: 0, above: None }),
        }
    }

    /// Takes each line in turn, and returns it unless it is a comment.
    pub(super) fn filter(&mut self, mut line: Line<'a>) -> Result<Option<Line<'a>>, Error> {
        let is_comment = self
            .prefixes
            .iter()
            .any(|prefix| line.untrimmed.trim_start().starts_with(prefix.trim_start()));
        line.row -= self.count;
        self.count += usize::from(is_comment);
        if is_comment && line.width_as_row(self.legend).is_none() {
            return Ok(None);
        }
        if let Some((above, was_comment)) = self.above.replace((line, is_comment)) {
            let is_beside = line.row == above.row + usize::from(!was_comment);
            let widths = || above.width_as_row(self.legend).zip(line.width_as_row(self.legend));
            let are_alike = || widths().is_some_and(|(a, b)| a == b || self.legend.draws_spaces);
            if (was_comment || is_comment) && is_beside && are_alike() {
                let comment = if was_comment { above } else { line };
                return Err(comment.error(Problem::CommentOrRow));
            }
        }
        Ok((!is_comment).then_some(line))
    }
}
