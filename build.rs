//! Writes the built-in distance table, whose radius and layout depend on the target.

use std::{env, error::Error, fs, path::PathBuf};

use knight_tables_codegen::DistanceSpec;

/// The systems that run on desktops and servers. A system that is not listed gets the small table.
const DESKTOPS_AND_SERVERS: &[&str] =
    &["linux", "macos", "windows", "freebsd", "netbsd", "openbsd", "illumos", "solaris"];

/// Whether a target has the memory and the caches for a table with one cell a square.
pub(crate) fn has_room_for_the_quadrant(os: &str, pointer_bits: &str) -> bool {
    pointer_bits == "64" && DESKTOPS_AND_SERVERS.contains(&os)
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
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
