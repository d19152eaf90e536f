//! Remainders by a 32-bit reciprocal. The method is that of Möller and Granlund, "Improved division
//! by invariant integers" (2011), for a number of two words and a divisor of one.
//!
//! It needs a divisor whose top bit is set. So the work is done modulo the *multiple*, which is the
//! modulus shifted left that far, and only the final result is reduced by the modulus itself.
//!
//! An operand may be anything from 0 to the multiple itself, so negation is a plain subtraction.
//!
//! The compiler's limit on const evaluation counts calls and loop turns, and even `wrapping_add` is
//! a call. So the steps of an inner loop are macros, which wrap by casting from 64 bits. The
//! compiler turns each such step back into 32-bit arithmetic.

#[derive(Clone, Copy)]
pub(crate) struct NarrowModulus {
    pub(crate) multiple: u32,
    /// ⌊(2⁶⁴ − 1) / `multiple`⌋ − 2³².
    pub(crate) reciprocal: u32,
    /// `multiple` is the modulus times 2 to this power.
    shift: u8,
}

/// The 64-bit product of two `u32`.
///
/// A core that has no instruction for it would call the compiler's routine, which multiplies two
/// whole `u64`. Four products of 16-bit halves take less code and less time.
macro_rules! long_product {
    ($a:expr, $b:expr) => {{
        let (a, b): (u32, u32) = ($a, $b);
        if $crate::tuning::HAS_LONG_PRODUCT {
            a as u64 * b as u64
        } else {
            let (a_low, a_high, b_low, b_high) = (a & 0xffff, a >> 16, b & 0xffff, b >> 16);
            let low = a_low * b_low;
            let middle = a_high * b_low + (low >> 16);
            let other_middle = a_low * b_high + (middle & 0xffff);
            let high = a_high * b_high + (middle >> 16) + (other_middle >> 16);
            (high as u64) << 32 | (other_middle << 16 | low & 0xffff) as u64
        }
    }};
}

/// The remainder of a `u64` by the multiple. Its high word must be below the multiple.
macro_rules! remainder {
    ($modulus:expr, $value:expr) => {{
        let (multiple, value): (u32, u64) = ($modulus.multiple, $value);
        let estimate = long_product!((value >> 32) as u32, $modulus.reciprocal) + value;
        // One more than the estimate's high word is within one of the quotient.
        let taken = (((estimate >> 32) + 1) * multiple as u64) as u32;
        let mut rest = (value as u32 as i64 - taken as i64) as u32;
        if rest > estimate as u32 {
            rest = (rest as u64 + multiple as u64) as u32;
        }
        if rest >= multiple {
            rest -= multiple;
        }
        rest
    }};
}

/// `a + b`, modulo the multiple. It compares first, because the sum could overflow.
macro_rules! sum {
    ($modulus:expr, $a:expr, $b:expr) => {{
        let (a, b): (u32, u32) = ($a, $b);
        let room = $modulus.multiple - b;
        if a < room { a + b } else { a - room }
    }};
}

pub(crate) use {long_product, remainder, sum};

#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "the casts wrap")]
impl NarrowModulus {
    /// `modulus` must not be 0.
    #[inline]
    pub(crate) const fn new(modulus: u32) -> Self {
        let (mut multiple, mut shift) = (modulus, 0);
        while multiple >> 31 == 0 {
            (multiple, shift) = (multiple << 1, shift + 1);
        }
        Self { multiple, reciprocal: reciprocal_by_long_division(multiple), shift }
    }

    /// `a` times `b`, modulo the multiple. `a` must be at most that, and `b` may be any number.
    ///
    /// It is never inlined, because its callers would otherwise have five copies of it.
    #[inline(never)]
    pub(crate) const fn product(&self, a: u32, b: u32) -> u32 {
        remainder!(self, long_product!(a, b))
    }

    /// The same as `sum!`, for a core on which each copy of that is large.
    #[inline(never)]
    pub(crate) const fn sum(&self, a: u32, b: u32) -> u32 {
        sum!(self, a, b)
    }

    /// Reduces a number that is at most the multiple by the modulus itself.
    #[inline]
    pub(crate) const fn finish(&self, value: u32) -> u32 {
        self.product(value, 1 << (self.shift % 32)) >> (self.shift % 32)
    }
}

/// A small core would call a large routine for a 64-bit division.
#[inline]
const fn reciprocal_by_long_division(multiple: u32) -> u32 {
    // The dividend's high word is all ones, and the quotient's top bit has been taken from it.
    let (mut rest, mut quotient, mut bits) = (!multiple, 0, 32_u8);
    while bits > 0 {
        // Each turn brings down a 1. This asks whether 2·rest + 1 reaches the multiple.
        let gap = multiple - rest - 1;
        (rest, quotient) = if rest >= gap {
            (rest - gap, quotient << 1 | 1)
        } else {
            (2 * rest + 1, quotient << 1)
        };
        bits -= 1;
    }
    quotient
}

#[cfg(test)]
mod tests;
