//! Which characters of a map are blocked, and which are free.

use crate::Error;

pub(crate) struct Legend {
    /// By code point: whether the character is free, if it means anything.
    free: Vec<Option<bool>>,
    /// The key that added to the defaults, if any did.
    pub(super) key: Option<&'static str>,
}

impl Legend {
    /// `goal` is free, unless the rest says otherwise.
    pub(crate) fn new(walls: &str, floor: &str, goal: Option<char>) -> Result<Self, Error> {
        let mut legend = Self { free: Vec::new(), key: None };
        for (key, symbols, free) in [("walls", walls, false), ("floor", floor, true)] {
            for symbol in symbols.chars() {
                let fault = match symbol {
                    '\n' | '\r' => "ends a line; remove it",
                    _ if legend.add(symbol, free) != free => {
                        "is also in `walls`; remove it from one"
                    }
                    _ => continue,
                };
                return Err(Error::new(key, format!("`{key}` has {symbol:?}, which {fault}")));
            }
            legend.key = legend.key.or((!symbols.is_empty()).then_some(key));
        }
        legend.add('#', false);
        for symbol in goal.into_iter().chain(['.']) {
            legend.add(symbol, true);
        }
        Ok(legend)
    }

    /// Gives a character a meaning unless it has one, and returns whether it is free.
    fn add(&mut self, symbol: char, free: bool) -> bool {
        self.free.resize(self.free.len().max(symbol as usize + 1), None);
        *self.free[symbol as usize].get_or_insert(free)
    }

    pub(super) fn is_free(&self, symbol: char) -> Option<bool> {
        *self.free.get(symbol as usize)?
    }

    pub(super) fn has(&self, symbol: char) -> bool {
        self.is_free(symbol).is_some()
    }

    /// Whether spaces are squares. Nothing is then trimmed or split, and rows may be ragged.
    pub(super) fn draws_spaces(&self) -> bool {
        self.has(' ')
    }

    /// Whether a character may stand between cells.
    pub(super) fn separates(&self, symbol: char) -> bool {
        matches!(symbol, ' ' | '\t' | ',' | ';') && !self.has(symbol) && !self.draws_spaces()
    }
}
