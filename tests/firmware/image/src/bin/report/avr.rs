//! An `ATmega2560` under simavr. It gives answers, and is not measured.

/// The registers of the first UART.
const STATUS: *mut u8 = 0xc0 as _;
const CONTROL: *mut u8 = 0xc1 as _;
const DATA: *mut u8 = 0xc6 as _;
const READY: u8 = 1 << 5;
const TRANSMIT: u8 = 1 << 3;

#[unsafe(export_name = "main")]
extern "C" fn start() -> ! {
    // SAFETY: nothing else uses the UART.
    unsafe { CONTROL.write_volatile(TRANSMIT) };
    crate::main()
}

pub fn cost<In, Out>(_: fn(In), _: fn(In) -> Out, _: In) -> (u32, usize) {
    (0, 0)
}

/// The simulator stops at a sleep that nothing can wake. It has no status to give, so the host
/// looks for the report's last line.
pub fn exit(_: usize) -> ! {
    loop {
        // SAFETY: it only stops the core.
        unsafe { core::arch::asm!("cli", "sleep") };
    }
}

pub fn print(text: &str) {
    for byte in text.bytes() {
        // SAFETY: as in `start`.
        unsafe {
            while STATUS.read_volatile() & READY == 0 {}
            DATA.write_volatile(byte);
        }
    }
}
