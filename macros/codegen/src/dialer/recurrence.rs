//! The recurrence behind a dialer table, and the skip-ahead table that lets a query reach any
//! length.

use super::graph::Graph;
use super::polynomial;

/// The recurrence holds from this length on. Length 1 is in every table.
pub(super) const FIRST_LEN: usize = 2;

/// A recurrence of lower order is padded to this one, for which the library has a fast path.
const MIN_ORDER: usize = 2;

/// A digit has as many bits as keep the skip-ahead table within this size, and at least one.
const MAX_SKIP_BYTES: usize = 2048;

/// a(n + `sequences`·order) = Σ `coefficients[i]`·a(n + `sequences`·i), modulo `modulus`.
pub(super) struct Recurrence {
    pub(super) coefficients: Vec<u32>,
    pub(super) sequences: usize,
    pub(super) modulus: u32,
}

impl Recurrence {
    pub(super) fn new(graph: &Graph, modulus: u32) -> Self {
        let polynomial = polynomial::annihilator(&graph.moves);
        // With no odd powers, the odd and the even lengths are independent, each at half the order.
        let even = polynomial.iter().skip(1).step_by(2).all(|&coefficient| coefficient == 0);
        let sequences = if even { 2 } else { 1 };
        let lower = polynomial[..polynomial.len() - 1].iter().step_by(sequences);
        let mut coefficients = vec![0; MIN_ORDER.saturating_sub(lower.len())];
        coefficients.extend(lower.map(|coefficient| reduce(-coefficient, modulus)));
        Self { coefficients, sequences, modulus }
    }

    fn order(&self) -> usize {
        self.coefficients.len()
    }

    /// Returns the first `order` terms of each sequence, one sequence after the other.
    pub(super) fn seeds(&self, graph: &Graph, starts: &[usize]) -> Vec<u32> {
        let first_terms = |sequence| {
            let counts = graph.counts(starts, self.modulus).skip(FIRST_LEN - 1 + sequence);
            counts.step_by(self.sequences).take(self.order())
        };
        (0..self.sequences).flat_map(first_terms).collect()
    }

    /// Continues `counts`, which must already hold the seeds, up to length `max_len`.
    pub(super) fn extend(&self, counts: &mut Vec<u32>, max_len: usize) {
        while counts.len() < max_len {
            let mut terms = &counts[counts.len() - self.sequences * self.order()..];
            let mut coefficients = &self.coefficients[..];
            let mut sum = 0;
            // Macros run unoptimised, where this is several times faster than iterators.
            while let ([coefficient, later @ ..], [term, rest @ ..]) = (coefficients, terms) {
                sum += i128::from(*coefficient) * i128::from(*term);
                coefficients = later;
                terms = if let (2, [_, rest @ ..]) = (self.sequences, rest) { rest } else { rest };
            }
            counts.push(reduce(sum, self.modulus));
        }
    }

    /// The bits of a step count that one skip covers.
    pub(super) fn digit_bits(&self) -> usize {
        let bytes = |bits| 64_usize.div_ceil(bits) * ((1 << bits) - 1) * self.order() * 4;
        (2..8).rev().find(|&bits| bytes(bits) <= MAX_SKIP_BYTES).unwrap_or(1)
    }

    /// Returns the weights that skip ahead by each digit from 1 up, at each place of a `u64` from
    /// the lowest. They are the coefficients of x^steps, modulo the recurrence's polynomial.
    pub(super) fn skips(&self) -> Vec<u32> {
        let bits = self.digit_bits();
        let mut skips = Vec::new();
        let mut power = vec![0; self.order()];
        power[1] = 1;
        for _ in 0..64_usize.div_ceil(bits) {
            let unit = power.clone();
            for _ in 1..1 << bits {
                skips.extend(&power);
                power = self.multiply(&power, &unit);
            }
        }
        skips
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
