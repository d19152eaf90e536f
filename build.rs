//! Writes the built-in distance table, whose radius and layout depend on the target, and says
//! whether `dialer::count_from` gets a table. It refuses a build that the compiler is known to get
//! wrong.

use std::{env, error::Error, fs, path::PathBuf, process};

use knight_tables_codegen::DistanceSpec;

/// The systems that run on desktops and servers. A system that is not listed gets the small table.
const DESKTOPS_AND_SERVERS: &[&str] =
    &["linux", "macos", "windows", "freebsd", "netbsd", "openbsd", "illumos", "solaris"];

/// Whether a target has the memory and the caches for tables of about 100 KB: the distances with
/// one cell a square, and the counts from each digit.
pub(crate) fn has_room_for_large_tables(os: &str, pointer_bits: &str) -> bool {
    pointer_bits == "64" && DESKTOPS_AND_SERVERS.contains(&os)
}

const UNOPTIMISED_ON_AVR: &str = r#"knight-tables cannot be built for AVR with `opt-level = 0`,
because the compiler then miscompiles arithmetic, and queries give wrong answers.
Optimise the whole program. For the profile of a plain `cargo build`, add these
lines to the Cargo.toml of your package, or of its workspace:

[profile.dev]
opt-level = "s"
panic = "abort"
"#;

/// The options of rustc that take no value. Each of the others takes one.
const SWITCHES: &[&str] = &["O", "g", "v", "V", "h", "test", "verbose", "version", "help"];

/// Whether the compiler will optimise, given the profile's level and then these flags.
pub(crate) fn is_optimised(profile_level: &str, encoded_flags: &str) -> bool {
    let (mut level, mut has_later_o) = (profile_level.to_owned(), false);
    for (name, value) in options(encoded_flags) {
        match (name.as_str(), value.split_once('=')) {
            ("O", _) => has_later_o = true,
            ("C" | "codegen", Some((setting @ ("opt-level" | "opt_level"), new_level))) => {
                new_level.clone_into(&mut level);
                // rustc takes both spellings, but only the usual one overrides a `-O`.
                has_later_o &= setting == "opt_level";
            }
            _ => {}
        }
    }
    has_later_o || level != "0"
}

/// Splits flags into names and values as rustc does. `-gCa=b` is `-g` and then `-C a=b`, and
/// `@file` stands for the lines of that file.
fn options(encoded_flags: &str) -> Vec<(String, String)> {
    let mut words = encoded_flags.split('\x1f').flat_map(|flag| match flag.strip_prefix('@') {
        Some(path) => {
            fs::read_to_string(path).unwrap_or_default().lines().map(Into::into).collect()
        }
        None => vec![flag.to_owned()],
    });
    let mut options = Vec::new();
    while let Some(word) = words.next() {
        let (name, value) = if let Some(long) = word.strip_prefix("--") {
            long.split_once('=').unwrap_or((long, ""))
        } else {
            let mut letters = word.trim_start_matches('-');
            while let Some((letter, rest)) = letters.split_at_checked(1) {
                if !SWITCHES.contains(&letter) {
                    break;
                }
                options.push((letter.into(), String::new()));
                letters = rest;
            }
            let Some(option) = letters.split_at_checked(1) else { continue };
            option
        };
        let is_in_next_word = value.is_empty() && !SWITCHES.contains(&name);
        let value = if is_in_next_word { words.next().unwrap_or_default() } else { value.into() };
        options.push((name.into(), value));
    }
    options
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let flags = env::var("CARGO_ENCODED_RUSTFLAGS").unwrap_or_default();
    if env::var("CARGO_CFG_TARGET_ARCH")? == "avr" && !is_optimised(&env::var("OPT_LEVEL")?, &flags)
    {
        eprint!("error: {UNOPTIMISED_ON_AVR}");
        process::exit(1);
    }
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    let os = env::var("CARGO_CFG_TARGET_OS")?;
    let pointer_bits = env::var("CARGO_CFG_TARGET_POINTER_WIDTH")?;
    let has_large_tables = has_room_for_large_tables(&os, &pointer_bits);
    println!("cargo::rustc-check-cfg=cfg(knight_tables_large_tables)");
    if has_large_tables {
        println!("cargo::rustc-cfg=knight_tables_large_tables");
    }

    // Most AVR parts copy each table into RAM, of which they may have only 2 KB.
    let distances = DistanceSpec::new(if pointer_bits == "16" { 15 } else { 300 })
        .quadrant(has_large_tables)
        .crate_path("crate");
    fs::write(out_dir.join("distance_table.rs"), distances.generate()?)?;
    Ok(())
}
