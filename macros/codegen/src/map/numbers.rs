//! Refuses a pack in which a level's number, or a count of levels, would become a level itself.
//!
//! That can happen only if the legend has its digits. Such a line may also be a real level of one
//! row, so it is kept wherever the rest of the pack shows that it is one.

use super::header::{self, Size};
use super::lines::Line;
use crate::Error;
use crate::error::Problem;

/// A level of one row is taken for a number only up to this width.
const MAX_WIDTH: usize = 3;

/// How a level stands in its pack.
pub(super) struct Outline<'a> {
    pub(super) first_line: usize,
    pub(super) first_row: Line<'a>,
    pub(super) size: (usize, usize),
    /// Whether a line above it states its size.
    pub(super) has_size: bool,
    /// Whether a title, a size or a comment stands above it.
    pub(super) has_heading: bool,
}

impl Outline<'_> {
    fn reads_as_a_number(&self) -> bool {
        matches!(self.size, (..=MAX_WIDTH, 1))
            && !self.has_size
            && header::is_number_or_size(self.first_row.text)
    }

    /// Whether this number is as wide as a real level beside it, and is not that level's size.
    fn lines_up_with(&self, other: &Self) -> bool {
        let is_its_size = Size::of(&self.first_row).is_some_and(|size| size.fits(other.size));
        self.size.0 > 1 && self.size.0 == other.size.0 && !other.reads_as_a_number() && !is_its_size
    }
}

pub(super) fn check(levels: &[Outline<'_>]) -> Result<(), Error> {
    let real = || levels.iter().filter(|level| !level.reads_as_a_number());
    // A pack of nothing but bare rows has no larger level for a number to belong to.
    if real().all(|level| level.size.1 == 1 && !level.has_size) {
        return Ok(());
    }
    let all_have_headings = real().all(|level| level.has_heading);
    for (index, level) in levels.iter().enumerate().filter(|(_, level)| level.reads_as_a_number()) {
        let mut neighbours = levels.iter().take(index + 2).skip(index.saturating_sub(1));
        let is_a_level = (level.has_heading && all_have_headings)
            || neighbours.any(|other| level.lines_up_with(other));
        if !is_a_level {
            let error = level.first_row.error(Problem::NumberOrLevel(level.size.0));
            return Err(error.in_level(index, level.first_line));
        }
    }
    Ok(())
}
