//! The built-in dialer, against published values, plain DP and matrix powers.

use knight_tables::{DialerTable, dialer, dialer_table};
use proptest::prelude::*;

use crate::oracle::dialer::{PHONE, Pad};
use crate::property;

/// Answers every length but 1 by the fallback.
const BARE: DialerTable = dialer_table! { max_len: 1 };

#[test]
fn known_counts() {
    let known =
        [(0, 0), (1, 10), (2, 20), (3131, 136_006_598), (5000, 406_880_451), (5001, 709_762_365)];
    for (len, count) in known {
        assert_eq!((dialer::count(len), BARE.count(len)), (count, count), "length {len}");
    }
    assert_eq!([1, 2].map(|len| dialer::count_from(5, len)), [Some(1), Some(0)]);
}

#[test]
fn every_length_to_6000_equals_plain_dp() {
    for (len, count) in (0..).zip(PHONE.by_dp(6000)) {
        assert_eq!((dialer::count(len), BARE.count(len)), (count, count), "length {len}");
        assert_eq!(dialer::TABLE.get(len), (1..=5000).contains(&len).then_some(count));
    }
}

#[test]
fn a_length_is_never_cut_to_fewer_bits() {
    let by_power = PHONE.by_power();
    for len in [(1 << 16) + 7, (1 << 32) + 7, (1 << 62) + 7, (1 << 63) + 7, u64::MAX - 1, u64::MAX]
    {
        assert_eq!(dialer::count(len), by_power(len), "length {len}");
        assert_ne!(dialer::count(len), dialer::count(7));
        assert_eq!((dialer::TABLE.get(len), dialer::count_exact(len)), (None, None));
    }
}

#[test]
fn far_lengths_equal_the_matrix_power() {
    let by_power = PHONE.by_power();
    proptest!(property::seeded(1000), |(len in any::<u64>(), shift in 0..64)| {
        let len: u64 = len >> shift;
        prop_assert_eq!(dialer::count(len), by_power(len));
        prop_assert_eq!(BARE.count(len), by_power(len));
    });
}

#[test]
fn counts_from_each_digit_equal_both_oracles() {
    for digit in 0..=9 {
        let start = digit.to_string();
        let pad = Pad { start: Some(&start), ..PHONE };
        for (len, count) in (0..).zip(pad.by_dp(6000)) {
            assert_eq!(dialer::count_from(digit, len), Some(count), "{digit}, length {len}");
        }
        let by_power = pad.by_power();
        proptest!(property::seeded(50), |(len in prop_oneof![any::<u64>(), Just(u64::MAX)])| {
            prop_assert_eq!(dialer::count_from(digit, len), Some(by_power(len)));
        });
    }
}

#[test]
fn counts_without_a_table_equal_plain_dp() {
    let edges = [1 << 16, dialer::MODULUS, (1 << 31) - 1, 1 << 31, (1 << 31) + 1];
    let with_twos = (2..31).map(|twos| 3 << twos);
    for modulus in (1..=12).chain(edges).chain(with_twos).chain(u32::MAX - 5..=u32::MAX) {
        for (len, count) in (0..).zip(Pad { modulus, ..PHONE }.by_dp(600)) {
            assert_eq!(dialer::count_modulo(len, modulus), Some(count), "{len} modulo {modulus}");
        }
    }
    assert_eq!([0, 1, 2, u64::MAX].map(|len| dialer::count_modulo(len, 0)), [None; 4]);
    let longest = const { dialer::count_modulo(u64::MAX, dialer::MODULUS) };
    assert_eq!(longest, Some(487_637_532));
}

#[test]
fn far_counts_without_a_table_equal_the_matrix_power() {
    let even = (1..=u32::MAX / 2).prop_map(|half| 2 * half);
    let modulus = prop_oneof![1..=300_u32, even, 1..=u32::MAX, u32::MAX - 300..=u32::MAX];
    proptest!(property::seeded(100), |(modulus in modulus, len in any::<u64>())| {
        let by_power = Pad { modulus, ..PHONE }.by_power();
        for len in (0..64).map(|shift| len >> shift).chain([u64::MAX - 1, u64::MAX]) {
            prop_assert_eq!(dialer::count_modulo(len, modulus), Some(by_power(len)));
        }
    });
}

#[test]
fn only_digits_start_a_number() {
    for digit in 10..=u8::MAX {
        assert_eq!([0, 1, 2, u64::MAX].map(|len| dialer::count_from(digit, len)), [None; 4]);
    }
}

#[test]
fn exact_counts_end_where_u128_does() {
    for (len, exact) in (0..).zip(PHONE.exact(110)) {
        assert_eq!(dialer::count_exact(len), exact, "length {len}");
        assert_eq!(dialer::count_exact(len).is_some(), len <= 105);
    }
}

#[test]
fn the_table_describes_itself() {
    let table = dialer::TABLE;
    assert_eq!((table.max_len(), table.modulus()), (5000, dialer::MODULUS));
    let skips = if cfg!(knight_tables_smallest_part) { 0 } else { 1920 };
    assert_eq!(table.size_bytes(), 21_964 + skips);
    assert_eq!(format!("{table:?}"), "DialerTable { max_len: 5000, modulus: 1000000007, .. }");
}
