//! Groups the lines of a text into levels.

use std::mem;

use super::Rules;
use super::dialect::{self, Dialect};
use super::header::{self, StatedSize};
use super::lines::Line;
use crate::Error;
use crate::error::Problem;
use crate::limit::MAX_SIDE;

/// A level may have the most rows, and as many lines again above them.
const MAX_LINES: usize = 2 * MAX_SIDE;

/// The lines of the current level so far, without its comments.
#[derive(Default)]
pub(crate) struct Grouper<'a> {
    pub(crate) lines: Vec<Line<'a>>,
    /// Whether one of those must be a row. Until then, nothing ends the level.
    has_rows: bool,
    ends_in_a_filler: bool,
}

impl<'a> Grouper<'a> {
    /// Adds a line. If that starts a level, it returns the lines of the one before.
    pub(crate) fn push(
        &mut self,
        line: Line<'a>,
        rules: &Rules,
    ) -> Result<Option<Vec<Line<'a>>>, Error> {
        let is_filler = dialect::is_filler(&line, &rules.legend);
        let mut ended = None;
        if !is_filler {
            if self.has_rows && self.is_divided_from(&line, rules)? {
                ended = Some(mem::take(self).lines);
            }
            self.has_rows = self.has_rows || is_a_row(&line, rules);
        }
        self.lines.push(line);
        self.ends_in_a_filler = is_filler;
        if self.lines.len() > MAX_LINES {
            return Err(Error::map_size(rules.limit.side_too_long()));
        }
        Ok(ended)
    }

    /// Whether what stands above `line` divides two levels.
    fn is_divided_from(&self, line: &Line<'_>, rules: &Rules) -> Result<bool, Error> {
        let has_comment = line.dropped.first_comment.is_some();
        match line.dropped.first_blank {
            blank if rules.is_pack => Ok(blank.is_some() || has_comment || self.ends_in_a_filler),
            // A blank line would be a row of spaces here, but not beside a comment.
            Some(blank) if rules.legend.draws_spaces && has_comment => {
                Err(Error::between_rows(blank, line.number, Problem::SeveralLevels))
            }
            _ => Ok(false),
        }
    }
}

/// Whether `line` must be a row. A title or a size belongs to the rows below it, even across a
/// blank line, but a label may make a row look like a title.
fn is_a_row(line: &Line<'_>, Rules { legend, skip_columns, .. }: &Rules) -> bool {
    let is_labelled_row = || {
        let dialect = Dialect::of_line(line, *skip_columns, legend);
        let rest = dialect.without_labels(line, *skip_columns, legend);
        let row = rest.map(|rest| dialect.split(rest, legend));
        row.is_some_and(|row| row.is_sound(legend) && row.width(legend) > 1)
    };
    // Without quotation marks, only a line that could be a size has to be split.
    let awaits_rows = if line.text.contains('"') || StatedSize::sides(line.text).is_some() {
        header::awaits_rows(&dialect::split_alone(line, legend), legend)
    } else {
        header::is_title(line.text, legend)
    };
    !awaits_rows || (*skip_columns > 0 && is_labelled_row())
}
