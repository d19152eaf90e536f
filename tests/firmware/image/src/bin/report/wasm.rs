//! WebAssembly, whose host supplies `write`. It gives answers, and is not measured.

pub use crate::unmeasured::{cost, work};

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    fn write(text: *const u8, len: usize);
    safe fn stop(status: usize) -> !;
}

#[unsafe(no_mangle)]
extern "C" fn start() -> ! {
    crate::main()
}

pub fn exit(status: usize) -> ! {
    stop(status)
}

pub fn print(text: &str) {
    // SAFETY: the host only reads these bytes.
    unsafe { write(text.as_ptr(), text.len()) };
}
