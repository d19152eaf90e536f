//! Tells the linker how to link each program.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=link");
    let link = format!("{}/link", env::var("CARGO_MANIFEST_DIR").unwrap());
    let arch = env::var("CARGO_CFG_TARGET_ARCH").unwrap();
    match arch.as_str() {
        "arm" | "riscv32" => {
            println!("cargo::rustc-link-search={link}/{arch}");
            println!("cargo::rustc-link-arg-bin=report=-Tlink.x");
            println!("cargo::rustc-link-arg-bin=bare=-T{link}/bare.x");
        }
        "avr" | "powerpc" | "wasm32" => {}
        // The host's C library supplies `memcpy` and its like, but no start-up code.
        _ => {
            println!("cargo::rustc-link-arg-bin=bare=-nostartfiles");
            println!("cargo::rustc-link-arg-bin=bare=-lc");
        }
    }
}
