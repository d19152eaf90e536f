//! A program with no runtime that makes the one call named by `ONLY`, or else all of them.
//!
//! It is linked and weighed, not run. The link fails if any path to a panic remains.

#![no_std]
#![no_main]

const CALL: fn() = match option_env!("ONLY") {
    Some(name) if name.eq_ignore_ascii_case("panicking") => image::panicking,
    Some(name) => find(name),
    None => image::everything,
};

const fn find(name: &str) -> fn() {
    let mut index = 0;
    while !image::CALLS[index].0.eq_ignore_ascii_case(name) {
        index += 1;
    }
    image::CALLS[index].1
}

/// On AVR the start-up code comes with the linker, and calls `main`.
#[cfg_attr(target_arch = "avr", unsafe(export_name = "main"))]
#[cfg_attr(not(target_arch = "avr"), unsafe(no_mangle))]
extern "C" fn _start() {
    CALL();
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    unsafe extern "C" {
        /// Defined nowhere.
        safe fn a_panic_path_remains() -> !;
    }
    if cfg!(feature = "may-panic") {
        loop {
            core::hint::spin_loop();
        }
    }
    a_panic_path_remains()
}

/// A prebuilt `core` for Linux names this. Nothing here unwinds, so it is never called.
#[cfg(target_os = "linux")]
#[unsafe(no_mangle)]
extern "C" fn rust_eh_personality() {}
