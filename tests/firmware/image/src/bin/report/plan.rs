//! The inputs that each call gets. `docs/firmware_figures.md` says why they include its worst case.

use crate::call::Call;
use crate::{boards, inputs};

/// Whether to make a call. `ONLY` may list calls, or parts of the plan, with spaces between them.
/// That is needed on AVR, which keeps tables in RAM. The parts `apart` and `generic` always have
/// programs of their own: the corridor takes half the flash of the Cortex-M0, and a second piece
/// would keep the compiler from fitting `Grid::route` to the knight.
const fn is_wanted(part: &str, name: &str) -> bool {
    let Some(only) = option_env!("ONLY") else {
        return !matches!(part.as_bytes(), b"apart" | b"generic");
    };
    let (mut start, mut end) = (0, 0);
    while end <= only.len() {
        if end == only.len() || only.as_bytes()[end] == b' ' {
            let word = only.split_at(end).0.split_at(start).1;
            if word.eq_ignore_ascii_case(part) || word.eq_ignore_ascii_case(name) {
                return true;
            }
            start = end + 1;
        }
        end += 1;
    }
    false
}

/// Each row has a part, some calls, any function that prepares for them, and the methods of
/// [`Call`] that make them.
macro_rules! plan {
    ($($part:ident: $($name:ident)+ $(($prepare:ident))? => $steps:tt)+) => {
        $(plan!(@row $part [$($name)+] ($($prepare)?) $steps);)+
    };
    (@row $part:ident [$($name:ident)+] $prepare:tt $steps:tt) => {
        $(plan!(@call $part $name $prepare $steps);)+
    };
    (@call $part:ident $name:ident ($($prepare:ident)?) { $($steps:tt)+ }) => {
        if const { is_wanted(stringify!($part), stringify!($name)) } {
            let prepare = |_input| { $(image::$prepare(_input);)? };
            Call { name: stringify!($name), prepare, run: image::$name }$($steps)+;
        }
    };
}

pub fn distances() {
    plan! {
        distance: closed_form leaps const_leaper near_get near_min_moves => {
            .each_and_harder(inputs::points()).hardest("", inputs::points_within(15))
        }
        distance: distance_min_moves => {
            .each_and_harder(inputs::points())
            .hardest("", inputs::thinned(inputs::points_within(300)))
            .case("typical", inputs::points_within(15).step_by(29))
        }
        other: distance_get => {
            .each_and_harder(inputs::points()).hardest("", inputs::points_within(300))
        }
        distance: closed_form_i16 => {
            .each_and_harder(inputs::narrow_points()).hardest("", inputs::pairs(-15..=15))
        }
        distance: between => { .each_and_harder(inputs::point_pairs()) }
        distance: any_leaper => { .each_and_harder(inputs::leaps_and_points()) }
    }
}

pub fn counts() {
    plan! {
        dialer: short_get short_count_exact placed => { .each(inputs::lengths()).hardest("", 0..=106) }
        phone: count_exact => { .each(inputs::lengths()).hardest("", 0..=106) }
        dialer: short_count => { .each_and_harder(inputs::lengths()).case("typical", 1..=64) }
        phone: shared_count => { .each_and_harder(inputs::lengths()).hardest("", 1..=64) }
        phone: king_count => { .each_and_harder(inputs::lengths()).case("typical", 1..=16) }
        dialer: short_count_from => { .each_and_harder(inputs::digits_and_lengths()) }
        phone: count_from => { .each_and_harder(inputs::digits_and_lengths()) }
        by_key: king_get_from far_get_from => { .each(inputs::keys_and_lengths()) }
        by_key: king_count_from king_count_from_slowly => { .each_and_harder(inputs::keys_and_lengths()) }
        by_key: next_keys => { .each(inputs::keys()) }
        dialer: short_is_dialable => { .each(inputs::numbers()) }
        dialer: count_modulo => {
            .each_and_harder(inputs::lengths_and_moduli())
            .hardest("short", inputs::thinned(inputs::short_lengths_and_moduli()))
            .case("typical", (1..=5000).step_by(161).map(|len| (len, 1_000_000_007)))
        }
        too_large: dialer_get => { .each_and_harder(inputs::lengths()).hardest("", 1..=5000) }
        phone: dialer_count => {
            .each_and_harder(inputs::lengths())
            .hardest("", inputs::thinned(1..=5000))
            .case("typical", (1..=5000).step_by(161))
        }
        other: lopsided_count => {
            .each_and_harder([0, 1, 2, 33, 34, 5001, (1 << 63) + 1, u64::MAX].into_iter())
        }
    }
}

pub fn chessboards() {
    plan! {
        chess: chess_by_index => { .each(inputs::index_pairs(64)).hardest("", inputs::pairs(0..64)) }
        chess: maze_by_index => { .each(inputs::index_pairs(15)).hardest("", inputs::pairs(0..15)) }
        chess: chess_min_moves chess_route => {
            .each(inputs::square_pairs()).hardest("", inputs::pairs(inputs::pairs(0..8)))
        }
        chess: min_moves_avoiding route_avoiding => {
            .each_and_harder(inputs::positions())
            .hardest("", inputs::thinned(boards::on_chess_corridors()))
            .each(boards::CHESS_CORRIDORS)
            .harder(boards::CHESS_CORRIDORS)
            .case("typical", boards::among_pieces())
        }
        chess: min_moves_avoiding => {
            .hardest("trapped", boards::trapped_beside_chess_corridors())
            .hardest("trapped target", boards::trapped_beside_chess_corridors().map(|(from, to, walls)| (to, from, walls)))
        }
        chess: rings => {
            .each_and_harder(inputs::sets())
            .each_and_harder(boards::CHESS_CORRIDORS.into_iter().map(|(from, _, walls)| (1 << from, walls)))
        }
    }
    #[cfg(not(target_pointer_width = "16"))]
    plan! {
        apart: corridor_by_index => {
            .each(inputs::index_pairs(256)).hardest("", inputs::pairs(0..256))
        }
    }
}

pub fn fields() {
    plan! {
        field: min_moves_within => {
            .each_and_harder(inputs::boards_and_squares()).hardest("", inputs::small_boards())
        }
        field: field_min_moves => { .each(inputs::field_squares()).hardest("", inputs::pairs(0..40)) }
        field: field_route => {
            .each(inputs::field_walks()).hardest("", inputs::pairs(0..40).map(|from| (from, usize::MAX)))
        }
        field: knight_search horse_search => { .each_and_harder(inputs::grids()) }
    }
}

pub fn changing_boards() {
    plan! {
        grid: min_moves_through next_move_through route_through => {
            .case("open", boards::open().chain(boards::trapped()).chain(boards::cut_off()))
            .hardest("open", boards::cut_off_from_anywhere())
            .case("corridor", boards::corridor())
            .case("typical", boards::scattered())
            .each(boards::hardest())
            .harder(boards::hardest())
        }
        grid: grid_route (load) => {
            .case("open", boards::in_grid(boards::open()))
            .case("trapped", boards::in_grid(boards::trapped()))
            .case("typical", boards::in_grid(boards::scattered()))
            .each(boards::in_grid(boards::cut_off().chain(boards::hardest())))
            .hardest("", boards::in_grid(inputs::thinned(boards::cut_off_from_anywhere())))
            .harder(boards::in_grid(boards::cut_off().chain(boards::hardest())))
        }
        apart: king_route (load) => {
            .case("open", boards::in_grid(boards::open()))
            .each(boards::in_grid(boards::scattered().chain(boards::hardest())))
            .hardest("", boards::in_grid(boards::walled_off()))
            .harder(boards::in_grid(boards::walled_off().take(1)))
        }
        grid: grid_load grid_search grid_begin (load) => {
            .each(boards::in_grid(boards::open().chain(boards::hardest()).chain(boards::solid())))
            .case("typical", boards::in_grid(boards::scattered()))
            .harder(boards::in_grid(boards::open().take(2)))
        }
        grid: grid_resume (load_and_begin) => {
            .each(boards::instalments(boards::open().take(2).chain(boards::corridor())))
            .harder(boards::instalments(boards::open_from_the_centre()).take(4))
        }
    }
}

pub fn several_tables() {
    if const { is_wanted("several_pads", "") } {
        let call = Call { name: "several_counts", prepare: drop, run: image::several::counts };
        call.each(inputs::lengths().step_by(2));
    }
    if const { is_wanted("several_boards", "") } {
        let call =
            Call { name: "several_distances", prepare: drop, run: image::several::distances };
        call.each(inputs::points());
        let call = Call { name: "several_routes", prepare: drop, run: image::several::routes };
        call.each(inputs::field_squares());
    }
}

pub fn generic_calls() {
    use image::generic::{buffers, folds, loads, sums};

    if const { is_wanted("generic", "generic_loads") } {
        Call { name: "generic_loads", prepare: drop, run: loads }.each(inputs::bitboards());
    }
    if const { is_wanted("generic", "") } {
        Call { name: "generic_buffers", prepare: drop, run: buffers }.each(inputs::bitboards());
        Call { name: "generic_folds", prepare: drop, run: folds }.each(inputs::bitboards());
        Call { name: "generic_sums", prepare: drop, run: sums }.each(inputs::bitboards());
    }
}
