//! Start-up and the serial port on the Arduino Uno, whose USART is wired to its USB socket.

use avr_device::atmega328p::{Peripherals, USART0};
pub use avr_device::entry;

/// At normal speed, this divides the 16 MHz clock down to within 0.2% of 38,400 baud.
const BAUD_DIVISOR: u16 = 25;

pub struct Serial(USART0);

impl Serial {
    pub fn take() -> Self {
        let usart = Peripherals::take().unwrap().USART0;
        // A bootloader has used the port, and may have left it at double speed or in another
        // format.
        usart.ucsr0a.write(|register| register.u2x0().clear_bit());
        usart.ucsr0c.write(|register| register.ucsz0().chr8());
        usart.ubrr0.write(|register| register.bits(BAUD_DIVISOR));
        usart.ucsr0b.write(|register| register.rxen0().set_bit().txen0().set_bit());
        Self(usart)
    }

    pub fn read(&mut self) -> u8 {
        while self.0.ucsr0a.read().rxc0().bit_is_clear() {}
        self.0.udr0.read().bits()
    }

    pub fn write(&mut self, byte: u8) {
        while self.0.ucsr0a.read().udre0().bit_is_clear() {}
        self.0.udr0.write(|register| register.bits(byte));
    }
}
