//! Includes generated tables, and calls the macros.

#![cfg(test)]

#[macro_use]
extern crate knight_tables;

#[test]
fn included_tables_and_macros_agree() {
    let included = include!(concat!(env!("OUT_DIR"), "/tables.rs"));
    let by_macro = (
        dialer_table! { max_len: 2 },
        distance_table! { radius: 2 },
        board_table! { width: 3, height: 3 },
        field_table! { file: "level.txt", goal: 'G' },
    );
    let levels = field_tables! { file: "level.txt", goal: 'G' };
    assert_eq!(levels[0].min_moves((0, 0)), Some(1));
    for &(dialer, distance, board, field) in &[included, by_macro] {
        assert_eq!((dialer.count(2), distance.get(2, 2)), (20, Some(4)));
        assert_eq!((board.min_moves((0, 0), (2, 2)), field.min_moves((0, 0))), (Some(4), Some(1)));
    }
}
