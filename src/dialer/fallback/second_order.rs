//! A faster way to read the skip-ahead table, for second-order recurrences such as the phone pad's.
//!
//! The weights that skip n steps ahead are the coefficients of xⁿ modulo x² − c₁x − c₀. So the rows
//! of the skip-ahead table multiply as polynomials, in any order. Each has only two coefficients,
//! which stay in registers, and the processor can work on four partial products side by side.

use crate::dialer::arithmetic::wide::WideModulus;

pub(crate) const DIGIT_BITS: u8 = 4;

/// This method reduces values only to below twice the modulus, and its largest intermediate result
/// is below 16 times the square of the modulus. That must fit a `u64`.
pub(super) const MAX_MODULUS: u32 = 1 << 30;

const DIGITS: usize = (1 << DIGIT_BITS) - 1;
const PLACES: usize = 64 / DIGIT_BITS as usize;

/// The skip-ahead table. Its length is part of its type, so reading it needs no bounds checks.
type Skips = [u32; 2 * DIGITS * PLACES];

/// The recurrence a(n + 2) = c₀·a(n) + c₁·a(n + 1).
pub(super) struct SecondOrder {
    pub(super) modulus: WideModulus,
    pub(super) coefficients: [u32; 2],
}

impl SecondOrder {
    /// Returns the term that is `steps` past `t0`.
    #[inline]
    pub(super) const fn term(&self, skips: &[u32], [t0, t1]: [u32; 2], mut steps: u64) -> u32 {
        let Some(skips) = skips.first_chunk() else { return 0 };
        let mut products = four_rows(skips, 0, steps);
        let mut place = 4;
        while place < PLACES && steps >> (4 * DIGIT_BITS) != 0 {
            steps >>= 4 * DIGIT_BITS;
            let (next, mut i) = (four_rows(skips, place, steps), 0);
            while i < products.len() {
                products[i] = self.multiply(products[i], next[i]);
                i += 1;
            }
            place += 4;
        }
        let low = self.multiply(products[0], products[1]);
        let high = self.multiply(products[2], products[3]);
        let [w0, w1] = self.multiply(low, high);
        self.modulus.reduce(w0 * t0 as u64 + w1 * t1 as u64)
    }

    /// Multiplies two polynomials. It has no `#[inline]`, so that a build for size keeps one copy.
    const fn multiply(&self, a: [u64; 2], b: [u64; 2]) -> [u64; 2] {
        let Self { modulus, coefficients: [c0, c1] } = *self;
        // Karatsuba's method needs only three products, and the multiplier is the bottleneck.
        let (low, high) = (a[0] * b[0], a[1] * b[1]);
        let middle = (a[0] + a[1]) * (b[0] + b[1]) - low - high;
        let high = modulus.reduce_partly(high);
        [
            modulus.reduce_partly(low + high * c0 as u64),
            modulus.reduce_partly(middle + high * c1 as u64),
        ]
    }
}

/// Returns the weights for each of the lowest four digits of `steps`, the first of which is at
/// `place`.
#[inline]
const fn four_rows(skips: &Skips, place: usize, mut steps: u64) -> [[u64; 2]; 4] {
    // Rows that started as all zeros would add `memclr` to a small program.
    let (mut rows, mut i) = ([[1, 0]; 4], 0);
    while i < rows.len() {
        rows[i] = row(skips, place + i, steps);
        steps >>= DIGIT_BITS;
        i += 1;
    }
    rows
}

/// Returns the weights for the lowest digit of `steps`. The digit 0 has no row, and its weights are
/// (1, 0). A mask selects them, because a branch would be mispredicted about once a query.
#[inline]
const fn row(skips: &Skips, place: usize, steps: u64) -> [u64; 2] {
    let digit = steps.to_le_bytes()[0] as usize & DIGITS;
    let keep = ((digit != 0) as u32).wrapping_neg();
    let at = 2 * (place * DIGITS + digit.saturating_sub(1));
    if at + 1 >= skips.len() {
        return [0, 0];
    }
    [(skips[at] & keep | 1 & !keep) as u64, (skips[at + 1] & keep) as u64]
}
