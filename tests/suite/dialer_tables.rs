//! Dialer tables for other pads, pieces and moduli.

use knight_tables::{DialerTable, dialer, dialer_table};

use crate::checks;
use crate::oracle::KING;
use crate::oracle::dialer::{LOPSIDED, PHONE, Pad};

const LARGEST_ORDER: DialerTable = dialer_table! {
    max_len: 3,
    keypad: ["abcd e", "f  ghi", "jklm n", "opqrst", "uvwxyz", "ABCDEF"],
    piece: king,
    modulus: 4_294_967_295,
};

#[test]
fn seven_digits_starting_with_2_to_9() {
    assert_eq!(dialer_table! { max_len: 7, start: "23456789" }.get(7), Some(952));
    let rook = dialer_table! { max_len: 1, start: "23456789", piece: [(0, 1), (0, 2), (0, 3)] };
    assert_eq!(rook.count(7), 49_326);
}

#[test]
fn known_numbers() {
    let letters = dialer_table! { max_len: 1, keypad: ["ABCD", "EFGH", "IJKL", "MNOP"] };
    assert_eq!(
        (dialer::TABLE.count_from('1', 10), letters.count_exact(4)),
        (Some(1424), Some(464))
    );
    let from_6: Vec<_> = (600..700).filter(|n| dialer::TABLE.is_dialable(&n.to_string())).collect();
    assert_eq!(from_6, [604, 606, 616, 618, 672, 676]);
}

#[test]
fn exact_counts_that_never_grow_or_grow_the_slowest() {
    let five = dialer_table! { max_len: 1, start: "5" };
    checks::dialer(five, &Pad { start: Some("5"), ..PHONE });
    let pair = dialer_table! { max_len: 1, keypad: ["ab", " c"], piece: (1, 1) };
    assert_eq!([five, pair].map(|table| table.count_exact(u64::MAX)), [Some(0), Some(2)]);

    let three = dialer_table! { max_len: 1, keypad: ["abc"], piece: king, start: "a" };
    checks::dialer(three, &Pad { rows: &["abc"], leaps: KING, start: Some("a"), ..PHONE });
    assert_eq!([256, 257].map(|len| three.count_exact(len)), [Some(1 << 127), None]);
}

#[test]
fn every_key_of_the_macro_takes_effect() {
    let table = dialer_table! {
        modulus: 998_244_353,
        start: "23456789",
        piece: (1, 3),
        blocked: "*#",
        keypad: ["123A", "456B", "789C", "*0#D"],
        max_len: 64
    };
    let rows = &["123A", "456B", "789C", "*0#D"];
    let (start, leaps) = (Some("23456789"), &[(1, 3)]);
    let pad = Pad { rows, blocked: "*#", start, leaps, modulus: 998_244_353 };
    checks::dialer(table, &pad);
    assert_eq!(table.max_len(), 64);
}

#[test]
fn an_empty_blocked_dials_star_and_hash() {
    let table = dialer_table! { max_len: 9, keypad: ["123", "456", "789", "*0#"], blocked: "" };
    checks::dialer(table, &Pad { rows: &["123", "456", "789", "*0#"], ..PHONE });
    assert_eq!(table.count(1), 12);
}

#[test]
fn keys_are_characters_and_a_pad_may_have_a_margin() {
    let table =
        dialer_table! { max_len: 9, keypad: ["    ", " ♞é\"", " 九\\'", " αβ𪛖"], start: "♞♞" };
    checks::dialer(table, &Pad { rows: &["♞é\"", "九\\'", "αβ𪛖"], start: Some("♞"), ..PHONE });
}

#[test]
fn pads_with_few_moves_or_none() {
    let two_keys = Pad { rows: &["12"], ..PHONE };
    checks::dialer(dialer_table! { max_len: 1, keypad: ["12"] }, &two_keys);
    let table = dialer_table! { max_len: 1, keypad: ["12"], piece: king };
    checks::dialer(table, &Pad { leaps: KING, ..two_keys });
    let table = dialer_table! { max_len: 5, piece: (4_294_967_295, 1) };
    checks::dialer(table, &Pad { leaps: &[(u32::MAX, 1)], ..PHONE });
}

#[test]
fn a_key_may_be_pressed_again() {
    let finger = dialer_table! { max_len: 2, piece: [(0, 0), (0, 1)] };
    assert_eq!([1, 2, 3, 6].map(|len| finger.count(len)), [10, 36, 138, 7990]);
    assert!(finger.is_dialable("5588") && !dialer::TABLE.is_dialable("55"));
    checks::dialer(finger, &Pad { leaps: &[(0, 0), (0, 1)], ..PHONE });

    // With no other leap the counts never grow, and with one on 5 only the others' do.
    checks::dialer(dialer_table! { max_len: 1, piece: (0, 0) }, &Pad { leaps: &[(0, 0)], ..PHONE });
    let five = dialer_table! { max_len: 1, piece: [(0, 0), (1, 2)], start: "5" };
    checks::dialer(five, &Pad { leaps: &[(0, 0), (1, 2)], start: Some("5"), ..PHONE });
}

#[test]
fn a_leap_given_twice_counts_once() {
    checks::dialer(dialer_table! { max_len: 9, piece: [(1, 2), (2, 1), (1, 2)] }, &PHONE);
}

#[test]
fn moduli_at_every_edge() {
    macro_rules! check {
        ($($modulus:expr),*) => {$(
            let pad = Pad { modulus: $modulus, ..PHONE };
            checks::dialer(dialer_table! { max_len: 2, modulus: $modulus }, &pad);
        )*};
    }
    check!(2, 3, 4, 10, 65_536, 1_073_741_823, 1_073_741_824, 1_073_741_825, 2_147_483_647);
    check!(2_147_483_648, 2_147_483_649, 3_221_225_469, 4_294_967_295);
}

#[test]
fn the_largest_order_with_a_table_shorter_than_it() {
    // A skip for nearly every bit: the most work that one call can ask of const evaluation.
    const LONGEST: u32 = LARGEST_ORDER.count(u64::MAX);
    let pad = Pad { modulus: u32::MAX, ..LOPSIDED };
    checks::dialer(LARGEST_ORDER, &pad);
    assert_eq!(LONGEST, LARGEST_ORDER.count(u64::MAX));
    let exact = 16 * pad.exact(257).iter().flatten().count();
    let skips = if cfg!(knight_tables_smallest_part) { 0 } else { 64 };
    assert_eq!(LARGEST_ORDER.size_bytes(), 4 * 4 + (1 + 1 + skips + 32) * 32 * 4 + 32 * 8 + exact);
}

#[test]
fn long_tables_are_right_past_the_generators_plain_dp() {
    let knight = dialer_table! { max_len: 10_050 };
    let king = dialer_table! { max_len: 10_050, piece: king };
    assert_eq!((knight.max_len(), king.max_len()), (10_050, 10_050));
    checks::dialer(knight, &PHONE);
    checks::dialer(king, &Pad { leaps: KING, ..PHONE });
}

#[test]
fn counts_by_key_are_right_past_the_generators_plain_dp() {
    let table = dialer_table! { max_len: 10_050, start: "1560", by_key: true };
    checks::any_dialer(table, &Pad { start: Some("1560"), ..PHONE }, true);
}

#[test]
fn keys_whose_counts_are_equal_share_a_column() {
    let [with, without] = [
        dialer_table! { max_len: 100, by_key: true },
        dialer_table! { max_len: 100, by_key: false },
    ];
    checks::any_dialer(with, &PHONE, true);
    checks::dialer(without, &PHONE);
    // The corners, 2 and 8, 4 and 6, 5, and 0. Each digit also takes a byte.
    assert_eq!(with.size_bytes() - without.size_bytes(), 5 * 100 * 4 + 10);
}

#[test]
fn keys_that_are_far_apart_take_a_byte_each() {
    let with = dialer_table! { max_len: 5, keypad: ["a♞🙂"], piece: king, by_key: true };
    let without = dialer_table! { max_len: 5, keypad: ["a♞🙂"], piece: king };
    checks::any_dialer(with, &Pad { rows: &["a♞🙂"], leaps: KING, ..PHONE }, true);
    assert_eq!(with.size_bytes() - without.size_bytes(), 2 * 5 * 4 + 3);
}

#[test]
fn a_set_of_keys_shows_its_keys() {
    assert_eq!(format!("{:?}", dialer::TABLE.next_keys('6')), "{'1', '7', '0'}");
}
