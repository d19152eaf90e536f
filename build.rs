//! Writes the built-in distance table, whose size depends on the target.

use std::{env, error::Error, fs, path::PathBuf};

use knight_tables_codegen::DistanceSpec;

/// Systems of the Unix family that run on microcontrollers, consoles or real-time boards.
const EMBEDDED: &[&str] =
    &["espidf", "horizon", "l4re", "lynxos178", "nto", "nuttx", "qurt", "rtems", "vita", "vxworks"];

/// Whether a target, with its families between commas, runs on a computer with memory to spare.
pub(crate) fn is_hosted(families: &str, os: &str) -> bool {
    families.split(',').any(|family| matches!(family, "unix" | "windows"))
        && !EMBEDDED.contains(&os)
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    let pointer_bits: u32 = env::var("CARGO_CFG_TARGET_POINTER_WIDTH")?.parse()?;
    let families = env::var("CARGO_CFG_TARGET_FAMILY").unwrap_or_default();
    let is_hosted = is_hosted(&families, &env::var("CARGO_CFG_TARGET_OS")?);

    // Radius 300 would pass the 32,767 bytes that a 16-bit target allows one object. The quadrant
    // doubles the table for a faster lookup, which pays only where memory is plentiful.
    let distances = DistanceSpec::new(if pointer_bits == 16 { 15 } else { 300 })
        .quadrant(pointer_bits == 64 && is_hosted)
        .crate_path("crate");
    fs::write(out_dir.join("distance_table.rs"), distances.generate()?)?;

    // No stable `cfg` tells that a core cannot multiply into 64 bits.
    println!("cargo::rustc-check-cfg=cfg(short_multiply)");
    let target = env::var("TARGET")?;
    if target.starts_with("thumbv6m") || target.starts_with("thumbv8m.base") {
        println!("cargo::rustc-cfg=short_multiply");
    }
    Ok(())
}
