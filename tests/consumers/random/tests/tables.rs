//! Random keypads and mazes, against the oracles.

extern crate knights as knight_tables;

#[path = "../../../checks/mod.rs"]
mod checks;
#[path = "../src/draws.rs"]
mod draws;
#[path = "../../../oracle/mod.rs"]
mod oracle;

use consumer_random::{BOARDS, DIALERS};
use oracle::{board::Maze, dialer::Pad};

#[test]
fn random_keypads() {
    assert_eq!(DIALERS.len(), draws::pads().count());
    for (&table, drawn) in DIALERS.iter().zip(draws::pads()) {
        let draws::Pad { max_len, rows, blocked, start, leaps, modulus } = &drawn;
        let rows = &rows.iter().map(String::as_str).collect::<Vec<_>>();
        checks::dialer(table, &Pad { rows, blocked, start: Some(start), leaps, modulus: *modulus });
        assert_eq!(table.max_len(), *max_len);
    }
}

#[test]
fn random_mazes() {
    assert_eq!(BOARDS.len(), draws::mazes().count());
    for (&table, drawn) in BOARDS.iter().zip(draws::mazes()) {
        let rows: Vec<_> = drawn.rows.iter().map(String::as_str).collect();
        checks::board(table, &Maze::drawn(&rows, &drawn.leaps));
    }
}
