//! What every step of the reader is given.

use super::Format;
use super::rows::Parser;

/// A whole text, and the settings that it is read with.
pub(super) struct Input<'a> {
    pub(super) text: &'a str,
    pub(super) format: &'a Format,
    pub(super) parser: &'a Parser,
    /// Whether blank lines and comments divide levels. If not, the text is one map.
    pub(super) is_pack: bool,
}
