//! Holds `docs/firmware.md` to what was measured.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::target::{has_core_source, output};

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/firmware.md");

/// Fails unless this is the compiler that the page names, since another gives other figures.
pub fn check_compiler() -> Result<()> {
    let version = output(Command::new("rustc").arg("--version"))?;
    let version = version.split_whitespace().nth(1).context("rustc gave no version")?;
    let named =
        fs::read_to_string(PAGE)?.contains(&format!("The figures are from Rust {version} "));
    ensure!(
        named && has_core_source()?,
        "the manual's figures need the Rust that it names, with rust-src"
    );
    Ok(())
}

/// Compares each table with the one in the page that has the same heading, or `renew`s it.
pub fn check_tables(tables: &[String], renew: bool) -> Result<()> {
    let page = fs::read_to_string(PAGE)?;
    let mut current = page.clone();
    for table in tables {
        let heading = table.lines().next().unwrap_or_default();
        let old = page.split("\n\n").find(|block| block.starts_with(heading));
        current = current
            .replace(old.with_context(|| format!("the manual has no table {heading}"))?, table);
    }
    if renew {
        return Ok(fs::write(PAGE, current)?);
    }
    ensure!(
        current == page,
        "docs/firmware.md differs from this run; run `.ci/run renew_firmware`"
    );
    Ok(())
}
