//! The jumps at order 2, the phone pad's, kept in registers.
//!
//! The weights for n steps are the coefficients of xⁿ modulo x² − c₁x − c₀. So jumps multiply as
//! polynomials, in any order, and four parts of the product can be worked out side by side.

use super::modulus::Modulus;
use super::recurrence::Recurrence;

pub(crate) const DIGIT_BITS: u8 = 4;
const DIGITS: usize = (1 << DIGIT_BITS) - 1;
const PLACES: usize = 64 / DIGIT_BITS as usize;

/// With its length in its type, reading it needs no checks.
type Jumps = [u32; 2 * DIGITS * PLACES];

/// Values are only shrunk, to below twice the modulus, so nothing reaches 16 times its square.
///
/// A 16-bit core has too few registers to gain. [`times`] would also take arguments on the stack,
/// where an `ATmega2560` misreads them.
#[inline]
pub(super) const fn suits(modulus: Modulus) -> bool {
    usize::BITS > 16 && modulus.get() <= 1 << 30
}

/// The term that is `steps` past `t0`, for the coefficients `[c0, c1]`.
#[inline]
pub(super) const fn term(
    recurrence: &Recurrence,
    coefficients: [u32; 2],
    [t0, t1]: [u32; 2],
    mut steps: u64,
) -> u32 {
    let Some(jumps) = recurrence.jumps.first_chunk() else { return 0 };
    let mut chains = four_jumps(jumps, 0, steps);
    let mut place = 4;
    while place < PLACES && steps >> (4 * DIGIT_BITS) != 0 {
        steps >>= 4 * DIGIT_BITS;
        let (next, mut i) = (four_jumps(jumps, place, steps), 0);
        while i < chains.len() {
            chains[i] = times(recurrence, coefficients, chains[i], next[i]);
            i += 1;
        }
        place += 4;
    }
    let low = times(recurrence, coefficients, chains[0], chains[1]);
    let high = times(recurrence, coefficients, chains[2], chains[3]);
    let [w0, w1] = times(recurrence, coefficients, low, high);
    recurrence.modulus.reduce(w0 * t0 as u64 + w1 * t1 as u64)
}

/// The weights for each of the lowest four digits of `steps`, the first of which is at `place`.
#[inline]
const fn four_jumps(jumps: &Jumps, place: usize, mut steps: u64) -> [[u64; 2]; 4] {
    let (mut four, mut i) = ([[0; 2]; 4], 0);
    while i < four.len() {
        four[i] = jump(jumps, place + i, steps);
        steps >>= DIGIT_BITS;
        i += 1;
    }
    four
}

/// The weights for the lowest digit of `steps`. A zero has no row, and its weights are (1, 0). A
/// mask picks them, since a branch would be mispredicted about once a query.
#[inline]
const fn jump(jumps: &Jumps, place: usize, steps: u64) -> [u64; 2] {
    let digit = steps.to_le_bytes()[0] as usize & DIGITS;
    let keep = ((digit != 0) as u32).wrapping_neg();
    let at = 2 * (place * DIGITS + digit.saturating_sub(1));
    if at + 1 >= jumps.len() {
        return [0, 0];
    }
    [(jumps[at] & keep | 1 & !keep) as u64, (jumps[at + 1] & keep) as u64]
}

/// With no hint to inline it, a build for size keeps one copy.
const fn times(recurrence: &Recurrence, [c0, c1]: [u32; 2], a: [u64; 2], b: [u64; 2]) -> [u64; 2] {
    let modulus = recurrence.modulus;
    // Karatsuba's three products, since the multiplier is the bottleneck.
    let (low, high) = (a[0] * b[0], a[1] * b[1]);
    let middle = (a[0] + a[1]) * (b[0] + b[1]) - low - high;
    let high = modulus.reduce_partly(high);
    [
        modulus.reduce_partly(low + high * c0 as u64),
        modulus.reduce_partly(middle + high * c1 as u64),
    ]
}
