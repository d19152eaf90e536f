//! All the checks, in groups that run side by side. They also lint the programs, which the
//! workspace cannot do since those need these targets.

use std::process::Command;
use std::thread;

use anyhow::{Result, ensure};

use crate::call::OnAvr;
use crate::calls::CALLS;
use crate::figures::{self, Figures};
use crate::profile::Profile;
use crate::target::{AVR, BIG_ENDIAN, CORES, CORTEX_M0, HOST, MSP430, Target, UNO, WASM, output};
use crate::{arguments, budgets, emulator, expect_failure, handheld, judge, products, rises, size};

/// Returns the manual's tables, and the figures that have budgets.
pub fn all() -> Result<(Vec<String>, Vec<Figures>)> {
    // Report a missing tool at once, not minutes in.
    CORES.iter().chain([&AVR, &BIG_ENDIAN, &WASM]).try_for_each(emulator::check_installed)?;
    thread::scope(|scope| {
        let m0 = scope.spawn(cortex_m0);
        let others = [&CORES[1], &CORES[2]].map(|target| scope.spawn(|| core(target)));
        let (uno, game) = (scope.spawn(uno), scope.spawn(handheld::check));
        for group in [scope.spawn(avr), scope.spawn(unmeasured_targets)] {
            join(group)?;
        }
        let ((m0, rises), uno) = (join(m0)?, join(uno)?);
        let mut tables = vec![m0.picks(), rises, uno.uno_table(), join(game)?];
        let mut figures = vec![m0];
        for other in others {
            figures.push(join(other)?);
        }
        tables.push(figures::full_table(&figures));
        figures.push(uno);
        Ok((tables, figures))
    })
}

fn join<T>(group: thread::ScopedJoinHandle<'_, T>) -> T {
    group.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// No AVR has room for every call at once. The program is not run, so the linker may pretend.
const MORE_MEMORY_ON_AVR: [&str; 2] = [
    "--",
    "-Clink-arg=-Wl,--defsym=__DATA_REGION_LENGTH__=0xff00,--defsym=__TEXT_REGION_LENGTH__=1M",
];

/// Links a program that makes every call, and whose panic handler calls an undefined symbol.
fn no_panic(target: &Target, profile: Profile) -> Result<()> {
    let options: &[_] = if target.is_avr() { &MORE_MEMORY_ON_AVR } else { &[] };
    for profile in profile.at_each_level() {
        eprintln!("{}: no panic paths at {profile}", target.name);
        target.link("bare", profile, &[], options)?;
        let control = target.link("bare", profile, &[("ONLY", "panicking")], &[]);
        let error = expect_failure(control, "a_panic_path_remains")?;
        ensure!(error.contains("undefined"), "the control failed for another reason:\n{error}");
    }
    Ok(())
}

pub fn host() -> Result<()> {
    let in_one_unit = Profile { has_one_unit: true, ..Profile::WITHOUT_LTO };
    [Profile::MANUAL, Profile::WITHOUT_LTO, in_one_unit]
        .into_iter()
        .try_for_each(|profile| no_panic(&HOST, profile))
}

fn core(target: &'static Target) -> Result<Figures> {
    target.lint()?;
    let figures = Figures::measure(target, 1)?;
    no_panic(target, Profile::MANUAL)?;
    Ok(figures)
}

fn cortex_m0() -> Result<(Figures, String)> {
    let figures = core(&CORTEX_M0)?;
    no_panic(&CORTEX_M0, Profile::WITHOUT_LTO)?;
    let rises = rises::table(&figures)?;
    eprintln!("{}: a wrong answer fails the run", CORTEX_M0.name);
    let control = judge::some(
        &CORTEX_M0,
        Profile::MANUAL,
        &["closed_form"],
        None,
        &["--features=wrong-answer"],
    );
    expect_failure(control, "wrong answer")?;
    const_room(&CORTEX_M0)?;
    no_division()?;
    Ok((figures, rises))
}

/// Cortex-M0 has no divider, so a division would bring in a large routine. `Leaper` is the control.
fn no_division() -> Result<()> {
    for profile in [Profile::MANUAL, Profile { opt_level: "3", ..Profile::WITHOUT_LTO }] {
        eprintln!("{}: no route divides at {profile}", CORTEX_M0.name);
        for (call, expected) in [("grid_route", false), ("king_route", false), ("any_leaper", true)]
        {
            let program = CORTEX_M0.link("bare", profile, &[("ONLY", call)], &[])?;
            let names = output(Command::new("arm-none-eabi-nm").arg(program))?;
            let divides = names.lines().any(|name| name.contains(" __") && name.contains("div"));
            ensure!(divides == expected, "{call} has these symbols:\n{names}");
        }
    }
    Ok(())
}

fn const_room(target: &Target) -> Result<()> {
    eprintln!("{}: a `const` has room for the calls that the manual says", target.name);
    target.build_library(Profile::MANUAL, &["--features=many-const-calls"])
}

fn uno() -> Result<Figures> {
    let figures = Figures::measure(&UNO, 1)?;
    eprintln!("{}: the calls that the manual leaves out do not link", UNO.name);
    for call in CALLS.iter().filter(|call| call.on_avr == OnAvr::TooLargeForUno) {
        expect_failure(size::of_call(&UNO, Profile::MANUAL, call.name), "is not within region")?;
    }
    eprintln!("{}: a stack that reaches the statics fails the run", UNO.name);
    let control =
        judge::some(&UNO, Profile::MANUAL, &["closed_form"], None, &["--features=deep-stack"]);
    expect_failure(control, "overflow the 2048 of RAM")?;

    no_panic(&UNO, Profile::WITHOUT_LTO)?;
    for profile in Profile::WITHOUT_LTO.at_each_level() {
        eprintln!("{}: static RAM at {profile}", UNO.name);
        budgets::check_ram_on_uno(profile)?;
    }
    let counts = ["dialer_count", "short_count", "king_count"];
    judge::some(&UNO, Profile::WITHOUT_LTO, &counts, None, &[])?;
    Ok(figures)
}

pub fn avr() -> Result<()> {
    AVR.lint()?;
    for setting in arguments::WITHOUT_INLINING {
        eprintln!("AVR: arguments, with {setting}");
        arguments::check(Profile::MANUAL, Some(setting), &[])?;
    }
    for profile in Profile::MANUAL.at_each_level() {
        eprintln!("AVR: arguments and answers at {profile}");
        arguments::check(profile, None, &[])?;
        judge::every_call(&AVR, profile, None)?;
    }
    for profile in ["1", "2"].map(|opt_level| Profile { opt_level, ..Profile::MANUAL }) {
        eprintln!("AVR: distances at {profile}");
        judge::some(&AVR, profile, &["between", "distance_min_moves", "any_leaper"], None, &[])?;
    }
    no_panic(&AVR, Profile::MANUAL)?;
    eprintln!("AVR: an argument on the stack fails the check");
    let control = arguments::check(Profile::MANUAL, None, &["--features=stack-arguments"]);
    expect_failure(control, "20 bytes: image::takes_arguments_on_the_stack")?;
    eprintln!("AVR: large captures that are passed by value load the wrong walls");
    let options = ["--features=stack-arguments"];
    let control = judge::some(&AVR, Profile::MANUAL, &["generic_loads"], None, &options);
    expect_failure(control, "wrong answer")?;
    eprintln!("AVR: an overwritten product fails the check");
    expect_failure(products::check_code(products::FAULTY_CODE), "5c: reads a product")?;
    eprintln!("AVR: all 5,000 counts do not link");
    let control = AVR.link("report", Profile::MANUAL, &[("ONLY", "too_large")], &[]);
    expect_failure(control, "is not within region")?;
    const_room(&AVR)?;
    oversized_table(&AVR, Profile::MANUAL)
}

fn unmeasured_targets() -> Result<()> {
    for target in [&BIG_ENDIAN, &WASM] {
        eprintln!("{}: answers", target.name);
        target.lint()?;
        judge::every_call(target, Profile::MANUAL, None)?;
    }
    const_room(&HOST)?;
    // Without LTO, a library is compiled all the way to machine code.
    eprintln!("{}: builds", MSP430.name);
    MSP430.build_library(Profile::WITHOUT_LTO, &[])?;
    oversized_table(&MSP430, Profile::WITHOUT_LTO)
}

fn oversized_table(target: &Target, profile: Profile) -> Result<()> {
    eprintln!("{}: an oversized table is one error", target.name);
    let error =
        expect_failure(target.build_library(profile, &["--features=oversized"]), "16-bit target")?;
    ensure!(error.contains("due to 1 previous error"), "more than one error:\n{error}");
    Ok(())
}
