//! How a piece moves.

use std::collections::BTreeSet;

use crate::Error;

pub(crate) const KNIGHT: &[(u32, u32)] = &[(1, 2)];
const KING: &[(u32, u32)] = &[(0, 1), (1, 1)];

/// The leaps of a piece that the macros know by name.
#[doc(hidden)]
#[must_use]
pub fn named_piece(name: &str) -> Option<&'static [(u32, u32)]> {
    match name {
        "knight" => Some(KNIGHT),
        "king" => Some(KING),
        _ => None,
    }
}

/// A checked set of leaps, each held as (shorter side, longer side).
pub(crate) struct Piece(BTreeSet<(u32, u32)>);

impl Piece {
    pub(crate) fn new(leaps: &[(u32, u32)]) -> Result<Self, Error> {
        if leaps.is_empty() {
            let message = "`piece` has no leaps; give at least one, such as (1, 2)";
            return Err(Error::new("piece", message));
        }
        if let Some(index) = leaps.iter().position(|&leap| leap == (0, 0)) {
            let message = "the leap (0, 0) goes nowhere; remove it, or use one such as (1, 2)";
            return Err(Error::at("piece", index, message));
        }
        Ok(Self(leaps.iter().map(|&(a, b)| (a.min(b), a.max(b))).collect()))
    }

    /// Whether one leap covers `dx` columns and `dy` rows, in any direction.
    pub(crate) fn covers(&self, dx: usize, dy: usize) -> bool {
        match (u32::try_from(dx.min(dy)), u32::try_from(dx.max(dy))) {
            (Ok(short), Ok(long)) => self.0.contains(&(short, long)),
            _ => false,
        }
    }
}
