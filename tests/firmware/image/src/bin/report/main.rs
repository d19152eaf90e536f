//! Makes every call on many inputs, and prints `name;input;answer;instructions;stack` for each.
//!
//! The host judges the lines. The last two fields are 0 on a core that is not measured.

#![no_std]
#![no_main]

#[cfg_attr(target_arch = "arm", path = "arm.rs")]
#[cfg_attr(target_arch = "riscv32", path = "riscv.rs")]
#[cfg_attr(target_arch = "powerpc", path = "powerpc.rs")]
mod cpu;
mod inputs;
#[cfg(not(target_arch = "powerpc"))]
mod measure;

use core::fmt::Debug;

fn report<In: Copy + Debug, Out: Debug>(
    name: &str,
    call: fn(In) -> Out,
    inputs: impl Iterator<Item = In>,
) {
    for input in inputs {
        let (instructions, stack) = cpu::cost(call, input);
        cpu::print(format_args!("{name};{input:?};{:?};{instructions};{stack}\n", call(input)));
    }
}

fn main() -> ! {
    macro_rules! report {
        ($($inputs:expr => $($name:ident)+;)+) => {
            $($(report(stringify!($name), image::$name, $inputs);)+)+
        };
    }
    #[cfg(not(target_arch = "powerpc"))]
    report("calibration", measure::known_routine(), core::iter::repeat_n((), 20));
    report! {
        inputs::points() => closed_form near_get near_min_moves leaps;
        inputs::points() => distance_get distance_min_moves;
        inputs::point_pairs() => between;
        inputs::lengths() => short_get short_count dialer_get dialer_count count_exact;
        [0, 1, 2, 33, 34, 5001, u64::MAX].into_iter() => lopsided_count;
        inputs::digits_and_lengths() => count_from;
        inputs::index_pairs(64) => chess_by_index;
        inputs::index_pairs(15) => maze_by_index;
        inputs::index_pairs(256) => corridor_by_index;
        inputs::square_pairs() => chess_min_moves chess_route;
        inputs::positions() => min_moves_avoiding route_avoiding;
    }
    cpu::exit(0)
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo<'_>) -> ! {
    cpu::print(format_args!("{info}\n"));
    cpu::exit(101)
}
