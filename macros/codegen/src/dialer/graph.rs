//! The moves between keys, and the plain DP that counts numbers along them.

use super::grid::Cell;
use crate::piece::Piece;

pub(super) struct Graph {
    /// For each key, the keys one leap away.
    pub(super) moves: Vec<Vec<usize>>,
    starts: Vec<usize>,
}

impl Graph {
    pub(super) fn new(keys: &[Cell], piece: &Piece, starts: Vec<usize>) -> Self {
        let linked = |a: &Cell, b: &Cell| piece.joins((a.x, a.y), (b.x, b.y));
        let moves = keys
            .iter()
            .map(|from| (0..keys.len()).filter(|&to| linked(from, &keys[to])).collect())
            .collect();
        Self { moves, starts }
    }

    /// The counts for lengths 1, 2, 3 and so on, modulo `modulus`.
    pub(super) fn counts(&self, modulus: u32) -> impl Iterator<Item = u32> {
        self.dp(1, move |keys, ways| {
            let sum: u64 = keys.iter().map(|&key| u64::from(ways[key])).sum();
            u32::try_from(sum % u64::from(modulus)).ok()
        })
    }

    /// The counts for lengths 1, 2, 3 and so on, until one overflows.
    pub(super) fn exact_counts(&self) -> impl Iterator<Item = u128> {
        self.dp(1_u128, |keys, ways| {
            keys.iter().try_fold(0_u128, |sum, &key| sum.checked_add(ways[key]))
        })
    }

    /// `ways[key]` is how many numbers of the current length start with `key`; `sum` adds them up
    /// over some keys.
    fn dp<T: Copy>(
        &self,
        one: T,
        sum: impl Fn(&[usize], &[T]) -> Option<T>,
    ) -> impl Iterator<Item = T> {
        let mut next = Some(vec![one; self.moves.len()]);
        std::iter::from_fn(move || {
            let ways = next.take()?;
            next = self.moves.iter().map(|keys| sum(keys, &ways)).collect();
            sum(&self.starts, &ways)
        })
    }
}
