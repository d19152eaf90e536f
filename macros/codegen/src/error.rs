//! The one error type.

use std::fmt;
use std::path::Path;

/// A mistake in a table's description.
///
/// The message names the cause and the fix, and any file, line and column, counted from
/// 1. `Debug` prints the same text, so `unwrap` and `?` in a build script read well.
///
/// ```
/// use knight_tables_codegen::BoardSpec;
///
/// let error = BoardSpec::from_map("...\n.x.").generate().unwrap_err();
/// assert!(error.to_string().starts_with("the map has 'x' at row 2, column 2"));
/// ```
#[derive(Clone)]
pub struct Error {
    key: &'static str,
    index: Option<usize>,
    message: String,
}

impl Error {
    /// Blames the value of the macro key `key`.
    pub(crate) fn new(key: &'static str, message: impl Into<String>) -> Self {
        Self { key, index: None, message: message.into() }
    }

    /// Blames one item of the list under `key`.
    pub(crate) fn at(key: &'static str, index: usize, message: impl Into<String>) -> Self {
        Self { index: Some(index), ..Self::new(key, message) }
    }

    /// Names the file that the map is in, and moves any blame from `map` to `file`.
    pub(crate) fn in_file(self, path: &Path) -> Self {
        let key = if self.key == "map" { "file" } else { self.key };
        Self { key, message: format!("{}: {}", path.display(), self.message), ..self }
    }

    /// The macro key at fault, and the item at fault if its value is a list.
    #[doc(hidden)]
    #[must_use]
    pub fn culprit(&self) -> (&'static str, Option<usize>) {
        (self.key, self.index)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}
