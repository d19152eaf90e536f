//! The phone pad's recurrence on a large core, for a modulus that is known only at run time.
//!
//! It computes the same power of x as [`phone`](super::phone) does, with Montgomery's products,
//! which need no division. Those work only for an odd modulus. So the modulus is split into an odd
//! part and a power of two, and the Chinese remainder theorem joins the two remainders.

#![expect(
    clippy::cast_possible_truncation,
    clippy::cast_possible_wrap,
    clippy::cast_sign_loss,
    reason = "the casts wrap"
)]

/// An odd modulus. A number is held as its product with 2⁶⁴, with either sign.
struct OddModulus {
    value: i64,
    /// Its inverse modulo 2⁶⁴.
    inverse: i64,
}

impl OddModulus {
    #[inline]
    const fn new(value: i64) -> Self {
        // The first guess has 5 bits right, and each round of Newton's method doubles that.
        let (mut inverse, mut bits) = ((3 * value) ^ 2, 5);
        while bits < 64 {
            let error = (2 - value as i128 * inverse as i128) as i64;
            (inverse, bits) = ((inverse as i128 * error as i128) as i64, 2 * bits);
        }
        Self { value, inverse }
    }

    /// `a` times `b`, divided by 2⁶⁴. If both are within ±2⁴⁰, the result is within 2¹⁷ of half the
    /// modulus, so the sums between two products need no reduction.
    #[inline]
    const fn product(&self, a: i64, b: i64) -> i64 {
        let whole = a as i128 * b as i128;
        let multiple = (whole as i64 as i128 * self.inverse as i128) as i64;
        (whole >> 64) as i64 - ((multiple as i128 * self.value as i128) >> 64) as i64
    }
}

/// Returns the term that is `steps` past the first of two seeds, which must be even and below 2¹⁶.
/// `modulus` must not be 0.
#[inline]
pub(crate) const fn term(modulus: u32, seeds: [u32; 2], steps: u64) -> u32 {
    let twos = modulus.trailing_zeros();
    // The `| 1` changes nothing, but shows the compiler that the division cannot panic.
    let odd_part = modulus >> twos | 1;
    let one = (u64::MAX % odd_part as u64 + 1) as i64;
    let odd = OddModulus::new(odd_part as i64);

    // The top bit of `steps` gives x itself.
    let (mut u, mut v) = if steps == 0 { (one, 0) } else { (0, one) };
    let mut bits = u64::BITS - (steps >> 1).leading_zeros();
    while bits > 0 {
        bits -= 1;
        (u, v) = (odd.product(u - 2 * v, u + 2 * v), odd.product(2 * v, u + 3 * v));
        // A mask multiplies by x, because a branch would be mispredicted for half of the bits.
        let mask = -((steps >> bits & 1) as i64);
        (u, v) = (u - ((u + 4 * v) & mask), v + ((u + 5 * v) & mask));
    }
    let signed = odd.product(u * seeds[0] as i64 + v * seeds[1] as i64, 1);
    let by_odd = if signed < 0 { signed + odd.value } else { signed };

    let gap = term_modulo_twos(twos, seeds, steps) as i64 - by_odd;
    let multiples = (gap as i128 * odd.inverse as i128) as i64 & ((1 << twos) - 1);
    (by_odd + multiples * odd.value) as u32
}

/// The same term, which is right only in its lowest `twos` bits. Term k is a multiple of 2ᵏ, so
/// those bits are all 0 after `twos` steps.
#[inline]
const fn term_modulo_twos(twos: u32, [mut term, mut next]: [u32; 2], steps: u64) -> u32 {
    if steps >= twos as u64 {
        return 0;
    }
    let mut step = 0;
    while step < steps {
        (term, next, step) = (next, (6 * next as i64 - 4 * term as i64) as u32, step + 1);
    }
    term
}
