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
use super::second_order::SecondOrder;

/// The length at which the seeds start. Shorter ones are in every table.
pub(crate) const FIRST_LEN: u64 = 2;

/// The most terms in a state. A jump reads twice as many, less one.
pub(crate) const MAX_ORDER: usize = 32;
const ROOM: usize = 2 * MAX_ORDER - 1;

/// A table's recurrence and its jumps.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct Recurrence {
    pub(crate) modulus: Modulus,
    /// 2 if odd and even lengths run apart, else 1. One step advances by this many lengths.
    pub(crate) strands: u8,
    /// The bits in a digit of the number of steps.
    pub(crate) digit_bits: u8,
    /// The weights that give the term just after the state. Their number is the order.
    pub(crate) coefficients: &'static [u32],
    /// The first state of each strand.
    pub(crate) seeds: &'static [u32],
    /// The weights for each place, lowest first, and each digit from 1 up.
    pub(crate) jumps: &'static [u32],
}

impl Recurrence {
    /// The count for any length but 1.
    #[cold]
    #[inline(never)]
    pub(super) const fn count(&self, len: u64) -> u32 {
        self.count_with(self.seeds, len)
    }

    /// The same for other start keys, which change only the seeds.
    pub(super) const fn count_with(&self, seeds: &[u32], len: u64) -> u32 {
        let Some(ahead) = len.checked_sub(FIRST_LEN) else { return 0 };
        let (steps, strand) =
            if self.strands == 2 { (ahead / 2, (ahead % 2) as usize) } else { (ahead, 0) };
        // The constructor checks that every row is there, so no missing one is ever seen.
        match (self.coefficients, row(seeds, strand, self.coefficients.len())) {
            (&[c0, c1], Some(&[t0, t1])) if SecondOrder::can_use(self.modulus) => {
                let fast_path = SecondOrder { modulus: self.modulus, coefficients: [c0, c1] };
                fast_path.term(self.jumps, [t0, t1], steps)
            }
            (_, Some(state)) => self.term(state, steps),
            (_, None) => 0,
        }
    }

    /// The term that is `steps` past the first of `state`. It stays a call, so that order 2 does not
    /// pay for its stack.
    #[inline(never)]
    const fn term(&self, state: &[u32], mut steps: u64) -> u32 {
        let order = state.len();
        let mut terms = [0; ROOM];
        let mut i = 0;
        while i < order && i < ROOM {
            terms[i] = state[i];
            i += 1;
        }

        let digits = (1 << self.digit_bits) - 1;
        let mut place = 0;
        while steps != 0 {
            let digit = steps.to_le_bytes()[0] as usize & digits;
            if digit != 0 {
                let Some(jump) = row(self.jumps, place + digit - 1, order) else { return 0 };
                // Extend the state far enough that each of its terms can jump, then jump.
                self.weigh(&mut terms, self.coefficients, order, order - 1);
                self.weigh(&mut terms, jump, 0, order);
            }
            steps >>= self.digit_bits;
            place += digits;
        }
        terms[0]
    }

    /// For each i below `count`, sets term `first + i` to the weighted sum of the terms from i on.
    ///
    /// On AVR it is always inlined, because LLVM may replace `&self` with the twelve bytes of the
    /// modulus, and the arguments would then overflow the registers.
    #[cfg_attr(target_arch = "avr", inline(always))]
    #[cfg_attr(not(target_arch = "avr"), inline)]
    const fn weigh(&self, terms: &mut [u32; ROOM], weights: &[u32], first: usize, count: usize) {
        let mut i = 0;
        while i < count && first + i < ROOM {
            if let Some((_, from_i)) = terms.split_at_checked(i) {
                terms[first + i] = self.modulus.dot(weights, from_i);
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
pub(super) const fn row(words: &[u32], index: usize, len: usize) -> Option<&[u32]> {
    let Some((_, rest)) = words.split_at_checked(index * len) else { return None };
    let Some((row, _)) = rest.split_at_checked(len) else { return None };
    Some(row)
}
