//! How few moves take a knight from (0, 0) to (x, y) on a board without edges?
//!
//! ```text
//! y = 3   3 2 3 2 3 4
//! y = 2   2 1 4 3 2 3
//! y = 1   3 2 1 2 3 4
//! y = 0   0 3 2 3 2 3
//! ```
//!
//! ```
//! use knight_tables::distance;
//!
//! assert_eq!([0, 1, 2, 3, 4, 5].map(|x| distance::min_moves(x, 2)), [2, 1, 4, 3, 2, 3]);
//! ```
//!
//! [`min_moves`] reads a table, which is the fastest way to answer separate queries near the
//! origin. [`closed_form()`] gives the same answers from arithmetic alone, and is faster for far
//! squares. In a loop that vectorizes, [`closed_form_i16`] is the fastest. For another piece, see
//! [`Leaper`], and for a board with edges, [`board`](crate::board).

mod bfs;
mod closed_form;
mod fraction;
pub(crate) mod layout;
mod leaper;
mod leaps;
mod stride;
pub(crate) mod table;

pub use self::closed_form::{between, closed_form, closed_form_i16};
pub(crate) use self::closed_form::{for_any_gap, larger, lower_bound};
pub use self::leaper::Leaper;
pub use self::leaps::{Leaps, leaps};
#[doc(no_inline)]
pub use crate::DistanceTable;

/// The built-in table, of radius 300, or 15 where `usize` has 16 bits.
///
/// Cost: under 1 KB, except on 64-bit desktops and servers, where a
/// [larger layout](crate::manual::performance) is the fastest.
///
/// ```
/// use knight_tables::distance::TABLE;
///
/// assert_eq!(TABLE.get(-300, 299), Some(201));
/// assert_eq!(TABLE.get(301, 0), None);
/// ```
pub const TABLE: DistanceTable = include!(concat!(env!("OUT_DIR"), "/distance_table.rs"));

/// The fewest knight moves from (0, 0) to (`x`, `y`).
///
/// Cost: one load within ±300. Outside, it strides to a square near the origin, and finds the rest
/// by three rounds of BFS. It adds all of [`TABLE`] to your binary. To save space, use
/// [`closed_form()`] or [`distance_table!`](crate::distance_table).
///
/// ```
/// use knight_tables::distance;
///
/// assert_eq!(distance::min_moves(2, 2), 4);
/// assert_eq!(distance::min_moves(i32::MAX, 0), 1_073_741_825); // outside the table
/// ```
#[inline]
#[must_use]
pub const fn min_moves(x: i32, y: i32) -> u32 {
    TABLE.min_moves(x, y)
}

/// Mirrors a square into the octant x ≥ y ≥ 0, which leaves the distance unchanged.
#[inline]
const fn octant(x: u32, y: u32) -> (u32, u32) {
    (if x > y { x } else { y }, if x > y { y } else { x })
}
