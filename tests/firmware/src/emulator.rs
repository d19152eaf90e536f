//! Runs a program under QEMU, simavr or Node.js.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::avr;
use crate::target::{Target, WORKSPACE, output};

const INSTALL: &str = "apt-get install qemu-system-arm qemu-system-misc qemu-user libsimavr-dev gcc-avr avr-libc nodejs";

const MACHINE_OPTIONS: &str =
    "-display none -monitor none -serial none -semihosting-config enable=on,target=native -kernel";

/// A core that faults spins for ever, so it is killed after this long. The status is then 124.
const PATIENCE: &str = "15m";

pub fn with_patience(program: &str) -> Command {
    let mut command = Command::new("timeout");
    command.args([PATIENCE, program]);
    command
}

pub fn check_installed(target: &Target) -> Result<()> {
    let tool = if target.is_avr() {
        Some("avr-objdump")
    } else {
        target.emulator.split_whitespace().next()
    };
    if let Some(tool) = tool {
        Command::new(tool)
            .arg("--help")
            .output()
            .with_context(|| format!("cannot run {tool}; run `{INSTALL}`"))?;
    }
    Ok(())
}

/// What the program prints, if it exits with success. That is also kept in a log beside it.
pub fn run(target: &Target, program: &Path) -> Result<String> {
    let printed = if target.is_avr() {
        avr::run(target.emulator, program)?
    } else {
        let mut words = target.emulator.split_whitespace();
        let mut emulator = with_patience(words.next().context("the target has no emulator")?);
        emulator.current_dir(WORKSPACE).args(words);
        if target.emulator.starts_with("qemu-system") {
            emulator.args(MACHINE_OPTIONS.split_whitespace());
        }
        output(emulator.arg(program))?
    };
    std::fs::write(program.with_extension("log"), &printed)?;
    Ok(printed)
}
