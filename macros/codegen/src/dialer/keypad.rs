//! Checks a keypad, and the keys named on it.

use std::collections::BTreeSet;

use super::grid::{self, Cell};
use super::symbols::{is_star_or_hash, is_visible};
use crate::Error;

/// The most cells in a keypad's grid, gaps included.
pub(super) const MAX_CELLS: usize = 1024;

/// The run-time fallback has room for a recurrence of this order.
const MAX_KEYS: usize = 32;

const GAP: char = ' ';

/// The keys of a checked keypad, in reading order.
pub(super) struct Keypad(Vec<Cell>);

impl Keypad {
    pub(super) fn new(rows: &[String]) -> Result<Self, Error> {
        let cells = grid::cells(rows).count();
        if cells > MAX_CELLS {
            let message = format!(
                "the keypad has {cells} cells, past the limit of {MAX_CELLS}; use a smaller grid"
            );
            return Err(Error::new("keypad", message));
        }
        let mut pad = Self(Vec::new());
        for key in grid::cells(rows).filter(|cell| cell.symbol != GAP) {
            pad.check_new_key(key).map_err(|message| Error::at("keypad", key.y, message))?;
            pad.0.push(key);
        }
        grid::check_rectangle(rows)?;
        if pad.0.is_empty() {
            let message = "the keypad has no key to dial; add rows such as \"123\"";
            return Err(Error::new("keypad", message));
        }
        pad.check_spacing()?;
        Ok(pad)
    }

    fn check_new_key(&self, key: Cell) -> Result<(), String> {
        let (symbol, place) = (key.symbol, key.place());
        if !is_visible(symbol) {
            Err(format!(
                "the keypad has the invisible or combining character '{}' at {place}; use one \
                 visible character for a key and a plain space for a gap",
                symbol.escape_default()
            ))
        } else if let Some(first) = self.find(symbol) {
            Err(format!(
                "the key {symbol:?} is at {} and again at {place}; give each key its own \
                 character, and use a space for a gap",
                first.place()
            ))
        } else if self.0.len() == MAX_KEYS {
            Err(format!(
                "the key {symbol:?} at {place} is past the limit of {MAX_KEYS} keys, blocked ones \
                 included; remove keys, or turn blocked ones into spaces"
            ))
        } else {
            Ok(())
        }
    }

    /// Refuses keys spaced out for looks, which would change every leap.
    fn check_spacing(&self) -> Result<(), Error> {
        if let Some(y) = first_hole(self.0.iter().map(|key| key.y).collect()) {
            let message =
                format!("row {} of the keypad is all gaps, between keys; remove it", y + 1);
            return Err(Error::at("keypad", y, message));
        }
        if let Some(x) = first_hole(self.0.iter().map(|key| key.x).collect()) {
            let message = format!(
                "column {} of the keypad is all gaps, between keys; write keys side by side, as \
                 in \"123\"",
                x + 1
            );
            return Err(Error::new("keypad", message));
        }
        Ok(())
    }

    fn find(&self, symbol: char) -> Option<&Cell> {
        self.0.iter().find(|key| key.symbol == symbol)
    }

    fn check_named(&self, setting: &'static str, symbols: &str) -> Result<(), Error> {
        match symbols.chars().find(|&symbol| self.find(symbol).is_none()) {
            None => Ok(()),
            Some(symbol) => {
                let message = format!(
                    "`{setting}` names {symbol:?}, which is not on the keypad; list only its \
                     keys, with nothing between them"
                );
                Err(Error::new(setting, message))
            }
        }
    }

    /// The keys that may be dialed.
    pub(super) fn open_keys(&self, blocked: Option<&str>) -> Result<Vec<Cell>, Error> {
        let doubtful = self.0.iter().find(|key| is_star_or_hash(key.symbol));
        if let (None, Some(key)) = (blocked, doubtful) {
            let all: String =
                self.0.iter().map(|key| key.symbol).filter(|&c| is_star_or_hash(c)).collect();
            let message = format!(
                "the keypad has {:?} at {}, and `blocked` is not stated; set `blocked` to \
                 {all:?} to keep such keys from being dialed, or to \"\" to dial them",
                key.symbol,
                key.place()
            );
            return Err(Error::at("keypad", key.y, message));
        }
        let blocked = blocked.unwrap_or_default();
        self.check_named("blocked", blocked)?;
        let open: Vec<_> =
            self.0.iter().copied().filter(|key| !blocked.contains(key.symbol)).collect();
        if open.is_empty() {
            let message = "`blocked` leaves no key to dial; unblock at least one";
            return Err(Error::new("blocked", message));
        }
        Ok(open)
    }

    /// The indices in `open` of the keys that a number may start with.
    pub(super) fn starts(&self, open: &[Cell], start: Option<&str>) -> Result<Vec<usize>, Error> {
        let Some(start) = start else { return Ok((0..open.len()).collect()) };
        if start.is_empty() {
            let message = "`start` is empty; name a key, or leave `start` out to start anywhere";
            return Err(Error::new("start", message));
        }
        self.check_named("start", start)?;
        if let Some(symbol) = start.chars().find(|&c| open.iter().all(|key| key.symbol != c)) {
            let message =
                format!("the `start` key {symbol:?} is blocked; remove it from one of the two");
            return Err(Error::new("start", message));
        }
        Ok((0..open.len()).filter(|&index| start.contains(open[index].symbol)).collect())
    }
}

/// The lowest number that is missing between two members of `used`.
fn first_hole(mut used: BTreeSet<usize>) -> Option<usize> {
    let (first, last) = (used.pop_first()?, used.pop_last()?);
    (first + 1..last).find(|number| !used.contains(number))
}
