//! Compile-time lookup tables for two knight problems, and tables of your own.
//!
//! ```
//! use knight_tables::{board, dialer, distance};
//!
//! // How many numbers of 3,131 digits can a knight dial on a phone pad, modulo 1,000,000,007?
//! const NUMBERS: u32 = dialer::count(3131);
//! assert_eq!(NUMBERS, 136_006_598);
//!
//! // How few moves take a knight to (5, 5) on a board without edges?
//! assert_eq!(distance::min_moves(5, 5), 4);
//!
//! // And from a1 to h8 on a chessboard?
//! assert_eq!(board::CHESS.min_moves((0, 0), (7, 7)), Some(6));
//! ```
//!
//! | Problem | Built in | Your own table |
//! |---|---|---|
//! | Numbers that a piece can dial | [`dialer`] | [`dialer_table!`] makes a [`DialerTable`] |
//! | Moves on a board without edges | [`distance`] | [`distance_table!`] makes a [`DistanceTable`] |
//! | Moves on a bounded board | [`board`] | [`board_table!`] makes a [`BoardTable`] |
//!
//! Every query is a `const fn` that answers every input, and never panics or allocates. Inside a
//! table it is a range check and a load. Outside one, a dialer count runs an iterative DP in
//! O(log len), and a distance runs a bounded BFS in O(1). "O(1)" says nothing about timing attacks.
//!
//! The crate is `no_std`, and a program links only the tables that it reads. For a table that
//! depends on a file or a constant, use `knight-tables-codegen` in a build script.

#![no_std]
#![forbid(unsafe_code)]

pub mod board;
pub mod dialer;
pub mod distance;

#[doc(hidden)]
#[path = "private.rs"]
pub mod __private;
mod cells;
mod macros;
mod steps;
mod window;

pub use board::field::FieldTable;
pub use board::table::BoardTable;
pub use dialer::table::DialerTable;
pub use distance::table::DistanceTable;

/// Tests the Rust code in the README and the manual.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/tables.md")]
#[doc = include_str!("../docs/firmware.md")]
mod manual {}
