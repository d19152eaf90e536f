//! Checks that no product in an AVR program is overwritten before it is read.
//!
//! `mul` leaves its result in `r0`. To reach a variable more than 63 bytes into a stack frame, LLVM
//! saves the status register in `r0`, and it may do so between a `mul` and the use of its result.

use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::target::output;

/// What Rust 1.95 once made of an index into a grid. It serves as the control.
pub const FAULTY_CODE: &str = "
    4e:\tmuls\tr17, r30
    50:\tin\tr0, 0x3f\t; 63
    52:\tadiw\tr28, 0x0d
    54:\tldd\tr30, Y+62
    56:\tsbiw\tr28, 0x0d
    58:\tout\t0x3f, r0\t; 63
    5a:\teor\tr1, r1
    5c:\tmov\tr18, r0";

pub fn check(program: &Path) -> Result<()> {
    check_code(&output(
        Command::new("avr-objdump").args(["-d", "--no-show-raw-insn"]).arg(program),
    )?)
}

pub fn check_code(disassembly: &str) -> Result<()> {
    let (mut has_product, mut is_overwritten, mut instructions) = (false, false, 0);
    for line in disassembly.lines() {
        let [address, operation, operands, ..] =
            line.split('\t').map(str::trim).collect::<Vec<_>>()[..]
        else {
            continue;
        };
        instructions += 1;
        match (operation, operands) {
            ("mul" | "muls" | "mulsu", _) => (has_product, is_overwritten) = (true, false),
            ("in", "r0, 0x3f") => is_overwritten = has_product,
            ("out", "0x3f, r0") => {}
            _ if operands.starts_with("r0,") => (has_product, is_overwritten) = (false, false),
            _ => ensure!(
                !(is_overwritten && operands.ends_with(", r0")),
                "{address} reads a product that was overwritten"
            ),
        }
    }
    ensure!(instructions > 0, "the disassembly is empty");
    Ok(())
}
