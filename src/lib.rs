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
//! | Moves between two squares of a small board | [`board`] | [`board_table!`] makes a [`BoardTable`] |
//! | Moves to the nearest goal, on a large board | | [`field_table!`], [`field_tables!`] or a [`board::Grid`] makes a [`FieldTable`] |
//!
//! Every query answers every input, and never panics or allocates. Each is a `const fn`, except
//! for the methods that work on a `Grid` at run time.
//!
//! For an answer that a table holds, a query is a range check and a load or two. A dialer table
//! holds the counts from each key only with `by_key`, which [`dialer::count_from`] has on desktops
//! and servers. Any other count runs an iterative DP in O(log len), and any other distance is O(1).
//! That does not mean constant time in the sense of cryptography.
//!
//! The crate is `no_std`. Keep each table in a `const`, and an optimised build includes only the
//! data that it reads. The [`manual`] lists the macros' settings and limits. Before you pick a
//! query for a microcontroller, read its page on [firmware](manual::firmware): most AVR parts keep
//! every table in RAM.

#![no_std]
#![forbid(unsafe_code)]

pub mod board;
pub mod dialer;
pub mod distance;
pub mod manual;

#[doc(hidden)]
#[path = "private.rs"]
pub mod __private;
mod cells;
mod macros;
mod moves;
mod steps;
mod tuning;
mod window;

pub use board::field::FieldTable;
pub use board::table::BoardTable;
pub use dialer::table::DialerTable;
pub use distance::table::DistanceTable;
