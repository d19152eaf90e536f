//! Works out which lines of a level are the rows of its map.
//!
//! It finds a line that must be a row, and then skips the titles and sizes above it.

use std::ops::Range;

use super::extent::Extent;
use super::header::{self, MovingAi, StatedSize};
use super::legend::Legend;
use super::level::Level;
use super::row::{self, Row};
use crate::Error;
use crate::error::Problem;

#[derive(Default)]
pub(crate) struct Arrangement {
    /// The indices of the lines that are rows. The others are skipped.
    pub(crate) rows: Range<usize>,
    pub(crate) is_sheet: bool,
    /// The sizes that the header states, which the rows must match.
    pub(crate) sizes: Vec<StatedSize>,
    /// The width to which rows are cut or filled, if spaces are squares.
    pub(crate) padded_width: Option<usize>,
    /// Whether the first row would be a title, if it were not as long as the others.
    pub(crate) starts_like_a_title: bool,
    /// Whether the first row would also fit as the size of the others.
    pub(crate) starts_like_a_size: bool,
}

impl Arrangement {
    pub(crate) fn guess(level: &Level<'_>, legend: &Legend) -> Result<Self, Error> {
        let (lines, is_sheet) = (&level.rows[..], level.dialect.is_sheet);
        let mut arrangement = Self { rows: 0..lines.len(), is_sheet, ..Self::default() };
        let may_have_titles = level.may_have_header && arrangement.take_moving_ai_header(lines)?;
        let Some(drawn) = without_fillers(lines, arrangement.rows.clone(), legend) else {
            return Ok(arrangement);
        };
        if is_sheet {
            arrangement.rows = drawn.clone();
        }
        if may_have_titles {
            arrangement.take_titles_and_sizes(
                lines,
                &Sample::find(level, drawn, legend),
                legend,
            )?;
        }
        if legend.draws_spaces {
            arrangement.drop_stray_spaces(lines, legend);
        }
        Ok(arrangement)
    }

    /// Skips such a header if there is one, and returns whether titles may still follow. A header
    /// without its `type` line is a run of titles too, so more may follow that.
    fn take_moving_ai_header(&mut self, lines: &[Row<'_>]) -> Result<bool, Error> {
        let Some(header) = MovingAi::of(lines)? else { return Ok(true) };
        self.rows.start = header.lines();
        self.sizes.push(header.size);
        Ok(!header.has_type)
    }

    /// Skips lines from the top until one is a row, as the sample must be.
    fn take_titles_and_sizes(
        &mut self,
        lines: &[Row<'_>],
        sample: &Sample<'_, '_>,
        legend: &Legend,
    ) -> Result<(), Error> {
        while self.rows.start < sample.index {
            let row = &lines[self.rows.start];
            let is_filler = self.is_sheet && row.is_filler(legend);
            let is_skipped = if is_filler || sample.quoted_title == Some(self.rows.start) {
                true
            } else if let Some(size) = StatedSize::of(row) {
                self.take_size(size, &lines[self.rows.clone()], sample, legend)?
            } else {
                self.take_title(row, &lines[self.rows.start + 1], sample, legend)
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
        lines: &[Row<'_>],
        sample: &Sample<'_, '_>,
        legend: &Legend,
    ) -> Result<bool, Error> {
        let (row, below) = (&lines[0], &lines[1..]);
        let is_known = row.is_sound(legend);
        let could_be_a_row = legend.draws_spaces || row.width(legend) == sample.width;
        let fillers = below.iter().take_while(|row| row.is_filler(legend)).count();
        let fits = size.fits((sample.width, row::height(&below[fillers..])));
        // If the size has already been stated, this line can only be a row.
        self.starts_like_a_size = could_be_a_row && is_known && fits && self.sizes.is_empty();
        if self.starts_like_a_size && !self.is_sheet {
            return Err(row.line.error(Problem::SizeOrRow));
        }
        // Digits that the legend lacks are a row too, if the rows below are just as unknown.
        let is_row = could_be_a_row && (is_known || !(fits || sample.row.is_sound(legend)));
        if !is_row {
            self.sizes.push(size);
        }
        Ok(!is_row)
    }

    /// Returns whether `row` is a title. One that could be a damaged row is not.
    fn take_title(
        &mut self,
        row: &Row<'_>,
        next: &Row<'_>,
        sample: &Sample<'_, '_>,
        legend: &Legend,
    ) -> bool {
        let is_title =
            header::is_title(&row.text(), legend) && !has_cells(row, sample.width, legend);
        let is_as_long = match sample.width {
            // The legend lacks the sample's words, so the level will fail.
            0 => row.cells().len() == sample.row.cells().len(),
            width => row.width(legend) == width,
        };
        // No row has a blank line below it, unless that is a row of spaces.
        let is_apart = next.line.dropped.first_blank.is_some() && !legend.draws_spaces;
        let is_skipped = is_title && (!is_as_long || is_apart);
        // If the legend lacks the level's cells, every row may look like a title.
        self.starts_like_a_title =
            is_title && !is_skipped && !header::is_title(&sample.row.text(), legend);
        is_skipped
    }

    fn drop_stray_spaces(&mut self, lines: &[Row<'_>], legend: &Legend) {
        let start = self.rows.start;
        let extent = Extent::of(&lines[self.rows.clone()], &self.sizes, legend);
        self.rows = start + extent.rows.start..start + extent.rows.end;
        self.padded_width = Some(extent.width);
    }
}

/// Whether a line that reads as a title has fields that are cells, as in `NaN,0,1`.
fn has_cells(row: &Row<'_>, width: usize, legend: &Legend) -> bool {
    let Some(delimiter) = row.delimiter else { return false };
    let fields = row.cells();
    let cells = fields.iter().filter(|field| legend.knows(field)).count();
    // Titles have spaces too, so one cell proves nothing there: "Level 1" is a title.
    let looks_like_a_row = fields.len() == width || (legend.has_lists && fields.len() > 2);
    if delimiter == ' ' { looks_like_a_row && 2 * cells >= fields.len() } else { cells > 0 }
}

/// Narrows `range` until neither end is a spreadsheet's blank row. It is `None` if all are.
fn without_fillers(
    lines: &[Row<'_>],
    range: Range<usize>,
    legend: &Legend,
) -> Option<Range<usize>> {
    let drawn = range.filter(|&index| !lines[index].is_filler(legend));
    Some(drawn.clone().next()?..drawn.clone().next_back()? + 1)
}

/// The index of a quoted line that is a title only because the rows directly below it have no
/// quotation marks. Stored files rely on this one case in which the marks matter.
fn quoted_title(level: &Level<'_>, legend: &Legend) -> Option<usize> {
    let index = level.rows.iter().rposition(|row| row.quoted > 0)?;
    let (row, below) = (&level.rows[index], level.rows.get(index + 1)?);
    let cells = &row.cells()[row.indent..];
    let is_title = |row: &Row<'_>| header::is_title(row.line.text, legend);
    // A line of cells is a row if earlier rows are quoted too, or if it is a full row of a list.
    let is_a_row = level.follows_quoted_rows
        || level.rows[..index].iter().any(|row| row.quoted > 0 && !is_title(row))
        || (legend.has_lists && row.width(legend) == below.width(legend));
    let are_all_known = row.is_sound(legend) && row.quoted >= cells.len();
    let are_unknown = !cells.iter().any(|cell| legend.knows(cell));
    let is_directly_above = below.line.dropped.first_blank.is_none() && !below.is_filler(legend);
    (is_title(row) && is_directly_above && (are_unknown || (are_all_known && !is_a_row)))
        .then_some(index)
}

/// A line that must be a row, and by which the lines above it are judged.
struct Sample<'r, 'a> {
    index: usize,
    row: &'r Row<'a>,
    /// Where spaces are squares, this is the width of the longest line from here on.
    width: usize,
    quoted_title: Option<usize>,
}

impl<'r, 'a> Sample<'r, 'a> {
    /// Takes the first line in `range` that can be nothing but a row, or else the last.
    fn find(level: &'r Level<'a>, range: Range<usize>, legend: &Legend) -> Self {
        let (lines, quoted_title) = (&level.rows, quoted_title(level, legend));
        let is_row = |&index: &usize| {
            !lines[index].is_filler(legend)
                && !header::is_possible(&lines[index].text(), legend)
                && quoted_title != Some(index)
        };
        let last = range.end - 1;
        let index = (range.start..last).find(is_row).unwrap_or(last);
        let row = &lines[index];
        let width =
            if legend.draws_spaces { row::longest(&lines[index..]) } else { row.width(legend) };
        Self { index, row, width, quoted_title }
    }
}
