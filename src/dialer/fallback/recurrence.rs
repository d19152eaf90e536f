//! The linear recurrence that a table's counts obey.
//!
//! Counting the walks on a keypad is repeated multiplication by one matrix. So from length 2 on,
//! the counts obey a linear recurrence with integer coefficients. For the knight on the phone pad
//! it is a(n) = 6a(n − 2) − 4a(n − 4) (OEIS A327692). There the odd and the even lengths are two
//! independent sequences, each of order 2. The *order* is the number of coefficients.
//!
//! The DP's state is that many consecutive terms, and the first state is called the *seeds*. The
//! term n steps ahead is a weighted sum of the state, and the *weights* are the coefficients of xⁿ,
//! modulo the recurrence's polynomial. Every identity used holds over the integers, so the result
//! is exact for any modulus.

use crate::dialer::arithmetic::{narrow::NarrowModulus, wide::WideModulus};
use crate::tuning::product;

/// The length at which the seeds start. Shorter lengths are in every table.
pub(crate) const FIRST_LEN: u64 = 2;

/// The most terms in a state.
pub(crate) const MAX_ORDER: usize = 32;

/// A table's recurrence and its skip-ahead table.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct Recurrence {
    /// The modulus, prepared for each kind of arithmetic.
    pub(crate) wide: WideModulus,
    pub(crate) narrow: NarrowModulus,
    /// This is 2 if the odd and the even lengths are independent sequences, and otherwise 1. One
    /// step advances by this many lengths.
    pub(crate) sequences: u8,
    /// The bits in a digit of the number of steps.
    pub(crate) digit_bits: u8,
    /// The weights that give the term just after the state. Their number is the order.
    pub(crate) coefficients: &'static [u32],
    /// The first state of each sequence.
    pub(crate) seeds: &'static [u32],
    /// The skip-ahead table. It has a row of weights for each place in the number of steps, lowest
    /// first, and for each digit from 1 up. It is empty if it would never be read.
    pub(crate) skips: &'static [u32],
}

impl Recurrence {
    #[inline]
    pub(crate) const fn size_bytes(&self) -> usize {
        (self.coefficients.len() + self.seeds.len() + self.skips.len()) * size_of::<u32>()
    }
}

/// Returns row `index`, where each row is `len` words.
#[inline]
pub(crate) const fn row(words: &[u32], index: usize, len: usize) -> Option<&[u32]> {
    let Some((_, rest)) = words.split_at_checked(product(index, len)) else { return None };
    let Some((row, _)) = rest.split_at_checked(len) else { return None };
    Some(row)
}
