//! Reads the lines of one level: it guesses their arrangement, and then parses the rows strictly.

use super::Map;
use super::arrangement::Arrangement;
use super::legend::Legend;
use super::lines::Line;
use crate::Error;
use crate::limit::Limit;

/// Where the rows were written.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    MacroList,
    String,
    File,
}

/// What all the levels of a text have in common. Its other methods are in [`rows`](super::rows),
/// [`restate`](super::restate) and [`sheet`](super::sheet).
pub(super) struct Parser {
    pub(super) legend: Legend,
    pub(super) limit: Limit,
    pub(super) origin: Origin,
}

impl Parser {
    /// Unless `may_have_header`, no line is taken for a title or a size.
    pub(super) fn read(
        &self,
        lines: &[Line<'_>],
        may_have_header: bool,
    ) -> Result<(Map, Arrangement), Error> {
        let arrangement = Arrangement::guess(lines, &self.legend, may_have_header)?;
        match self.parse(lines, &arrangement) {
            Ok(map) => Ok((map, arrangement)),
            Err(error) => Err(self.restate(error, lines, arrangement)),
        }
    }
}
