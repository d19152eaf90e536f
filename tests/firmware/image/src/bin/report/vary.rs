//! Small random changes to an input, for the search for a harder one.

use image::{Rows, Scratch, StaticGrid};

/// Marsaglia's xorshift generator, which is quick even on an AVR.
#[derive(Clone)]
pub struct Random(u32);

impl Random {
    pub const SEEDED: Self = Self(0x6b6e_6974);

    pub fn next(&mut self) -> u32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        self.0
    }

    /// A number below `limit`, which must be a power of two.
    pub fn below(&mut self, limit: usize) -> usize {
        (self.next() >> 16) as usize & (limit - 1)
    }
}

pub trait Vary {
    /// Flips the one bit that `choice` picks, so that a second call undoes the first.
    fn flip(&mut self, choice: u32);
}

macro_rules! integers {
    ($($integer:ty: $bits:expr),*) => {$(
        impl Vary for $integer {
            fn flip(&mut self, choice: u32) {
                *self ^= 1 << (choice % $bits);
            }
        }
    )*};
}

// A `usize` is a square or a side, whose higher bits would only take it off the board.
integers!(u8: 4, u16: 16, i16: 16, u32: 32, i32: 32, u64: 64, usize: 6);

impl<A: Vary, B: Vary> Vary for (A, B) {
    fn flip(&mut self, choice: u32) {
        if choice & 1 == 0 { self.0.flip(choice / 2) } else { self.1.flip(choice / 2) }
    }
}

impl<A: Vary, B: Vary, C: Vary> Vary for (A, B, C) {
    fn flip(&mut self, choice: u32) {
        match choice % 3 {
            0 => self.0.flip(choice / 3),
            1 => self.1.flip(choice / 3),
            _ => self.2.flip(choice / 3),
        }
    }
}

impl Vary for Rows {
    fn flip(&mut self, choice: u32) {
        self.lend(|free| free[choice as usize % 16] ^= 1 << (choice / 16 % 16));
    }
}

/// Each plan lists every key, so a search varies only the length.
impl Vary for char {
    fn flip(&mut self, _: u32) {}
}

impl Vary for Scratch {
    fn flip(&mut self, _: u32) {}
}

impl Vary for StaticGrid {
    fn flip(&mut self, _: u32) {}
}
