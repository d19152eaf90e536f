//! Division by multiplication: for `/`, a core without a divider would link a slow routine.

/// Fractions of 2³³, rounded up. Both divide every `u32` exactly.
pub(super) const THIRD: u32 = 0xaaaa_aaab;
pub(super) const QUARTER: u32 = 0x8000_0000;

/// `n` times `fraction`, rounded down.
#[inline]
pub(super) const fn times(n: u32, fraction: u32) -> u32 {
    ((n as u64 * fraction as u64) >> 33) as u32
}

/// Returns `n` / 3.
///
/// Only a 64-bit core is certain to have an instruction for a 64-bit product. A smaller one may
/// call a slow routine for it, while the 32-bit method costs at most a few instructions more.
#[inline]
pub(super) const fn third(n: u32) -> u32 {
    if usize::BITS >= 64 { times(n, THIRD) } else { third_in_32_bits(n) }
}

/// `THIRD` is also the inverse of 3 modulo 2³². Of n, n − 1 and n − 2, it takes the multiple of 3
/// to its third, and the other two to something larger than any third.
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
