//! Makes every call on many inputs, and prints `name;case;input;answer;cost` for each.
//!
//! The host judges the lines. The *case* names a kind of input that has a figure of its own, and is
//! usually empty. The cost is the work and the stack, or two zeros where they are not measured.
//! Work is counted in instructions, or on AVR in cycles.

#![no_std]
#![no_main]
#![cfg_attr(target_arch = "avr", feature(asm_experimental_arch))]

mod boards;
mod call;
#[cfg_attr(target_arch = "arm", path = "arm.rs")]
#[cfg_attr(target_arch = "riscv32", path = "riscv.rs")]
#[cfg_attr(target_arch = "powerpc", path = "powerpc.rs")]
#[cfg_attr(target_arch = "avr", path = "avr.rs")]
#[cfg_attr(target_arch = "wasm32", path = "wasm.rs")]
mod cpu;
mod inputs;
#[cfg(any(target_arch = "arm", target_arch = "riscv32"))]
mod measure;
mod plan;
mod show;
#[cfg(any(target_arch = "powerpc", target_arch = "wasm32"))]
mod unmeasured;
mod vary;

use crate::show::Show;

/// A call whose cost is known, to check the method.
#[cfg(not(any(target_arch = "powerpc", target_arch = "wasm32")))]
const KNOWN_ROUTINE: fn(()) =
    // SAFETY: both ABIs agree for a function with no input and no output.
    unsafe { core::mem::transmute::<extern "C" fn(), fn(())>(cpu::known_routine) };

fn main() -> ! {
    #[cfg(not(any(target_arch = "powerpc", target_arch = "wasm32")))]
    if call::IS_MEASURED {
        let known = call::Call { name: "calibration", prepare: drop, run: KNOWN_ROUTINE };
        known.each(core::iter::repeat_n((), 20));
    }
    plan::distances();
    plan::counts();
    plan::chessboards();
    plan::fields();
    plan::changing_boards();
    plan::several_tables();
    plan::generic_calls();
    cpu::print("end\n");
    cpu::exit(0)
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo<'_>) -> ! {
    // On AVR the names of the files would take RAM that the largest table needs.
    if let Some(at) = info.location().filter(|_| !cfg!(target_arch = "avr")) {
        cpu::print(at.file());
        cpu::print(" panicked on line 0x");
        at.line().show();
    }
    cpu::print("\n");
    cpu::exit(101)
}
