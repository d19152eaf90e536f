//! Some of a pad's keys.

use core::fmt;

/// Some keys of a pad, in reading order: from [`start_keys`](crate::DialerTable::start_keys) or
/// [`next_keys`](crate::DialerTable::next_keys).
///
/// ```
/// let mut keys = knight_tables::dialer::TABLE.next_keys('4');
/// assert_eq!((keys.step(), keys.remaining()), (Some('3'), 2));
/// assert_eq!(String::from_iter(keys), "90");
/// ```
#[derive(Clone)]
#[must_use]
pub struct KeySet {
    /// The keys that have not been passed yet, each with its moves.
    pub(super) keys: &'static [(char, u32)],
    /// Bit i is set if key i of those is in the set.
    pub(super) members: u32,
}

impl KeySet {
    /// The number of keys that are left. Cost: O(1).
    ///
    /// ```
    /// const KEYS: u32 = knight_tables::dialer::TABLE.start_keys().remaining();
    /// assert_eq!(KEYS, 10);
    /// ```
    #[inline]
    #[must_use]
    pub const fn remaining(&self) -> u32 {
        self.members.count_ones()
    }

    /// The same as `next`, for `const` code. Cost: all the steps make one pass over the pad's keys.
    ///
    /// ```
    /// const FIRST: Option<char> = knight_tables::dialer::TABLE.next_keys('0').step();
    /// assert_eq!(FIRST, Some('4'));
    /// ```
    #[inline]
    pub const fn step(&mut self) -> Option<char> {
        while let (1.., &[(key, _), ref later @ ..]) = (self.members, self.keys) {
            let is_member = self.members & 1 == 1;
            (self.keys, self.members) = (later, self.members >> 1);
            if is_member {
                return Some(key);
            }
        }
        None
    }
}

crate::steps::iterate!(KeySet, char);

impl fmt::Debug for KeySet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.clone()).finish()
    }
}
