//! The recurrence of the knight on the phone pad, by squaring. It reads no table.
//!
//! The counts for the odd lengths obey a(k + 2) = 6a(k + 1) − 4a(k), and so do those for the even
//! lengths, whatever the start keys and the modulus are. If xᵏ is u + vx modulo x² − 6x + 4, then
//! a(k) is u·a(0) + v·a(1). The power is computed from the top bit of k down.

use super::recurrence::{FIRST_LEN, Recurrence};
use crate::dialer::arithmetic::narrow::{NarrowModulus, sum};
use crate::tuning::HAS_WIDE_REGISTERS;

/// `a + b`, modulo the multiple. On an 8-bit or 16-bit core a call is far smaller than the sum. On
/// the others it would save nothing, and a `const` would have room for fewer queries.
macro_rules! add {
    ($m:expr, $a:expr, $b:expr) => {
        if HAS_WIDE_REGISTERS { sum!($m, $a, $b) } else { $m.sum($a, $b) }
    };
}

/// Whether a recurrence is this one, as far as its modulus can tell.
pub(super) const fn matches(recurrence: &Recurrence) -> bool {
    let (2, &[c0, c1]) = (recurrence.sequences, recurrence.coefficients) else { return false };
    let modulus = recurrence.wide.get() as u64;
    (c0 as u64 + 4) % modulus == 0 && c1 as u64 == 6 % modulus
}

/// Returns the count for any length except 1, from the seeds of both sequences.
pub(super) const fn count(modulus: &NarrowModulus, seeds: &[u32; 4], len: u64) -> u32 {
    if len < FIRST_LEN {
        return 0;
    }
    let [even_0, even_1, odd_0, odd_1] = *seeds;
    term(modulus, if len % 2 == 0 { [even_0, even_1] } else { [odd_0, odd_1] }, len / 2 - 1)
}

/// Returns the term that is `steps` past the first of two seeds, which need not be reduced.
///
/// It is always inlined, which saves a stack frame.
#[inline(always)]
pub(crate) const fn term(m: &NarrowModulus, [first, second]: [u32; 2], steps: u64) -> u32 {
    // A 1 below the last bit marks the end. `steps` is half a length, so there is room for it.
    let mut bits = steps << 1 | 1;
    // Skip the leading zeros, bytes first, so that a short length costs a `const` few loop turns.
    while bits >> 56 == 0 {
        bits <<= 8;
    }
    while bits >> 63 == 0 {
        bits <<= 1;
    }
    let (mut u, mut v) = (1, 0);
    while bits << 1 != 0 {
        // The square of u + vx is (u − 2v)(u + 2v) + 2v(u + 3v)x.
        let v2 = add!(m, v, v);
        let u_plus_v2 = add!(m, u, v2);
        u = m.product(add!(m, u, m.multiple - v2), u_plus_v2);
        v = m.product(v2, add!(m, u_plus_v2, v));
        if bits >> 63 == 1 {
            // x times u + vx is −4v + (u + 6v)x.
            let v2 = add!(m, v, v);
            let v4 = add!(m, v2, v2);
            (u, v) = (m.multiple - v4, add!(m, add!(m, u, v2), v4));
        }
        bits <<= 1;
    }
    m.finish(add!(m, m.product(u, first), m.product(v, second)))
}
