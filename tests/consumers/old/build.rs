//! Makes one table of each kind.

extern crate knight_tables_codegen;

use std::{env, error::Error, fs, path::Path};

use knight_tables_codegen::{BoardSpec, DialerSpec, DistanceSpec, FieldSpec};

fn main() -> Result<(), Box<dyn Error>> {
    let tables = [
        DialerSpec::new(10_000).generate()?,
        DistanceSpec::new(2).generate()?,
        BoardSpec::new(3, 3).generate()?,
        FieldSpec::new(BoardSpec::from_map("...\n..G")).goal_marker('G').generate()?,
    ];
    fs::write(
        Path::new(&env::var("OUT_DIR")?).join("tables.rs"),
        format!("({})", tables.join(",")),
    )?;
    Ok(())
}
