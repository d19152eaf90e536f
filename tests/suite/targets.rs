//! What the build script decides: which targets get the large distance table, by the compiler's own
//! description of each, and which builds count as optimised.

#[expect(dead_code, reason = "only its decisions are under test")]
#[path = "../../build.rs"]
mod build;

use std::process::Command;

fn gets_the_quadrant(target: &str) -> bool {
    let output =
        Command::new("rustc").args(["--print", "cfg", "--target", target]).output().unwrap();
    assert!(output.status.success(), "{target}: {}", String::from_utf8_lossy(&output.stderr));
    let cfg = String::from_utf8(output.stdout).unwrap().replace('"', "");
    let value = |key| cfg.lines().find_map(|line| line.strip_prefix(key)).unwrap();
    build::has_room_for_the_quadrant(value("target_os="), value("target_pointer_width="))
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
        assert!(gets_the_quadrant(target), "{target}");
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
        assert!(!gets_the_quadrant(target), "{target}");
    }
    assert!(!build::has_room_for_the_quadrant("a-system-of-the-future", "64"));
}

#[test]
fn the_last_flag_for_a_level_overrides_the_profile() {
    let is_optimised = |level, flags: &str| build::is_optimised(level, &flags.replace(' ', "\x1f"));
    for level in ["1", "2", "3", "s", "z"] {
        assert!(is_optimised(level, ""), "{level}");
        assert!(is_optimised("0", &format!("-C opt-level={level} -Cpanic=abort")), "{level}");
        assert!(!is_optimised(level, "-O -Copt-level=0"), "{level}");
    }
    assert!(is_optimised("0", "-Copt-level=0 -O"));
    assert!(!is_optimised("0", "-Ctarget-cpu=atmega328p"));
}
