//! Calls that use two tables of one kind. With one table, LLVM inlines the library's functions
//! and folds the table into them. With two it keeps real calls, which is different code.

use knight_tables::{BoardTable, DialerTable, DistanceTable, FieldTable};
use knight_tables::{board_table, dialer_table, distance_table, field_table};

use crate::{Point, Square};

const KNIGHT_PAD: DialerTable = dialer_table! { max_len: 16 };
const KING_PAD: DialerTable = dialer_table! { max_len: 16, piece: king };

const NEAR: DistanceTable = distance_table! { radius: 3 };
const FAR: DistanceTable = distance_table! { radius: 400 };

pub(crate) const KNIGHT_BOARD: BoardTable = board_table! { width: 5, height: 5, blocked: [(1, 0)] };
const HORSE_BOARD: BoardTable =
    board_table! { width: 5, height: 5, blocked: [(1, 0)], piece: horse };

pub(crate) const KNIGHT_FIELD: FieldTable<'static> =
    field_table! { width: 5, height: 5, blocked: [(1, 0)], goal: (4, 4) };
const KING_FIELD: FieldTable<'static> =
    field_table! { width: 5, height: 5, blocked: [(1, 0)], goal: (4, 4), piece: king };

/// For each pad, the count of all numbers and of those that start with 1.
#[inline(never)]
pub fn counts(len: u64) -> [Option<u32>; 4] {
    [
        Some(KNIGHT_PAD.count(len)),
        KNIGHT_PAD.count_from('1', len),
        Some(KING_PAD.count(len)),
        KING_PAD.count_from('1', len),
    ]
}

#[inline(never)]
pub fn distances((x, y): Point) -> [Option<u32>; 2] {
    [Some(NEAR.min_moves(x, y)), Some(FAR.min_moves(x, y))]
}

/// For each board and field, the steps of a route to (4, 4).
#[inline(never)]
pub fn routes(from: Square) -> [Option<usize>; 4] {
    [
        KNIGHT_BOARD.route(from, (4, 4)).map(Iterator::count),
        HORSE_BOARD.route(from, (4, 4)).map(Iterator::count),
        KNIGHT_FIELD.route(from).map(Iterator::count),
        KING_FIELD.route(from).map(Iterator::count),
    ]
}
