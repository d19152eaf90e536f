//! Runs a program under QEMU or simavr.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use wait_timeout::ChildExt;

use crate::target::{AVR, Target};

const INSTALL: &str = "apt-get install qemu-system-arm qemu-system-misc qemu-user simavr libsimavr-dev gcc-avr avr-libc";

const MACHINE_OPTIONS: &str =
    "-display none -monitor none -serial none -semihosting-config enable=on,target=native -kernel";

/// A core that faults spins for ever.
const PATIENCE: Duration = Duration::from_mins(5);

pub fn check_installed(target: &Target) -> Result<()> {
    if let Some(program) = target.emulator.split_whitespace().next() {
        Command::new(program)
            .arg("--help")
            .output()
            .with_context(|| format!("cannot run {program}; run `{INSTALL}`"))?;
    }
    Ok(())
}

/// What the program prints, if it exits with success.
pub fn run(target: &Target, program: &Path) -> Result<String> {
    let mut words = target.emulator.split_whitespace();
    let mut emulator = Command::new(words.next().context("the target has no emulator")?);
    emulator.args(words);
    if target.is_machine() {
        emulator.args(MACHINE_OPTIONS.split_whitespace());
    }
    let log = program.with_extension("log");
    let (file, is_avr) = (File::create(&log)?, target.name == AVR.name);
    if is_avr {
        emulator.stdout(Stdio::null()).stderr(file);
    } else {
        emulator.stdout(file);
    }
    let mut child = emulator.arg(program).stdin(Stdio::null()).spawn()?;
    let Some(status) = child.wait_timeout(PATIENCE)? else {
        child.kill()?;
        bail!("{} hung; its output is in {}", target.name, log.display());
    };
    ensure!(status.success(), "{} ended with {status}; see {}", target.name, log.display());
    let text = fs::read_to_string(log)?;
    // simavr prints each line from the UART in green, and ends it with a dot.
    Ok(if is_avr {
        text.replace("\x1b[32m", "").replace("\x1b[0m", "").replace(".\n", "\n")
    } else {
        text
    })
}
