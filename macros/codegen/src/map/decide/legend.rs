//! The legend: which cells of a map are blocked, and which are free.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use crate::Error;
use crate::characters::{
    DELIMITERS, is_combining, is_variation_selector, is_visible, without_emoji_selectors,
};
use crate::error::Problem;
use crate::map::Format;

#[derive(Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate fact about the cells")]
pub(crate) struct Legend {
    /// Whether each character is free, by code point. It is `None` if the character has no meaning.
    characters: Vec<Option<bool>>,
    /// The same for cells that are empty, or longer than one character.
    words: BTreeMap<String, bool>,
    /// Whether a cell is a whole field between separators, and not a single character.
    pub(crate) has_lists: bool,
    /// Whether spaces are squares. Lines are then not trimmed or split, and may differ in length.
    pub(crate) draws_spaces: bool,
    /// Whether an empty field is a square.
    pub(crate) has_empty_cell: bool,
    /// Whether some cell has several characters.
    pub(crate) has_words: bool,
    /// Whether quotation marks may stand around a cell, since the legend has none.
    pub(crate) removes_marks: bool,
    /// A bit for each character that may stand between cells, by code point. A character of the
    /// legend never does.
    separators: u64,
}

impl Legend {
    /// Each of `goals` is free, unless `format` says otherwise.
    pub(crate) fn new(format: &Format, goals: &[char]) -> Result<Self, Error> {
        let mut legend = Self {
            has_lists: !(format.wall_cells.is_empty() && format.floor_cells.is_empty()),
            ..Self::default()
        };
        legend.add_characters("walls", &format.walls, false)?;
        legend.add_list("wall_cells", &format.wall_cells, false)?;
        legend.add_characters("floor", &format.floor, true)?;
        legend.add_list("floor_cells", &format.floor_cells, true)?;
        legend.add("#", false);
        for symbol in goals.iter().chain(&['.']) {
            legend.add(&symbol.to_string(), true);
        }

        legend.draws_spaces = legend.has(' ') && !legend.has_lists;
        legend.has_empty_cell = legend.knows("");
        legend.has_words = legend.words.keys().any(|word| !word.is_empty());
        legend.removes_marks = !legend.uses('"');
        if !legend.draws_spaces {
            let unused = DELIMITERS.iter().copied().filter(|&c| !legend.uses(c));
            legend.separators = unused.map(|c| 1 << c as u32).sum();
        }
        Ok(legend)
    }

    fn add_characters(
        &mut self,
        setting: &'static str,
        text: &str,
        is_free: bool,
    ) -> Result<(), Error> {
        for (item, symbol) in without_emoji_selectors(text).chars().enumerate() {
            let cell = symbol.to_string();
            let result = check_characters(&cell).and_then(|()| self.add_stated(cell, is_free));
            result.map_err(|problem| Error::in_item(setting, item, problem))?;
        }
        Ok(())
    }

    fn add_list(
        &mut self,
        setting: &'static str,
        cells: &[String],
        is_free: bool,
    ) -> Result<(), Error> {
        for (item, cell) in cells.iter().enumerate() {
            let cell = without_emoji_selectors(cell);
            let blame = |problem| Error::in_item(setting, item, problem);
            check_characters(&cell).map_err(blame)?;
            if cell.trim() != cell {
                return Err(blame(Problem::PaddedCell(cell)));
            }
            self.add_stated(cell, is_free).map_err(blame)?;
        }
        Ok(())
    }

    /// Adds a cell that the user gave, and fails if it already has the other meaning.
    fn add_stated(&mut self, cell: String, is_free: bool) -> Result<(), Problem> {
        if self.add(&cell, is_free) == is_free {
            return Ok(());
        }
        match cell.parse() {
            // The emoji for 0 and 1 both end in the same combining character.
            Ok(symbol) if is_combining(symbol) => Err(Problem::CombiningSquare(symbol)),
            _ => Err(Problem::WallAndFloor(cell)),
        }
    }

    /// Whether a character is a cell, or part of one.
    pub(crate) fn uses(&self, symbol: char) -> bool {
        self.has(symbol) || self.words.keys().any(|word| word.contains(symbol))
    }

    /// Gives a cell a meaning unless it has one, and returns whether it is free.
    fn add(&mut self, cell: &str, is_free: bool) -> bool {
        let Ok(symbol) = cell.parse::<char>() else {
            return *self.words.entry(cell.into()).or_insert(is_free);
        };
        self.characters.resize(self.characters.len().max(symbol as usize + 1), None);
        *self.characters[symbol as usize].get_or_insert(is_free)
    }

    /// Returns the cell's character if it is a single one, and whether the cell is free.
    pub(crate) fn look_up(&self, cell: &str) -> (Option<char>, Option<bool>) {
        // Macros run unoptimised, where parsing every cell would double the time for a large map.
        let symbol =
            if let &[byte] = cell.as_bytes() { Some(byte as char) } else { cell.parse().ok() };
        match (symbol, &self.characters[..]) {
            (Some(c), known) => {
                (symbol, if (c as usize) < known.len() { known[c as usize] } else { None })
            }
            (None, _) => (None, self.words.get(cell).copied()),
        }
    }

    pub(crate) fn knows(&self, cell: &str) -> bool {
        self.look_up(cell).1.is_some()
    }

    pub(crate) fn has(&self, symbol: char) -> bool {
        let known = self.characters.as_slice();
        (symbol as usize) < known.len() && known[symbol as usize].is_some()
    }

    pub(crate) fn is_wall(&self, symbol: char) -> bool {
        self.characters.get(symbol as usize) == Some(&Some(false))
    }

    /// Whether a character at either end of a field is not part of its cell.
    pub(crate) fn pads(&self, symbol: char) -> bool {
        symbol.is_whitespace() && (self.has_lists || !self.has(symbol))
    }

    pub(crate) fn separates(&self, symbol: char) -> bool {
        (symbol as u32) < u64::BITS && self.separators >> symbol as u32 & 1 == 1
    }

    /// Whether each character of a line must be a cell, since nothing in it could separate two.
    pub(crate) fn is_a_drawing(&self, line: &str) -> bool {
        !self.has_words && !DELIMITERS.iter().any(|&c| self.separates(c) && line.contains(c))
    }

    /// Compares how many of a line's visible characters the legend has, and how many it lacks.
    /// Separators do not count, and a field that is a cell counts in full.
    pub(crate) fn known_share(&self, line: &str) -> Ordering {
        let mut lead = 0;
        for field in line.split(|c| self.separates(c)) {
            let is_cell = self.knows(field);
            for symbol in field.chars().filter(|&c| is_visible(c)) {
                lead += if is_cell || self.has(symbol) { 1 } else { -1 };
            }
        }
        lead.cmp(&0)
    }
}

/// Refuses a cell that no map could have.
fn check_characters(cell: &str) -> Result<(), Problem> {
    cell.chars().try_for_each(|symbol| match symbol {
        '\n' | '\r' => Err(Problem::LineEndInLegend(symbol)),
        _ if is_variation_selector(symbol) => Err(Problem::SelectorInLegend(symbol)),
        _ => Ok(()),
    })
}
