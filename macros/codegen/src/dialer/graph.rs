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

    /// For lengths 1, 2, 3 and so on, how many numbers start with each key, modulo `modulus`.
    ///
    /// Every move works both ways, so as many numbers end on a key as start with it.
    pub(super) fn counts_by_key(&self, modulus: u32) -> impl Iterator<Item = Vec<u32>> {
        self.run_dp(vec![1; self.moves.len()], move |keys, ways| Some(total(keys, ways, modulus)))
    }

    /// The counts from `starts` for lengths 1, 2, 3 and so on, modulo `modulus`.
    pub(super) fn counts(&self, starts: &[usize], modulus: u32) -> impl Iterator<Item = u32> {
        self.counts_by_key(modulus).map(move |row| total(starts, &row, modulus))
    }

    /// The counts for lengths 1, 2, 3 and so on, until one overflows. It follows the numbers from
    /// the start keys alone, so that no key's share overflows before their total does.
    pub(super) fn exact_counts(&self) -> impl Iterator<Item = u128> {
        let sum = |keys: &[usize], ways: &[u128]| {
            keys.iter().try_fold(0_u128, |sum, &key| sum.checked_add(ways[key]))
        };
        let all: Vec<_> = (0..self.moves.len()).collect();
        let first = all.iter().map(|key| self.starts.contains(key).into()).collect();
        self.run_dp(first, sum).map_while(move |ways| sum(&all, &ways))
    }

    /// Each item says how many numbers of one length end on each key. `sum` adds them up over some
    /// keys.
    fn run_dp<T>(
        &self,
        first: Vec<T>,
        sum: impl Fn(&[usize], &[T]) -> Option<T>,
    ) -> impl Iterator<Item = Vec<T>> {
        let longer = move |ways: &Vec<T>| self.moves.iter().map(|keys| sum(keys, ways)).collect();
        std::iter::successors(Some(first), longer)
    }
}

/// The sum of the counts of some keys.
pub(super) fn total(keys: &[usize], counts: &[u32], modulus: u32) -> u32 {
    let sum: u64 = keys.iter().map(|&key| u64::from(counts[key])).sum();
    u32::try_from(sum % u64::from(modulus)).expect("a residue is below the modulus")
}
