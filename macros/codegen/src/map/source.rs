//! Where a board comes from.

use std::path::PathBuf;

use super::rows::{self, Origin, Row};
use super::{Legend, Limit, Map, file, text};
use crate::Error;

/// A board as the user gave it.
#[derive(Clone, Debug)]
pub(crate) enum Source {
    Size {
        width: usize,
        height: usize,
    },
    Rows(Vec<String>),
    /// `None` if it was too long to be worth a copy.
    Text(Option<String>),
    File(PathBuf),
}

impl Source {
    pub(crate) fn text(text: &str) -> Self {
        Self::Text((text.len() <= file::MAX_BYTES).then(|| text.into()))
    }

    pub(crate) fn read(&self, legend: &Legend, limit: &Limit) -> Result<Map, Error> {
        match self {
            &Self::Size { width, height } => open(width, height, legend, limit),
            Self::Rows(texts) => {
                let rows = texts.iter().zip(1..).map(|(text, line)| {
                    Ok(Row { text, line, indent: 0, cells: rows::cells(text.chars()) })
                });
                let rows = rows::collect(rows, limit)?;
                rows::check_symbols(&rows, legend, Origin::List)?;
                rows::draw(&rows, legend, limit, Origin::List)
            }
            Self::Text(text) => {
                text::read(text.as_ref().ok_or_else(file::too_long)?, legend, limit, Origin::Text)
            }
            Self::File(path) => file::load(path)
                .and_then(|text| text::read(&text, legend, limit, Origin::File))
                .map_err(|error| self.locate(error)),
        }
    }

    /// Says which file a mistake is about, if the map is in one.
    pub(crate) fn locate(&self, error: Error) -> Error {
        if let Self::File(path) = self { error.in_file(path) } else { error }
    }
}

/// A board with every square free.
fn open(width: usize, height: usize, legend: &Legend, limit: &Limit) -> Result<Map, Error> {
    if let Some(key) = legend.key {
        let message = format!(
            "`{key}` lists characters of a map, and this board has none; remove it, or list \
             squares in `blocked`"
        );
        return Err(Error::new(key, message));
    }
    let key = if width == 0 || (width >= height && height != 0) { "width" } else { "height" };
    let free = vec![true; limit.check(key, width, height)?];
    Ok(Map { width, height, free, symbols: Vec::new(), markers: Vec::new() })
}
