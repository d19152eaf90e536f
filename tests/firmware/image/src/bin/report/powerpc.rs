//! Big-endian Linux with no C library. It gives answers, and is not measured.

use core::arch::asm;

pub use crate::unmeasured::{cost, work};

const EXIT: usize = 1;
const WRITE: usize = 4;

#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    crate::main()
}

fn system_call(number: usize, [a, b, c]: [usize; 3]) -> usize {
    let result;
    // SAFETY: neither call that this file makes writes to the program's memory.
    unsafe {
        asm!(
            "sc",
            inout("r0") number => _,
            inout("r3") a => result,
            in("r4") b,
            in("r5") c,
            clobber_abi("C"),
        );
    }
    result
}

pub fn exit(status: usize) -> ! {
    loop {
        system_call(EXIT, [status, 0, 0]);
    }
}

pub fn print(text: &str) {
    if system_call(WRITE, [1, text.as_ptr() as usize, text.len()]) != text.len() {
        exit(1);
    }
}

// The compiler expects these two from the C library. Volatile writes keep it from turning each
// loop back into a call to the same function.

#[unsafe(no_mangle)]
unsafe extern "C" fn memcpy(to: *mut u8, from: *const u8, len: usize) -> *mut u8 {
    // SAFETY: the caller gives `len` valid bytes at each pointer.
    (0..len).for_each(|i| unsafe { to.add(i).write_volatile(*from.add(i)) });
    to
}

#[unsafe(no_mangle)]
unsafe extern "C" fn memset(to: *mut u8, byte: i32, len: usize) -> *mut u8 {
    // SAFETY: the caller gives `len` valid bytes.
    (0..len).for_each(|i| unsafe { to.add(i).write_volatile(byte.to_le_bytes()[0]) });
    to
}

/// A prebuilt `core` for Linux names this. Nothing here unwinds, so it is never called.
#[unsafe(no_mangle)]
extern "C" fn rust_eh_personality() {}
