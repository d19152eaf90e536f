//! The handle to a dialer table.

use core::fmt;

use super::{at_len, recurrence::Recurrence};

/// Dialer counts for one keypad, piece, set of start keys and modulus.
///
/// It is a small handle to `static` data. Use [`dialer::TABLE`](crate::dialer::TABLE), or make one
/// with [`dialer_table!`](crate::dialer_table).
///
/// ```
/// use knight_tables::{DialerTable, dialer_table};
///
/// static LOCAL_NUMBERS: DialerTable = dialer_table! { max_len: 7, start: "23456789" };
/// assert_eq!(LOCAL_NUMBERS.count(7), 952);
/// ```
#[derive(Clone, Copy)]
pub struct DialerTable {
    /// A `u32` for each length from 0.
    pub(crate) counts: &'static [u8],
    pub(crate) recurrence: &'static Recurrence,
}

impl DialerTable {
    /// The count for `len` digits from the table alone: `None` outside `1..=max_len`.
    ///
    /// Cost: a range check and a load. Links the counts, and none of the fallback.
    ///
    /// ```
    /// let table = knight_tables::dialer_table! { max_len: 2 };
    /// assert_eq!([0, 1, 2, 3].map(|len| table.get(len)), [None, Some(10), Some(20), None]);
    /// ```
    #[inline]
    #[must_use]
    pub const fn get(&self, len: u64) -> Option<u32> {
        match at_len(self.counts, len) {
            Some(cell) if len != 0 => Some(u32::from_le_bytes(cell)),
            _ => None,
        }
    }

    /// The count for `len` digits: from the table, else by an iterative DP that jumps ahead.
    ///
    /// Cost: as [`get`](Self::get) inside the table. Outside it, O(d² log `len`), where d is the
    /// order of the pad's recurrence: 2 for the knight on the phone pad, and at most the number of
    /// keys. Links the counts and the jumps.
    ///
    /// ```
    /// let table = knight_tables::dialer_table! { max_len: 2 };
    /// assert_eq!([0, 1, 2, 3].map(|len| table.count(len)), [0, 10, 20, 46]);
    /// ```
    #[inline]
    #[must_use]
    pub const fn count(&self, len: u64) -> u32 {
        match at_len(self.counts, len) {
            Some(cell) => u32::from_le_bytes(cell),
            None => self.recurrence.count(len),
        }
    }

    /// The longest length in the table. Cost: O(1).
    ///
    /// ```
    /// assert_eq!(knight_tables::dialer::TABLE.max_len(), 5000);
    /// ```
    #[inline]
    #[must_use]
    pub const fn max_len(&self) -> u64 {
        (self.counts.len() / size_of::<u32>()).saturating_sub(1) as u64
    }

    /// The modulus of every count. Cost: O(1).
    ///
    /// ```
    /// assert_eq!(knight_tables::dialer_table! { max_len: 1, modulus: 1000 }.modulus(), 1000);
    /// ```
    #[inline]
    #[must_use]
    pub const fn modulus(&self) -> u32 {
        self.recurrence.modulus.get()
    }

    /// The bytes of static data, jumps included. It may change between releases. Cost: O(1).
    ///
    /// ```
    /// assert!(knight_tables::dialer_table! { max_len: 64 }.size_bytes() < 2560);
    /// ```
    #[inline]
    #[must_use]
    pub const fn size_bytes(&self) -> usize {
        self.counts.len() + self.recurrence.size_bytes()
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
