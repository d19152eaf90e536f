//! Works out how one level is laid out: which lines are rows, and what separates their cells.
//!
//! It finds a line that must be a row, takes the separator from that, and then skips the titles and
//! sizes above it. These guesses decide boards that users have stored, so they cannot change.

use std::ops::Range;

use super::extent::Extent;
use super::header::{self, MovingAi, StatedSize};
use super::legend::Legend;
use super::lines::{self, Line};
use super::separator::Separator;
use crate::Error;
use crate::error::Problem;

pub(super) struct Arrangement {
    /// The indices of the lines that are rows. The others are skipped.
    pub(super) rows: Range<usize>,
    pub(super) separator: Separator,
    /// The sizes that the header states, which the rows must match.
    pub(super) sizes: Vec<StatedSize>,
    /// The width to which rows are cut or filled, if spaces are squares.
    pub(super) padded_width: Option<usize>,
    /// Whether the first row would be a title, if it were not as long as the others.
    pub(super) starts_like_a_title: bool,
}

impl Arrangement {
    /// The arrangement of lines that are all rows, with nothing between their cells.
    pub(super) fn plain(lines: &[Line<'_>]) -> Self {
        Self {
            rows: 0..lines.len(),
            separator: Separator::None,
            sizes: Vec::new(),
            padded_width: None,
            starts_like_a_title: false,
        }
    }

    pub(super) fn guess(
        lines: &[Line<'_>],
        legend: &Legend,
        may_have_header: bool,
    ) -> Result<Self, Error> {
        let mut arrangement = Self::plain(lines);
        let may_have_titles = may_have_header && arrangement.take_moving_ai_header(lines)?;
        let Some(drawn) = without_fillers(lines, arrangement.rows.clone(), legend) else {
            return Ok(arrangement);
        };
        let sample = Sample::find(lines, drawn.clone(), legend);
        arrangement.separator = sample.separator;
        if sample.separator.is_csv() {
            arrangement.rows = drawn;
        }
        if may_have_titles {
            arrangement.take_titles_and_sizes(lines, &sample, legend)?;
        }
        if legend.draws_spaces {
            arrangement.drop_stray_spaces(lines, legend);
        }
        Ok(arrangement)
    }

    /// Skips such a header if there is one, and returns whether titles may still follow. A header
    /// without its `type` line is a run of titles too, so more may follow that.
    fn take_moving_ai_header(&mut self, lines: &[Line<'_>]) -> Result<bool, Error> {
        let Some(header) = MovingAi::of(lines)? else { return Ok(true) };
        self.rows.start = header.lines();
        self.sizes.push(header.size);
        Ok(!header.has_type)
    }

    /// Skips lines from the top until one is a row, as the sample must be.
    fn take_titles_and_sizes(
        &mut self,
        lines: &[Line<'_>],
        sample: &Sample,
        legend: &Legend,
    ) -> Result<(), Error> {
        while self.rows.start < sample.index {
            let line = &lines[self.rows.start];
            let is_skipped = if self.separator.is_csv() && line.is_filler(legend) {
                true
            } else if let Some(size) = StatedSize::of(line) {
                self.take_size(size, &lines[self.rows.clone()], sample, legend)?
            } else {
                self.take_title(line, &lines[self.rows.start + 1], sample, legend)
            };
            if !is_skipped {
                break;
            }
            self.rows.start += 1;
        }
        Ok(())
    }

    /// Returns whether the first of `lines`, which reads as `size`, is really a size and no row.
    fn take_size(
        &mut self,
        size: StatedSize,
        lines: &[Line<'_>],
        sample: &Sample,
        legend: &Legend,
    ) -> Result<bool, Error> {
        let (line, below) = (&lines[0], &lines[1..]);
        let is_known = self.separator.known_width(line.text, legend).is_some();
        let could_be_a_row =
            legend.draws_spaces || self.separator.width(line.text, legend) == sample.width;
        let fillers = below.iter().take_while(|line| line.is_filler(legend)).count();
        let fits = size.fits((sample.width, lines::height(&below[fillers..])));
        // If the size has already been stated, this line can only be a row.
        if could_be_a_row && is_known && fits && self.sizes.is_empty() {
            return Err(line.error(Problem::SizeOrRow));
        }
        // Digits that the legend lacks are a row too, if the rows below are just as unknown.
        let is_row = could_be_a_row && (is_known || !(fits || sample.is_known));
        if !is_row {
            self.sizes.push(size);
        }
        Ok(!is_row)
    }

    /// Returns whether `line` is a title. One that could be a damaged row is not.
    fn take_title(
        &mut self,
        line: &Line<'_>,
        next: &Line<'_>,
        sample: &Sample,
        legend: &Legend,
    ) -> bool {
        let is_title =
            header::is_title(line.text, legend) && !self.has_cells(line, sample.width, legend);
        let is_as_long = self.separator.width(line.text, legend) == sample.width;
        // No row has a blank line below it, unless that is a row of spaces.
        let is_apart = next.dropped.first_blank.is_some() && !legend.draws_spaces;
        let is_skipped = is_title && (!is_as_long || is_apart);
        self.starts_like_a_title = is_title && !is_skipped && !sample.is_like_a_title;
        is_skipped
    }

    /// Whether a line that reads as a title has fields that are cells, as in `NaN,0,1`.
    fn has_cells(&self, line: &Line<'_>, width: usize, legend: &Legend) -> bool {
        let Some(delimiter) = self.separator.delimiter() else { return false };
        let fields = Separator::Fields(delimiter).split(line.text, legend).unwrap_or_default();
        let cells = fields.iter().filter(|field| legend.knows(field)).count();
        // Titles have spaces too, so one cell proves nothing there: "Level 1" is a title.
        let looks_like_a_row = fields.len() == width || (legend.has_lists && fields.len() > 2);
        if delimiter == ' ' { looks_like_a_row && 2 * cells >= fields.len() } else { cells > 0 }
    }

    fn drop_stray_spaces(&mut self, lines: &[Line<'_>], legend: &Legend) {
        let start = self.rows.start;
        let extent = Extent::of(&lines[self.rows.clone()], &self.sizes, legend);
        self.rows = start + extent.rows.start..start + extent.rows.end;
        self.padded_width = Some(extent.width);
    }
}

/// Narrows `range` until neither end is a spreadsheet's blank row. It is `None` if all are.
fn without_fillers(
    lines: &[Line<'_>],
    range: Range<usize>,
    legend: &Legend,
) -> Option<Range<usize>> {
    let drawn = range.filter(|&index| !lines[index].is_filler(legend));
    Some(drawn.clone().next()?..drawn.clone().next_back()? + 1)
}

/// A line that must be a row, and by which the lines above it are judged.
struct Sample {
    index: usize,
    separator: Separator,
    /// Where spaces are squares, this is the width of the longest line from here on.
    width: usize,
    /// Whether the legend has all its cells.
    is_known: bool,
    /// If so, the legend lacks the level's cells, and every row may look like a title.
    is_like_a_title: bool,
}

impl Sample {
    /// Takes the first line in `range` that can be nothing but a row, or else the last.
    fn find(lines: &[Line<'_>], range: Range<usize>, legend: &Legend) -> Self {
        let is_row =
            |line: &Line<'_>| !line.is_filler(legend) && !header::is_possible(line, legend);
        let last = range.end - 1;
        let index = (range.start..last).find(|&index| is_row(&lines[index])).unwrap_or(last);
        let text = lines[index].text;
        let separator = Separator::of(text, legend);
        Self {
            index,
            separator,
            width: if legend.draws_spaces {
                lines::longest(&lines[index..])
            } else {
                separator.width(text, legend)
            },
            is_known: separator.known_width(text, legend).is_some(),
            is_like_a_title: header::is_title(text, legend),
        }
    }
}
