//! Any leaper on a board without edges. `leaper_proof.md`, beside this file, proves the method,
//! and uses the same letters as this code.

#![expect(
    clippy::inline_always,
    reason = "a `const` leaper divides by constants only if this is inlined"
)]
#![expect(clippy::many_single_char_names, reason = "they are the letters of the proof")]

use core::fmt;

use super::octant;

/// The only solutions that can be best, as steps of 2b in P and S from the solution just below the
/// optimum over the real numbers.
const CANDIDATES: [(i8, i8); 7] = [(0, 0), (0, 1), (1, -1), (1, 0), (1, 1), (2, 0), (2, 1)];

/// The piece that leaps `a` squares one way and `b` the other, on a board without edges.
///
/// ```
/// use knight_tables::distance::Leaper;
///
/// const ZEBRA: Leaper = Leaper::new(2, 3);
/// assert_eq!(ZEBRA.min_moves(1, 0), Some(5));
/// assert_eq!(ZEBRA.min_moves(1_000_000, 1), Some(333_335));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Leaper {
    /// The common factor of the two sides, which is 0 only for (0, 0).
    scale: u16,
    /// Whether both sides are odd once that factor is divided out. The piece then keeps to one
    /// colour, and that colour's squares form a board of their own, turned by 45°.
    is_turned: bool,
    /// The leap after those two reductions. Here a < b, they are coprime, and a + b is odd.
    a: u16,
    b: u16,
    /// aα − bρ = 1, with α + ρ odd and α > 0.
    alpha: u32,
    rho: u32,
}

impl Leaper {
    /// The (`a`, `b`)-leaper, in either order. (0, 0) stays where it is.
    ///
    /// Cost: Euclid's algorithm, twice. In a `const` the compiler pays for it.
    ///
    /// ```
    /// use knight_tables::distance::{Leaper, closed_form};
    ///
    /// assert_eq!(Leaper::new(2, 1).min_moves(2, 2), Some(closed_form(2, 2).into()));
    /// ```
    #[must_use]
    #[expect(clippy::cast_possible_truncation, reason = "no side grows")]
    pub const fn new(a: u16, b: u16) -> Self {
        let (b, a) = octant(a as u32, b as u32);
        let (scale, _) = euclid(a, b);
        let (a, b) = (divide(a as u64, scale).0 as u32, divide(b as u64, scale).0 as u32);
        let is_turned = a & b & 1 == 1;
        let (a, b) = if is_turned { ((b - a) / 2, a.midpoint(b)) } else { (a, b) };
        // With a odd, aα ≡ 1 (mod 2b) makes α odd and ρ even. With a even, ρ is odd, and α is
        // even since it is b more than an odd inverse.
        let alpha = if a % 2 == 1 { euclid(a, 2 * b).1 } else { euclid(a + b, 2 * b).1 + b };
        let rho = divide(a as u64 * alpha as u64, b).0 as u32;
        Self { scale: scale as u16, is_turned, a: a as u16, b: b as u16, alpha, rho }
    }

    /// The fewest moves from (0, 0) to (`x`, `y`), or `None` if the piece cannot get there.
    ///
    /// Cost: O(1). It divides seven times, which a `const` leaper does by multiplying on a 64-bit
    /// core. It needs no table.
    ///
    /// ```
    /// let camel = knight_tables::distance::Leaper::new(1, 3);
    /// assert_eq!((camel.min_moves(2, 0), camel.min_moves(1, 0)), (Some(2), None));
    /// ```
    // On AVR it is compiled here, since a caller that is not optimised would miscompile it.
    #[cfg_attr(not(target_arch = "avr"), inline(always))]
    #[must_use]
    pub const fn min_moves(&self, x: i32, y: i32) -> Option<u64> {
        let (x, y) = octant(x.unsigned_abs(), y.unsigned_abs());
        let scale = self.scale as u32;
        let ((x, 0), (y, 0)) = (divide(x as u64, scale), divide(y as u64, scale)) else {
            return None;
        };
        let (x, y) = match (self.is_turned, (x + y) % 2) {
            (false, _) => (x, y),
            (true, 0) => (x.midpoint(y), (x - y) / 2),
            (true, _) => return None,
        };
        Some(self.solve(x, y))
    }

    /// Returns the least max(|P|, |Q|) + max(|R|, |S|) with aP + bR = x and bQ + aS = y, where P ≡
    /// Q and R ≡ S (mod 2). It requires 2³¹ ≥ x ≥ y.
    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "P and S are at most x")]
    const fn solve(&self, x: u64, y: u64) -> u64 {
        let (a, b) = (self.a as u64, self.b as u64);
        if a == 0 {
            return x + y;
        }
        // P and S at the optimum over the reals, rounded down. The proof's two cases differ only by
        // a minimum and a maximum, so there is no branch to mispredict.
        let determinant = (self.b as u32).pow(2) - (self.a as u32).pow(2);
        let p = divide((b * y).saturating_sub(a * x), determinant).0;
        let (s, highest_s) = (divide(b * x - a * y, determinant).0, divide(y, self.a as u32).0);
        let s = if s < highest_s { s } else { highest_s };
        let (p, r) = self.solution_at_or_below(p as u32, x as u32, y as u32);
        let (s, q) = self.solution_at_or_below(s as u32, y as u32, x as u32);

        let (a, b) = (self.a as i32, self.b as i32);
        let (mut best, mut candidates) = (u64::MAX, CANDIDATES.as_slice());
        while let &[(i, j), ref others @ ..] = candidates {
            let (i, j) = (2 * i as i32, 2 * j as i32);
            let moves = larger_magnitude(p + (i * b) as i64, q - (j * a) as i64)
                + larger_magnitude(r - (i * a) as i64, s + (j * b) as i64);
            best = if moves < best { moves } else { best };
            candidates = others;
        }
        best
    }

    /// Returns the solution (P, R) with the largest P up to `bound`. With x and y swapped, it gives
    /// (S, Q). Wider arguments would go on the stack, where an `ATmega2560` misreads them.
    #[inline]
    #[expect(clippy::cast_possible_wrap, reason = "every value is below 2⁵²")]
    const fn solution_at_or_below(&self, bound: u32, x: u32, y: u32) -> (i64, i64) {
        let (a, b, bound, x, y) = (self.a as u64, self.b as u64, bound as u64, x as u64, y as u64);
        // One solution, far above the bound. Each step takes 2b from P, and adds 2a to R.
        let (p, minus_r) = (self.alpha as u64 * x + b * y, self.rho as u64 * x + a * y);
        let steps = divide(p - bound + 2 * b - 1, 2 * self.b as u32).0;
        (p as i64 - (2 * b * steps) as i64, (2 * a * steps) as i64 - minus_r as i64)
    }
}

impl fmt::Debug for Leaper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (a, b) =
            if self.is_turned { (self.b - self.a, self.b + self.a) } else { (self.a, self.b) };
        f.debug_tuple("Leaper").field(&(a * self.scale)).field(&(b * self.scale)).finish()
    }
}

/// Returns the quotient and the remainder. If the divisor is 0, they are 0 and `n`.
#[inline]
const fn divide(n: u64, divisor: u32) -> (u64, u64) {
    match n.checked_div(divisor as u64) {
        Some(quotient) => (quotient, n - quotient * divisor as u64),
        None => (0, n),
    }
}

/// Returns the greatest common divisor g, and a factor f from 0 to `modulus` for which
/// f·`n` ≡ g modulo `modulus`.
#[expect(clippy::cast_possible_truncation, reason = "quotients and remainders fit the inputs")]
const fn euclid(n: u32, modulus: u32) -> (u32, u32) {
    // Each pair is a remainder and its factor, which is negative where it has wrapped.
    let (mut this, mut next) = ((modulus, 0_u32), (n, 1_u32));
    while next.0 != 0 {
        let (quotient, rest) = divide(this.0 as u64, next.0);
        let factor = this.1.wrapping_sub((quotient as u32).wrapping_mul(next.1));
        (this, next) = (next, (rest as u32, factor));
    }
    (this.0, if this.1 >> 31 == 1 { this.1.wrapping_add(modulus) } else { this.1 })
}

#[inline]
const fn larger_magnitude(a: i64, b: i64) -> u64 {
    let (a, b) = (a.unsigned_abs(), b.unsigned_abs());
    if a > b { a } else { b }
}
