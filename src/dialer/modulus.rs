//! Arithmetic modulo a number that is known only at run time, without division.

#[derive(Clone, Copy)]
pub(crate) struct Modulus {
    value: u32,
    /// ⌊(2⁶⁴ − 1) / `value`⌋.
    reciprocal: u64,
}

impl Modulus {
    pub(crate) const fn new(value: u32) -> Self {
        Self { value, reciprocal: u64::MAX / value as u64 }
    }

    #[inline]
    pub(crate) const fn get(self) -> u32 {
        self.value
    }

    /// Whether twice the modulus fits a `u32`, as a lazy [`dot`](Self::dot) needs.
    #[inline]
    pub(super) const fn is_small(self) -> bool {
        self.value <= u32::MAX / 2
    }

    /// Σ `weights[i]`·`terms[i]`, reduced.
    ///
    /// `LAZY` is for two weights and a small modulus. Terms and the result may then be anything
    /// below twice the modulus: the sum still cannot overflow, so both corrections can be skipped.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "the result is reduced")]
    pub(super) const fn dot<const LAZY: bool>(self, mut weights: &[u32], mut terms: &[u32]) -> u32 {
        let modulus = self.value as u64;
        let mut sum = 0_u64;
        while let ([weight, later_weights @ ..], [term, later_terms @ ..]) = (weights, terms) {
            let product = *weight as u64 * *term as u64;
            sum = sum.wrapping_add(product);
            if !LAZY && sum < product {
                // The lost 2⁶⁴ is congruent to this, which is at most the modulus.
                sum += self.reciprocal.wrapping_mul(modulus).wrapping_neg();
            }
            (weights, terms) = (later_weights, later_terms);
        }
        // Barrett reduction: the quotient is exact or one short.
        let quotient = ((sum as u128 * self.reciprocal as u128) >> 64) as u64;
        let rest = sum - quotient * modulus;
        (if LAZY || rest < modulus { rest } else { rest - modulus }) as u32
    }

    /// Finishes the reduction of a lazy result.
    #[inline]
    pub(super) const fn settle(self, term: u32) -> u32 {
        if term < self.value { term } else { term - self.value }
    }
}
