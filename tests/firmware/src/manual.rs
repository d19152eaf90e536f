//! Keeps the manual's tables equal to what was measured.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::profile::Profile;
use crate::target::output;

const FIGURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/firmware_figures.md");
const GUIDE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/firmware.md");
const AVR: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/avr.md");

/// Fails unless the manual names this compiler and this profile, since others give other figures.
pub fn check_method() -> Result<()> {
    let version = output(Command::new("rustc").arg("--version"))?;
    let version = version.split_whitespace().nth(1).context("rustc gave no version")?;
    let named =
        fs::read_to_string(FIGURES)?.contains(&format!("The figures are from Rust {version} "));
    ensure!(named, "the manual's figures need the Rust that it names");
    let settings: Vec<_> = Profile::MANUAL.settings().collect();
    let profile = format!("[profile.release]\n{}\n", settings.join("\n"));
    let is_given = fs::read_to_string(GUIDE)?.contains(&format!("```toml\n{profile}```"));
    ensure!(is_given, "the manual must give the profile of its figures:\n{profile}");
    Ok(())
}

/// Compares each table with the manual's table of the same heading, or with `renew` replaces that.
pub fn check_tables(tables: &[String], renew: bool) -> Result<()> {
    for table in tables {
        let heading = table.lines().next().unwrap_or_default();
        let (path, page) = [GUIDE, FIGURES, AVR]
            .into_iter()
            .find_map(|path| {
                Some((path, fs::read_to_string(path).ok().filter(|page| page.contains(heading))?))
            })
            .with_context(|| format!("the manual has no table {heading}"))?;
        let old = page
            .split("\n\n")
            .find(|block| block.starts_with(heading))
            .context("a table is not set apart")?;
        if renew {
            fs::write(path, page.replace(old, table))?;
        } else {
            ensure!(
                old == table,
                "the manual's table {heading} differs from this run; run `.ci/run renew_firmware`"
            );
        }
    }
    Ok(())
}
