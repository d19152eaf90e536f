//! Settings and inputs that the property tests share.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The same cases on every run.
pub(crate) fn seeded(cases: usize) -> ProptestConfig {
    let cases = crate::oracle::cases(cases).try_into().unwrap();
    let rng_seed = RngSeed::Fixed(0x6b6e_6967_6874);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Coordinates of every size, with the ends of `i32` well covered.
pub(crate) fn coordinate() -> impl Strategy<Value = i32> + Clone {
    prop_oneof![
        any::<i32>(),
        (any::<i32>(), 0..32).prop_map(|(value, shift)| value >> shift),
        i32::MIN..i32::MIN + 8,
        i32::MAX - 8..=i32::MAX,
    ]
}

/// Squares anywhere, and close to the lines where the best leaps change.
pub(crate) fn square() -> impl Strategy<Value = (i32, i32)> {
    let slope = prop::sample::select(&[1, -1, 2, -2][..]);
    let near_a_line = (coordinate(), slope, -8..=8)
        .prop_map(|(x, slope, off)| (x, x.saturating_div(slope).saturating_add(off)));
    (prop_oneof![(coordinate(), coordinate()), near_a_line], any::<bool>())
        .prop_map(|((x, y), swap)| if swap { (y, x) } else { (x, y) })
}
