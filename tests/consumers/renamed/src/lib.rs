//! Uses every query in const code and every macro, under the strictest lints.

#![no_std]
#![forbid(unsafe_code)]
#![deny(warnings, clippy::pedantic)]

pub use knights::{board_table, dialer_table, distance_table, field_table};

use knights::{board, dialer, distance};
use knights::{BoardTable, DialerTable, DistanceTable, FieldTable};

pub const BY_TABLE: [u8; dialer::count(2) as usize] = [0; 20];
pub const BY_BFS: [u8; distance::min_moves(-301, 0) as usize] = [0; 151];
pub const BY_JUMPS: [u8; dialer_table! { max_len: 1 }.count(3) as usize] = [0; 46];

pub const DIALER: [Option<u32>; 5] = [
    dialer::TABLE.get(5000),
    Some(dialer::count(5001)),
    Some(dialer::count(u64::MAX)),
    dialer::count_from(5, 1),
    dialer::count_from(0, u64::MAX),
];
pub const EXACT: Option<u128> = dialer::count_exact(10);

pub const DISTANCE: [u32; 5] = [
    distance::min_moves(300, 299),
    distance::min_moves(i32::MIN, i32::MIN),
    distance::closed_form(i32::MAX, 0),
    distance::between((i32::MIN, i32::MIN), (i32::MAX, i32::MAX)),
    distance::leaps(i32::MIN, i32::MIN).remaining(),
];

pub const BOARD: [Option<u32>; 3] = [
    board::CHESS.min_moves((0, 0), (7, 7)),
    board::CHESS.min_moves_by_index(2, 9),
    board::min_moves_avoiding(0, 20, 1 << 10),
];

pub const KEYS: (Option<u32>, Option<u128>, bool) =
    (PINS.count_from('6', 3), PINS.count_exact(7), PINS.is_dialable("604"));
pub const ZEBRA: Option<u64> = distance::Leaper::new(2, 3).min_moves(1, 0);
pub const WITHIN: Option<u32> = board::min_moves_within((4, 9), (0, 0), (3, 0));
pub const RING: Option<u64> = board::rings(1, 0).step();

pub const LEVEL: FieldTable<'static> =
    field_table! { map: ["K..", "..G"], floor: "K", moves: [(2, 1), (-1, 0)], goal: 'G' };
pub const HINT: Option<(usize, usize)> = LEVEL.route(LEVEL.find('K').unwrap()).unwrap().step();

pub static PINS: DialerTable = dialer_table! { max_len: 7, start: "23456789" };
pub static FAR: DistanceTable = distance_table! { radius: 400 };
pub static MAZE: BoardTable = board_table! { map: ["..#.", "....", "#..."] };

/// Names that the generated code must not rely on, or clash with.
#[allow(non_camel_case_types, dead_code)]
pub mod shadowed {
    struct u8;
    struct u32;
    struct i16;
    struct i32;
    struct u16;
    struct char;
    mod core {}

    pub const TABLE: knights::DialerTable = knights::dialer_table! { max_len: 2 };
    pub const MARKERS: knights::FieldTable<'static> =
        knights::field_table! { map: ["G"], goal: 'G' };
    pub const CELLS: knights::BoardTable = knights::board_table! { width: 3, height: 3 };
}

/// A table made inside a generic function.
#[must_use]
pub fn near<T: Into<i32>>(x: T, y: T) -> Option<u32> {
    let table = distance_table! { radius: 5 };
    table.get(x.into(), y.into())
}

/// A board whose size is a const generic, solved when another crate names that size.
pub struct Arena<const SIDE: usize, const BYTES: usize>;

impl<const SIDE: usize, const BYTES: usize> Arena<SIDE, BYTES> {
    const SOLVED: board::Grid<[u8; BYTES]> =
        board::Grid::solved(SIDE, SIDE, &[(1, 2)], board::Piece::KNIGHT, &[(SIDE - 1, SIDE - 1)])
            .unwrap();
    pub const FIELD: FieldTable<'static> = Self::SOLVED.table().unwrap();
}
