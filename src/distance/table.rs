//! The handle to a distance table.

use core::fmt;

use super::bfs;
use super::layout::Layout;
use crate::cells::Cells;

/// Knight distances from the origin of a board without edges, out to a radius.
///
/// It is a small handle to `static` data. Use [`distance::TABLE`](crate::distance::TABLE), or make
/// one with [`distance_table!`](crate::distance_table).
///
/// ```
/// use knight_tables::{DistanceTable, distance_table};
///
/// const NEAR: DistanceTable = distance_table! { radius: 15 };
/// assert_eq!(NEAR.min_moves(5, -5), 4);
/// ```
#[derive(Clone, Copy)]
pub struct DistanceTable {
    pub(crate) cells: Cells<'static>,
    pub(crate) radius: u16,
    pub(crate) layout: Layout,
}

impl DistanceTable {
    /// The fewest moves to (`x`, `y`) from the table alone: `None` if `|x|` or `|y|` is past the
    /// radius.
    ///
    /// Cost: a range check, a little arithmetic and a load. It adds the table to your binary, but
    /// not the BFS.
    ///
    /// ```
    /// let table = knight_tables::distance_table! { radius: 2 };
    /// assert_eq!(table.get(-2, 2), Some(4));
    /// assert_eq!(table.get(3, 0), None);
    /// ```
    #[inline]
    #[must_use]
    pub const fn get(&self, x: i32, y: i32) -> Option<u32> {
        self.lookup(x.unsigned_abs(), y.unsigned_abs())
    }

    /// The fewest moves to (`x`, `y`): from the table if it is there, and otherwise by a short BFS.
    ///
    /// Cost: as [`get`](Self::get) inside the table, and O(1) outside.
    ///
    /// ```
    /// let table = knight_tables::distance_table! { radius: 2 };
    /// assert_eq!(table.min_moves(3, 0), 3);
    /// ```
    #[inline]
    #[must_use]
    pub const fn min_moves(&self, x: i32, y: i32) -> u32 {
        let (x, y) = (x.unsigned_abs(), y.unsigned_abs());
        match self.lookup(x, y) {
            Some(moves) => moves,
            None => bfs::min_moves(x, y),
        }
    }

    #[inline]
    const fn lookup(&self, x: u32, y: u32) -> Option<u32> {
        let Some((index, addend)) = self.layout.locate(self.radius(), x, y) else { return None };
        match self.cells.get(index as usize) {
            Some(cell) => Some(cell.wrapping_add(addend)),
            None => None,
        }
    }

    /// The largest `|x|` and `|y|` in the table. Cost: O(1).
    ///
    /// ```
    /// assert_eq!(knight_tables::distance::TABLE.radius(), 300);
    /// ```
    #[inline]
    #[must_use]
    pub const fn radius(&self) -> u32 {
        self.radius as u32
    }

    /// The bytes of static data. It may change between releases. Cost: O(1).
    ///
    /// ```
    /// assert_eq!(knight_tables::distance_table! { radius: 15 }.size_bytes(), 38);
    /// ```
    #[inline]
    #[must_use]
    pub const fn size_bytes(&self) -> usize {
        self.cells.bytes.len()
    }
}

impl fmt::Debug for DistanceTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DistanceTable").field("radius", &self.radius).finish_non_exhaustive()
    }
}
