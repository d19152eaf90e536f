//! Barrett reduction, with a 64-bit reciprocal.

#[derive(Clone, Copy)]
pub(crate) struct WideModulus {
    value: u32,
    /// ⌊(2⁶⁴ − 1) / `value`⌋.
    reciprocal: u64,
}

impl WideModulus {
    pub(crate) const fn new(value: u32) -> Self {
        Self { value, reciprocal: u64::MAX / value as u64 }
    }

    #[inline]
    pub(crate) const fn get(self) -> u32 {
        self.value
    }

    /// Returns a number that is congruent to `value` and below twice the modulus. The estimate of
    /// the quotient is either exact or one too small.
    #[inline]
    pub(crate) const fn reduce_partly(&self, value: u64) -> u64 {
        let quotient = ((value as u128 * self.reciprocal as u128) >> 64) as u64;
        value - quotient * self.value as u64
    }

    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "the result is below the modulus")]
    pub(crate) const fn reduce(&self, value: u64) -> u32 {
        let (rest, modulus) = (self.reduce_partly(value), self.value as u64);
        (if rest < modulus { rest } else { rest - modulus }) as u32
    }

    /// Returns the sum of `weights[i]` times `terms[i]`, reduced.
    #[inline]
    pub(crate) const fn dot(&self, mut weights: &[u32], mut terms: &[u32]) -> u32 {
        let mut sum = 0_u64;
        while let ([weight, later_weights @ ..], [term, later_terms @ ..]) = (weights, terms) {
            let product = *weight as u64 * *term as u64;
            sum = sum.wrapping_add(product);
            if sum < product {
                // The sum has lost 2⁶⁴. Add a number that is congruent to it, and at most the
                // modulus.
                sum += self.reciprocal.wrapping_mul(self.value as u64).wrapping_neg();
            }
            (weights, terms) = (later_weights, later_terms);
        }
        self.reduce(sum)
    }
}
