//! Dialer tables for other pads, pieces and moduli.

mod checks;
mod oracle;

use knight_tables::{DialerTable, dialer_table};
use oracle::KING;
use oracle::dialer::{LOPSIDED, PHONE, Pad};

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
fn every_key_of_the_macro_takes_effect() {
    let table = dialer_table! {
        modulus: 998_244_353,
        start: "23456789",
        piece: knight,
        blocked: "*#",
        keypad: ["123A", "456B", "789C", "*0#D"],
        max_len: 64
    };
    let rows = &["123A", "456B", "789C", "*0#D"];
    let pad = Pad { rows, blocked: "*#", start: Some("23456789"), modulus: 998_244_353, ..PHONE };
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
        dialer_table! { max_len: 9, keypad: ["    ", " ♞é\"", " 九\\'", " αβγ"], start: "♞♞" };
    checks::dialer(table, &Pad { rows: &["abc", "def", "ghi"], start: Some("a"), ..PHONE });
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
    check!(2, 3, 4, 10, 65_536, 2_147_483_647, 2_147_483_648, 2_147_483_649, 4_294_967_295);
}

#[test]
fn the_largest_order_with_a_table_shorter_than_it() {
    // A jump for nearly every bit: the most work that one call can ask of const evaluation.
    const LONGEST: u32 = LARGEST_ORDER.count(u64::MAX);
    let pad = Pad { modulus: u32::MAX, ..LOPSIDED };
    checks::dialer(LARGEST_ORDER, &pad);
    assert_eq!(LONGEST, LARGEST_ORDER.count(u64::MAX));
    assert_eq!(LARGEST_ORDER.size_bytes(), 4 * 4 + (1 + 1 + 64) * 32 * 4);
}

#[test]
fn long_tables_are_right_past_the_generators_plain_dp() {
    checks::dialer(dialer_table! { max_len: 10_050 }, &PHONE);
    checks::dialer(dialer_table! { max_len: 10_050, piece: king }, &Pad { leaps: KING, ..PHONE });
}
