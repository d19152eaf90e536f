//! Works out how one level is laid out: which lines are rows, and what separates their cells.

use std::ops::Range;

use super::header::{self, StatedSize};
use super::legend::Legend;
use super::lines::Line;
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

/// What is known of a line that must be a row.
#[derive(Clone, Copy)]
struct Sample {
    width: usize,
    /// Whether the legend has all its cells.
    is_known: bool,
    /// If so, the legend lacks the level's cells, and every row may look like a title.
    is_like_a_title: bool,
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
        mut may_have_header: bool,
    ) -> Result<Self, Error> {
        let mut arrangement = Self::plain(lines);
        if let Some((size, length)) = header::moving_ai(if may_have_header { lines } else { &[] })?
        {
            // A header without its `type` line is a run of titles too, so more may follow it.
            (arrangement.sizes, arrangement.rows.start, may_have_header) =
                (vec![size], length, length == 3);
        }
        let drawn = || arrangement.rows.clone().filter(|&index| !lines[index].is_filler(legend));
        // The sample is a line that must be a row: the first that can be nothing else, or the last.
        let (Some(first), Some(last)) = (drawn().next(), drawn().next_back()) else {
            return Ok(arrangement);
        };
        let is_row = |&index: &usize| index < last && !header::is_possible(&lines[index], legend);
        let sample = drawn().find(is_row).unwrap_or(last);
        arrangement.separator = Separator::of(lines[sample].text, legend);
        let skips_fillers = arrangement.separator.is_csv();
        if skips_fillers {
            arrangement.rows = first..last + 1;
        }
        let width = if legend.draws_spaces {
            longest(&lines[sample..])
        } else {
            arrangement.separator.width(lines[sample].text, legend)
        };
        let sample_row = Sample {
            width,
            is_known: arrangement.separator.known_width(lines[sample].text, legend).is_some(),
            is_like_a_title: header::is_title(lines[sample].text, legend),
        };
        while may_have_header && arrangement.rows.start < sample {
            let is_blank = skips_fillers && lines[arrangement.rows.start].is_filler(legend);
            may_have_header =
                is_blank || arrangement.take_header_line(lines, sample_row, legend)?;
            arrangement.rows.start += usize::from(may_have_header);
        }
        if legend.draws_spaces {
            arrangement.trim_outside_the_wall(lines, legend);
        }
        Ok(arrangement)
    }

    /// Returns whether the first of the rows is really a title or a size, and records a size.
    fn take_header_line(
        &mut self,
        lines: &[Line<'_>],
        sample: Sample,
        legend: &Legend,
    ) -> Result<bool, Error> {
        let (line, below) = (&lines[self.rows.start], &lines[self.rows.start + 1..self.rows.end]);
        let width = sample.width;
        let Some(size) = StatedSize::of(line) else {
            let is_title =
                header::is_title(line.text, legend) && !self.has_cells(line, width, legend);
            let is_as_long = self.separator.width(line.text, legend) == width;
            self.starts_like_a_title = is_title && is_as_long && !sample.is_like_a_title;
            return Ok(is_title && !is_as_long);
        };
        let is_known = self.separator.known_width(line.text, legend).is_some();
        let could_be_a_row =
            legend.draws_spaces || self.separator.width(line.text, legend) == width;
        let top = below.iter().find(|line| !line.is_filler(legend)).unwrap_or(line);
        let fits = size.fits((width, below[below.len() - 1].uncommented - top.uncommented + 1));
        // If the size has already been stated, this line can only be a row.
        if could_be_a_row && is_known && fits && self.sizes.is_empty() {
            return Err(line.error(Problem::SizeOrRow));
        }
        // Digits that the legend lacks are a row too, if the rows below are just as unknown.
        let is_row = could_be_a_row && (is_known || !(fits || sample.is_known));
        self.sizes.extend((!is_row).then_some(size));
        Ok(!is_row)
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

    /// Leaves out stray spaces beyond a solid outer wall, which would open a way around it. Spaces
    /// are not stray if they pad every row to one length, or if the stated size includes them.
    fn trim_outside_the_wall(&mut self, lines: &[Line<'_>], legend: &Legend) {
        let rows = &lines[self.rows.clone()];
        let (width, height) =
            (longest(rows), rows[rows.len() - 1].uncommented - rows[0].uncommented + 1);
        self.padded_width = Some(width);
        let is_padded =
            |rows: &[Line<'_>]| rows.iter().all(|row| row.text.chars().count() == width);
        if is_padded(rows) || self.sizes.iter().any(|size| size.fits((width, height))) {
            return;
        }
        let mut drawn = (0..rows.len()).filter(|&y| rows[y].text.contains(|c| c != ' '));
        let (Some(top), Some(bottom)) = (drawn.next(), drawn.next_back()) else { return };
        let drawing: Vec<_> =
            rows[top..=bottom].iter().map(|row| row.text.trim_end_matches(' ')).collect();
        let drawn_width = drawing.iter().map(|row| row.chars().count()).max().unwrap_or(0);
        let is_wall = |c: char| c != ' ' && legend.is_wall(c);
        let is_solid_row = |row: &str| row.chars().filter(|&c| is_wall(c)).count() == drawn_width;
        let is_solid_column = |x| {
            rows[bottom].uncommented - rows[top].uncommented == bottom - top
                && drawing.iter().all(|row| row.chars().nth(x).is_some_and(is_wall))
        };
        let solid @ [above, below, _, right] = [
            is_solid_row(drawing[0]),
            is_solid_row(drawing[bottom - top]),
            is_solid_column(0),
            is_solid_column(drawn_width - 1),
        ];
        // An outer wall may have gates in two sides. One solid side alone could be chance.
        if drawn_width.min(drawing.len()) < 3 || solid.iter().filter(|&&side| side).count() < 2 {
            return;
        }
        let kept = if above { top } else { 0 }..if below { bottom + 1 } else { rows.len() };
        let is_cut = right && !is_padded(&rows[kept.clone()]);
        self.padded_width = Some(if is_cut { drawn_width } else { longest(&rows[kept.clone()]) });
        self.rows = self.rows.start + kept.start..self.rows.start + kept.end;
    }
}

fn longest(lines: &[Line<'_>]) -> usize {
    lines.iter().map(|line| line.text.chars().count()).max().unwrap_or(0)
}
