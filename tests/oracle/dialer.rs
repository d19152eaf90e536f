//! Dialer counts by forward DP, and by powers of the whole move matrix.

use num_bigint::BigUint;

use super::{KING, KNIGHT, is_leap};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pad<'a> {
    pub(crate) rows: &'a [&'a str],
    pub(crate) blocked: &'a str,
    pub(crate) start: Option<&'a str>,
    pub(crate) leaps: &'a [(u32, u32)],
    pub(crate) modulus: u32,
}

pub(crate) const PHONE: Pad<'_> = Pad {
    rows: &["123", "456", "789", " 0 "],
    blocked: "",
    start: None,
    leaps: KNIGHT,
    modulus: 1_000_000_007,
};

/// A pad whose recurrence has the largest order, 32.
pub(crate) const LOPSIDED: Pad<'_> = Pad {
    rows: &["abcd e", "f  ghi", "jklm n", "opqrst", "uvwxyz", "ABCDEF"],
    leaps: KING,
    ..PHONE
};

type Matrix = Vec<Vec<u128>>;

impl<'a> Pad<'a> {
    /// The pad whose numbers are those of this one that start with `key`, if that is an open key.
    pub(crate) fn only_from(&self, key: &'a str) -> Option<Self> {
        let start = Some(if self.dials(key) { key } else { "" });
        Pad { start: None, ..*self }.dials(key).then_some(Pad { start, ..*self })
    }

    /// The keys that may follow `key`, in reading order.
    pub(crate) fn next_keys(&self, key: char) -> String {
        let follows = |next: &char| Pad { start: None, ..*self }.dials(&format!("{key}{next}"));
        self.rows.concat().chars().filter(follows).collect()
    }

    /// A 1 for each start key, and the matrix with a 1 for each move.
    fn graph(&self) -> (Vec<u128>, Matrix) {
        let mut keys = Vec::new();
        for (y, row) in self.rows.iter().enumerate() {
            keys.extend(row.chars().enumerate().map(|(x, key)| (key, (x, y))));
        }
        keys.retain(|&(key, _)| key != ' ' && !self.blocked.contains(key));
        let starts = |key| self.start.is_none_or(|start| start.contains(key));
        let moves = |from| keys.iter().map(|key| is_leap(self.leaps, from, key.1).into()).collect();
        keys.iter().map(|&(key, square)| (u128::from(starts(key)), moves(square))).unzip()
    }

    /// The counts for lengths `0..=max_len`, one digit at a time.
    pub(crate) fn by_dp(&self, max_len: usize) -> Vec<u32> {
        let (mut ending_on, moves) = self.graph();
        let mut counts = vec![0];
        for _ in 0..max_len {
            counts.push(total(&ending_on, self.modulus));
            ending_on = times(&ending_on, &moves, self.modulus);
        }
        counts
    }

    /// The count for any length, by matrix power.
    pub(crate) fn by_power(&self) -> impl Fn(u64) -> u32 + use<> {
        let ((starts, moves), modulus) = (self.graph(), self.modulus);
        let square = |m: &Matrix| Some(m.iter().map(|row| times(row, m, modulus)).collect());
        let squares: Vec<_> = std::iter::successors(Some(moves), square).take(64).collect();
        move |len| {
            let Some(hops) = len.checked_sub(1) else { return 0 };
            let factors = (0..64).filter(|bit| hops >> bit & 1 == 1).map(|bit| &squares[bit]);
            total(&factors.fold(starts.clone(), |row, m| times(&row, m, modulus)), modulus)
        }
    }

    /// The counts for lengths `0..=max_len` with no modulus, or `None` where they overflow a
    /// `u128`.
    pub(crate) fn exact(&self, max_len: usize) -> Vec<Option<u128>> {
        let (starts, moves) = self.graph();
        let mut starting_on = vec![BigUint::from(1_u8); moves.len()];
        let sum = |keys: &[u128], ways: &[BigUint]| -> BigUint {
            keys.iter().zip(ways).filter(|(key, _)| **key == 1).map(|(_, ways)| ways).sum()
        };
        let mut counts = vec![Some(0)];
        for _ in 0..max_len {
            counts.push(sum(&starts, &starting_on).try_into().ok());
            starting_on = moves.iter().map(|keys| sum(keys, &starting_on)).collect();
        }
        counts
    }

    /// Whether `number` starts with a start key, and goes on by leaps between open keys.
    pub(crate) fn dials(&self, number: &str) -> bool {
        let place = |key| {
            let mut rows = self.rows.iter().enumerate();
            let found = rows.find_map(|(y, row)| Some((row.chars().position(|c| c == key)?, y)));
            found.filter(|_| key != ' ' && !self.blocked.contains(key))
        };
        let places: Option<Vec<_>> = number.chars().map(place).collect();
        number.starts_with(|key| self.start.is_none_or(|start| start.contains(key)))
            && places.is_some_and(|places| {
                places.windows(2).all(|pair| is_leap(self.leaps, pair[0], pair[1]))
            })
    }
}

fn times(row: &[u128], matrix: &Matrix, modulus: u32) -> Vec<u128> {
    let entry = |to: usize| row.iter().zip(matrix).map(|(a, b)| a * b[to]).sum::<u128>();
    (0..row.len()).map(|to| entry(to) % u128::from(modulus)).collect()
}

fn total(row: &[u128], modulus: u32) -> u32 {
    (row.iter().sum::<u128>() % u128::from(modulus)).try_into().unwrap()
}
