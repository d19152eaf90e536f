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
//! digits, so N moves dial a number of length N + 1. Every count of length 0 is 0.
//!
//! ```
//! use knight_tables::dialer;
//!
//! assert_eq!(dialer::count(2), 20); // 04, 06, 16, 18, 27, 29, …
//! ```

pub(crate) mod arithmetic;
pub(crate) mod by_key;
pub(crate) mod fallback;
mod key_set;
pub(crate) mod keys;
pub(crate) mod table;

use self::arithmetic::narrow::NarrowModulus;
use self::fallback::{montgomery, phone};
pub use self::key_set::KeySet;
#[doc(no_inline)]
pub use crate::DialerTable;
use crate::dialer_table;
use crate::tuning::{HAS_ROOM_FOR_TABLES, IS_LARGE_CORE};

/// The modulus of [`count`] and [`count_from`]: 1,000,000,007.
///
/// ```
/// assert_eq!(knight_tables::dialer::MODULUS, 1_000_000_007);
/// ```
pub const MODULUS: u32 = TABLE.modulus();

/// The built-in table, of lengths 1 to 5,000.
///
/// Cost: the counts add 20 KB to your binary. Other methods add up to 4 KB more, if you call them.
///
/// ```
/// use knight_tables::dialer::TABLE;
///
/// assert_eq!(TABLE.get(5000), Some(406_880_451));
/// assert_eq!(TABLE.get(5001), None);
/// ```
pub const TABLE: DialerTable = dialer_table! { max_len: 5000 };

/// The table that this module's functions read.
const FITTED: DialerTable = if HAS_ROOM_FOR_TABLES { TABLE } else { dialer_table!(max_len: 16) };

/// The table that [`count_from`] reads. `build.rs` says which targets have room for the first.
#[cfg(knight_tables_large_tables)]
const BY_DIGIT: DialerTable =
    if HAS_ROOM_FOR_TABLES { dialer_table!(max_len: 5000, by_key: true) } else { FITTED };
#[cfg(not(knight_tables_large_tables))]
const BY_DIGIT: DialerTable = FITTED;

/// How many numbers of `len` digits the knight can dial, modulo [`MODULUS`].
///
/// Cost: one load up to length 5,000, and O(log `len`) past it. It adds 20 KB of counts to your
/// binary, and on a 64-bit core a 2 KB skip-ahead table for longer lengths. To save space, make a
/// shorter table with [`dialer_table!`], or use [`count_modulo`]. On [AVR](crate::manual::avr),
/// where tables take RAM, it reads a table of only 16 lengths.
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
    FITTED.count(len)
}

/// How many of the numbers of `len` digits start with `digit`, modulo [`MODULUS`]. `None` if
/// `digit` is over 9.
///
/// Cost: on [64-bit desktops and servers](crate::manual::performance), two loads up to length
/// 5,000, from a table that adds 100 KB to your binary. Past that length, and on every other
/// target, it is O(log `len`). To choose for yourself, make a [`dialer_table!`] with or without
/// `by_key`.
///
/// ```
/// use knight_tables::dialer;
///
/// assert_eq!(dialer::count_from(4, 2), Some(3)); // 40, 43 and 49
/// assert_eq!(dialer::count_from(5, 2), Some(0)); // no move leaves 5
/// assert_eq!(dialer::count_from(10, 2), None);
/// ```
#[inline]
#[must_use]
pub const fn count_from(digit: u8, len: u64) -> Option<u32> {
    if digit < 10 { BY_DIGIT.count_from((b'0' + digit) as char, len) } else { None }
}

/// How many numbers of `len` digits the knight can dial, modulo any `modulus`. `None` only if
/// `modulus` is 0.
///
/// It is to [`count`] what [`closed_form`](crate::distance::closed_form()) is to
/// [`min_moves`](crate::distance::min_moves): slower, but far smaller. That does not hold on AVR,
/// where [`count`] has a short table and is the smaller.
///
/// Cost: O(log `len`). It needs no table and no static data.
///
/// ```
/// use knight_tables::dialer::{self, count_modulo};
///
/// assert_eq!(count_modulo(3131, dialer::MODULUS), Some(136_006_598));
/// assert_eq!(count_modulo(10, 1000), Some(912)); // of 14,912
/// assert_eq!(count_modulo(10, 0), None);
/// ```
#[must_use]
pub const fn count_modulo(len: u64, modulus: u32) -> Option<u32> {
    if modulus == 0 {
        return None;
    }
    // The seeds are chosen by branches, because an AVR would keep an array of them in RAM.
    let (seeds, steps) = match len {
        0 => ([0, 0], 0),
        1 => ([const { count(1) }, 0], 0),
        _ if len % 2 == 0 => ([const { count(2) }, const { count(4) }], len / 2 - 1),
        _ => ([const { count(3) }, const { count(5) }], len / 2 - 1),
    };
    Some(if IS_LARGE_CORE {
        montgomery::term(modulus, seeds, steps)
    } else {
        phone::term(&NarrowModulus::new(modulus), seeds, steps)
    })
}

/// How many numbers of `len` digits the knight can dial, with no modulus. `None` past length 105,
/// where the count overflows.
///
/// Cost: one load. It adds a table of 1.7 KB to your binary.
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
    FITTED.count_exact(len)
}
