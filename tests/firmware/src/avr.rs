//! Runs a program on a simulated AVR. Every AVR program in CI goes through here, so that each is
//! checked for overwritten products, and for a stack that reaches its statics.

use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use anyhow::{Context, Result, anyhow};

use crate::products;
use crate::target::{WORKSPACE, output};

/// The command that runs `program`. `simulator.c` says what it reads and prints.
pub fn simulator(part: &str, program: &Path) -> Result<Command> {
    static SIMULATOR: LazyLock<Result<String>> = LazyLock::new(build_simulator);
    let simulator = SIMULATOR.as_ref().map_err(|error| anyhow!("{error:#}"))?;
    products::check(program)?;
    let mut command = crate::emulator::with_patience(simulator);
    command.arg(part).arg(program);
    Ok(command)
}

/// Another runner may be using the last one, so the new one is moved into place when it is whole.
fn build_simulator() -> Result<String> {
    let [source, built] =
        ["src/simulator.c", "target/simulator"].map(|file| format!("{WORKSPACE}/{file}"));
    let new = format!("{built}-{}", std::process::id());
    std::fs::create_dir_all(format!("{WORKSPACE}/target"))?;
    output(Command::new("cc").args(["-O2", "-Wall", "-Werror", &source, "-lsimavr", "-o", &new]))?;
    std::fs::rename(new, &built)?;
    Ok(built)
}

/// Splits the simulator's output into the program's own, and the bytes of the deepest stack.
pub fn split_output(printed: &str) -> Result<(&str, u32)> {
    let (own, stack) = printed.trim_end().rsplit_once('\n').context("the stack was not printed")?;
    Ok((own, stack.parse()?))
}

/// What the program prints.
pub fn run(part: &str, program: &Path) -> Result<String> {
    Ok(split_output(&output(&mut simulator(part, program)?)?)?.0.into())
}
