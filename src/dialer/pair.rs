//! The jumps at order 2, the phone pad's, kept in registers.
//!
//! The weights for n steps are the coefficients of xⁿ modulo x² − c₁x − c₀. So jumps multiply as
//! polynomials, in any order, and two halves of the product can be worked out side by side.

use super::recurrence::{Recurrence, row};

/// Values are only shrunk, to below twice the modulus. A sum then stays under 10 times its square.
pub(super) const MAX_MODULUS: u32 = 1 << 30;

pub(crate) const DIGIT_BITS: u8 = 4;
const DIGITS: usize = (1 << DIGIT_BITS) - 1;

/// The term that is `steps` past `t0`, for the coefficients `[c0, c1]`.
#[inline]
pub(super) const fn term(
    recurrence: &Recurrence,
    coefficients: [u32; 2],
    [t0, t1]: [u32; 2],
    mut steps: u64,
) -> u32 {
    let (mut even, mut odd, mut place) = ([1, 0], [1, 0], 0);
    while steps != 0 {
        let byte = steps.to_le_bytes()[0] as usize;
        even = times(recurrence, coefficients, even, jump(recurrence, place, byte & DIGITS));
        odd = times(recurrence, coefficients, odd, jump(recurrence, place + 1, byte >> DIGIT_BITS));
        steps >>= 2 * DIGIT_BITS;
        place += 2;
    }
    let [w0, w1] = times(recurrence, coefficients, even, odd);
    recurrence.modulus.reduce(w0 * t0 as u64 + w1 * t1 as u64)
}

/// A zero digit has no row, and its weights are (1, 0). A mask picks them, since a branch would be
/// mispredicted about once a query.
#[inline]
const fn jump(recurrence: &Recurrence, place: usize, digit: usize) -> [u64; 2] {
    let keep = ((digit != 0) as u32).wrapping_neg();
    match row(recurrence.jumps, place * DIGITS + digit.saturating_sub(1), 2) {
        Some(&[w0, w1]) => [(w0 & keep | 1 & !keep) as u64, (w1 & keep) as u64],
        _ => [0, 0],
    }
}

#[inline]
const fn times(recurrence: &Recurrence, [c0, c1]: [u32; 2], a: [u64; 2], b: [u64; 2]) -> [u64; 2] {
    let modulus = recurrence.modulus;
    let top = modulus.shrink(a[1] * b[1]);
    [
        modulus.shrink(a[0] * b[0] + top * c0 as u64),
        modulus.shrink(a[0] * b[1] + a[1] * b[0] + top * c1 as u64),
    ]
}
