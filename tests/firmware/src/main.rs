//! Builds, runs and measures the bare-metal programs in `image/`, and enforces their budgets.
//!
//! It also plays `examples/handheld`. It prints the manual's tables of firmware figures, and takes
//! these optional arguments:
//!
//! - `compare` also fails if the manual's tables differ, and `renew` rewrites them.
//! - `m0` and `uno` measure only that part. A number after them makes each search for a harder
//!   input that many times as long.
//! - `avr` runs only the other checks for AVR, and `game` only those for the game.
//! - `host` runs only the check for paths to a panic, on this machine. It needs no other tool.
//! - `simulate PART ELF` checks and runs any AVR program, and prints its output.

mod arguments;
mod avr;
mod budgets;
mod call;
mod calls;
mod checks;
mod costs;
mod emulator;
mod expected;
mod figures;
mod handheld;
mod judge;
mod manual;
#[path = "../../oracle/mod.rs"]
mod oracle;
mod products;
mod profile;
mod rises;
mod size;
mod target;

use anyhow::{Context, Result, bail, ensure};

use crate::figures::Figures;
use crate::target::{CORTEX_M0, UNO};

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] => check_all(None),
        [mode @ ("compare" | "renew")] => {
            manual::check_method().and_then(|()| check_all(Some(mode)))
        }
        [part @ ("m0" | "uno")] => measure_one(part, 1),
        [part @ ("m0" | "uno"), effort] => measure_one(part, effort.parse()?),
        ["avr"] => checks::avr(),
        ["host"] => checks::host(),
        ["game"] => handheld::check().map(|table| println!("{table}")),
        ["simulate", part, program] => {
            avr::run(part, program.as_ref()).map(|text| print!("{text}"))
        }
        _ => bail!("give compare, renew, m0, uno, avr, game, host, simulate PART ELF or nothing"),
    }
}

fn measure_one(part: &str, effort: u32) -> Result<()> {
    let figures = [Figures::measure(if part == "uno" { &UNO } else { &CORTEX_M0 }, effort)?];
    let tables = if part == "uno" { figures[0].uno_table() } else { figures::full_table(&figures) };
    println!("{tables}");
    budgets::check(&figures[0])
}

/// `mode` says what to do with the manual's tables.
fn check_all(mode: Option<&str>) -> Result<()> {
    let (tables, figures) = checks::all()?;
    println!("{}", tables.join("\n\n"));
    figures.iter().try_for_each(budgets::check)?;
    if let Some(mode) = mode {
        manual::check_tables(&tables, mode == "renew")?;
    }
    eprintln!("all firmware checks passed");
    Ok(())
}

/// Checks that a control failed for the right reason, and returns its message.
fn expect_failure<T>(control: Result<T>, reason: &str) -> Result<String> {
    let error = control.err().with_context(|| format!("a control did not fail with: {reason}"))?;
    let message = format!("{error:#}");
    ensure!(message.contains(reason), "a control failed, but not with `{reason}`:\n{message}");
    Ok(message)
}
