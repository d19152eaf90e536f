//! Collects the levels that have been parsed, within the limits for a whole file.

use super::Map;
use super::doubts::Outline;
use super::header::StatedSize;
use super::lines::Line;
use crate::Error;
use crate::error::Problem;
use crate::limit::Limit;

const MAX_LEVELS: usize = 10_000;

#[derive(Default)]
pub(super) struct Finished<'a> {
    pub(super) maps: Vec<Map>,
    /// One for each of `maps`.
    pub(super) outlines: Vec<Outline<'a>>,
    squares: usize,
    /// The last level, if it was one line that also reads as a size.
    lone_size: Option<StatedSize>,
}

impl<'a> Finished<'a> {
    /// Adds the level that was read from `lines`.
    pub(super) fn push(&mut self, map: Map, mut outline: Outline<'a>, lines: &[Line<'_>]) {
        if self.last_is_the_size_of(&map) {
            self.maps.pop();
            self.outlines.pop();
            outline.has_size = true;
        }
        self.lone_size = if let [line] = lines { StatedSize::of(line) } else { None };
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

    pub(super) fn check_limits(&self, limit: Limit) -> Result<(), Error> {
        if self.maps.len() > MAX_LEVELS {
            Err(Error::new("map", Problem::TooManyLevels(MAX_LEVELS)))
        } else if self.squares > limit.squares() {
            Err(Error::new("map", Problem::TooManySquaresInAll(limit)))
        } else {
            Ok(())
        }
    }
}
