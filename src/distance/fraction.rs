//! Division by multiplication: for `/`, a core without a divider would link a slow routine.

/// Fractions of 2³³, rounded up. Both divide every `u32` exactly.
pub(super) const THIRD: u32 = 0xaaaa_aaab;
pub(super) const QUARTER: u32 = 0x8000_0000;

/// `n` times `fraction`, rounded down.
#[inline]
pub(super) const fn times(n: u32, fraction: u32) -> u32 {
    ((n as u64 * fraction as u64) >> 33) as u32
}
