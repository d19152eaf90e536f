//! What the macros and generated code call. None of it is public interface.

pub use knight_tables_macros::{board_table, dialer_table, distance_table, field_table};

/// Constructors for format 2. A new format gets a new module, so that output of another release
/// fails to compile and is never misread.
///
/// Generated code calls them in a `const`, so each assertion is a check at compile time that the
/// generator and the lookup agree.
#[doc(hidden)]
pub mod v2 {
    /// Generated code names `core` through here, since `::core` is no path in edition 2015.
    pub use core;

    use crate::board::Piece;
    use crate::cells::{Cells, all_ones};
    use crate::dialer::modulus::Modulus;
    pub use crate::dialer::recurrence::Recurrence;
    pub use crate::{BoardTable, DialerTable, DistanceTable, FieldTable};

    /// Lets a core without unaligned loads read a cell with one instruction.
    #[doc(hidden)]
    #[repr(align(4))]
    pub struct Aligned<T>(pub T);

    #[doc(hidden)]
    #[must_use]
    pub const fn recurrence(
        modulus: u32,
        stride: u8,
        window: u8,
        coefficients: &'static [u32],
        seeds: &'static [u32],
        jumps: &'static [u32],
    ) -> Recurrence {
        Recurrence { modulus: Modulus::new(modulus), stride, window, coefficients, seeds, jumps }
    }

    #[doc(hidden)]
    #[must_use]
    pub const fn dialer_table(
        counts: &'static [u8],
        recurrence: &'static Recurrence,
    ) -> DialerTable {
        DialerTable { counts, recurrence }
    }

    #[doc(hidden)]
    #[must_use]
    pub const fn distance_table(
        bytes: &'static [u8],
        size: u8,
        radius: u16,
        quadrant: bool,
    ) -> DistanceTable {
        let side = radius as u64 + 1;
        let count = if quadrant { side * side } else { side * (side + 1) / 2 };
        DistanceTable { cells: cells(bytes, size, count), radius, quadrant }
    }

    #[doc(hidden)]
    #[must_use]
    pub const fn board_table(
        bytes: &'static [u8],
        size: u8,
        (leaps, horse): (&'static [(i16, i16)], bool),
        (width, height): (u16, u16),
        max_moves: u16,
        connected: bool,
    ) -> BoardTable {
        let cells = cells(bytes, size, (width as u64 * height as u64).pow(2));
        assert!((max_moves as u32) < all_ones(size as usize), "a distance reads as no route");
        BoardTable { cells, leaps, horse, width, height, max_moves, connected }
    }

    #[doc(hidden)]
    #[must_use]
    pub const fn field_table(
        bytes: &'static [u8],
        size: u8,
        (moves, horse): (&'static [(i32, i32)], bool),
        (width, height): (u16, u16),
        max_moves: u32,
        markers: &'static [(char, u16, u16)],
    ) -> FieldTable<'static> {
        let cells = cells(bytes, size, width as u64 * height as u64);
        assert!(max_moves < all_ones(size as usize) - 1, "a distance reads as no route");
        let piece = Piece { horse, ..Piece::from_moves(moves) };
        FieldTable { cells, piece, markers, width, height, max_moves }
    }

    const fn cells(bytes: &'static [u8], size: u8, count: u64) -> Cells<'static> {
        assert!(matches!(size, 1 | 2 | 4), "no cell has this size");
        assert!(bytes.len() as u64 == count * size as u64, "the cells do not fill the table");
        Cells { bytes, size }
    }
}
