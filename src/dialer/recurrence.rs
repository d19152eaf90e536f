//! The fallback for lengths outside a table: an iterative DP that jumps ahead.
//!
//! Counting walks on a keypad is repeated multiplication by one matrix, so from length 2 on the
//! counts obey a linear recurrence with integer coefficients. For the knight on the phone pad it
//! is a(n) = 6a(n − 2) − 4a(n − 4) (OEIS A327692): odd and even lengths run apart, each at order 2.
//!
//! The DP's state is `order` consecutive terms. The term any fixed number of steps ahead is a
//! weighted sum of them, with the same weights wherever the state stands. The generator stores
//! those weights for each digit of a `u64`, so one jump a digit reaches any length. Every identity
//! used holds over the integers, so the result is exact for any modulus.

use super::modulus::Modulus;

/// Room for the 2·order − 1 terms that a jump reads, at order 2 and at the largest, 32.
const PAIR: usize = 3;
const ANY: usize = 63;

/// A table's recurrence and its jumps.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct Recurrence {
    pub(crate) modulus: Modulus,
    /// The lengths in one step: 2 if odd and even lengths run apart, else 1.
    pub(crate) stride: u8,
    /// The bits in a digit.
    pub(crate) window: u8,
    /// The weights that give the term just after the state. Their number is the order.
    pub(crate) coefficients: &'static [u32],
    /// The state at length 2, and then at length 3 if the stride is 2.
    pub(crate) seeds: &'static [u32],
    /// The weights for each place, lowest first, and each digit from 1 up.
    pub(crate) jumps: &'static [u32],
}

impl Recurrence {
    /// The count for any length but 1.
    #[cold]
    #[inline(never)]
    pub(super) const fn count(&self, len: u64) -> u32 {
        let Some(ahead) = len.checked_sub(2) else { return 0 };
        // One routine, compiled twice: at order 2 it unrolls and stays in registers.
        if self.coefficients.len() == 2 && self.modulus.is_small() {
            self.modulus.settle(self.term::<PAIR, true>(ahead))
        } else {
            self.term::<ANY, false>(ahead)
        }
    }

    #[inline]
    const fn term<const ROOM: usize, const LAZY: bool>(&self, ahead: u64) -> u32 {
        let order = if LAZY { 2 } else { self.coefficients.len() };
        let (mut steps, seed) =
            if self.stride == 2 { (ahead / 2, (ahead % 2) as usize) } else { (ahead, 0) };
        // The generator stores every row that is asked for, so no `else` here is ever taken.
        let Some(coefficients) = row(self.coefficients, 0, order) else { return 0 };
        let Some(seeds) = row(self.seeds, seed, order) else { return 0 };
        let mut terms = [0; ROOM];
        let mut i = 0;
        while i < seeds.len() && i < ROOM {
            terms[i] = seeds[i];
            i += 1;
        }

        let digits = (1 << self.window) - 1;
        let mut place = 0;
        while steps != 0 {
            let digit = steps.to_le_bytes()[0] as usize & digits;
            if digit != 0 {
                let Some(jump) = row(self.jumps, place + digit - 1, order) else { return 0 };
                // Extend the state far enough that each of its terms can jump, then jump.
                self.weigh::<ROOM, LAZY>(&mut terms, coefficients, order, order - 1);
                self.weigh::<ROOM, LAZY>(&mut terms, jump, 0, order);
            }
            steps >>= self.window;
            place += digits;
        }
        terms[0]
    }

    /// For each i below `count`, sets term `first + i` to the weighted sum of the terms from i on.
    #[inline]
    const fn weigh<const ROOM: usize, const LAZY: bool>(
        &self,
        terms: &mut [u32; ROOM],
        weights: &[u32],
        first: usize,
        count: usize,
    ) {
        let mut i = 0;
        while i < count && first + i < ROOM {
            if let Some((_, from_i)) = terms.split_at_checked(i) {
                terms[first + i] = self.modulus.dot::<LAZY>(weights, from_i);
            }
            i += 1;
        }
    }

    #[inline]
    pub(super) const fn size_bytes(&self) -> usize {
        (self.coefficients.len() + self.seeds.len() + self.jumps.len()) * size_of::<u32>()
    }
}

/// Row `index`, where each row is `len` words.
#[inline]
const fn row(words: &[u32], index: usize, len: usize) -> Option<&[u32]> {
    let Some((_, rest)) = words.split_at_checked(index * len) else { return None };
    let Some((row, _)) = rest.split_at_checked(len) else { return None };
    Some(row)
}
