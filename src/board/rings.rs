//! The squares of a chessboard, by their distance from a set.

use crate::window;

/// The squares 0, 1, 2, … knight moves from the nearest of `from`, as bitboards, until none is
/// left.
///
/// Each bitboard is called a *ring*, and its bit i stands for index i. The knight may not land on a
/// square in `blocked`, but it may start on one. If `from` is empty, there are no rings.
///
/// Cost: one round of BFS on a `u64` for each ring. It needs no table.
///
/// ```
/// use knight_tables::board::rings;
///
/// let (a1, c2, b3, h8) = (1 << 0, 1 << 10, 1 << 17, 1 << 63);
/// // How far is the nearest of some squares?
/// assert_eq!(rings(a1, 0).position(|ring| ring & (c2 | h8) != 0), Some(1));
/// // Which squares are within one move, if c2 is taken?
/// assert_eq!(rings(a1, c2).take(2).sum::<u64>(), a1 | b3);
/// ```
#[inline]
pub const fn rings(from: u64, blocked: u64) -> Rings {
    Rings([from, !(from | blocked)])
}

/// The bitboards of [`rings()`].
///
/// ```
/// assert_eq!(knight_tables::board::rings(1, 0).last(), Some(1 << 63)); // only h8 is 6 from a1
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Rings(
    // The next ring, and the free squares that no ring has had yet. An array is passed by address.
    // Two fields would be passed by value, and would fill the registers of an AVR.
    [u64; 2],
);

impl Rings {
    /// The next ring, as [`Iterator::next`] but `const`. Cost: O(1).
    ///
    /// ```
    /// const FIRST: Option<u64> = knight_tables::board::rings(0b101, 0).step();
    /// assert_eq!(FIRST, Some(0b101));
    /// ```
    #[inline]
    pub const fn step(&mut self) -> Option<u64> {
        let [ring, unseen] = self.0;
        if ring == 0 {
            return None;
        }
        let next = window::leap(ring) & unseen;
        self.0 = [next, unseen ^ next];
        Some(ring)
    }
}

impl Iterator for Rings {
    crate::steps::by_steps!(u64);
}

impl core::iter::FusedIterator for Rings {}
