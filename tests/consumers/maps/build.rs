//! Makes tables from a file, and from a constant that a macro cannot see.

use std::{env, error::Error, fs, path::PathBuf};

use knight_tables_codegen::{BoardSpec, DialerSpec, DistanceSpec};

const SIZE: u32 = 20;

fn main() -> Result<(), Box<dyn Error>> {
    let out_dir = PathBuf::from(env::var("OUT_DIR")?);
    let maze = BoardSpec::from_file("maze.txt");
    fs::write(out_dir.join("maze.rs"), maze.generate()?)?;
    fs::write(out_dir.join("near.rs"), DistanceSpec::new(SIZE).generate()?)?;
    fs::write(out_dir.join("dialer.rs"), DialerSpec::new(SIZE.into()).generate()?)?;
    Ok(())
}
