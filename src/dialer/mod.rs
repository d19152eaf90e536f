//! How many numbers can a knight dial on a phone pad?
//!
//! ```text
//! 1 2 3
//! 4 5 6
//! 7 8 9
//!   0
//! ```
//!
//! The knight starts on any digit and makes one move for each further digit. A length counts
//! digits, so N hops is length N + 1. Every count of length 0 is 0.
//!
//! ```
//! use knight_tables::dialer;
//!
//! assert_eq!(dialer::count(2), 20); // 04, 06, 16, 18, 27, 29, …
//! ```

pub(crate) mod modulus;
pub(crate) mod recurrence;
pub(crate) mod table;

use self::recurrence::Recurrence;
use crate::{DialerTable, cells, dialer_table};

/// The modulus of [`count`] and [`count_from`]: 1,000,000,007.
///
/// ```
/// assert_eq!(knight_tables::dialer::MODULUS, 1_000_000_007);
/// ```
pub const MODULUS: u32 = TABLE.modulus();

/// The built-in table, of lengths 1 to 5,000.
///
/// Cost: 20 KB, and 2 KB more if [`count`](DialerTable::count) is called.
///
/// ```
/// use knight_tables::dialer::TABLE;
///
/// assert_eq!(TABLE.get(5000), Some(406_880_451));
/// assert_eq!(TABLE.get(5001), None);
/// ```
pub const TABLE: DialerTable = dialer_table! { max_len: 5000 };

/// How many numbers of `len` digits the knight can dial, modulo [`MODULUS`].
///
/// Cost: one load up to length 5,000, and O(log `len`) past it. Links all of [`TABLE`]; for less,
/// make a shorter one with [`dialer_table!`].
///
/// ```
/// use knight_tables::dialer;
///
/// assert_eq!(dialer::count(3131), 136_006_598);
/// assert_eq!(dialer::count(5001), 709_762_365); // outside the table
/// ```
#[inline]
#[must_use]
pub const fn count(len: u64) -> u32 {
    TABLE.count(len)
}

/// How many of the numbers of `len` digits start with `digit`, modulo [`MODULUS`]. `None` if
/// `digit` is over 9.
///
/// Cost: O(log `len`). Links the 2 KB of jumps, but not the counts of [`TABLE`].
///
/// ```
/// use knight_tables::dialer;
///
/// assert_eq!(dialer::count_from(4, 2), Some(3)); // 40, 43 and 49
/// assert_eq!(dialer::count_from(5, 2), Some(0)); // no move leaves 5
/// assert_eq!(dialer::count_from(10, 2), None);
/// ```
#[must_use]
pub const fn count_from(digit: u8, len: u64) -> Option<u32> {
    // Start keys change only the seeds, so all ten share the jumps of `TABLE`.
    macro_rules! starting_with {
        ($($digit:literal)*) => {
            [$(Recurrence {
                seeds: dialer_table! { max_len: 1, start: $digit }.recurrence.seeds,
                ..*TABLE.recurrence
            }),*]
        };
    }
    static BY_DIGIT: [Recurrence; 10] = starting_with!("0" "1" "2" "3" "4" "5" "6" "7" "8" "9");

    match (digit, len) {
        (10.., _) => None,
        (_, 1) => Some(1),
        _ => Some(BY_DIGIT[digit as usize].count(len)),
    }
}

/// How many numbers of `len` digits the knight can dial, with no modulus. `None` past length 105,
/// where the count overflows.
///
/// Cost: one load. Links a table of 1.7 KB.
///
/// ```
/// use knight_tables::dialer;
///
/// assert_eq!(dialer::count_exact(10), Some(14_912));
/// assert_eq!(dialer::count_exact(106), None);
/// ```
#[inline]
#[must_use]
pub const fn count_exact(len: u64) -> Option<u128> {
    const COUNTS: &[u8] = include!(concat!(env!("OUT_DIR"), "/exact_counts.rs"));

    match at_len(COUNTS, len) {
        Some(cell) => Some(u128::from_le_bytes(cell)),
        None => None,
    }
}

/// The cell for `len` in a table that starts at length 0.
#[inline]
#[expect(clippy::cast_possible_truncation, reason = "the range is checked as a u64 first")]
const fn at_len<const N: usize>(counts: &[u8], len: u64) -> Option<[u8; N]> {
    if len < (counts.len() / N) as u64 { cells::read(counts, len as usize) } else { None }
}
