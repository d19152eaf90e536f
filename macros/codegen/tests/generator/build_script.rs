//! Real build scripts run again exactly when they should: no table is stale, and no run lacks a
//! cause.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use assert_cmd::Command;
use tempfile::TempDir;

/// Each script is this, with a body of its own for `run`. It reports what `run` returns.
const SCRIPT: &str = r#"
#![allow(unused)]
use std::{env, fs, path::Path};
use knight_tables_codegen::BoardSpec;

fn width(path: impl AsRef<Path>) -> usize {
    BoardSpec::from_file(path).read().unwrap().width()
}

fn widths(folder: &str) -> Vec<usize> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let levels = paths.filter(|path| path.extension() == Some("level".as_ref()));
    let mut widths: Vec<_> = levels.map(width).collect();
    widths.sort();
    widths
}

fn main() {
    let out_dir = env::var("OUT_DIR").unwrap();
    fs::write(env::var("REPORT").unwrap(), format!("{:?}", run(Path::new(&out_dir)))).unwrap();
}
"#;

/// A user's package, in a folder of its own inside `parent`.
struct Package {
    parent: TempDir,
    root: PathBuf,
}

impl Package {
    /// All packages share one `target`, in which only their names keep them apart.
    fn new(name: &str, body: &str) -> Self {
        let parent = tempfile::tempdir().unwrap();
        let package = Self { root: parent.path().join("user"), parent };
        let generator = env!("CARGO_MANIFEST_DIR");
        let manifest = format!(
            "[package]\nname = '{name}'\nedition = '2024'\n[workspace]\n\
             [build-dependencies]\nknight-tables-codegen.path = '{generator}'\n"
        );
        let run = format!("fn run(out_dir: &Path) -> impl std::fmt::Debug {{ {body} }}");
        package.write("Cargo.toml", &manifest);
        package.write("build.rs", &format!("{SCRIPT}{run}"));
        package.write("src/lib.rs", "");
        package
    }

    fn write(&self, path: impl AsRef<Path>, text: &str) {
        let path = self.root.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        // The file system's own clock may lag behind the last build.
        File::options().write(true).open(path).unwrap().set_modified(SystemTime::now()).unwrap();
    }

    /// Returns the script's report if it ran, and the instructions that it gave to Cargo.
    fn build(&self) -> (Option<String>, Vec<String>) {
        let report = self.parent.path().join("report");
        _ = fs::remove_file(&report);
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["check", "--offline", "-vv", "--target-dir"]).arg(builds().join("target"));
        let output = cargo.current_dir(&self.root).env("REPORT", &report).unwrap().stdout;
        let output = String::from_utf8(output).unwrap();
        let own_lines = output.lines().filter_map(|line| line.split_once(" 0.0.0] "));
        let instructions = own_lines.map(|(_, line)| line).filter(|line| !line.is_empty());
        (fs::read_to_string(report).ok(), instructions.map(String::from).collect())
    }

    /// The script must run and report this, and then be left alone. Returns its instructions.
    #[track_caller]
    fn assert_runs_once(&self, expected: &str) -> Vec<String> {
        let (report, instructions) = self.build();
        assert_eq!(report.as_deref(), Some(expected), "the table is stale");
        self.assert_does_not_run();
        instructions
    }

    #[track_caller]
    fn assert_does_not_run(&self) {
        assert_eq!(self.build().0, None, "the script ran with no cause");
    }

    fn instruction_to_watch(&self, path: &str) -> String {
        format!("cargo:rerun-if-changed={}", self.root.canonicalize().unwrap().join(path).display())
    }
}

/// The folder that contains `target`.
fn builds() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("build-script")
}

#[test]
fn a_script_may_write_into_its_package() {
    let body = r#"
        fs::write("tables.h", "").unwrap();
        fs::write("src/tables.rs", "").unwrap();
        fs::write(out_dir.join("made.txt"), "...").unwrap();
        [width("map.txt"), width("levels/1.level"), width(out_dir.join("made.txt"))]"#;
    let package = Package::new("writer", body);
    package.write("map.txt", ".");
    package.write("levels/1.level", "..");
    let watched = ["map.txt", "levels"].map(|path| package.instruction_to_watch(path));
    assert_eq!(package.assert_runs_once("[1, 2, 3]"), watched);

    package.write("map.txt", "....");
    package.assert_runs_once("[4, 2, 3]");
    package.write("levels/1.level", ".....");
    package.assert_runs_once("[4, 5, 3]");
}

#[test]
fn logs_and_build_output_beside_a_map_are_not_watched() {
    let beside_target = builds().join("map.txt");
    let maps = [Path::new("map.txt"), "../map.txt".as_ref(), "../tool/map.txt".as_ref()];
    let maps = [&maps[..], &[&beside_target]].concat();
    let package = Package::new("logger", &format!("{maps:?}.map(width)"));
    let noise = ["game.log", "ignored/a/b", "../game.log", "../tool/target/output"];
    package.write(".gitignore", "game.log\nignored\n");
    package.write("../tool/Cargo.toml", "");
    for path in noise.map(Path::new).iter().chain(&maps) {
        package.write(path, ".");
    }
    assert_eq!(package.assert_runs_once("[1, 1, 1, 1]").len(), maps.len());

    for path in noise {
        package.write(path, "more");
    }
    package.assert_does_not_run();
    let mut widths = [1; 4];
    for (index, map) in maps.iter().enumerate() {
        package.write(map, "..");
        widths[index] = 2;
        assert_eq!(package.build().0, Some(format!("{widths:?}")), "{}", map.display());
    }
}

#[test]
fn a_new_level_is_noticed_in_a_submodule_and_outside_the_package() {
    let package = Package::new("lister", r#"[widths("submodule"), widths("../levels")]"#);
    package.write("submodule/.git", "gitdir: ../.git/modules/submodule");
    package.write("submodule/1.level", ".");
    package.write("../levels/1.level", ".");
    package.assert_runs_once("[[1], [1]]");

    package.write("submodule/2.level", "..");
    let instructions = package.assert_runs_once("[[1, 2], [1]]");
    assert_eq!(instructions.len(), 2, "a folder is named only once");
    package.write("../levels/3.level", "...");
    package.assert_runs_once("[[1, 2], [1, 3]]");
    fs::remove_file(package.root.join("submodule/1.level")).unwrap();
    package.assert_runs_once("[[2], [1, 3]]");
}

#[test]
fn a_new_folder_of_levels_is_noticed() {
    let body = r#"
        let worlds = fs::read_dir("levels").unwrap().map(|entry| entry.unwrap().path());
        worlds.flat_map(|world| widths(world.to_str().unwrap())).sum::<usize>()"#;
    let package = Package::new("worlds", body);
    package.write("levels/world1/1.level", ".");
    package.assert_runs_once("1");
    package.write("levels/world2/1.level", "..");
    assert_eq!(package.assert_runs_once("3"), [package.instruction_to_watch("levels")]);
}

#[test]
fn the_highest_folder_is_below_src_and_any_other_package() {
    let cases = [
        ("assets/levels/one/a.txt", "assets"),
        ("src/maps/one/a.txt", "src/maps"),
        ("src/a.txt", "src"),
        ("crates/tool/levels/one/a.txt", "crates/tool/levels"),
        ("../assets/levels/a.txt", "../assets/levels"),
        ("../user/maps/one/a.txt", "../user/maps"),
    ];
    let package = Package::new("climber", &format!("{:?}.map(width)", cases.map(|(map, _)| map)));
    package.write("crates/tool/Cargo.toml", "");
    for (map, _) in cases {
        package.write(map, ".");
    }
    let watched = cases.map(|(_, folder)| package.instruction_to_watch(folder));
    assert_eq!(package.assert_runs_once("[1, 1, 1, 1, 1, 1]"), watched);
}

#[cfg(unix)]
#[test]
fn a_linked_folder_counts_as_part_of_the_package() {
    let package = Package::new("borrower", r#"width("levels/world1/a.txt")"#);
    package.write("../elsewhere/world1/a.txt", ".");
    std::os::unix::fs::symlink("../elsewhere", package.root.join("levels")).unwrap();
    assert_eq!(package.assert_runs_once("1"), [package.instruction_to_watch("levels")]);
    package.write("../elsewhere/world2/a.txt", ".");
    package.assert_runs_once("1");
}

#[test]
fn an_unfinished_line_of_the_scripts_hides_no_instruction() {
    let body = r#"
        println!("cargo:rerun-if-changed=build.rs");
        print!("solving... ");
        width("map.txt")"#;
    let package = Package::new("talker", body);
    package.write("map.txt", ".");
    package.assert_runs_once("1");
    package.write("map.txt", "..");
    package.assert_runs_once("2");
}

#[cfg(unix)]
#[test]
fn links_and_an_editors_lock_file_hide_no_change() {
    use std::os::unix::fs::symlink;

    let package = Package::new("linker", r#"widths("levels")"#);
    package.write("../elsewhere/first", ".");
    package.write("levels/notes", "");
    symlink("../../elsewhere/first", package.root.join("levels/1.level")).unwrap();
    symlink("someone@somewhere.1234", package.root.join("levels/.#notes")).unwrap();
    package.assert_runs_once("[1]");

    package.write("levels/2.level", "..");
    package.assert_runs_once("[1, 2]");
    package.write("../elsewhere/first", "...");
    package.assert_runs_once("[2, 3]");
}

#[test]
fn a_scripts_own_line_works_beside_ours() {
    let body = r#"
        println!("cargo:rerun-if-changed=name.txt");
        (width("map.txt"), fs::read_to_string("name.txt").unwrap())"#;
    let package = Package::new("watcher", body);
    package.write("map.txt", ".");
    package.write("name.txt", "a");
    package.assert_runs_once(r#"(1, "a")"#);

    package.write("map.txt", "..");
    package.assert_runs_once(r#"(2, "a")"#);
    package.write("name.txt", "b");
    package.assert_runs_once(r#"(2, "b")"#);
    package.write("src/lib.rs", "// An edit.");
    package.assert_does_not_run();
}

#[test]
fn text_and_a_scripts_own_map_leave_cargos_watch_alone() {
    let body = r#"
        let text = fs::read_to_string("map.txt").unwrap();
        fs::create_dir_all(out_dir.join("maps")).unwrap();
        fs::write(out_dir.join("maps/copy.txt"), &text).unwrap();
        let from_text = BoardSpec::from_map(&text).read().unwrap().width();
        [from_text, width(out_dir.join("maps/copy.txt"))]"#;
    let package = Package::new("copier", body);
    package.write("map.txt", ".");
    assert_eq!(package.assert_runs_once("[1, 1]"), [""; 0]);
    package.write("map.txt", "..");
    package.assert_runs_once("[2, 2]");
}

#[cfg(unix)]
#[test]
fn a_path_stays_one_line_of_text() {
    let maps = ["../odd/a\ncargo::error=a name as an instruction/map.txt", "../padded/a /map.txt"];
    let package = Package::new("namer", &format!("{maps:?}.map(width)"));
    for map in maps {
        package.write(map, ".");
    }
    let watched = ["../odd", "../padded"].map(|path| package.instruction_to_watch(path));
    assert_eq!(package.assert_runs_once("[1, 1]"), watched);
    package.write(maps[0], "..");
    package.assert_runs_once("[2, 1]");
}

#[test]
fn a_program_that_a_script_starts_prints_nothing() {
    // The script starts a copy of itself, which is then an ordinary program.
    let body = r#"
        if env::args().len() > 1 {
            std::process::exit(width("map.txt") as i32);
        }
        let tool = out_dir.join("tool").with_extension(env::consts::EXE_EXTENSION);
        fs::copy(env::current_exe().unwrap(), &tool).unwrap();
        let output = std::process::Command::new(tool).arg("read").output().unwrap();
        (output.status.code(), output.stdout)"#;
    let package = Package::new("starter", body);
    package.write("map.txt", "...");
    package.assert_runs_once("(Some(3), [])");
}

#[test]
fn a_program_that_is_only_named_like_a_script_prints_nothing() {
    // `cargo run` and `cargo test` set a script's other variables, but none for the target.
    let body = r#"
        if env::args().len() > 1 {
            std::process::exit(width("map.txt") as i32);
        }
        let mut same_name = std::process::Command::new(env::current_exe().unwrap());
        let output = same_name.arg("read").env_remove("CARGO_CFG_TARGET_ARCH").output().unwrap();
        (output.status.code(), output.stdout)"#;
    let package = Package::new("namesake", body);
    package.write("map.txt", "...");
    package.assert_runs_once("(Some(3), [])");
}
