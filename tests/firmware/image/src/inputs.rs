//! Inputs that are not numbers.

use core::ptr::NonNull;

use knight_tables::board::Grid;

#[derive(Clone, Copy, Default)]
pub struct Text(pub &'static str);

/// A buffer of the caller's, so that it counts as neither the call's stack nor its static RAM.
#[derive(Clone, Copy)]
pub struct Scratch(NonNull<[u8]>);

impl Scratch {
    pub fn new(buffer: &'static mut [u8]) -> Self {
        Self(buffer.into())
    }

    pub fn lend<T>(mut self, call: impl FnOnce(&mut [u8]) -> T) -> T {
        // SAFETY: `new` took the only reference, there is one thread, and no call lends it twice.
        call(unsafe { self.0.as_mut() })
    }
}

impl Default for Scratch {
    fn default() -> Self {
        Self::new(&mut [])
    }
}

/// A 16x16 grid in a `static` of the caller's.
#[derive(Clone, Copy)]
pub struct StaticGrid(NonNull<Grid<[u8; 512]>>);

impl StaticGrid {
    pub fn new(grid: &'static mut Grid<[u8; 512]>) -> Self {
        Self(grid.into())
    }

    pub fn lend<T>(mut self, call: impl FnOnce(&mut Grid<[u8; 512]>) -> T) -> T {
        // SAFETY: as for `Scratch`. The default value is used only in a program that is never run.
        call(unsafe { self.0.as_mut() })
    }
}

impl Default for StaticGrid {
    fn default() -> Self {
        Self(NonNull::dangling())
    }
}
