//! Reads the skip-ahead table, for a recurrence of any order.
//!
//! The generator stores the weights for each digit of a `u64`, so one skip for each digit reaches
//! any length. That trades a few kilobytes for the squarings of a power.

use super::recurrence::{MAX_ORDER, Recurrence, row};

/// The most terms that one skip reads.
const MAX_TERMS: usize = 2 * MAX_ORDER - 1;

impl Recurrence {
    /// Returns the term that is `steps` past the first of `state`. It is never inlined, so that the
    /// second-order fast path does not reserve this function's stack.
    #[inline(never)]
    pub(super) const fn term_by_skipping(&self, state: &[u32], mut steps: u64) -> u32 {
        let order = state.len();
        let mut terms = [0; MAX_TERMS];
        let mut i = 0;
        while i < order && i < MAX_TERMS {
            terms[i] = state[i];
            i += 1;
        }

        let digits = (1 << self.digit_bits) - 1;
        let mut place = 0;
        while steps != 0 {
            let digit = steps.to_le_bytes()[0] as usize & digits;
            if digit != 0 {
                let Some(skip) = row(self.skips, place + digit - 1, order) else { return 0 };
                // Extend the state by the terms that the skip reads, and then skip.
                self.store_weighted_sums(&mut terms, self.coefficients, order, order - 1);
                self.store_weighted_sums(&mut terms, skip, 0, order);
            }
            steps >>= self.digit_bits;
            place += digits;
        }
        terms[0]
    }

    /// For each i below `count`, sets term `first + i` to the weighted sum of the terms from i on.
    #[inline]
    const fn store_weighted_sums(
        &self,
        terms: &mut [u32; MAX_TERMS],
        weights: &[u32],
        first: usize,
        count: usize,
    ) {
        let mut i = 0;
        while i < count && first + i < MAX_TERMS {
            if let Some((_, from_i)) = terms.split_at_checked(i) {
                terms[first + i] = self.wide.dot(weights, from_i);
            }
            i += 1;
        }
    }
}
