//! The handle to a dialer table.

#![expect(
    clippy::inline_always,
    reason = "a call that took the whole handle would keep all its data in the binary"
)]
#![expect(clippy::cast_possible_truncation, reason = "each length is checked as a u64 first")]

use core::fmt;

use super::KeySet;
use super::by_key::CountsByKey;
use super::fallback::Fallback;
use super::fallback::recurrence::{self, FIRST_LEN};
use super::keys::Keys;
use crate::cells;

/// Dialer counts for one keypad, piece, set of start keys and modulus.
///
/// It is a small handle to `static` data. Use [`dialer::TABLE`](crate::dialer::TABLE), or make one
/// with [`dialer_table!`](crate::dialer_table). Keep it in a `const`, and an optimised
/// [binary](crate::manual::tables#binary-size) includes only the data of the methods that you call.
///
/// ```
/// use knight_tables::{DialerTable, dialer_table};
///
/// const LOCAL_NUMBERS: DialerTable = dialer_table! { max_len: 7, start: "23456789" };
/// assert_eq!(LOCAL_NUMBERS.count(7), 952);
/// ```
#[derive(Clone, Copy)]
pub struct DialerTable {
    /// A `u32` for each length from 0.
    pub(crate) counts: &'static [u8],
    pub(crate) fallback: Fallback,
    pub(crate) keys: &'static Keys,
    /// For each key, the seeds of the numbers that start with it.
    pub(crate) key_seeds: &'static [u32],
    /// A `u128` for each length from 0 that fits one, or only up to `FIRST_LEN` if the counts
    /// stay the same from there on.
    pub(crate) exact: &'static [u8],
    pub(crate) by_key: CountsByKey,
}

impl DialerTable {
    /// The count for `len` digits from the table alone: `None` outside `1..=max_len`.
    ///
    /// Cost: a range check and a load. It adds only the counts to your binary.
    ///
    /// ```
    /// let table = knight_tables::dialer_table! { max_len: 2 };
    /// assert_eq!([0, 1, 2, 3].map(|len| table.get(len)), [None, Some(10), Some(20), None]);
    /// ```
    #[inline(always)]
    #[must_use]
    pub const fn get(&self, len: u64) -> Option<u32> {
        if len >= (self.counts.len() / 4) as u64 {
            return None;
        }
        let count = cells::read_u32(self.counts, len as usize);
        if len == 0 { None } else { Some(count) }
    }

    /// The count for `len` digits: from the table if it is there, and otherwise by an iterative DP.
    ///
    /// Cost: as [`get`](Self::get) inside the table. Outside it, O(d² log `len`), where d is the
    /// order of the pad's recurrence: 2 for the knight on the phone pad, and at most the number of
    /// keys. It adds the counts to your binary, and may add a
    /// [skip-ahead table](crate::manual::tables#sizes-and-limits) for longer lengths.
    ///
    /// ```
    /// let table = knight_tables::dialer_table! { max_len: 2 };
    /// assert_eq!([0, 1, 2, 3].map(|len| table.count(len)), [0, 10, 20, 46]);
    /// ```
    #[inline(always)]
    #[must_use]
    pub const fn count(&self, len: u64) -> u32 {
        if len >= (self.counts.len() / 4) as u64 {
            return self.fallback.count(len);
        }
        cells::read_u32(self.counts, len as usize)
    }

    /// What [`count_from`](Self::count_from) gives, from the table alone. It is `None` without
    /// `by_key`, outside `1..=max_len`, and for a key that is blocked or not on the pad.
    ///
    /// Cost: range checks and two loads. If the keys span over 8 code points each, it searches them
    /// instead of the first load. It adds the [counts by
    /// key](crate::manual::tables#sizes-and-limits) to your binary.
    ///
    /// ```
    /// let table = knight_tables::dialer_table! { max_len: 10, start: "14", by_key: true };
    /// assert_eq!([10, 11].map(|len| table.get_from('1', len)), [Some(1424), None]);
    /// assert_eq!(['4', '2', '*'].map(|key| table.get_from(key, 2)), [Some(3), Some(0), None]);
    /// ```
    #[inline(always)]
    #[must_use]
    pub const fn get_from(&self, key: char, len: u64) -> Option<u32> {
        if len == 0 || len >= (self.counts.len() / 4) as u64 {
            return None;
        }
        self.by_key.get(self.keys, key, len as usize - 1)
    }

    /// How many of the numbers that [`count`](Self::count) counts start with `key`. The result is 0
    /// if `key` is not a start key, and `None` if it is blocked or not on the pad.
    ///
    /// Cost: as [`get_from`](Self::get_from) inside a table that has `by_key`, and otherwise as
    /// `count` outside the table. It adds any counts by key, any skip-ahead table and a few words
    /// for each key to your binary, but not the counts that `count` reads.
    ///
    /// ```
    /// let table = knight_tables::dialer_table! { max_len: 1, start: "14" };
    /// assert_eq!(table.count_from('1', 10), Some(1424));
    /// assert_eq!(['4', '2', '*'].map(|key| table.count_from(key, 2)), [Some(3), Some(0), None]);
    /// ```
    #[inline(always)]
    #[must_use]
    pub const fn count_from(&self, key: char, len: u64) -> Option<u32> {
        let has_lookup = self.by_key.width != 0;
        if has_lookup {
            if let Some(count) = self.get_from(key, len) {
                return Some(count);
            }
        }
        let Some((index, _, starts)) = self.keys.find(key as u32, self.keys.starts) else {
            return None;
        };
        match recurrence::row(self.key_seeds, index, self.fallback.recurrence.seeds.len()) {
            Some(seeds) if starts && len != 1 => Some(if has_lookup {
                self.fallback.count_out_of_line(seeds, len)
            } else {
                self.fallback.count_with(seeds, len)
            }),
            _ => Some(starts as u32),
        }
    }

    /// The keys that a number may start with.
    ///
    /// Cost: O(1). It adds 8 bytes a key to your binary.
    ///
    /// ```
    /// let table = knight_tables::dialer_table! { max_len: 1, start: "041" };
    /// assert_eq!(String::from_iter(table.start_keys()), "140");
    /// ```
    #[inline(always)]
    pub const fn start_keys(&self) -> KeySet {
        KeySet { keys: self.keys.moves, members: self.keys.starts }
    }

    /// The keys that are one move from `key`. There are none if it is blocked or not on the pad.
    ///
    /// Cost: a pass over the keys. It adds 8 bytes a key to your binary.
    ///
    /// ```
    /// use knight_tables::dialer::TABLE;
    ///
    /// assert_eq!(['6', '5', '*'].map(|key| String::from_iter(TABLE.next_keys(key))), ["170", "", ""]);
    /// ```
    #[inline(always)]
    pub const fn next_keys(&self, key: char) -> KeySet {
        let members = match self.keys.find(key as u32, 0) {
            Some((_, moves, _)) => moves,
            None => 0,
        };
        KeySet { keys: self.keys.moves, members }
    }

    /// The count for `len` digits, with no modulus, whatever `max_len` is. `None` only if it
    /// overflows, which it does by length 257 unless the pad's counts never grow.
    ///
    /// Cost: a range check and a load. It adds 16 bytes to your binary for each length before the
    /// overflow.
    ///
    /// ```
    /// use knight_tables::{DialerTable, dialer_table};
    ///
    /// const KING: DialerTable =
    ///     dialer_table! { max_len: 12, keypad: ["ABCD", "EFGH", "IJKL", "MNOP"], piece: king };
    /// assert_eq!(KING.count(12), 972_637_479);
    /// assert_eq!(KING.count_exact(12), Some(3_972_637_500));
    /// ```
    #[inline(always)]
    #[must_use]
    pub const fn count_exact(&self, len: u64) -> Option<u128> {
        let lengths = (self.exact.len() / size_of::<u128>()) as u64;
        let len = if lengths == FIRST_LEN + 1 && len > FIRST_LEN { FIRST_LEN } else { len };
        match if len < lengths { cells::read(self.exact, len as usize) } else { None } {
            Some(cell) => Some(u128::from_le_bytes(cell)),
            None => None,
        }
    }

    /// Whether [`count`](Self::count) counts `number`: it starts with a start key, and each later
    /// key is one move from the one before. It is false for `""`.
    ///
    /// Cost: a pass over the keys for each character. It adds 8 bytes a key to your binary.
    ///
    /// ```
    /// use knight_tables::dialer::TABLE;
    ///
    /// assert!(TABLE.is_dialable("672"));
    /// assert!(!TABLE.is_dialable("673") && !TABLE.is_dialable("6-72"));
    /// ```
    #[inline(always)]
    #[must_use]
    pub const fn is_dialable(&self, number: &str) -> bool {
        self.keys.is_dialable(number)
    }

    /// The longest length in the table. Cost: O(1).
    ///
    /// ```
    /// assert_eq!(knight_tables::dialer::TABLE.max_len(), 5000);
    /// ```
    #[inline(always)]
    #[must_use]
    pub const fn max_len(&self) -> u64 {
        (self.counts.len() / size_of::<u32>()).saturating_sub(1) as u64
    }

    /// The modulus of every count. Cost: O(1).
    ///
    /// ```
    /// assert_eq!(knight_tables::dialer_table! { max_len: 1, modulus: 1000 }.modulus(), 1000);
    /// ```
    #[inline(always)]
    #[must_use]
    pub const fn modulus(&self) -> u32 {
        self.fallback.recurrence.wide.get()
    }

    /// The bytes of static data, for all the methods. It may change between releases. Cost: O(1).
    ///
    /// ```
    /// assert_eq!(knight_tables::dialer_table! { max_len: 64 }.size_bytes(), 4140);
    /// ```
    #[inline(always)]
    #[must_use]
    pub const fn size_bytes(&self) -> usize {
        let keys = size_of_val(self.keys.moves) + size_of_val(self.key_seeds);
        let fallback = self.fallback.recurrence.size_bytes();
        let by_key = self.by_key.cells.len() + self.by_key.columns.len();
        // The largest arrays of a 16-bit target can pass its `usize` together.
        (self.counts.len() + fallback + keys + self.exact.len()).saturating_add(by_key)
    }
}

impl fmt::Debug for DialerTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DialerTable")
            .field("max_len", &self.max_len())
            .field("modulus", &self.modulus())
            .finish_non_exhaustive()
    }
}
