//! Where a board comes from, and the settings for reading it.

use std::fs::File;
use std::io::Read;
use std::path::{self, Path, PathBuf};

use super::arrangement::Arrangement;
use super::legend::Legend;
use super::lines::{self, Line};
use super::parser::{Origin, Parser};
use super::{Map, levels};
use crate::Error;
use crate::characters::without_emoji_selectors;
use crate::error::{Doubt, Problem};
use crate::limit::Limit;

const MAX_BYTES: usize = 16 << 20;

/// A board as the user gave it.
#[derive(Clone, Debug)]
pub(crate) enum Source {
    Size(usize, usize),
    Rows(Vec<String>),
    /// `None` if the text was past the limit, and so was not copied.
    Text(Option<String>),
    File(PathBuf),
}

/// The settings that say how a map is written.
#[derive(Clone, Debug, Default)]
pub(crate) struct Format {
    pub(crate) walls: String,
    pub(crate) floor: String,
    pub(crate) wall_cells: Vec<String>,
    pub(crate) floor_cells: Vec<String>,
    pub(crate) skip_lines: Option<usize>,
    pub(crate) comments: Vec<String>,
    /// The names of the doubts that are turned off.
    pub(crate) allow: Vec<String>,
    pub(crate) outside_blocked: Option<bool>,
}

impl Format {
    pub(super) fn allows(&self, doubt: Doubt) -> bool {
        self.allow.iter().any(|name| name == doubt.name())
    }

    /// Refuses an unknown doubt, and any setting that has no effect on `source`.
    fn check(&self, source: &Source) -> Result<(), Error> {
        let is_text = matches!(source, Source::Text(_) | Source::File(_));
        let is_drawn = !matches!(source, Source::Size(..));
        let misplaced = [
            ("walls", !is_drawn && !self.walls.is_empty(), Problem::NeedsAMap),
            ("floor", !is_drawn && !self.floor.is_empty(), Problem::NeedsAMap),
            ("wall_cells", !is_text && !self.wall_cells.is_empty(), Problem::NeedsText),
            ("floor_cells", !is_text && !self.floor_cells.is_empty(), Problem::NeedsText),
            ("skip_lines", !is_text && self.skip_lines.is_some(), Problem::NeedsText),
            ("comments", !is_text && !self.comments.is_empty(), Problem::NeedsText),
            ("allow", !is_text && !self.allow.is_empty(), Problem::NeedsText),
            ("outside_blocked", !is_drawn && self.outside_blocked.is_some(), Problem::NeedsAMap),
        ];
        if let Some(item) = self.allow.iter().position(|name| !Doubt::NAMES.contains(&&**name)) {
            return Err(Error::in_item(
                "allow",
                item,
                Problem::NotADoubt(self.allow[item].clone()),
            ));
        }
        let first = misplaced.into_iter().find(|&(_, is_misplaced, _)| is_misplaced);
        first.map_or(Ok(()), |(setting, _, problem)| Err(Error::new(setting, problem)))
    }
}

impl Source {
    pub(crate) fn text(text: &str) -> Self {
        Self::Text((text.len() <= MAX_BYTES).then(|| text.into()))
    }

    /// Returns one map, or with `is_pack` one for each level. Each of `goals` is free by default.
    pub(crate) fn read(
        &self,
        format: &Format,
        goals: &[char],
        limit: Limit,
        is_pack: bool,
    ) -> Result<Vec<Map>, Error> {
        format.check(self)?;
        let legend = Legend::new(format, goals)?;
        let (text, origin) = match self {
            &Self::Size(width, height) => {
                let setting =
                    if width == 0 || (width >= height && height != 0) { "width" } else { "height" };
                let squares = limit
                    .check((width, height))
                    .map_err(|fault| Error::new(setting, Problem::BadSize(fault)))?;
                let (free, symbols) = (vec![true; squares], Vec::new());
                return Ok(vec![Map { width, height, free, symbols, line: 1 }]);
            }
            Self::Rows(rows) => {
                let rows: Vec<_> = rows.iter().map(|row| without_emoji_selectors(row)).collect();
                let lines: Vec<_> =
                    rows.iter().zip(1..).map(|(row, number)| Line::new(row, number)).collect();
                let parser = Parser { legend, limit, origin: Origin::MacroList };
                return Ok(vec![parser.parse(&lines, &Arrangement::plain(&lines))?]);
            }
            Self::Text(text) => {
                (text.clone().ok_or(Error::new("map", Problem::TextTooLong)), Origin::String)
            }
            Self::File(path) => (load(path).and_then(refuse_binary), Origin::File),
        };
        let parser = Parser { legend, limit, origin };
        text.and_then(|text| {
            levels::read(&without_emoji_selectors(&text), format, &parser, is_pack)
        })
        .map_err(|error| self.locate(error))
    }

    /// Adds the file's name to an error, if the map is in a file.
    pub(crate) fn locate(&self, error: Error) -> Error {
        if let Self::File(path) = self { error.in_file(path.clone()) } else { error }
    }
}

fn load(path: &Path) -> Result<String, Error> {
    crate::watch::map_file(path);
    let mut bytes = Vec::new();
    // A pipe or a device has no length to check beforehand.
    let read =
        File::open(path).and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    if let Err(error) = read {
        let tried = path::absolute(path).ok().filter(|absolute| absolute != path);
        return Err(Error::new("map", Problem::Unreadable { tried, cause: error.to_string() }));
    }
    let to_unit = match bytes[..] {
        _ if bytes.len() > MAX_BYTES => return Err(Error::new("map", Problem::TextTooLong)),
        [0xff, 0xfe, ..] if bytes.len() % 2 == 0 => u16::from_le_bytes,
        [0xfe, 0xff, ..] if bytes.len() % 2 == 0 => u16::from_be_bytes,
        _ => {
            return String::from_utf8(bytes).map_err(|error| {
                let valid =
                    String::from_utf8_lossy(&error.as_bytes()[..error.utf8_error().valid_up_to()]);
                Error::in_map(lines::position_after(&valid), Problem::NotText)
            });
        }
    };
    let units: Vec<_> = bytes.chunks_exact(2).map(|pair| to_unit([pair[0], pair[1]])).collect();
    String::from_utf16(&units).map_err(|_| Error::new("map", Problem::NotText))
}

/// No map has a NUL. It would otherwise be reported as an unknown square.
fn refuse_binary(text: String) -> Result<String, Error> {
    match text.find('\0') {
        Some(nul) => Err(Error::in_map(lines::position_after(&text[..nul]), Problem::NotText)),
        None => Ok(text),
    }
}
