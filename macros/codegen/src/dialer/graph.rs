//! The moves between keys, and the plain DP that counts numbers along them.

use super::keypad::Key;
use crate::piece::FittedPiece;

/// The keys that are not blocked.
pub(super) struct Graph {
    pub(super) symbols: Vec<char>,
    /// For each key, the keys one leap away. Every move works both ways.
    pub(super) moves: Vec<Vec<usize>>,
    pub(super) starts: Vec<usize>,
}

impl Graph {
    pub(super) fn new(keys: &[Key], piece: &FittedPiece, starts: Vec<usize>) -> Self {
        let linked = |a: &Key, b: &Key| piece.joins((a.x, a.y), (b.x, b.y));
        let moves = keys
            .iter()
            .map(|from| (0..keys.len()).filter(|&to| linked(from, &keys[to])).collect())
            .collect();
        Self { symbols: keys.iter().map(|key| key.symbol).collect(), moves, starts }
    }

    /// The counts from `starts` for lengths 1, 2, 3 and so on, modulo `modulus`.
    pub(super) fn counts(&self, starts: &[usize], modulus: u32) -> impl Iterator<Item = u32> {
        self.run_dp(starts, move |keys, ways: &[u32]| {
            let sum: u64 = keys.iter().map(|&key| u64::from(ways[key])).sum();
            u32::try_from(sum % u64::from(modulus)).ok()
        })
    }

    /// The counts for lengths 1, 2, 3 and so on, until one overflows.
    pub(super) fn exact_counts(&self) -> impl Iterator<Item = u128> {
        self.run_dp(&self.starts, |keys, ways| {
            keys.iter().try_fold(0_u128, |sum, &key| sum.checked_add(ways[key]))
        })
    }

    /// `ways[key]` is how many numbers of the current length end on `key`, so none overflows before
    /// their total does. `sum` adds them up over some keys.
    fn run_dp<T: From<bool>>(
        &self,
        starts: &[usize],
        sum: impl Fn(&[usize], &[T]) -> Option<T>,
    ) -> impl Iterator<Item = T> {
        let all: Vec<_> = (0..self.moves.len()).collect();
        let mut next: Option<Vec<T>> =
            Some(all.iter().map(|key| starts.contains(key).into()).collect());
        std::iter::from_fn(move || {
            let ways = next.take()?;
            next = self.moves.iter().map(|keys| sum(keys, &ways)).collect();
            sum(&all, &ways)
        })
    }
}
