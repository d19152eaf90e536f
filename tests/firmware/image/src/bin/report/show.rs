//! Prints a value as the integers in it, in hexadecimal, each followed by a space.
//!
//! `core::fmt` cannot serve: on AVR, Rust 1.95 misreads arguments that lie at an odd address.

use image::{Rows, Scratch, StaticGrid, Text};

use crate::cpu;

pub trait Show: Copy {
    fn show(self);
}

impl Show for u128 {
    fn show(mut self) {
        let (mut text, mut start) = ([b' '; 33], 32);
        while start == 32 || self != 0 {
            start -= 1;
            text[start] = b"0123456789abcdef"[usize::from(self.to_le_bytes()[0] & 15)];
            self >>= 4;
        }
        // SAFETY: it is all ASCII. The checked function would keep a table in an AVR's RAM.
        cpu::print(unsafe { core::str::from_utf8_unchecked(&text[start..]) });
    }
}

macro_rules! unsigned {
    ($($integer:ty)*) => {$(
        impl Show for $integer {
            fn show(self) {
                u128::try_from(self).unwrap().show();
            }
        }
    )*};
}

unsigned!(u8 u16 u32 u64 usize);

impl Show for i32 {
    fn show(self) {
        cpu::print(if self < 0 { "-" } else { "" });
        self.unsigned_abs().show();
    }
}

impl Show for i16 {
    fn show(self) {
        i32::from(self).show();
    }
}

impl Show for char {
    fn show(self) {
        u32::from(self).show();
    }
}

impl Show for () {
    fn show(self) {}
}

impl<T: Show> Show for Option<T> {
    fn show(self) {
        self.into_iter().for_each(T::show);
    }
}

impl<T: Show, const N: usize> Show for [T; N] {
    fn show(self) {
        self.into_iter().for_each(T::show);
    }
}

impl<A: Show, B: Show> Show for (A, B) {
    fn show(self) {
        self.0.show();
        self.1.show();
    }
}

impl<A: Show, B: Show, C: Show> Show for (A, B, C) {
    fn show(self) {
        (self.0, (self.1, self.2)).show();
    }
}

impl Show for Text {
    fn show(self) {
        self.0.chars().for_each(char::show);
    }
}

impl Show for Scratch {
    fn show(self) {
        self.lend(|buffer| buffer.len()).show();
    }
}

impl Show for Rows {
    fn show(self) {
        self.lend(|free| free.iter().copied().for_each(u32::show));
    }
}

impl Show for StaticGrid {
    fn show(self) {}
}
