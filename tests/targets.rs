//! Which targets get the doubled distance table, by the compiler's own account of each.

#[expect(dead_code, reason = "only its choice of target is under test")]
#[path = "../build.rs"]
mod build;

use std::process::Command;

fn is_hosted(target: &str) -> bool {
    let output =
        Command::new("rustc").args(["--print", "cfg", "--target", target]).output().unwrap();
    assert!(output.status.success(), "{target}: {}", String::from_utf8_lossy(&output.stderr));
    let cfg = String::from_utf8(output.stdout).unwrap().replace('"', "");
    let values =
        |key| cfg.lines().filter_map(|line| line.strip_prefix(key)).collect::<Vec<_>>().join(",");
    build::is_hosted(&values("target_family="), &values("target_os="))
}

#[test]
fn only_unix_and_windows_computers_get_it() {
    for target in ["x86_64-unknown-linux-gnu", "aarch64-apple-darwin", "x86_64-pc-windows-msvc"] {
        assert!(is_hosted(target), "{target}");
    }
    let small = [
        "aarch64-unknown-none",
        "x86_64-unknown-uefi",
        "aarch64-unknown-trusty",
        "aarch64-unknown-teeos",
        "x86_64-unknown-hermit",
        "riscv64gc-unknown-nuttx-elf",
        "aarch64-wrs-vxworks",
        "aarch64-unknown-nto-qnx710",
        "wasm64-unknown-unknown",
    ];
    for target in small {
        assert!(!is_hosted(target), "{target}");
    }
}
