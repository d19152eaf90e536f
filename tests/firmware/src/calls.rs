//! Each call of the image, with its budgets and the host's own answer to it.

use std::sync::LazyLock;

use crate::call::Measure::{self, Flash, Ram, Stack, Work};
use crate::call::OnAvr::{LeftOut, Measured, TooLargeForUno};
use crate::call::{Call, Input, Lookup};
use crate::costs::Case::{Any, Corridor, Open, Short, Trapped, TrappedTarget};
use crate::expected::{self, FAR_KEYS, FOUR_BY_FOUR, is, is_route};
use crate::oracle::{KING, KNIGHT};
use crate::target::{CORES, CORTEX_M0, CORTEX_M4, Target, UNO};

pub static CALLS: LazyLock<Vec<Call>> = LazyLock::new(|| {
    [counts(), distances(), fixed_boards(), changing_boards()].into_iter().flatten().collect()
});

const M0: &[&Target] = &[&CORTEX_M0];
const M4: &[&Target] = &[&CORTEX_M4];
const ON_UNO: &[&Target] = &[&UNO];

const fn radius<const R: i128>() -> Lookup {
    Lookup { covers: |input| input.iter().all(|side| side.abs() <= R), instructions: 36 }
}

const fn max_len<const N: i128>() -> Lookup {
    Lookup { covers: |input| (1..=N).contains(&input[0]), instructions: 30 }
}

const fn below<const N: i128>() -> Lookup {
    Lookup { covers: |input| input.iter().all(|&index| index < N), instructions: 40 }
}

#[rustfmt::skip]
fn counts() -> Vec<Call> {
    const EXACT: Lookup = Lookup { instructions: 60, ..max_len::<105>() };
    const BY_KEY: Lookup = Lookup { covers: |i| expected::get_from(&FOUR_BY_FOUR, i).is_some(), instructions: 40 };
    const STACK: (Measure, u32) = (Stack(Any), 136);
    const WORK_ON_M0: (Measure, u32) = (Work(Any), 13_800);
    const WORK_ON_M4: (Measure, u32) = (Work(Any), 6200);
    const WORK_ON_UNO: (Measure, u32) = (Work(Any), 176_000);
    vec![
        Call::new("dialer_count", "`dialer::count`", 20_544, |i, got| is(got, expected::count(i[0])))
            .lookup(max_len::<5000>())
            .pick("Counts, fastest up to 5,000 digits")
            .budgets(ON_UNO, &[(Flash, 1840), (Ram, 160), STACK, WORK_ON_UNO]),
        Call::new("dialer_get", "`dialer::TABLE.get`", 20_500, |i, got| is(got, (max_len::<5000>().covers)(i).then(|| expected::count(i[0]))))
            .lookup(max_len::<5000>())
            .on_avr(LeftOut),
        Call::new("count_exact", "`count_exact`", 2560, |i, got| got == expected::exact_count(i[0]))
            .lookup(EXACT),
        Call::new("count_from", "`dialer::count_from`", 850, |i, got| is(got, expected::count_from(i[0], i[1])))
            .on_avr(Measured)
            .budgets(M0, &[STACK, WORK_ON_M0])
            .budgets(ON_UNO, &[(Flash, 2400), (Ram, 400), STACK, WORK_ON_UNO]),
        Call::new("short_count", "64-length `count`", 800, |i, got| is(got, expected::count(i[0])))
            .lookup(max_len::<64>())
            .pick("Counts, fastest up to 64 digits")
            .budgets(M0, &[STACK, WORK_ON_M0])
            .budgets(M4, &[(Flash, 720), STACK, WORK_ON_M4])
            .budgets(ON_UNO, &[(Flash, 2048), (Ram, 400), STACK, WORK_ON_UNO]),
        Call::new("shared_count", "the same through a shared handle", 6272, |i, got| is(got, expected::count(i[0])))
            .lookup(Lookup { instructions: 36, ..max_len::<64>() }),
        Call::new("short_get", "64-length `get`", 512, |i, got| is(got, (max_len::<64>().covers)(i).then(|| expected::count(i[0]))))
            .lookup(max_len::<64>())
            .pick("Counts up to 64 digits only"),
        Call::new("short_count_from", "64-length `count_from`", 864, |i, got| is(got, expected::count_from(i[0], i[1]))),
        Call::new("short_count_exact", "64-length `count_exact`", 2560, |i, got| got == expected::exact_count(i[0]))
            .lookup(EXACT),
        Call::new("short_is_dialable", "`is_dialable`", 512, |i, got| is(got, u32::from(expected::is_dialable(i)))),
        Call::new("count_modulo", "`count_modulo`", 608, |i, got| is(got, expected::count_modulo(i[0], i[1])))
            .pick("Counts with no table, or any modulus")
            .budgets(M0, &[STACK, WORK_ON_M0, (Work(Short), 3200)])
            .budgets(M4, &[(Flash, 512), STACK, WORK_ON_M4])
            .budgets(ON_UNO, &[(Flash, 2304), (Ram, 0), STACK, WORK_ON_UNO]),
        Call::new("king_count", "a king's 16-length `count`", 5120, |i, got| is(got, expected::king_count(i[0])))
            .lookup(max_len::<16>())
            .on_avr(Measured)
            .budgets(ON_UNO, &[(Flash, 3328), (Ram, 400), (Stack(Any), 184)]),
        Call::new("king_get_from", "a 4x4 king's `get_from`", 320, |i, got| is(got, expected::get_from(&FOUR_BY_FOUR, i)))
            .lookup(BY_KEY)
            .pick("Counts from each key, with `by_key`"),
        Call::new("king_count_from", "its `count_from`", 4096, |i, got| is(got, expected::from_key(&FOUR_BY_FOUR, i)))
            .lookup(Lookup { instructions: 45, ..BY_KEY }),
        Call::new("king_count_from_slowly", "the same without `by_key`", 3650, |i, got| is(got, expected::from_key(&FOUR_BY_FOUR, i))),
        Call::new("next_keys", "its `next_keys`, walked", 256, |i, got| is(got, expected::mixed_next_keys(i[0])))
            .pick("The keys that may come next")
            .budgets(M0, &[(Work(Any), 450)]),
        Call::new("far_get_from", "`get_from` on `a♞🙂`", 320, |i, got| is(got, expected::get_from(&FAR_KEYS, i))),
        Call::new("lopsided_count", "the hardest pad's `count`", 11_000, |i, got| is(got, expected::lopsided_count(i[0])))
            .on_avr(LeftOut),
        Call::new("placed", "your own 64-length array", 512, |i, got| is(got, (i[0] <= 64).then(|| expected::count(i[0])))),
    ]
}

#[rustfmt::skip]
fn distances() -> Vec<Call> {
    const FALLBACK: [(Measure, u32); 2] = [(Stack(Any), 48), (Work(Any), 190)];
    vec![
        Call::new("distance_min_moves", "`distance::min_moves`", 960, |i, got| is(got, expected::moves(i)))
            .lookup(radius::<300>())
            .pick("Distances, fastest near the origin")
            .budgets(M0, &FALLBACK)
            .budgets(ON_UNO, &[(Flash, 1640), (Stack(Any), 48), (Work(Any), 1408)]),
        Call::new("distance_get", "`distance::TABLE.get`", 768, |i, got| is(got, (radius::<300>().covers)(i).then(|| expected::moves(i))))
            .lookup(radius::<300>())
            .on_avr(LeftOut),
        Call::new("near_min_moves", "radius-15 `min_moves`", 384, |i, got| is(got, expected::moves(i)))
            .lookup(radius::<15>())
            .budgets(M0, &FALLBACK),
        Call::new("near_get", "radius-15 `get`", 384, |i, got| is(got, (radius::<15>().covers)(i).then(|| expected::moves(i))))
            .lookup(radius::<15>()),
        Call::new("closed_form", "`closed_form`", 136, |i, got| is(got, expected::moves(i)))
            .pick("Distances with no table")
            .budgets(M0, &[(Work(Any), 45)])
            .budgets(ON_UNO, &[(Flash, 768), (Work(Any), 336)]),
        Call::new("closed_form_i16", "`closed_form_i16`", 136, |i, got| is(got, expected::moves(i)))
            .pick("The same within 16 bits")
            .budgets(M0, &[(Work(Any), 45)])
            .budgets(ON_UNO, &[(Flash, 496), (Ram, 0), (Work(Any), 192)]),
        Call::new("between", "`between`", 176, |i, got| is(got, expected::moves(&[i[2] - i[0], i[3] - i[1]])))
            .budgets(M0, &[(Work(Any), 66)]),
        Call::new("leaps", "`leaps`, 16 steps", 864, |i, got| is(got, expected::moves(i))),
        Call::new("const_leaper", "`const` `Leaper`", 2304, |i, got| got == expected::by_leaper(&[2, 3], i)),
        Call::new("any_leaper", "run-time `Leaper`", 2944, |i, got| got == expected::by_leaper(&i[..2], &i[2..])),
    ]
}

#[rustfmt::skip]
fn fixed_boards() -> Vec<Call> {
    vec![
        Call::new("chess_by_index", "`CHESS.min_moves_by_index`", 4352, |i, got| is(got, expected::on_chessboard(i[0], i[1], 0)))
            .lookup(below::<64>())
            .pick("Chessboard distances, fastest")
            .on_avr(TooLargeForUno),
        Call::new("chess_min_moves", "`CHESS.min_moves`", 4352, |i, got| is(got, expected::on_chessboard(expected::index(&i[..2]), expected::index(&i[2..]), 0)))
            .lookup(below::<8>()),
        Call::new("chess_route", "`CHESS.route`, walked", 5120, |i, got| is_route(got, expected::index(&i[..2]), expected::index(&i[2..]), 0)),
        Call::new("maze_by_index", "5x3 `min_moves_by_index`", 512, |i, got| is(got, expected::in_maze(i[0], i[1])))
            .lookup(below::<15>()),
        Call::new("corridor_by_index", "256x1 `min_moves_by_index`", 131_328, |i, got| got == (below::<256>().covers)(i).then(|| i[0].abs_diff(i[1])))
            .lookup(below::<256>())
            .on_avr(LeftOut),
        Call::new("min_moves_within", "`min_moves_within`", 960, |i, got| is(got, expected::within(i)))
            .pick("Distances on any empty rectangle"),
        Call::new("field_min_moves", "a 40x40 field's `min_moves`", 1792, |i, got| is(got, expected::in_level(i)))
            .lookup(below::<40>())
            .pick("Distances in a fixed level"),
        Call::new("field_route", "its `route`, walked", 2048, expected::is_on_level_route),
    ]
}

#[rustfmt::skip]
fn changing_boards() -> Vec<Call> {
    const THROUGH: [(Measure, u32); 2] = [(Work(Open), 8000), (Work(Corridor), 26_000)];
    let in_static_grid = |call: Call| call.budgets(&CORES.each_ref(), &[(Stack(Any), 320)]);
    vec![
        Call::new("min_moves_avoiding", "`min_moves_avoiding`", 768, |i, got| is(got, expected::on_chessboard(i[0], i[1], i[2])))
            .pick("Chessboard distances around pieces")
            .budgets(M0, &[(Work(Trapped), 300), (Work(TrappedTarget), 300)]),
        Call::new("route_avoiding", "`route_avoiding`, walked", 1536, |i, got| is_route(got, i[0], i[1], i[2])),
        Call::new("rings", "`rings`, walked", 384, |i, got| got == Some(expected::mixed_rings(i[0], i[1]).into())),
        Call::new("min_moves_through", "`min_moves_through`", 512, |i, got| is(got, expected::through(i)))
            .pick("A distance in a 16x16 level that changes")
            .budgets(M0, &THROUGH)
            .budgets(M0, &[(Stack(Any), 240)]),
        Call::new("next_move_through", "`next_move_through`", 640, expected::is_first_step)
            .pick("The next move in it")
            .budgets(M0, &THROUGH)
            .budgets(M0, &[(Stack(Any), 208)]),
        Call::new("route_through", "`route_through`, one step", 1408, expected::is_first_step)
            .pick("A whole route in it")
            .budgets(M0, &THROUGH)
            .budgets(M0, &[(Stack(Any), 464)]),
        in_static_grid(Call::new("grid_load", "`Grid::load`", 512, |_, got| got == Some(1)))
            .budgets(M0, &[(Work(Any), 9000)]),
        in_static_grid(Call::new("grid_route", "`Grid::route`, walked", 2560, |i, got| is(got, expected::static_route(i, KNIGHT))))
            .pick("The same with a `Grid`")
            .budgets(M0, &[(Work(Open), 20_000), (Work(Trapped), 8000)]),
        Call::new("king_route", "the same for a run-time piece", 3840, |i, got| is(got, expected::static_route(i, KING))),
        in_static_grid(Call::new("grid_search", "`Grid::search`", 1792, |i, got| is(got, expected::static_field(i).max().unwrap_or(0))))
            .pick("Every distance in it")
            .budgets(M0, &[(Work(Any), 55_000)]),
        in_static_grid(Call::new("grid_begin", "`Grid::begin`", 1280, |_, got| got == Some(0)))
            .budgets(M0, &[(Work(Any), 10_000)]),
        in_static_grid(Call::new("grid_resume", "`Grid::resume(32)`", 2560, |i, got| is(got, expected::static_instalment(i))))
            .pick("The same, spread over frames")
            .budgets(M0, &[(Work(Any), 10_000)]),
        Call::new("knight_search", "`Grid::new` and `search`", 1792, |i, got| is(got, expected::longest_in_grid(i))),
        Call::new("horse_search", "the same for a horse, walked", 3072, |i, got| is(got, expected::by_horse(i))),
    ]
}

type Answers = fn(Input<'_>) -> Vec<u32>;

/// The calls that use several tables of one kind, or the caller's own types. Their answers are
/// checked, but not their costs.
pub const UNMEASURED: [(&str, Answers); 7] = [
    ("several_counts", expected::several_counts),
    ("several_distances", |input| vec![expected::moves(input); 2]),
    ("several_routes", expected::several_routes),
    ("generic_loads", |input| expected::loaded_walls(input).repeat(4)),
    ("generic_buffers", |_| [3, 7].repeat(3)),
    ("generic_folds", expected::folded_totals),
    ("generic_sums", expected::reached_from_corners),
];
