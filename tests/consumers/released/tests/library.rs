//! The released items of `knight-tables`. `.ci/run` fails if a line of this folder is ever removed.

#![allow(clippy::type_complexity, reason = "the types are what is under test")]
#![allow(dead_code, reason = "Rust 1.85 does not count a use in an unnamed constant")]

use std::fmt::Debug;
use std::iter::FusedIterator;
use std::panic::{RefUnwindSafe, UnwindSafe};

use knight_tables::board::{self, ChessRoute, FieldRoute, Grid, Piece, Rings, Route};
use knight_tables::distance::{self, Leaper, Leaps};
use knight_tables::{BoardTable, DialerTable, DistanceTable, FieldTable, dialer};
use knight_tables::{board_table, dialer_table, distance_table, field_table};

type Square = (usize, usize);
type Field = FieldTable<'static>;
type Buffer = [u8; 128];

/// Compiles only if each function is `const`, and has exactly this signature.
macro_rules! const_fns {
    ($($function:path: ($($argument:ident: $input:ty),*) -> $output:ty;)*) => {$(
        const _: fn($($input),*) -> $output = $function;
        const _: () = {
            #[allow(dead_code)]
            const fn call($($argument: $input),*) -> $output { $function($($argument),*) }
        };
    )*};
}

const _: u32 = dialer::MODULUS;
const _: DialerTable = dialer::TABLE;
const _: DistanceTable = distance::TABLE;
const _: BoardTable = board::CHESS;
const _: [Piece; 3] = [Piece::KNIGHT, Piece::KING, Piece::HORSE];

const_fns! {
    dialer::count: (len: u64) -> u32;
    dialer::count_from: (digit: u8, len: u64) -> Option<u32>;
    dialer::count_exact: (len: u64) -> Option<u128>;
    DialerTable::get: (table: &DialerTable, len: u64) -> Option<u32>;
    DialerTable::count: (table: &DialerTable, len: u64) -> u32;
    DialerTable::count_from: (table: &DialerTable, key: char, len: u64) -> Option<u32>;
    DialerTable::count_exact: (table: &DialerTable, len: u64) -> Option<u128>;
    DialerTable::is_dialable: (table: &DialerTable, number: &str) -> bool;
    DialerTable::max_len: (table: &DialerTable) -> u64;
    DialerTable::modulus: (table: &DialerTable) -> u32;
    DialerTable::size_bytes: (table: &DialerTable) -> usize;

    distance::min_moves: (x: i32, y: i32) -> u32;
    distance::closed_form: (x: i32, y: i32) -> u32;
    distance::between: (from: (i32, i32), to: (i32, i32)) -> u32;
    distance::leaps: (x: i32, y: i32) -> Leaps;
    Leaps::remaining: (route: &Leaps) -> u32;
    Leaps::step: (route: &mut Leaps) -> Option<(i32, i32)>;
    Leaper::new: (a: u16, b: u16) -> Leaper;
    Leaper::min_moves: (leaper: &Leaper, x: i32, y: i32) -> Option<u64>;
    DistanceTable::get: (table: &DistanceTable, x: i32, y: i32) -> Option<u32>;
    DistanceTable::min_moves: (table: &DistanceTable, x: i32, y: i32) -> u32;
    DistanceTable::radius: (table: &DistanceTable) -> u32;
    DistanceTable::size_bytes: (table: &DistanceTable) -> usize;

    board::min_moves_within: (size: Square, from: Square, to: Square) -> Option<u32>;
    board::min_moves_avoiding: (from: usize, to: usize, blocked: u64) -> Option<u32>;
    board::route_avoiding: (from: usize, to: usize, blocked: u64) -> Option<ChessRoute>;
    board::rings: (from: u64, blocked: u64) -> Rings;
    board::grid_bytes: (width: usize, height: usize) -> usize;
    ChessRoute::remaining: (route: &ChessRoute) -> u32;
    ChessRoute::step: (route: &mut ChessRoute) -> Option<usize>;
    Rings::step: (rings: &mut Rings) -> Option<u64>;
    Piece::leaper: (a: u16, b: u16) -> Piece;
    Piece::from_moves: (moves: &'static [(i32, i32)]) -> Piece;

    BoardTable::min_moves: (table: &BoardTable, from: Square, to: Square) -> Option<u32>;
    BoardTable::min_moves_by_index: (table: &BoardTable, from: usize, to: usize) -> Option<u32>;
    BoardTable::route: (table: &BoardTable, from: Square, to: Square) -> Option<Route>;
    BoardTable::max_moves: (table: &BoardTable) -> u32;
    BoardTable::width: (table: &BoardTable) -> usize;
    BoardTable::height: (table: &BoardTable) -> usize;
    BoardTable::size_bytes: (table: &BoardTable) -> usize;
    Route::remaining: (route: &Route) -> u32;
    Route::step: (route: &mut Route) -> Option<Square>;

    FieldTable::min_moves: (table: &Field, from: Square) -> Option<u32>;
    FieldTable::route: (table: &Field, from: Square) -> Option<FieldRoute<'static>>;
    FieldTable::is_blocked: (table: &Field, square: Square) -> bool;
    FieldTable::find: (table: &Field, marker: char) -> Option<Square>;
    FieldTable::max_moves: (table: &Field) -> u32;
    FieldTable::width: (table: &Field) -> usize;
    FieldTable::height: (table: &Field) -> usize;
    FieldTable::size_bytes: (table: &Field) -> usize;
    FieldRoute::remaining: (route: &FieldRoute<'static>) -> u32;
    FieldRoute::step: (route: &mut FieldRoute<'static>) -> Option<Square>;
}

const _: fn(usize, usize, Buffer) -> Option<Grid<Buffer>> = Grid::new;
const _: fn(usize, usize, Vec<u8>) -> Option<Grid<Vec<u8>>> = Grid::new;
const _: fn(usize, usize, &'static mut [u8]) -> Option<Grid<&'static mut [u8]>> = Grid::new;
const _: fn(&mut Grid<Buffer>, Square, bool) = Grid::set_blocked;
const _: fn(&Grid<Buffer>, Square) -> bool = Grid::is_blocked;
const _: for<'a> fn(&'a mut Grid<Buffer>, Piece, &[Square]) -> FieldTable<'a> = Grid::search;
const _: fn(&Grid<Buffer>) -> Option<FieldTable<'_>> = Grid::field;
const _: [fn(&Grid<Buffer>) -> usize; 2] = [Grid::width, Grid::height];

const fn plain<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
const fn handle<T: Copy + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
const fn route<T: FusedIterator<Item = Item> + Clone + Debug + Send + Sync, Item>() {}

const _: () = {
    plain::<Grid<Buffer>>();
    handle::<(DialerTable, DistanceTable, BoardTable, Field, Piece, Leaper)>();
    route::<Leaps, (i32, i32)>();
    route::<ChessRoute, usize>();
    route::<Rings, u64>();
    route::<Route, Square>();
    route::<FieldRoute<'static>, Square>();
};

#[test]
fn every_setting_of_dialer_table_and_distance_table() {
    const PADS: [DialerTable; 4] = [
        dialer_table! { max_len: 2, piece: knight },
        dialer_table! { max_len: 2, piece: (1, 2), modulus: 7 },
        dialer_table! { max_len: 2, piece: [(0, 1), (1, 1)], start: "5" },
        dialer_table! { max_len: 2, piece: king, keypad: ["12", "*#"], blocked: "*#" },
    ];
    const NEAR: DistanceTable = distance_table! { radius: 2 };
    assert_eq!((PADS.map(|pad| pad.count(2)), NEAR.get(2, 2)), ([20, 6, 8, 2], Some(4)));
}

#[test]
fn every_setting_of_board_table() {
    const BOARDS: [BoardTable; 7] = [
        board_table! { width: 4, height: 2, piece: knight },
        board_table! { width: 4, height: 2, piece: king },
        board_table! { width: 4, height: 2, piece: horse, blocked: [(1, 0)] },
        board_table! { width: 4, height: 2, piece: (0, 1) },
        board_table! { width: 4, height: 2, piece: [(0, 2), (0, 1)] },
        board_table! { map: ["K.x.", "...G"], walls: "x", floor: "KG", moves: [(2, 1), (-1, 0)] },
        board_table! { file: "map.txt", walls: "x", floor: "KG" },
    ];
    let moves = BOARDS.map(|board| board.min_moves((0, 0), (2, 1)));
    assert_eq!(moves, [Some(1), Some(2), None, Some(3), Some(2), Some(1), Some(1)]);
}

#[test]
fn every_setting_of_field_table() {
    const FIELDS: [Field; 4] = [
        field_table! { width: 4, height: 2, goal: (2, 1) },
        field_table! { width: 4, height: 2, goal: [(2, 1)], piece: horse, blocked: [(1, 0)] },
        field_table! { map: ["K.x.", "...G"], walls: "x", floor: "K", goal: 'G', moves: [(3, 1)] },
        field_table! { file: "map.txt", walls: "x", floor: "K", goal: 'G', piece: king },
    ];
    assert_eq!(FIELDS.map(|field| field.min_moves((0, 0))), [Some(1), None, Some(1), Some(3)]);
}

const _: Grid<Buffer> = Grid::EMPTY;
const _: fn(&mut Grid<Buffer>, usize, usize, fn(Square) -> bool) -> bool = Grid::load;
const _: fn(&mut Grid<Buffer>, Piece, Square, Square) -> Option<FieldRoute<'_>> = Grid::route;
const _: fn(&mut Grid<Buffer>, Piece, &[Square]) = Grid::begin;
const _: fn(&mut Grid<Buffer>, usize) -> bool = Grid::resume;

const_fns! {
    Grid::solved: (x: usize, y: usize, walls: &[Square], piece: Piece, goals: &[Square]) -> Option<Grid<Buffer>>;
    Grid::table: (grid: &Grid<Buffer>) -> Option<FieldTable<'_>>;
}

const fn comparable<T: Eq + std::hash::Hash>() {}
const _: () = comparable::<(Piece, Leaper)>();

#[test]
fn every_setting_for_levels_and_cells() {
    const LEVELS: [&[Field]; 2] = [
        knight_tables::field_tables! {
            file: "levels.csv", skip_lines: 1, comments: ";", walls: ["17"], floor: ["-1"], goal: ['G', '*'], piece: king,
        },
        knight_tables::field_tables! {
            file: "levels.csv", comments: ["2", ";"], floor: ["-1", "17", "G"], goal: (1, 0), moves: [(1, 0)],
        },
    ];
    const FIELD: Field = field_table! {
        file: "levels.csv", skip_lines: 5, comments: ";", walls: ["17"], floor: ["-1"], goal: ['G'], piece: king,
    };
    const BOARD: BoardTable = board_table! {
        file: "levels.csv", skip_lines: 5, comments: [";"], walls: ["G"], floor: ["-1"],
    };
    let moves = LEVELS.map(|levels| [0, 1].map(|index| levels[index].min_moves((0, 0))));
    assert_eq!(moves, [[Some(2), Some(1)], [Some(1), Some(1)]]);
    assert_eq!((FIELD.min_moves((0, 0)), BOARD.min_moves((1, 0), (1, 0))), (Some(1), None));
}

const_fns! {
    dialer::count_modulo: (len: u64, modulus: u32) -> Option<u32>;
    board::min_moves_through: (from: Square, to: Square, free: &[u32; 16]) -> Option<u32>;
    board::route_through: (from: Square, to: Square, free: &[u32; 16]) -> Option<board::BitRoute<16>>;
    board::BitRoute::remaining: (route: &board::BitRoute<16>) -> u32;
    board::BitRoute::step: (route: &mut board::BitRoute<16>) -> Option<Square>;
}
const _: DialerTable = dialer_table! { max_len: 1, piece: [(0, 0), (0, 1)] };
const _: () = route::<board::BitRoute<16>, Square>();

// Each handle also has a path beside its table.
const _: dialer::DialerTable = dialer::TABLE;
const _: distance::DistanceTable = distance::TABLE;
const _: board::BoardTable = board::CHESS;
const _: fn(Field) -> board::FieldTable<'static> = |field| field;
