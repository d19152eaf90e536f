//! Writes the two built-in tables that no macro call can describe.

use std::{env, error::Error, fs, path::PathBuf};

use knight_tables_codegen::{DialerSpec, DistanceSpec};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    let pointer_bits: u32 = env::var("CARGO_CFG_TARGET_POINTER_WIDTH")?.parse()?;
    let has_os = !matches!(env::var("CARGO_CFG_TARGET_OS")?.as_str(), "none" | "unknown");

    // Radius 300 would pass the 32,767 bytes that a 16-bit target allows one object. The quadrant
    // doubles the table for a faster lookup, which pays only where memory is plentiful.
    let distances = DistanceSpec::new(if pointer_bits == 16 { 15 } else { 300 })
        .quadrant(pointer_bits == 64 && has_os)
        .crate_path("crate");
    fs::write(out_dir.join("distance_table.rs"), distances.generate()?)?;

    // Counts overflow a `u128` well before this length, and the table ends where they do.
    let exact_counts = DialerSpec::new(1000).crate_path("crate");
    fs::write(out_dir.join("exact_counts.rs"), exact_counts.generate_exact()?)?;
    Ok(())
}
