//! Writes the built-in distance table, whose radius and layout depend on the target. It refuses a
//! build that the compiler is known to get wrong.

use std::{env, error::Error, fs, path::PathBuf, process};

use knight_tables_codegen::DistanceSpec;

/// The systems that run on desktops and servers. A system that is not listed gets the small table.
const DESKTOPS_AND_SERVERS: &[&str] =
    &["linux", "macos", "windows", "freebsd", "netbsd", "openbsd", "illumos", "solaris"];

/// Whether a target has the memory and the caches for a table with one cell a square.
pub(crate) fn has_room_for_the_quadrant(os: &str, pointer_bits: &str) -> bool {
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

/// Whether the compiler will optimise. Its last flag for a level overrides the profile's.
pub(crate) fn is_optimised(profile_level: &str, encoded_flags: &str) -> bool {
    let mut levels = encoded_flags.split('\x1f').filter_map(|flag| match flag {
        "-O" => Some("3"),
        _ => Some(flag.split_once("opt-level=")?.1),
    });
    levels.next_back().unwrap_or(profile_level) != "0"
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

    // Most AVR parts copy each table into RAM, of which they may have only 2 KB.
    let distances = DistanceSpec::new(if pointer_bits == "16" { 15 } else { 300 })
        .quadrant(has_room_for_the_quadrant(&os, &pointer_bits))
        .crate_path("crate");
    fs::write(out_dir.join("distance_table.rs"), distances.generate()?)?;
    Ok(())
}
