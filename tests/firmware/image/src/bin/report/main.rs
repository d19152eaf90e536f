//! Makes every call on many inputs, and prints `name;input;answer;cost` for each.
//!
//! The host judges the lines. The cost is instructions and stack, or two zeros where they are not
//! measured.

#![no_std]
#![no_main]
#![cfg_attr(target_arch = "avr", feature(asm_experimental_arch))]

#[cfg_attr(target_arch = "arm", path = "arm.rs")]
#[cfg_attr(target_arch = "riscv32", path = "riscv.rs")]
#[cfg_attr(target_arch = "powerpc", path = "powerpc.rs")]
#[cfg_attr(target_arch = "avr", path = "avr.rs")]
mod cpu;
mod inputs;
#[cfg(any(target_arch = "arm", target_arch = "riscv32"))]
mod measure;
mod show;

use crate::show::Show;

fn report<In: Show, Out: Show>(name: &str, call: fn(In) -> Out, inputs: impl Iterator<Item = In>) {
    report_after(|_| (), name, call, inputs);
}

/// `prepare` runs before each call, and is not measured.
fn report_after<In: Show, Out: Show>(
    prepare: fn(In),
    name: &str,
    call: fn(In) -> Out,
    inputs: impl Iterator<Item = In>,
) {
    for input in inputs {
        cpu::print(name);
        cpu::print(";");
        input.show();
        cpu::print(";");
        prepare(input);
        call(input).show();
        cpu::print(";");
        cpu::cost(prepare, call, input).show();
        cpu::print("\n");
    }
}

/// `ONLY` names the calls to make, where memory is short: AVR keeps tables in its 8 KB of RAM, and
/// the corridor takes half the flash of the Cortex-M0.
const fn wanted(part: &str) -> bool {
    match option_env!("ONLY") {
        Some(only) => only.eq_ignore_ascii_case(part),
        None => !part.eq_ignore_ascii_case("corridor"),
    }
}

fn main() -> ! {
    macro_rules! report {
        ($($(#[$cfg:meta])? $part:ident: $inputs:expr => $($name:ident)+;)+) => {$(
            $(#[$cfg])?
            if const { wanted(stringify!($part)) } {
                $(report(stringify!($name), image::$name, $inputs);)+
            }
        )+};
    }
    #[cfg(any(target_arch = "arm", target_arch = "riscv32"))]
    report("calibration", measure::known_routine(), core::iter::repeat_n((), 20));
    report! {
        distance: inputs::points() => closed_form near_get near_min_moves leaps;
        distance: inputs::points() => distance_min_moves const_leaper;
        distance: inputs::point_pairs() => between;
        distance: inputs::leaps_and_points() => any_leaper;
        dialer: inputs::lengths() => short_get short_count short_count_exact placed;
        dialer: inputs::digits_and_lengths() => short_count_from;
        dialer: inputs::numbers() => short_is_dialable;
        phone: inputs::lengths() => count_exact;
        phone: inputs::digits_and_lengths() => count_from;
        chess: inputs::index_pairs(64) => chess_by_index;
        chess: inputs::index_pairs(15) => maze_by_index;
        chess: inputs::square_pairs() => chess_min_moves chess_route;
        chess: inputs::positions() => min_moves_avoiding route_avoiding;
        chess: inputs::sets() => rings;
        field: inputs::boards_and_squares() => min_moves_within;
        field: inputs::field_squares() => field_min_moves;
        field: inputs::field_walks() => field_route;
        field: inputs::grids() => knight_search horse_search;
        too_large: inputs::lengths() => dialer_get dialer_count;
        other: inputs::points() => distance_get;
        other: [0, 1, 2, 33, 34, 5001, u64::MAX].into_iter() => lopsided_count;
        #[cfg(not(target_pointer_width = "16"))]
        corridor: inputs::index_pairs(256) => corridor_by_index;
    }
    if const { wanted("grid") } {
        report("grid_load", image::grid_load, inputs::static_grids());
        report_after(image::load, "grid_search", image::grid_search, inputs::static_grids());
        report_after(image::load, "grid_route", image::grid_route, inputs::static_grids());
        report_after(image::load, "grid_begin", image::grid_begin, inputs::static_grids());
        let instalments = inputs::static_grids().flat_map(|grid| (0..8).map(move |n| (grid, n)));
        report_after(image::load_and_begin, "grid_resume", image::grid_resume, instalments);
    }
    if const { wanted("several_pads") } {
        report("several_counts", image::several::counts, inputs::lengths());
    }
    if const { wanted("several_boards") } {
        report("several_distances", image::several::distances, inputs::points());
        report("several_routes", image::several::routes, inputs::field_squares());
    }
    cpu::print("end\n");
    cpu::exit(0)
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo<'_>) -> ! {
    if let Some(at) = info.location() {
        cpu::print(at.file());
        cpu::print(" panicked on line 0x");
        at.line().show();
    }
    cpu::print("\n");
    cpu::exit(101)
}
