//! Checks that no function takes arguments on an AVR's stack, where an `ATmega2560` misreads them.
//!
//! LLVM inlines functions and replaces references with their fields, so a signature in the source
//! proves nothing. This check reads the signatures in the IR after link-time optimisation.

use std::fs;
use std::sync::LazyLock;

use anyhow::{Context, Result, ensure};
use regex_lite::Regex;

use crate::profile::Profile;
use crate::target::{AVR, WORKSPACE, output};

const BYTES_IN_REGISTERS: usize = 18;

/// A larger result is returned through a hidden pointer, which counts as an argument.
const RESULT_BYTES_IN_REGISTERS: usize = 8;
const POINTER_BYTES: usize = 2;

/// Settings that keep as many functions as possible from being inlined. Without optimisation each
/// has the signature in its source. The library's build script would refuse that as an `opt-level`,
/// but does not see a profile's flags. With the second setting, LLVM still rewrites the signatures.
pub const WITHOUT_INLINING: [&str; 2] = [
    "rustflags=['-Copt-level=0']",
    "rustflags=['-Zinline-mir=no', '-Cllvm-args=-inline-threshold=-100000', \
     '-Cllvm-args=-inlinehint-threshold=-100000']",
];

/// How the names start of the functions that need to fit only in a build that may inline them.
const FIT_ONCE_INLINED: [&str; 3] = [
    // These closures have large arguments on purpose. They stand for a user's own functions.
    "image::generic::consume::",
    // A closure's vtable has `call_once`, which `Grid::load` never calls.
    "<image::generic::loads::",
    // The closure in `core` has more than its two numbers only without optimisation.
    "<u64 as core::iter::traits::accum::Sum>::sum::<knight_tables::board::rings::Rings>::{closure",
];

/// Checks a program that makes every call. `setting` changes the profile of the image and the
/// library.
pub fn check(profile: Profile, setting: Option<&str>, options: &[&str]) -> Result<()> {
    let mut cargo = AVR.cargo("rustc", profile);
    cargo.args(["--bin=bare", "-Zprofile-rustflags"]).args(options);
    for package in ["image", "knight-tables"] {
        cargo.args(setting.map(|set| format!("--config=profile.release.package.{package}.{set}")));
    }
    // The program is too large to link, so `true` stands in for the linker. The process ID makes
    // Cargo run the compiler again, so that the file is never left over from an earlier build.
    let path = format!("{WORKSPACE}/target/avr-{}.ll", std::process::id());
    output(cargo.args(["--", "-Clinker=true", &format!("--emit=llvm-ir={path}")]))?;
    let ir = fs::read_to_string(&path).context("the compiler wrote no IR")?;
    fs::remove_file(path)?;
    let ir = ir.lines().filter(|line| line.starts_with("define ")).collect::<Vec<_>>().join("\n");

    // A symbol names the crate that defines it, and the crate that instantiates it.
    let signature =
        Regex::new(r#"(?m)^define (.*?)@"?([^("]*(?:knight_tables|5image)[^("]*)"?\((.*)$"#)?;
    let mut faults = Vec::new();
    for (_, [result, name, arguments]) in signature.captures_iter(&ir).map(|found| found.extract())
    {
        let hidden = if bytes(result) > RESULT_BYTES_IN_REGISTERS { POINTER_BYTES } else { 0 };
        let total = bytes(arguments) + hidden;
        let name = format!("{:#}", rustc_demangle::demangle(name));
        let is_excused =
            setting.is_some() && FIT_ONCE_INLINED.iter().any(|start| name.starts_with(start));
        if total > BYTES_IN_REGISTERS && !is_excused {
            faults.push(format!("{total} bytes: {name}"));
        }
    }
    let functions = signature.find_iter(&ir).count();
    ensure!(functions > crate::calls::CALLS.len(), "the IR has only {functions} functions");
    ensure!(faults.is_empty(), "these take arguments on the stack:\n{}", faults.join("\n"));
    eprintln!("AVR: {functions} functions take all their arguments in registers");
    Ok(())
}

/// The bytes of registers that the types in a piece of IR need. Each takes an even number.
fn bytes(ir: &str) -> usize {
    // The first two patterns skip names, and attributes such as `range(i32 0, 9)`.
    static TYPES: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"%\S+|\w+\([^()]*\)|\b(?:(ptr)|i(\d+))\b").unwrap());
    let size = |found: regex_lite::Captures<'_>| match (found.get(1), found.get(2)) {
        (Some(_), _) => POINTER_BYTES,
        (_, Some(bits)) => 2 * bits.as_str().parse::<usize>().unwrap().div_ceil(16),
        _ => 0,
    };
    TYPES.captures_iter(ir).map(size).sum()
}
