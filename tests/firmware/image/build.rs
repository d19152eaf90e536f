//! Gives each program its linker script.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=link");
    let link = format!("{}/link", env::var("CARGO_MANIFEST_DIR").unwrap());
    let arch = env::var("CARGO_CFG_TARGET_ARCH").unwrap();
    if matches!(arch.as_str(), "arm" | "riscv32") {
        println!("cargo::rustc-link-search={link}/{arch}");
        println!("cargo::rustc-link-arg-bin=report=-Tlink.x");
        println!("cargo::rustc-link-arg-bin=bare=-T{link}/bare.x");
    }
}
