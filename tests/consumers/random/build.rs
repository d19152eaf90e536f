//! Generates a table for each random description. The tests draw the same descriptions again.

use std::{env, error::Error, fs, path::PathBuf};

use knight_tables_codegen::{BoardSpec, DialerSpec, FieldSpec};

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
            .by_key(pad.by_key)
            .crate_path("knights")
            .generate()
    });
    let dialers = dialers.collect::<Result<Vec<_>, _>>()?;
    fs::write(out_dir.join("dialers.rs"), format!("&[{}]", dialers.join(",\n")))?;

    let (mut boards, mut fields) = (Vec::new(), Vec::new());
    for maze in draws::mazes() {
        let board = BoardSpec::from_map(&maze.rows.join("\n")).crate_path("knights");
        let board = match &maze.gait {
            draws::Gait::Leaps(leaps) => board.piece(leaps),
            draws::Gait::Horse => board.horse(),
            draws::Gait::Exact(moves) => board.moves(moves),
        };
        boards.push(board.generate()?);
        fields.push(FieldSpec::new(board).goals(&maze.goals).generate()?);
    }
    fs::write(out_dir.join("boards.rs"), format!("&[{}]", boards.join(",\n")))?;
    fs::write(out_dir.join("fields.rs"), format!("&[{}]", fields.join(",\n")))?;

    // There are enough of these levels for them to share their statics.
    let levels: Vec<_> = draws::levels().map(|rows| rows.join("\n")).collect();
    let pack = BoardSpec::from_map(&levels.join("\n\n")).floor("K").piece(&[(0, 1)]);
    let pack = FieldSpec::new(pack.crate_path("knights")).goal_marker('G');
    fs::write(out_dir.join("levels.rs"), pack.generate_all()?)?;
    Ok(())
}
