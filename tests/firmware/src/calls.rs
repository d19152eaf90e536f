//! Each call of the image: its budgets, and the host's own answer to it.

use crate::expected::{self, is, is_route};

/// The integers of a call's input, in order.
pub type Input<'a> = &'a [i128];

pub struct Call {
    /// Its function in the image.
    pub name: &'static str,
    pub label: &'static str,
    /// The budget on Cortex-M0.
    pub flash: u32,
    pub lookup: Option<Lookup>,
    pub is_right: fn(Input<'_>, Option<u128>) -> bool,
}

/// The part of a call that a table answers.
#[derive(Clone, Copy)]
pub struct Lookup {
    pub covers: fn(Input<'_>) -> bool,
    /// The budget on Cortex-M0.
    pub instructions: u32,
}

const fn radius<const R: i128>() -> Lookup {
    Lookup { covers: |input| input.iter().all(|side| side.abs() <= R), instructions: 36 }
}

const fn max_len<const N: i128>() -> Lookup {
    Lookup { covers: |input| (1..=N).contains(&input[0]), instructions: 30 }
}

const fn below<const N: i128>() -> Lookup {
    Lookup { covers: |input| input.iter().all(|&index| index < N), instructions: 40 }
}

const EXACT: Lookup = Lookup { instructions: 60, ..max_len::<105>() };

macro_rules! calls {
    ($($name:ident, $label:literal, $flash:literal, $lookup:expr, $is_right:expr;)*) => {
        pub static CALLS: &[Call] = &[$(
            Call { name: stringify!($name), label: $label, flash: $flash, lookup: $lookup, is_right: $is_right },
        )*];
    };
}

calls! {
    closed_form, "`closed_form`", 512, None, |i, got| is(got, expected::moves(i));
    between, "`between`", 224, None, |i, got| is(got, expected::moves(&[i[2] - i[0], i[3] - i[1]]));
    leaps, "`leaps`, 16 steps", 2048, None, |i, got| is(got, expected::moves(i));
    near_get, "radius-15 `get`", 384, Some(radius::<15>()),
        |i, got| is(got, (radius::<15>().covers)(i).then(|| expected::moves(i)));
    near_min_moves, "radius-15 `min_moves`", 1536, Some(radius::<15>()),
        |i, got| is(got, expected::moves(i));
    distance_get, "`distance::TABLE.get`", 768, Some(radius::<300>()),
        |i, got| is(got, (radius::<300>().covers)(i).then(|| expected::moves(i)));
    distance_min_moves, "`distance::min_moves`", 1280, Some(radius::<300>()),
        |i, got| is(got, expected::moves(i));
    const_leaper, "`Leaper`, `const`", 2304, None, |i, got| got == expected::by_leaper(&[2, 3], i);
    any_leaper, "`Leaper`, made at run time", 2944, None,
        |i, got| got == expected::by_leaper(&i[..2], &i[2..]);

    short_get, "`max_len`-64 `get`", 512, Some(max_len::<64>()),
        |i, got| is(got, (max_len::<64>().covers)(i).then(|| expected::count(i[0])));
    short_count, "`max_len`-64 `count`", 1024, Some(max_len::<64>()),
        |i, got| is(got, expected::count(i[0]));
    short_count_from, "`max_len`-64 `count_from`", 1152, None,
        |i, got| is(got, expected::count_from(i[0], i[1]));
    short_count_exact, "`max_len`-64 `count_exact`", 2560, Some(EXACT),
        |i, got| got == expected::exact_count(i[0]);
    short_is_dialable, "`max_len`-64 `is_dialable`", 512, None,
        |i, got| is(got, u32::from(expected::is_dialable(i)));
    king_count, "`max_len`-16 `count` for a king", 5120, Some(max_len::<16>()),
        |i, got| is(got, expected::king_count(i[0]));
    count_modulo, "`dialer::count_modulo`", 704, None, |i, got| is(got, expected::count_modulo(i[0], i[1]));
    placed, "64 counts in an array of your own", 512, None,
        |i, got| is(got, (i[0] <= 64).then(|| expected::count(i[0])));
    dialer_get, "`dialer::TABLE.get`", 20_500, Some(max_len::<5000>()),
        |i, got| is(got, (max_len::<5000>().covers)(i).then(|| expected::count(i[0])));
    dialer_count, "`dialer::count`", 21_000, Some(max_len::<5000>()),
        |i, got| is(got, expected::count(i[0]));
    count_exact, "`dialer::count_exact`", 2560, Some(EXACT),
        |i, got| got == expected::exact_count(i[0]);
    count_from, "`dialer::count_from`", 1152, None, |i, got| is(got, expected::count_from(i[0], i[1]));
    lopsided_count, "`count` on the hardest 32-key pad", 11_000, None,
        |i, got| is(got, expected::lopsided_count(i[0]));

    chess_by_index, "`CHESS.min_moves_by_index`", 4352, Some(below::<64>()),
        |i, got| is(got, expected::on_chessboard(i[0], i[1], 0));
    chess_min_moves, "`CHESS.min_moves`", 4352, Some(below::<8>()),
        |i, got| is(got, expected::on_chessboard(expected::index(&i[..2]), expected::index(&i[2..]), 0));
    chess_route, "`CHESS.route`, walked", 5120, None,
        |i, got| is_route(got, expected::index(&i[..2]), expected::index(&i[2..]), 0);
    maze_by_index, "5x3 maze `min_moves_by_index`", 512, Some(below::<15>()),
        |i, got| is(got, expected::in_maze(i[0], i[1]));
    corridor_by_index, "256x1 board `min_moves_by_index`", 131_328, Some(below::<256>()),
        |i, got| got == (below::<256>().covers)(i).then(|| i[0].abs_diff(i[1]));
    min_moves_avoiding, "`min_moves_avoiding`", 768, None,
        |i, got| is(got, expected::on_chessboard(i[0], i[1], i[2]));
    route_avoiding, "`route_avoiding`, walked", 1536, None, |i, got| is_route(got, i[0], i[1], i[2]);
    rings, "`rings`, walked", 384, None, |i, got| got == Some(expected::mixed_rings(i[0], i[1]).into());
    min_moves_within, "`min_moves_within`", 1536, None, |i, got| is(got, expected::within(i));
    field_min_moves, "40x40 field `min_moves`", 1792, Some(below::<40>()),
        |i, got| is(got, expected::in_level(i));
    field_route, "40x40 field `route`, walked", 2048, None, expected::is_on_level_route;
    knight_search, "`Grid::new` and a knight's `search`", 1792, None,
        |i, got| is(got, expected::longest_in_grid(i));
    horse_search, "the same with a wall, a horse and a route", 3072, None,
        |i, got| is(got, expected::by_horse(i));
    min_moves_through, "16x16 `min_moves_through`", 512, None, |i, got| is(got, expected::through(i));
    route_through, "16x16 `route_through` and one step", 1408, None, expected::is_first_step;
    grid_load, "`static` 16x16 grid: `load`", 512, None, |_, got| got == Some(1);
    grid_search, "`static` 16x16 grid: `search`", 1792, None,
        |i, got| is(got, expected::static_field(i).max().unwrap_or(0));
    grid_route, "`static` 16x16 grid: `route`, walked", 2560, None,
        |i, got| is(got, expected::static_route(i));
    grid_begin, "`static` 16x16 grid: `begin`", 1280, None, |_, got| got == Some(0);
    grid_resume, "`static` 16x16 grid: `resume(32)`", 2560, None,
        |i, got| is(got, expected::static_instalment(i));
}

type Answers = fn(Input<'_>) -> Vec<u32>;

/// The calls that use several tables of one kind. Their answers are checked, but not their costs.
pub const SEVERAL: [(&str, Answers); 3] = [
    ("several_counts", expected::several_counts),
    ("several_distances", |input| vec![expected::moves(input); 2]),
    ("several_routes", expected::several_routes),
];
