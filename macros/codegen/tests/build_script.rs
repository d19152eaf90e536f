//! A real build script, which prints nothing itself, runs again exactly when it should.

use std::fs;
use std::path::Path;
use std::time::SystemTime;

use assert_cmd::Command;

const MANIFEST: &str = concat!(
    "[package]\nname = 'user'\nedition = '2024'\n[workspace]\n",
    "[build-dependencies]\nknight-tables-codegen.path = '",
    env!("CARGO_MANIFEST_DIR"),
    "'\n",
);

/// It also starts a copy of itself, which is then an ordinary program and must print nothing.
const SCRIPT: &str = r#"
use std::{env, fs, process::Command};

fn main() {
    let map = knight_tables_codegen::BoardSpec::from_file("../map.txt").read().unwrap();
    if env::args().len() == 1 {
        let out_dir = env::var("OUT_DIR").unwrap();
        let tool = format!("{out_dir}/tool{}", env::consts::EXE_SUFFIX);
        fs::copy(env::current_exe().unwrap(), &tool).unwrap();
        let output = Command::new(tool).arg("read").output().unwrap();
        assert!(output.status.success() && output.stdout.is_empty());

        let text = |path| fs::read_to_string(path).unwrap_or_default();
        let line = format!("{} {} {}\n", map.width(), text("name.txt"), text("data/new.txt"));
        fs::write("../runs.txt", text("../runs.txt") + &line).unwrap();
    }
}
"#;

#[test]
fn it_runs_again_when_its_map_or_its_package_changes() {
    let folder = tempfile::tempdir().unwrap();
    let package = folder.path().join("user");
    let write = |path: &str, text: &str| {
        let path = package.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        // The file system's own clock may lag behind the last build.
        fs::File::options()
            .write(true)
            .open(path)
            .unwrap()
            .set_modified(SystemTime::now())
            .unwrap();
    };
    let runs = || {
        let mut cargo = Command::new(env!("CARGO"));
        let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("build-script");
        cargo.current_dir(&package).args(["check", "--offline", "--target-dir"]).arg(target);
        cargo.assert().success();
        fs::read_to_string(folder.path().join("runs.txt")).unwrap()
    };
    let files = [
        ("Cargo.toml", MANIFEST),
        ("build.rs", SCRIPT),
        ("src/lib.rs", ""),
        ("../map.txt", ".."),
        ("name.txt", "a"),
        ("data/old.txt", ""),
        ("target/CACHEDIR.TAG", ""),
        (".git/index", ""),
    ];
    for (path, text) in files {
        write(path, text);
    }
    #[cfg(unix)]
    for path in ["odd/inner/Cargo.toml", "odd/a\ncargo::error=a name became an instruction"] {
        write(path, "");
    }
    let mut expected = String::from("2 a \n");
    assert_eq!(runs(), expected);

    let edits = [
        ("target/output", "x", ""),
        (".git/index", "x", ""),
        ("../map.txt", "...", "3 a \n"),
        ("name.txt", "b", "3 b \n"),
        ("data/new.txt", "c", "3 b c\n"),
    ];
    for (path, text, run) in edits {
        write(path, text);
        expected += run;
        assert_eq!(runs(), expected, "after writing {path}");
    }
}
