//! Collects the levels that have been parsed, within the limits for a whole file.

use super::arrangement::Arrangement;
use super::header::StatedSize;
use super::lines::Line;
use super::row::Row;
use crate::Error;
use crate::error::Problem;
use crate::limit::Limit;
use crate::map::Map;

const MAX_LEVELS: usize = 10_000;

/// How a level stands in its pack.
pub(crate) struct Outline<'a> {
    pub(crate) first_line: usize,
    pub(crate) first_row: Line<'a>,
    /// Whether a line above it states its size.
    pub(crate) has_size: bool,
}

#[derive(Default)]
pub(crate) struct Finished<'a> {
    pub(crate) maps: Vec<Map>,
    /// One for each of `maps`.
    pub(crate) outlines: Vec<Outline<'a>>,
    pub(crate) has_quoted_rows: bool,
    squares: usize,
    /// The last level, if it was one line that also reads as a size.
    lone_size: Option<StatedSize>,
}

impl<'a> Finished<'a> {
    /// Adds the level that was read from `lines`.
    pub(crate) fn push(&mut self, map: Map, lines: &[Row<'a>], arrangement: &Arrangement) {
        let mut outline = Outline {
            first_line: lines[0].line.number,
            first_row: lines[arrangement.rows.start].line,
            has_size: !arrangement.sizes.is_empty(),
        };
        if self.last_is_the_size_of(&map) {
            self.maps.pop();
            self.outlines.pop();
            outline.has_size = true;
        }
        self.lone_size = if let [line] = lines { StatedSize::of(line) } else { None };
        self.has_quoted_rows |= lines[arrangement.rows.clone()].iter().any(|row| row.quoted > 0);
        self.squares += map.free.len();
        self.outlines.push(outline);
        self.maps.push(map);
    }

    /// A size line whose digits are in the legend is first read as a level of its own. One that is
    /// as wide as the level below it stays a level, since it could be a real one of that width.
    fn last_is_the_size_of(&self, map: &Map) -> bool {
        self.lone_size.as_ref().is_some_and(|size| size.fits((map.width, map.height)))
            && self.maps.last().is_some_and(|last| last.width != map.width)
    }

    pub(crate) fn check_limits(&self, limit: Limit) -> Result<(), Error> {
        if self.maps.len() > MAX_LEVELS {
            Err(Error::new("map", Problem::TooManyLevels(MAX_LEVELS)))
        } else if self.squares > limit.squares() {
            Err(Error::new("map", Problem::TooManySquaresInAll(limit)))
        } else {
            Ok(())
        }
    }
}
