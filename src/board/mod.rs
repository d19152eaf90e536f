//! Distances and routes on a bounded board.
//!
//! A square is `(x, y)`, or the index `y * width + x`. On a chessboard:
//!
//! ```text
//! 8   56 57 58 59 60 61 62 63
//! ⋮
//! 2    8  9 10 11 12 13 14 15
//! 1    0  1  2  3  4  5  6  7
//!      a  b  c  d  e  f  g  h
//! ```
//!
//! ```
//! use knight_tables::board;
//!
//! let (a1, c2, d4) = (0, 10, 27);
//! assert_eq!(board::CHESS.min_moves_by_index(a1, d4), Some(2));
//! assert_eq!(board::min_moves_avoiding(a1, d4, 1 << c2), Some(2)); // by way of b3
//! ```
//!
//! Edges do not wrap. The manual's page on [boards](crate::manual::boards) says which tool to pick.

mod avoiding;
pub(crate) mod field;
pub(crate) mod field_cells;
mod field_route;
mod grid;
mod piece;
mod ring_sets;
mod rings;
mod route;
mod search;
pub(crate) mod size;
pub(crate) mod table;
mod through;
mod within;

pub use self::avoiding::{ChessRoute, min_moves_avoiding, route_avoiding};
pub use self::field_route::FieldRoute;
pub use self::grid::{Grid, grid_bytes};
pub use self::piece::Piece;
pub use self::rings::{Rings, rings};
pub use self::route::Route;
pub use self::through::{BitRoute, min_moves_through, next_move_through, route_through};
pub use self::within::min_moves_within;
use crate::board_table;
#[doc(no_inline)]
pub use crate::{BoardTable, FieldTable};

/// A knight on an empty chessboard. Index 0 is a1, 7 is h1, and 63 is h8.
///
/// Cost: 4,096 bytes.
///
/// ```
/// use knight_tables::board::CHESS;
///
/// assert_eq!(CHESS.min_moves((0, 0), (1, 1)), Some(4)); // a1 to b2: the corner is in the way
/// assert_eq!(CHESS.min_moves((2, 0), (1, 1)), Some(2)); // c1 to b2
/// ```
pub const CHESS: BoardTable = board_table! { width: 8, height: 8 };
