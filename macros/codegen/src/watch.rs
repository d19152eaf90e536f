//! Tells Cargo to run a build script again when a map that it has read changes.
//!
//! Cargo watches a script's whole package only until the script names one path. So naming a map
//! would stop the script from running when its other inputs change, and the package's own files
//! have to be named too. Naming the package's folder would not do: Cargo then looks at every file
//! below it, `target` included, and runs the script on every build.

use std::path::{self, Path, PathBuf};
use std::sync::Once;
use std::{env, fs};

/// A folder that has one of these is another package, or holds the output of a build.
const FOREIGN_FILES: [&str; 3] = ["Cargo.toml", "CACHEDIR.TAG", ".cargo-lock"];

/// Does nothing outside a build script.
pub(crate) fn map_file(path: &Path) {
    static WATCH_PACKAGE: Once = Once::new();
    if let Some(package) = env::var_os("CARGO_MANIFEST_DIR").filter(|_| is_build_script()) {
        WATCH_PACKAGE.call_once(|| sources(package.into()).iter().for_each(|path| print(path)));
        print(path);
    }
}

/// The environment alone cannot tell, because every program that a script starts inherits it.
fn is_build_script() -> bool {
    let program = env::current_exe().unwrap_or_default();
    let name = program.file_name().unwrap_or_default().to_string_lossy().replace('-', "_");
    name.starts_with("build_script_") && env::var_os("CARGO_CFG_TARGET_ARCH").is_some()
}

/// The fewest paths that cover the package's own files in `folder`.
fn sources(folder: PathBuf) -> Vec<PathBuf> {
    let entries = fs::read_dir(&folder).into_iter().flatten().flatten();
    let entries: Vec<_> = entries.map(|entry| entry.path()).collect();
    let mut paths = Vec::new();
    // Cargo would take a broken link for a file that changes before every build.
    for path in entries.iter().filter(|path| path.exists() && !path.ends_with(".git")) {
        if !path.is_dir() {
            paths.push(path.clone());
        } else if !FOREIGN_FILES.iter().any(|name| path.join(name).exists()) {
            paths.extend(if path.is_symlink() {
                vec![path.clone()]
            } else {
                sources(path.clone())
            });
        }
    }
    if paths == entries { vec![folder] } else { paths }
}

/// A line end in a path would start another instruction to Cargo, so a path that is not one line of
/// text is watched through its folder.
fn print(path: &Path) {
    let path = path::absolute(path).unwrap_or_else(|_| path.into());
    if let Some(text) = path.ancestors().filter_map(Path::to_str).find(|it| !it.contains('\n')) {
        // The form with two colons is an error in a package whose `rust-version` is below 1.77.
        println!("cargo:rerun-if-changed={text}");
    }
}
