//! Decides the boards of a text. Nothing here can see `allow`, so that setting changes no board.
//!
//! 1. [`lines`] splits the text into lines, [`comments`] picks out the comments, and [`levels`]
//!    groups the other lines.
//! 2. [`dialect`] chooses a level's delimiter, and [`level`] splits each line into a [`row`] of
//!    cells, with the help of [`fields`]. No later step splits a level's lines.
//! 3. [`arrangement`] finds which of those are the rows of the map, with the help of [`header`] and
//!    [`extent`].
//! 4. [`squares`] looks their cells up in the [`legend`], and [`finished`] collects the boards.
//!
//! These steps decide boards that users have stored, so their guesses cannot change.

pub(super) mod arrangement;
pub(super) mod comments;
pub(super) mod dialect;
mod extent;
mod fields;
pub(super) mod finished;
pub(super) mod header;
pub(super) mod legend;
pub(super) mod level;
pub(super) mod levels;
pub(super) mod lines;
pub(super) mod row;
pub(super) mod squares;

use self::legend::Legend;
use crate::limit::Limit;

/// What all the levels of a text have in common.
pub(crate) struct Rules {
    pub(crate) legend: Legend,
    pub(crate) limit: Limit,
    pub(crate) origin: Origin,
    /// Whether blank lines and comments divide levels. If not, the text is one map.
    pub(crate) is_pack: bool,
    pub(crate) skip_lines: Option<usize>,
    pub(crate) skip_columns: usize,
}

/// Where the rows were written.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Origin {
    MacroList,
    String,
    File,
}
