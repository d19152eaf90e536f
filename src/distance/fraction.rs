//! Divides by multiplying, since `/` calls a slow routine on a core that has no divider.

use crate::tuning::IS_LARGE_CORE;

/// A third and a quarter of 2³³, rounded up. Each gives the exact quotient for every `u32`.
pub(super) const THIRD: u32 = 0xaaaa_aaab;
pub(super) const QUARTER: u32 = 0x8000_0000;

/// Returns `n` / 3.
///
/// On a large core the compiler makes the product itself, in a form that vectorizes well. A smaller
/// one may call a slow routine for it, while the 32-bit method costs a few instructions at most.
#[inline]
pub(super) const fn third(n: u32) -> u32 {
    if IS_LARGE_CORE { n / 3 } else { third_in_32_bits(n) }
}

/// Returns `n` times `fraction` over 2³³, rounded down. It must be `THIRD` or `QUARTER`. A large
/// core would mispredict a branch between the two, and a small one would be slow to multiply.
#[inline]
pub(super) const fn multiply(n: u32, fraction: u32) -> u32 {
    if IS_LARGE_CORE {
        ((n as u64 * fraction as u64) >> 33) as u32
    } else if fraction == THIRD {
        third_in_32_bits(n)
    } else {
        n / 4
    }
}

/// Returns a number whose half, rounded down, is `n` / 3. The factor is a third of 2¹⁷, rounded up.
#[inline]
pub(super) const fn two_thirds(n: u16) -> u16 {
    ((n as u32 * 0xaaab) >> 16) as u16
}

/// `THIRD` is also the inverse of 3 modulo 2³². One of n, n − 1 and n − 2 is a multiple of 3, and
/// multiplying it by `THIRD` gives its third. The other two products are larger than any third.
#[inline]
const fn third_in_32_bits(n: u32) -> u32 {
    let mut product = n.wrapping_mul(THIRD);
    if product > u32::MAX / 3 {
        product = product.wrapping_sub(THIRD);
    }
    if product > u32::MAX / 3 {
        product = product.wrapping_sub(THIRD);
    }
    product
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_32_bit_method_divides_exactly() {
        for n in (0..1000).chain((0..=u32::MAX).step_by(65_537)).chain(u32::MAX - 1000..=u32::MAX) {
            assert_eq!(super::third_in_32_bits(n), n / 3);
        }
    }
}
