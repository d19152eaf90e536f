//! The legend: which cells of a map are blocked, and which are free.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::Format;
use crate::Error;
use crate::characters::{is_combining, is_variation_selector, is_visible, without_emoji_selectors};
use crate::error::Problem;

#[derive(Clone, Default)]
pub(super) struct Legend {
    /// Whether each character is free, by code point. It is `None` if the character has no meaning.
    characters: Vec<Option<bool>>,
    /// The same for cells that are empty, or longer than one character.
    words: BTreeMap<String, bool>,
    /// Whether a cell is a whole field between separators, and not a single character.
    pub(super) has_lists: bool,
    /// Whether spaces are squares. Lines are then not trimmed or split, and may differ in length.
    pub(super) draws_spaces: bool,
    /// Whether an empty field is a square.
    pub(super) has_empty_cell: bool,
    /// A bit for each character that may stand between cells, by code point. A character of the
    /// legend never does.
    separators: u64,
}

impl Legend {
    /// Each of `goals` is free, unless `format` says otherwise.
    pub(super) fn new(format: &Format, goals: &[char]) -> Result<Self, Error> {
        let mut legend = Self::default();
        let singly = |text| without_emoji_selectors(text).chars().map(String::from).collect();
        let listed =
            |cells: &[String]| cells.iter().map(|cell| without_emoji_selectors(cell)).collect();
        let settings: [(_, Vec<_>, _); 4] = [
            ("walls", singly(&format.walls), false),
            ("wall_cells", listed(&format.wall_cells), false),
            ("floor", singly(&format.floor), true),
            ("floor_cells", listed(&format.floor_cells), true),
        ];
        for (setting, cells, is_free) in settings {
            let is_list = setting.ends_with("_cells");
            for (item, cell) in cells.into_iter().enumerate() {
                legend.has_lists |= is_list;
                let problem = match cell
                    .chars()
                    .find(|&c| matches!(c, '\n' | '\r') || is_variation_selector(c))
                {
                    Some(end @ ('\n' | '\r')) => Problem::LineEndInLegend(end),
                    Some(selector) => Problem::SelectorInLegend(selector),
                    None if is_list && cell.trim() != cell => Problem::PaddedCell(cell),
                    None if legend.add(&cell, is_free) == is_free => continue,
                    // The emoji for 0 and 1 both end in the same combining character.
                    None => match cell.parse() {
                        Ok(symbol) if is_combining(symbol) => Problem::CombiningSquare(symbol),
                        _ => Problem::WallAndFloor(cell),
                    },
                };
                return Err(Error::in_item(setting, item, problem));
            }
        }
        legend.add("#", false);
        for symbol in goals.iter().chain(&['.']) {
            legend.add(&symbol.to_string(), true);
        }
        legend.draws_spaces = legend.has(' ') && !legend.has_lists;
        legend.has_empty_cell = legend.knows("");
        let is_unused =
            |&c: &char| !legend.has(c) && legend.words.keys().all(|word| !word.contains(c));
        legend.separators = ";,\t "
            .chars()
            .filter(|c| is_unused(c) && !legend.draws_spaces)
            .map(|c| 1 << c as u32)
            .sum();
        Ok(legend)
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
    pub(super) fn look_up(&self, cell: &str) -> (Option<char>, Option<bool>) {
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

    pub(super) fn knows(&self, cell: &str) -> bool {
        self.look_up(cell).1.is_some()
    }

    pub(super) fn has(&self, symbol: char) -> bool {
        let known = self.characters.as_slice();
        (symbol as usize) < known.len() && known[symbol as usize].is_some()
    }

    pub(super) fn is_wall(&self, symbol: char) -> bool {
        self.characters.get(symbol as usize) == Some(&Some(false))
    }

    pub(super) fn has_words(&self) -> bool {
        self.words.keys().any(|word| !word.is_empty())
    }

    pub(super) fn separates(&self, symbol: char) -> bool {
        (symbol as u32) < u64::BITS && self.separators >> symbol as u32 & 1 == 1
    }

    /// Compares how many of a line's visible characters the legend has, and how many it lacks.
    /// Separators do not count, and a field that is a cell counts in full.
    pub(super) fn known_share(&self, line: &str) -> Ordering {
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
