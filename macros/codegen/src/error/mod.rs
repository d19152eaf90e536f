//! The one error type. It is plain data, which only [`wording`] turns into text.

mod doubt;
mod excerpt;
mod problem;
mod syntax;
mod wording;

use std::fmt;
use std::path::PathBuf;

pub(crate) use self::doubt::Doubt;
pub(crate) use self::problem::{Place, Problem, Sides};
pub use self::syntax::Syntax;
use crate::limit::BadSize;

/// A mistake in a table's description.
///
/// The message names the cause. If the mistake is in a map, it also names the file, the level, and
/// the line and column, and shows the lines around it. `Debug` prints the same text, so that
/// `unwrap` and `?` in a build script give a readable message.
///
/// ```
/// use knight_tables_codegen::BoardSpec;
///
/// let error = BoardSpec::from_map("...\n.x.").generate().unwrap_err();
/// assert!(error.to_string().starts_with("the map has 'x' at row 2, column 2"));
/// ```
#[derive(Clone)]
pub struct Error(pub(crate) Box<Details>);

#[derive(Clone)]
pub(crate) struct Details {
    pub(crate) problem: Problem,
    /// The macro's setting that is at fault, and the item if its value is a list.
    setting: &'static str,
    item: Option<usize>,
    path: Option<PathBuf>,
    /// The level's number and its first line, both counted from 1.
    level: Option<(usize, usize)>,
    position: Option<(usize, usize)>,
    /// Another line that the reader must see to understand the mistake.
    pub(crate) related_line: Option<usize>,
    /// The numbered lines of a map that the message shows. It is empty unless the map is text.
    excerpt: String,
}

impl Error {
    pub(crate) fn new(setting: &'static str, problem: Problem) -> Self {
        Self(Box::new(Details {
            problem,
            setting,
            item: None,
            path: None,
            level: None,
            position: None,
            related_line: None,
            excerpt: String::new(),
        }))
    }

    /// Blames the size of the whole map.
    pub(crate) fn map_size(fault: BadSize) -> Self {
        Self::new("map", Problem::BadSize(fault))
    }

    /// Blames one item of the list under `setting`.
    pub(crate) fn in_item(setting: &'static str, item: usize, problem: Problem) -> Self {
        let mut error = Self::new(setting, problem);
        error.0.item = Some(item);
        error
    }

    /// Blames a line and column of the map. In a macro's list of rows, each line is an item.
    pub(crate) fn in_map((line, column): (usize, usize), problem: Problem) -> Self {
        let mut error = Self::in_item("map", line - 1, problem);
        error.0.position = Some((line, column));
        error
    }

    /// Blames a line that stands between two rows, of which the lower is on `next_row`.
    pub(crate) fn between_rows(line: usize, next_row: usize, problem: Problem) -> Self {
        let mut error = Self::in_map((line, 1), problem);
        error.0.related_line = Some(next_row);
        error
    }

    /// Shows these lines of the map, each of which comes with its number.
    pub(crate) fn showing<'a>(mut self, lines: impl Iterator<Item = (usize, &'a str)>) -> Self {
        self.0.excerpt = excerpt::draw(lines, self.0.position.unwrap_or_default());
        self
    }

    /// Names the file that the map is in, and moves any blame from `map` to `file`.
    pub(crate) fn in_file(mut self, path: PathBuf) -> Self {
        if self.0.setting == "map" {
            self.0.setting = "file";
        }
        self.0.path = Some(path);
        self
    }

    /// Names the level at `index`, which starts on `line`.
    pub(crate) fn in_level(mut self, index: usize, line: usize) -> Self {
        self.0.level = Some((index + 1, line));
        self.0.position.get_or_insert((line, 1));
        self
    }

    /// The line on which the level at fault starts.
    pub(crate) fn level_line(&self) -> Option<usize> {
        self.0.level.map(|(_, line)| line)
    }

    /// The line and column of the mistake in the map's text, both counted from 1. It is `None` if
    /// the mistake is not at one place in a map.
    ///
    /// ```
    /// use knight_tables_codegen::BoardSpec;
    ///
    /// let error = BoardSpec::from_map("A title\n....\n..x.").read().unwrap_err();
    /// assert_eq!(error.position(), Some((3, 3)));
    /// ```
    #[must_use]
    pub fn position(&self) -> Option<(usize, usize)> {
        self.0.position
    }

    /// The macro's setting that is at fault, and the item if its value is a list.
    #[doc(hidden)]
    #[must_use]
    pub fn culprit(&self) -> (&'static str, Option<usize>) {
        (self.0.setting, self.0.item)
    }

    /// The message, with its settings written in `syntax`.
    #[doc(hidden)]
    #[must_use]
    pub fn message(&self, syntax: Syntax) -> String {
        wording::message(&self.0, syntax)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Syntax::BuildScript))
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}
