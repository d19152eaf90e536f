//! Builds, runs and measures the bare-metal programs in `image/`, and enforces their budgets.
//!
//! It also plays `examples/handheld`. It prints the manual's tables of firmware figures, and takes
//! one optional argument:
//!
//! - `compare` also fails if the manual's tables differ, and `renew` rewrites them.
//! - `avr` runs only the checks for AVR, and `game` only those for the game.
//! - `clippy` lints the programs, which the workspace cannot do since they need these targets.

mod arguments;
mod calls;
mod emulator;
mod expected;
mod figures;
mod flash;
mod handheld;
mod judge;
mod manual;
#[path = "../../oracle/mod.rs"]
mod oracle;
mod products;
mod target;

use anyhow::{Context, Result, bail, ensure};

use crate::calls::CALLS;
use crate::figures::Figures;
use crate::target::{AVR, BIG_ENDIAN, CORES, CORTEX_M0, SIXTEEN_BIT, Target, WASM};

const PROFILES: [&str; 3] = ["opt-3", "opt-s", "opt-z"];

fn main() -> Result<()> {
    // Report a missing tool at once, not minutes in.
    for target in CORES.iter().chain(&SIXTEEN_BIT).chain([&BIG_ENDIAN, &WASM]) {
        target.cargo("build", "opt-s")?;
        emulator::check_installed(target)?;
    }

    let mode = std::env::args().nth(1);
    match mode.as_deref() {
        None => {}
        Some("compare" | "renew") => manual::check_compiler()?,
        Some("avr") => return check_avr(),
        Some("game") => return handheld::check().map(|table| println!("{table}")),
        Some("clippy") => {
            handheld::lint()?;
            return [&CORES[0], &CORES[2], &BIG_ENDIAN, &AVR]
                .into_iter()
                .try_for_each(Target::lint);
        }
        Some(other) => {
            bail!("unknown argument `{other}`; give compare, renew, avr, game, clippy or none")
        }
    }

    let mut figures = Vec::new();
    for core in &CORES {
        eprintln!("{}: answers, instructions and stack", core.name);
        let costs = judge::run(core, "opt-s", &[])?;
        eprintln!("{}: flash and static RAM", core.name);
        let flash = CALLS.iter().map(|call| flash::of(core, call.name)).collect::<Result<_>>()?;
        figures.push(Figures { core, flash, costs });
        eprintln!("{}: no panic paths", core.name);
        check_no_panic(core)?;
    }
    eprintln!("the handheld game");
    let mut tables = figures::tables(&figures);
    tables.push(handheld::check()?);
    println!("{}", tables.join("\n\n"));
    let overruns: Vec<_> = figures.iter().flat_map(Figures::overruns).collect();
    ensure!(overruns.is_empty(), "over budget:\n{}", overruns.join("\n"));
    if let Some(mode) = mode {
        manual::check_tables(&tables, mode == "renew")?;
    }

    eprintln!("{}: answers", BIG_ENDIAN.name);
    judge::run(&BIG_ENDIAN, "opt-s", &[])?;
    check_avr()?;
    eprintln!("{}: a wrong answer fails the run", CORTEX_M0.name);
    expect_failure(judge::run(&CORTEX_M0, "opt-s", &["--features=wrong-answer"]), "wrong answer")?;

    for target in SIXTEEN_BIT.iter().chain([&WASM]) {
        eprintln!("{}: builds", target.name);
        target.build_library(&[])?;
    }
    for target in &SIXTEEN_BIT {
        eprintln!("{}: an oversized table is one error", target.name);
        let error =
            expect_failure(target.build_library(&["--features=oversized"]), "16-bit target")?;
        ensure!(error.contains("due to 1 previous error"), "more than one error:\n{error}");
    }
    eprintln!("all firmware checks passed");
    Ok(())
}

fn check_avr() -> Result<()> {
    for setting in arguments::WITHOUT_INLINING {
        eprintln!("AVR: arguments, with {setting}");
        arguments::check("opt-s", Some(setting), &[])?;
    }
    for profile in PROFILES {
        eprintln!("AVR: arguments and answers at {profile}");
        arguments::check(profile, None, &[])?;
        judge::run(&AVR, profile, &[])?;
    }
    eprintln!("AVR: an argument on the stack fails the check");
    let control = arguments::check("opt-s", None, &["--features=stack-arguments"]);
    expect_failure(control, "20 bytes: image::takes_arguments_on_the_stack")?;
    eprintln!("AVR: an overwritten product fails the check");
    expect_failure(products::check_code(products::FAULTY_CODE), "5c: reads a product")?;
    eprintln!("AVR: the built-in counts do not link");
    expect_failure(AVR.link("report", "opt-s", Some("too_large"), &[]), "is not within region")?;
    Ok(())
}

fn check_no_panic(core: &Target) -> Result<()> {
    for profile in PROFILES {
        core.link("bare", profile, None, &[])?;
        let control = core.link("bare", profile, None, &["--features=panicking"]);
        expect_failure(control, "undefined symbol: a_panic_path_remains")?;
    }
    Ok(())
}

/// Checks that a control failed for the right reason, and returns its message.
fn expect_failure<T>(control: Result<T>, reason: &str) -> Result<String> {
    let error = control.err().with_context(|| format!("a control did not fail with: {reason}"))?;
    let message = format!("{error:#}");
    ensure!(message.contains(reason), "a control failed, but not with `{reason}`:\n{message}");
    Ok(message)
}
