//! Generates a table for each random description. The tests draw the same descriptions again.

use std::{env, error::Error, fs, path::PathBuf};

use knight_tables_codegen::{BoardSpec, DialerSpec};

#[path = "src/draws.rs"]
mod draws;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let out_dir = PathBuf::from(env::var("OUT_DIR")?);

    let dialers = draws::pads().map(|pad| {
        let rows: Vec<_> = pad.rows.iter().map(String::as_str).collect();
        let spec = DialerSpec::new(pad.max_len).keypad(&rows).blocked(&pad.blocked);
        spec.start(&pad.start)
            .piece(&pad.leaps)
            .modulus(pad.modulus)
            .crate_path("knights")
            .generate()
    });
    let dialers = dialers.collect::<Result<Vec<_>, _>>()?;
    fs::write(out_dir.join("dialers.rs"), format!("&[{}]", dialers.join(",\n")))?;

    let boards = draws::mazes().map(|maze| {
        BoardSpec::from_map(&maze.rows.join("\n"))
            .piece(&maze.leaps)
            .crate_path("knights")
            .generate()
    });
    let boards = boards.collect::<Result<Vec<_>, _>>()?;
    fs::write(out_dir.join("boards.rs"), format!("&[{}]", boards.join(",\n")))?;
    Ok(())
}
