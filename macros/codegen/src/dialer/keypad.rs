//! Checks a keypad, and the keys named on it.

use std::collections::BTreeSet;

use crate::characters::{is_star_or_hash, is_visible};
use crate::error::{Place, Problem};
use crate::{Error, rectangle};

/// The most cells in a keypad's grid, gaps included.
pub(super) const MAX_CELLS: usize = 1024;

/// The run-time fallback has room for a recurrence of this order.
const MAX_KEYS: usize = 32;

const GAP: char = ' ';

#[derive(Clone, Copy)]
pub(super) struct Key {
    pub(super) symbol: char,
    pub(super) x: usize,
    pub(super) y: usize,
}

impl Key {
    fn place(&self) -> Place {
        Place(self.y + 1, self.x + 1)
    }
}

/// The keys of a checked keypad, in reading order.
pub(super) struct Keypad(Vec<Key>);

impl Keypad {
    pub(super) fn new(rows: &[String]) -> Result<Self, Error> {
        let lengths = || rows.iter().map(|row| row.chars().count());
        let cells = lengths().sum();
        if cells > MAX_CELLS {
            return Err(Error::new("keypad", Problem::KeypadTooLarge { cells, limit: MAX_CELLS }));
        }
        let mut pad = Self(Vec::new());
        for (y, row) in rows.iter().enumerate() {
            for (x, symbol) in row.chars().enumerate().filter(|&(_, symbol)| symbol != GAP) {
                pad.add(Key { symbol, x, y })
                    .map_err(|problem| Error::in_item("keypad", y, problem))?;
            }
        }
        rectangle::check(&(1..).zip(lengths()).collect::<Vec<_>>(), false)
            .map_err(|(row, problem)| Error::in_item("keypad", row - 1, problem))?;
        if pad.0.is_empty() {
            return Err(Error::new("keypad", Problem::NoKeys));
        }
        pad.check_spacing()?;
        Ok(pad)
    }

    fn add(&mut self, key: Key) -> Result<(), Problem> {
        if !is_visible(key.symbol) {
            Err(Problem::InvisibleKey(key.symbol, key.place()))
        } else if let Some(first) = self.find(key.symbol) {
            Err(Problem::RepeatedKey(key.symbol, first.place(), key.place()))
        } else if self.0.len() == MAX_KEYS {
            Err(Problem::TooManyKeys { key: key.symbol, place: key.place(), limit: MAX_KEYS })
        } else {
            self.0.push(key);
            Ok(())
        }
    }

    /// Refuses keys that are spaced out for looks, because the gaps would change every move.
    fn check_spacing(&self) -> Result<(), Error> {
        if let Some(y) = first_hole(self.0.iter().map(|key| key.y).collect()) {
            return Err(Error::in_item("keypad", y, Problem::RowOfGaps(y + 1)));
        }
        if let Some(x) = first_hole(self.0.iter().map(|key| key.x).collect()) {
            return Err(Error::new("keypad", Problem::ColumnOfGaps(x + 1)));
        }
        Ok(())
    }

    fn find(&self, symbol: char) -> Option<&Key> {
        self.0.iter().find(|key| key.symbol == symbol)
    }

    fn check_on_pad(&self, setting: &'static str, symbols: &str) -> Result<(), Error> {
        let absent = symbols.chars().find(|&symbol| self.find(symbol).is_none());
        absent.map_or(Ok(()), |symbol| Err(Error::new(setting, Problem::NotOnKeypad(symbol))))
    }

    /// Returns the keys that may be dialed.
    pub(super) fn open_keys(&self, blocked: Option<&str>) -> Result<Vec<Key>, Error> {
        let stars_and_hashes = || self.0.iter().filter(|key| is_star_or_hash(key.symbol));
        if let (None, Some(key)) = (blocked, stars_and_hashes().next()) {
            let all = stars_and_hashes().map(|key| key.symbol).collect();
            return Err(Error::in_item(
                "keypad",
                key.y,
                Problem::BlockedNotStated(key.symbol, key.place(), all),
            ));
        }
        let blocked = blocked.unwrap_or_default();
        self.check_on_pad("blocked", blocked)?;
        let open: Vec<_> =
            self.0.iter().copied().filter(|key| !blocked.contains(key.symbol)).collect();
        if open.is_empty() {
            return Err(Error::new("blocked", Problem::AllKeysBlocked));
        }
        Ok(open)
    }

    /// Returns the indices in `open` of the keys that a number may start with.
    pub(super) fn starts(&self, open: &[Key], start: Option<&str>) -> Result<Vec<usize>, Error> {
        let Some(start) = start else { return Ok((0..open.len()).collect()) };
        if start.is_empty() {
            return Err(Error::new("start", Problem::NoStartKeys));
        }
        self.check_on_pad("start", start)?;
        if let Some(symbol) = start.chars().find(|&c| open.iter().all(|key| key.symbol != c)) {
            return Err(Error::new("start", Problem::StartKeyBlocked(symbol)));
        }
        Ok((0..open.len()).filter(|&index| start.contains(open[index].symbol)).collect())
    }
}

/// The lowest number that is missing between two members of `used`.
fn first_hole(mut used: BTreeSet<usize>) -> Option<usize> {
    let (first, last) = (used.pop_first()?, used.pop_last()?);
    (first + 1..last).find(|number| !used.contains(number))
}
