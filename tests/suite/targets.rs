//! What the build script decides: which targets get the large tables, by the compiler's own
//! description of each, and which builds count as optimised.

#[expect(dead_code, reason = "only its decisions are under test")]
#[path = "../../build.rs"]
mod build;

use std::process::Command;

use assert_cmd::output::OutputOkExt;

fn gets_large_tables(target: &str) -> bool {
    let output =
        Command::new("rustc").args(["--print", "cfg", "--target", target]).output().unwrap();
    assert!(output.status.success(), "{target}: {}", String::from_utf8_lossy(&output.stderr));
    let cfg = String::from_utf8(output.stdout).unwrap().replace('"', "");
    let value = |key| cfg.lines().find_map(|line| line.strip_prefix(key)).unwrap();
    build::has_room_for_large_tables(value("target_os="), value("target_pointer_width="))
}

#[test]
fn only_64_bit_desktops_and_servers_get_it() {
    // One for each system in the list, so that no name there is misspelt or dead.
    let large = [
        "x86_64-unknown-linux-gnu",
        "aarch64-apple-darwin",
        "x86_64-pc-windows-msvc",
        "x86_64-unknown-freebsd",
        "x86_64-unknown-netbsd",
        "x86_64-unknown-openbsd",
        "x86_64-unknown-illumos",
        "x86_64-pc-solaris",
    ];
    for target in large {
        assert!(gets_large_tables(target), "{target}");
    }
    let small = [
        "armv7-unknown-linux-gnueabihf",
        "aarch64-linux-android",
        "aarch64-unknown-none",
        "x86_64-unknown-uefi",
        "riscv64gc-unknown-nuttx-elf",
        "aarch64-wrs-vxworks",
        "aarch64-unknown-nto-qnx710",
        "wasm64-unknown-unknown",
    ];
    for target in small {
        assert!(!gets_large_tables(target), "{target}");
    }
    assert!(!build::has_room_for_large_tables("a-system-of-the-future", "64"));
}

/// Unless a flag says otherwise, rustc has debug assertions exactly when it does not optimise.
fn rustc_optimises(profile_level: &str, flags: &[&str]) -> bool {
    let mut rustc = Command::new("rustc");
    rustc.env("RUSTC_BOOTSTRAP", "1").args(["--print=cfg", "-C"]);
    let output = rustc.arg(format!("opt-level={profile_level}")).args(flags).unwrap();
    !String::from_utf8(output.stdout).unwrap().lines().any(|line| line == "debug_assertions")
}

#[test]
fn flags_are_read_as_rustc_reads_them() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "-O\n-C\nopt-level=0\n").unwrap();
    let from_file = format!("@{}", file.path().display());
    let spellings: [&[&str]; 26] = [
        &[],
        &["-Copt-level=0"],
        &["-Copt-level=1"],
        &["-C", "opt-level=0"],
        &["-C", "opt-level=z", "-Cpanic=abort"],
        &["-Copt_level=0"],
        &["-Copt_level=3"],
        &["--codegen=opt-level=0"],
        &["--codegen", "opt_level=s"],
        &["-Copt-level=2", "-Copt_level=0"],
        &["-O"],
        &["-gO"],
        &["-Og"],
        &["-gCopt-level=0"],
        &["-gC", "opt-level=2"],
        &["-OCopt-level=0"],
        &["-O", "-Copt-level=0"],
        &["-O", "-Copt_level=0"],
        &["-Copt-level=0", "--verbose", "-O"],
        &["-Zmir-opt-level=0"],
        &["-Z", "mir-opt-level=2"],
        &["-Clink-arg=-Wl,--plugin-opt=opt-level=2"],
        &["-LOpt", "-L", "-O"],
        &["--remap-path-prefix", "opt-level=0"],
        &["--remap-path-prefix", "-O=a"],
        &[&from_file],
    ];
    for flags in spellings {
        for level in ["0", "s"] {
            let is_optimised = build::is_optimised(level, &flags.join("\x1f"));
            assert_eq!(is_optimised, rustc_optimises(level, flags), "{level} {flags:?}");
        }
    }
    assert!(rustc_optimises("s", &[]) && !rustc_optimises("0", &[]), "the oracle cannot tell");
}
