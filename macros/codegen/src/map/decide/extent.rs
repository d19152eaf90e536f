//! How far a map reaches, where spaces are squares.
//!
//! Stray spaces beyond a solid outer wall would open a way around it, so they are left out. Spaces
//! are not stray if they pad every row to one length, or if a stated size includes them.

use std::ops::Range;

use super::header::StatedSize;
use super::legend::Legend;
use super::row::{self, Row};

pub(super) struct Extent {
    /// The indices of the rows that are kept.
    pub(super) rows: Range<usize>,
    pub(super) width: usize,
}

impl Extent {
    pub(super) fn of(rows: &[Row<'_>], sizes: &[StatedSize], legend: &Legend) -> Self {
        let whole = Self { rows: 0..rows.len(), width: row::longest(rows) };
        let is_padded = |rows: &[Row<'_>]| rows.iter().all(|row| row.line.length() == whole.width);
        let is_stated = sizes.iter().any(|size| size.fits((whole.width, row::height(rows))));
        if is_padded(rows) || is_stated {
            return whole;
        }
        let Some(wall) = OuterWall::find(rows, legend) else { return whole };
        let start = if wall.is_solid_above { wall.rows.start } else { 0 };
        let end = if wall.is_solid_below { wall.rows.end } else { rows.len() };
        let kept = &rows[start..end];
        let is_cut = wall.is_solid_on_the_right && !is_padded(kept);
        Self { rows: start..end, width: if is_cut { wall.width } else { row::longest(kept) } }
    }
}

/// The edge of all that is drawn with something other than spaces.
struct OuterWall {
    rows: Range<usize>,
    width: usize,
    is_solid_above: bool,
    is_solid_below: bool,
    is_solid_on_the_right: bool,
}

impl OuterWall {
    /// A wall may have gates in two sides, but one solid side alone could be chance. It must also
    /// be large enough to have an inside.
    fn find(rows: &[Row<'_>], legend: &Legend) -> Option<Self> {
        let is_drawn = |row: &Row<'_>| row.line.text.contains(|c| c != ' ');
        let range = rows.iter().position(is_drawn)?..rows.iter().rposition(is_drawn)? + 1;
        let rows = &rows[range.clone()];
        let drawing: Vec<_> = rows.iter().map(|row| row.line.text.trim_end_matches(' ')).collect();
        let width = drawing.iter().map(|row| row.chars().count()).max()?;
        if width.min(rows.len()) < 3 {
            return None;
        }

        let is_wall = |c: char| c != ' ' && legend.is_wall(c);
        let has_blank_line = row::height(rows) > rows.len();
        let is_solid_row = |row: &str| row.chars().filter(|&c| is_wall(c)).count() == width;
        let is_solid_column = |x| {
            !has_blank_line && drawing.iter().all(|row| row.chars().nth(x).is_some_and(is_wall))
        };
        let (above, below) = (is_solid_row(drawing[0]), is_solid_row(drawing[rows.len() - 1]));
        let (left, right) = (is_solid_column(0), is_solid_column(width - 1));
        let solid_sides = [above, below, left, right].into_iter().filter(|&side| side).count();
        (solid_sides >= 2).then_some(Self {
            rows: range,
            width,
            is_solid_above: above,
            is_solid_below: below,
            is_solid_on_the_right: right,
        })
    }
}
