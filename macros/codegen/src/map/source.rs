//! Where a board comes from. This is the way into the reader.

use std::path::PathBuf;

use super::decide::arrangement::Arrangement;
use super::decide::legend::Legend;
use super::decide::lines::Line;
use super::decide::row::Row;
use super::decide::{Origin, Rules, squares};
use super::{Format, Map, file, read};
use crate::Error;
use crate::characters::without_emoji_selectors;
use crate::error::{Doubt, Problem};
use crate::limit::Limit;

/// A board as the user gave it.
#[derive(Clone, Debug)]
pub(crate) enum Source {
    Size(usize, usize),
    Rows(Vec<String>),
    /// `None` if the text was past the limit, and so was not copied.
    Text(Option<String>),
    File(PathBuf),
}

impl Source {
    pub(crate) fn text(text: &str) -> Self {
        Self::Text((text.len() <= file::MAX_BYTES).then(|| text.into()))
    }

    /// Returns one map, or with `is_pack` one for each level. Each of `goals` is free by default.
    pub(crate) fn read(
        &self,
        format: &Format,
        goals: &[char],
        limit: Limit,
        is_pack: bool,
    ) -> Result<Vec<Map>, Error> {
        check_doubts(&format.allow)?;
        self.check_settings_apply(format)?;
        let legend = Legend::new(format, goals)?;
        let (skip_lines, skip_columns) = (format.skip_lines, format.skip_columns.unwrap_or(0));
        let rules = |origin| Rules { legend, limit, origin, is_pack, skip_lines, skip_columns };
        let levels =
            |text: &str, rules| read::levels(&without_emoji_selectors(text), format, &rules);
        match self {
            &Self::Size(width, height) => Ok(vec![open_board(width, height, limit)?]),
            Self::Rows(rows) => Ok(vec![listed_rows(rows, &rules(Origin::MacroList))?]),
            Self::Text(Some(text)) => levels(text, rules(Origin::String)),
            Self::Text(None) => Err(Error::new("map", Problem::TextTooLong)),
            Self::File(path) => file::load(path)
                .and_then(|text| levels(&text, rules(Origin::File)))
                .map_err(|error| self.locate(error)),
        }
    }

    /// Adds the file's name to an error, if the map is in a file.
    pub(crate) fn locate(&self, error: Error) -> Error {
        if let Self::File(path) = self { error.in_file(path.clone()) } else { error }
    }

    /// Refuses any setting that would have no effect on this source.
    fn check_settings_apply(&self, format: &Format) -> Result<(), Error> {
        let is_text = matches!(self, Source::Text(_) | Source::File(_));
        let is_drawn = !matches!(self, Source::Size(..));
        let misplaced = [
            ("walls", !is_drawn && !format.walls.is_empty(), Problem::NeedsAMap),
            ("floor", !is_drawn && !format.floor.is_empty(), Problem::NeedsAMap),
            ("wall_cells", !is_text && !format.wall_cells.is_empty(), Problem::NeedsText),
            ("floor_cells", !is_text && !format.floor_cells.is_empty(), Problem::NeedsText),
            ("skip_lines", !is_text && format.skip_lines.is_some(), Problem::NeedsText),
            ("skip_columns", !is_text && format.skip_columns.is_some(), Problem::NeedsText),
            ("comments", !is_text && !format.comments.is_empty(), Problem::NeedsText),
            ("allow", !is_text && !format.allow.is_empty(), Problem::NeedsText),
            ("outside_blocked", !is_drawn && format.outside_blocked.is_some(), Problem::NeedsAMap),
        ];
        let first = misplaced.into_iter().find(|&(_, is_misplaced, _)| is_misplaced);
        first.map_or(Ok(()), |(setting, _, problem)| Err(Error::new(setting, problem)))
    }
}

fn check_doubts(names: &[String]) -> Result<(), Error> {
    match names.iter().position(|name| !Doubt::NAMES.contains(&name.as_str())) {
        Some(item) => Err(Error::in_item("allow", item, Problem::NotADoubt(names[item].clone()))),
        None => Ok(()),
    }
}

fn open_board(width: usize, height: usize, limit: Limit) -> Result<Map, Error> {
    // An error blames the side that is empty, or else the longer.
    let setting = if width == 0 || (width >= height && height != 0) { "width" } else { "height" };
    let squares = limit
        .check((width, height))
        .map_err(|fault| Error::new(setting, Problem::BadSize(fault)))?;
    Ok(Map { width, height, free: vec![true; squares], cells: Vec::new(), line: 1 })
}

/// The rows of a macro's `map` are taken exactly as written, so nothing is guessed.
fn listed_rows(rows: &[String], rules: &Rules) -> Result<Map, Error> {
    let rows: Vec<_> = rows.iter().map(|row| without_emoji_selectors(row)).collect();
    let split = |(text, number)| Row::split(Line::new(text, number), None, &rules.legend);
    let rows: Vec<_> = rows.iter().map(String::as_str).zip(1..).map(split).collect();
    squares::parse(&rows, &Arrangement { rows: 0..rows.len(), ..Arrangement::default() }, rules)
}
