//! Includes the tables that the build script wrote.

#![no_std]
#![forbid(unsafe_code)]

use knight_tables::{BoardTable, DialerTable, DistanceTable};

/// The board drawn in `maze.txt`.
pub const MAZE: BoardTable = include!(concat!(env!("OUT_DIR"), "/maze.rs"));

/// Distances out to the build script's size.
pub static NEAR: DistanceTable = include!(concat!(env!("OUT_DIR"), "/near.rs"));

/// Dialer counts up to the build script's size.
#[must_use]
pub const fn dialer() -> DialerTable {
    include!(concat!(env!("OUT_DIR"), "/dialer.rs"))
}
