//! The recurrence behind a dialer table, and the jumps that let a query run far along it.

use super::graph::Graph;
use super::polynomial;

/// The recurrence holds from this length on. Length 1 is in every table.
pub(super) const FIRST_LEN: usize = 2;

/// Every recurrence is padded to this order, for which the fallback has unrolled code.
const MIN_ORDER: usize = 2;

/// The jumps take as many bits at a time as keep them within this size, and at least one.
const JUMP_BYTES: usize = 2048;

/// a(n + `strands`·order) = Σ `coefficients[i]`·a(n + `strands`·i), modulo `modulus`.
pub(super) struct Recurrence {
    pub(super) coefficients: Vec<u32>,
    pub(super) strands: usize,
    pub(super) modulus: u32,
}

impl Recurrence {
    pub(super) fn new(graph: &Graph, modulus: u32) -> Self {
        let polynomial = polynomial::annihilator(&graph.moves);
        // With no odd powers, odd and even lengths run apart, each at half the order.
        let even = polynomial.iter().skip(1).step_by(2).all(|&coefficient| coefficient == 0);
        let strands = if even { 2 } else { 1 };
        let lower = polynomial[..polynomial.len() - 1].iter().step_by(strands);
        let mut coefficients = vec![0; MIN_ORDER.saturating_sub(lower.len())];
        coefficients.extend(lower.map(|coefficient| reduce(-coefficient, modulus)));
        Self { coefficients, strands, modulus }
    }

    fn order(&self) -> usize {
        self.coefficients.len()
    }

    /// The first `order` terms of each of the `strands` interleaved sequences, one after the other.
    pub(super) fn seeds(&self, graph: &Graph, starts: &[usize]) -> Vec<u32> {
        let sequence = |strand| {
            let counts = graph.counts(starts, self.modulus).skip(FIRST_LEN - 1 + strand);
            counts.step_by(self.strands).take(self.order())
        };
        (0..self.strands).flat_map(sequence).collect()
    }

    /// Continues `counts`, which must already hold the seeds, up to length `max_len`.
    pub(super) fn extend(&self, counts: &mut Vec<u32>, max_len: usize) {
        while counts.len() < max_len {
            let mut terms = &counts[counts.len() - self.strands * self.order()..];
            let mut coefficients = &self.coefficients[..];
            let mut sum = 0;
            // Macros run unoptimised, where this is several times faster than iterators.
            while let ([coefficient, later @ ..], [term, rest @ ..]) = (coefficients, terms) {
                sum += i128::from(*coefficient) * i128::from(*term);
                coefficients = later;
                terms = if let (2, [_, rest @ ..]) = (self.strands, rest) { rest } else { rest };
            }
            counts.push(reduce(sum, self.modulus));
        }
    }

    /// The bits of a step count that one jump covers.
    pub(super) fn digit_bits(&self) -> usize {
        let bytes = |bits| 64_usize.div_ceil(bits) * ((1 << bits) - 1) * self.order() * 4;
        (2..8).rev().find(|&bits| bytes(bits) <= JUMP_BYTES).unwrap_or(1)
    }

    /// For each place of a `u64`, lowest first, and each digit from 1 up: the weights that give
    /// the term that many steps ahead. They are x^steps, modulo the recurrence's polynomial.
    pub(super) fn jumps(&self) -> Vec<u32> {
        let bits = self.digit_bits();
        let mut jumps = Vec::new();
        let mut power = vec![0; self.order()];
        power[1] = 1;
        for _ in 0..64_usize.div_ceil(bits) {
            let unit = power.clone();
            for _ in 1..1 << bits {
                jumps.extend(&power);
                power = self.multiply(&power, &unit);
            }
        }
        jumps
    }

    fn multiply(&self, a: &[u32], b: &[u32]) -> Vec<u32> {
        let order = self.order();
        let mut product = vec![0; 2 * order - 1];
        let add = |sums: &mut [i128], factor: u32, terms: &[u32]| {
            for (sum, &term) in sums.iter_mut().zip(terms) {
                *sum += i128::from(factor) * i128::from(term);
            }
        };
        for (shift, &factor) in a.iter().enumerate() {
            add(&mut product[shift..], factor, b);
        }
        for top in (order..product.len()).rev() {
            let factor = reduce(product[top], self.modulus);
            add(&mut product[top - order..], factor, &self.coefficients);
        }
        product[..order].iter().map(|&sum| reduce(sum, self.modulus)).collect()
    }
}

fn reduce(value: i128, modulus: u32) -> u32 {
    u32::try_from(value.rem_euclid(modulus.into())).expect("a residue is below the modulus")
}
