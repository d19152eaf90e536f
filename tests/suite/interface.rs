//! The properties of the public items that no other test depends on: `const`, and the traits.

#![allow(dead_code, reason = "most of this is checked by being compiled")]

use std::fmt::Debug;
use std::hash::Hash;
use std::iter::FusedIterator;
use std::panic::{RefUnwindSafe, UnwindSafe};

use knight_tables::board::{self, BitRoute, ChessRoute, FieldRoute, Grid, Piece, Rings, Route};
use knight_tables::dialer::{self, DialerTable, KeySet};
use knight_tables::distance::{self, DistanceTable, Leaper, Leaps};
use knight_tables_codegen::{BoardSpec, DialerSpec, DistanceSpec, Error, FieldSpec, Map};

type Square = (usize, usize);
type Field = board::FieldTable<'static>;

const fn plain<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
const fn handle<T: Copy>() {}
const fn comparable<T: Eq + Hash>() {}
const fn route<T: FusedIterator<Item = Item>, Item>() {}

const _: () = {
    type Handles = (DialerTable, DistanceTable, board::BoardTable, Field, Piece, Leaper);
    plain::<(Handles, Grid<[u8; 128]>)>();
    plain::<(KeySet, Leaps, ChessRoute, Rings, Route, FieldRoute<'static>, BitRoute<16>)>();
    plain::<(DialerSpec, DistanceSpec, BoardSpec, FieldSpec, Map, Error)>();
    handle::<Handles>();
    comparable::<(Piece, Leaper)>();
    route::<KeySet, char>();
    route::<Leaps, (i32, i32)>();
    route::<ChessRoute, usize>();
    route::<Rings, u64>();
    route::<Route, Square>();
    route::<FieldRoute<'static>, Square>();
    route::<BitRoute<16>, Square>();
};

/// Each of these must be a `const fn`. `routes.rs` checks the same of each route's methods.
const fn every_query(field: Field, at: Square) {
    _ = (dialer::count(1), dialer::count_from(1, 1), dialer::count_exact(1));
    _ = dialer::count_modulo(1, 2);
    let table = dialer::TABLE;
    _ = (table.get(1), table.count(1), table.count_from('1', 1), table.count_exact(1));
    _ = (table.get_from('1', 1), table.start_keys().remaining(), table.next_keys('1').step());
    _ = (table.is_dialable("1"), table.max_len(), table.modulus(), table.size_bytes());

    _ = (distance::min_moves(0, 0), distance::closed_form(0, 0), distance::leaps(0, 0));
    _ = distance::closed_form_i16(0, 0);
    _ = (distance::between((0, 0), (0, 0)), Leaper::new(1, 2).min_moves(0, 0));
    let table = distance::TABLE;
    _ = (table.get(0, 0), table.min_moves(0, 0), table.radius(), table.size_bytes());

    _ = (board::min_moves_within(at, at, at), board::rings(1, 0).step(), board::grid_bytes(1, 1));
    _ = (board::min_moves_avoiding(0, 0, 0), board::route_avoiding(0, 0, 0));
    _ = (board::min_moves_through(at, at, &[1], 1), board::route_through(at, at, &[1], 1));
    _ = board::next_move_through(at, at, &[1], 1);
    _ = (Piece::leaper(1, 2), Piece::from_moves(&[]));
    if let Some(grid) = Grid::<[u8; 2]>::solved(1, 1, &[], Piece::KING, &[at]) {
        _ = grid.table();
    }
    let table = board::CHESS;
    _ = (table.min_moves(at, at), table.min_moves_by_index(0, 0), table.route(at, at));
    _ = (table.max_moves(), table.width(), table.height(), table.size_bytes());
    _ = (field.min_moves(at), field.route(at), field.is_blocked(at), field.find('K'));
    _ = (field.max_moves(), field.width(), field.height(), field.size_bytes());
}

/// The lint step fails if one of these can be ignored with no warning.
fn results_that_report_a_failure(grid: &mut Grid<[u8; 2]>) {
    #[expect(unused_must_use)]
    grid.load(1, 1, |_| false);
    #[expect(unused_must_use)]
    grid.route(Piece::KING, (0, 0), (0, 0));
    #[expect(unused_must_use)]
    Grid::new(1, 1, [0; 2]);
}
