//! Runs a program under QEMU.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use wait_timeout::ChildExt;

use crate::target::Target;

const INSTALL: &str = "apt-get install qemu-system-arm qemu-system-misc qemu-user";

const MACHINE_OPTIONS: &str =
    "-display none -monitor none -serial none -semihosting-config enable=on,target=native -kernel";

/// A core that faults spins for ever.
const PATIENCE: Duration = Duration::from_mins(5);

pub fn check_installed(target: &Target) -> Result<()> {
    if let Some(program) = target.qemu.split_whitespace().next() {
        Command::new(program)
            .arg("--version")
            .output()
            .with_context(|| format!("cannot run {program}; run `{INSTALL}`"))?;
    }
    Ok(())
}

/// What the program prints, if it exits with success.
pub fn run(target: &Target, program: &Path) -> Result<String> {
    let mut words = target.qemu.split_whitespace();
    let mut qemu = Command::new(words.next().context("the target has no emulator")?);
    qemu.args(words);
    if target.is_machine() {
        qemu.args(MACHINE_OPTIONS.split_whitespace());
    }
    let log = program.with_extension("log");
    let mut child = qemu.arg(program).stdin(Stdio::null()).stdout(File::create(&log)?).spawn()?;
    let Some(status) = child.wait_timeout(PATIENCE)? else {
        child.kill()?;
        bail!("{} hung; its output is in {}", target.name, log.display());
    };
    ensure!(status.success(), "{} ended with {status}; see {}", target.name, log.display());
    Ok(fs::read_to_string(log)?)
}
