//! Any recurrence, by squaring. It reads no table.
//!
//! It computes xⁿ from the top bit of n down: it squares for each bit, and multiplies by x for each
//! bit that is set. That needs only two arrays of one word for each coefficient.
//!
//! The inner loop calls no function, so that a `const` can make many queries. Each index is
//! compared with `N` just before its use, although the order never passes `N`. A bounds check in
//! its place would keep a path to the panic handler, and `core`'s messages in an AVR's RAM.

use super::recurrence::{MAX_ORDER, Recurrence};
use crate::dialer::arithmetic::narrow::{long_product, remainder, sum};

/// Up to this order, which covers every piece on the phone pad, the arrays take little stack.
const LOW_ORDER: usize = 8;

impl Recurrence {
    /// Returns the term that is `steps` past the first of `state`.
    #[inline]
    pub(super) const fn term_by_squaring(&self, state: &[u32], steps: u64) -> u32 {
        if state.len() <= LOW_ORDER {
            self.square_within::<LOW_ORDER>(state, steps)
        } else {
            self.square_within::<MAX_ORDER>(state, steps)
        }
    }

    /// It is never inlined, so that a low order does not reserve the stack of a high one.
    #[inline(never)]
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "the casts wrap")]
    const fn square_within<const N: usize>(&self, state: &[u32], mut steps: u64) -> u32 {
        let (coefficients, m) = (self.coefficients, &self.narrow);
        let order = coefficients.len();
        let (mut power, mut product) = ([0_u32; N], [0_u32; N]);
        power[0] = 1;
        let mut bits = u64::BITS - steps.leading_zeros();
        steps <<= (u64::BITS - bits) % u64::BITS;
        while bits > 0 {
            // By Horner's rule, each turn multiplies `product` by x, and adds `power` times one of
            // its own coefficients. A bit that is set gets one more turn, which adds nothing.
            let bit = (steps >> 63) as usize;
            let (mut turns, mut top) = (order + bit, 0);
            while turns > 0 {
                turns -= 1;
                let factor = if turns >= bit && turns - bit < N { power[turns - bit] } else { 0 };
                let (mut lower, mut latest, mut i) = (0, 0, 0);
                while i < order && i < N {
                    let shifted = lower as u64 + long_product!(top, coefficients[i]);
                    let added = long_product!(factor, power[i]);
                    // Each is below the multiple times 2³², and their sum must be kept so too.
                    let room = ((m.multiple as u64) << 32) - added;
                    let total = if shifted < room { shifted + added } else { shifted - room };
                    latest = remainder!(m, total);
                    (lower, product[i]) = (product[i], latest);
                    // The last turn leaves the arrays ready for the next bit. To copy them
                    // afterwards would add `memcpy` to the program.
                    if turns == 0 {
                        (power[i], product[i]) = (latest, 0);
                    }
                    i += 1;
                }
                top = latest;
            }
            (steps, bits) = (steps << 1, bits - 1);
        }
        let (mut term, mut i, mut state) = (0, 0, state);
        while let (true, &[seed, ref later @ ..]) = (i < N, state) {
            (term, i, state) = (sum!(m, term, m.product(power[i], seed)), i + 1, later);
        }
        m.finish(term)
    }
}
