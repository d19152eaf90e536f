//! Tells Cargo to run a build script again when a map that it has read changes.
//!
//! It names what was read and no more, although that ends Cargo's own watch over the package. No
//! list of paths can imitate that watch, which follows `.gitignore` and notices new files. Printing
//! nothing would be no better, since a line from the script or from another library ends it too.

use std::collections::BTreeSet;
use std::env;
use std::path::{self, Path, PathBuf};
use std::sync::{Mutex, PoisonError};

/// Prints at most one instruction for `map`, and nothing outside a build script.
pub(crate) fn map_file(map: &Path) {
    let Some(script) = BuildScript::running() else { return };
    let Ok(map) = path::absolute(map) else { return };
    if let Some(path) = script.path_to_watch(&map) {
        print_once(path);
    }
}

/// The folders of a build script, with their links resolved.
struct BuildScript {
    package: PathBuf,
    out_dir: PathBuf,
}

impl BuildScript {
    /// The environment alone cannot tell whether this program is a build script, because every
    /// program that a script starts inherits it. The name alone cannot either, but Cargo describes
    /// the target only to a script.
    fn running() -> Option<Self> {
        let name = env::current_exe().ok()?.file_name()?.to_string_lossy().replace('-', "_");
        if !name.starts_with("build_script_") || env::var_os("CARGO_CFG_TARGET_ARCH").is_none() {
            return None;
        }
        let folder = |variable| env::var_os(variable).map(|path| resolved(path.as_ref()));
        Some(Self { package: folder("CARGO_MANIFEST_DIR")?, out_dir: folder("OUT_DIR")? })
    }

    fn path_to_watch<'a>(&self, map: &'a Path) -> Option<&'a Path> {
        let folder = map.parent()?;
        if resolved(folder).starts_with(&self.out_dir) {
            // The script made this map, so it would be newer than every run.
            return None;
        }
        if self.is_busy(folder) {
            return Some(map);
        }
        // A folder is watched whole, so that a script which lists it notices a new level. The
        // highest one also covers a new folder of levels. `src` changes with every edit.
        let src = resolved(&self.package.join("src"));
        let may_watch =
            |it: &&Path| self.is_in_package(it) && !self.is_busy(it) && resolved(it) != src;
        Some(folder.ancestors().take_while(may_watch).last().unwrap_or(folder))
    }

    /// Whether logs and build output change below `folder`, all of which Cargo would scan.
    fn is_busy(&self, folder: &Path) -> bool {
        let real_folder = resolved(folder);
        folder.join("Cargo.toml").exists()
            || self.package.starts_with(&real_folder)
            || self.out_dir.starts_with(&real_folder)
    }

    /// Whether `folder` is in the package, or is reached by a link in it. A `..` may lead out.
    fn is_in_package(&self, folder: &Path) -> bool {
        let mut parents = folder.ancestors().take_while(|parent| !parent.ends_with(".."));
        resolved(folder).starts_with(&self.package)
            || parents.any(|parent| resolved(parent) == self.package)
    }
}

fn resolved(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.into())
}

/// Cargo scans a folder once for each line that names it, so no line is repeated.
fn print_once(path: &Path) {
    static PRINTED: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());

    // A line end would start another instruction, and Cargo trims a line. A path that would not
    // arrive intact is watched through the nearest folder that does.
    let is_intact = |text: &&str| !text.contains('\n') && !text.ends_with(char::is_whitespace);
    let Some(text) = path.ancestors().filter_map(Path::to_str).find(is_intact) else { return };
    if PRINTED.lock().unwrap_or_else(PoisonError::into_inner).insert(text.into()) {
        // The script may have left a line unfinished, and Cargo reads only the start of a line.
        // The form with two colons is an error in a package whose `rust-version` is below 1.77.
        println!("\ncargo:rerun-if-changed={text}");
    }
}
