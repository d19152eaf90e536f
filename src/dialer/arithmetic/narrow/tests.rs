//! The narrow arithmetic, against `u128`.

use super::{NarrowModulus, reciprocal_by_long_division};

/// Tiny moduli, powers of two and their neighbours, the largest, and a spread of odd and even ones.
fn moduli() -> impl Iterator<Item = u32> {
    let near_powers = (2..32).flat_map(|bit| (1 << bit) - 2..=(1 << bit) + 2);
    let spread = (1..=u32::MAX).step_by(42_949_673);
    (1..=20).chain(near_powers).chain(u32::MAX - 20..=u32::MAX).chain(spread)
}

/// Both ends of `0..=last`, and seeded values between them.
fn operands(last: u32, seed: u64) -> impl Iterator<Item = u32> {
    let mut random = fastrand::Rng::with_seed(seed);
    (0..4).chain(last - 3..=last).chain((0..24).map(move |_| random.u32(..=last)))
}

#[track_caller]
fn check_product(modulus: u32, a: u32, b: u32) {
    let m = NarrowModulus::new(modulus);
    let (product, exact) = (m.product(a, b), u128::from(a) * u128::from(b));
    assert_eq!(u128::from(product), exact % u128::from(m.multiple), "{a} × {b} % {modulus}");
    assert_eq!(u128::from(m.finish(product)), exact % u128::from(modulus));
}

#[test]
fn long_division_gives_the_reciprocal() {
    for multiple in moduli().map(|modulus| modulus << modulus.leading_zeros()) {
        let reciprocal = u128::from(u64::MAX) / u128::from(multiple) - (1 << 32);
        assert_eq!(u128::from(reciprocal_by_long_division(multiple)), reciprocal, "{multiple}");
    }
}

#[test]
fn products_sums_and_differences_are_exact() {
    for modulus in moduli() {
        let m = NarrowModulus::new(modulus);
        let multiple = u128::from(m.multiple);
        for a in operands(m.multiple, 1) {
            operands(u32::MAX, 2).for_each(|b| check_product(modulus, a, b));
            for b in operands(m.multiple, 3) {
                check_product(modulus, a, b);
                let results = [m.sum(a, b), m.sum(a, m.multiple - b)].map(u128::from);
                let (a, b) = (u128::from(a), u128::from(b));
                for (result, exact) in results.into_iter().zip([a + b, multiple + a - b]) {
                    // Only a sum of the multiple with itself is left unreduced.
                    let expected = if exact == 2 * multiple { multiple } else { exact % multiple };
                    assert_eq!(result, expected, "{a} and {b} % {modulus}");
                }
            }
        }
    }
}

/// Each row says by how much the first guess at the quotient is too large. Only the first
/// correction can mend 1, and only the second can mend −1.
#[test]
fn each_correction_mends_its_own_kind_of_guess() {
    let cases = [
        (4_000_000_028, 3_999_999_544, 4_293_375_074, 1),
        (2_147_513_742, 2_147_513_178, 4_294_777_730, 0),
        (2_147_540_371, 2_147_539_658, 4_294_949_841, 0),
        (2_147_501_259, 2_147_500_997, 4_294_967_280, -1),
    ];
    for (modulus, a, b, excess) in cases {
        let m = NarrowModulus::new(modulus);
        let exact = i128::from(a) * i128::from(b);
        let guess = (((exact >> 32) * i128::from(m.reciprocal) + exact) >> 32) + 1;
        assert_eq!(guess - exact / i128::from(m.multiple), excess, "{a} × {b} % {modulus}");
        check_product(modulus, a, b);
    }
}
