//! What the macros and generated code call. None of it is public interface.

pub use knight_tables_macros::{board_table, dialer_table, distance_table};

/// Constructors for format 1. A new format gets a new module, so that output of another release
/// fails to compile and is never misread.
#[doc(hidden)]
pub mod v1 {
    use crate::cells::Cells;
    use crate::dialer::modulus::Modulus;
    pub use crate::dialer::recurrence::Recurrence;
    pub use crate::{BoardTable, DialerTable, DistanceTable};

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
        wide: bool,
        radius: u16,
        quadrant: bool,
    ) -> DistanceTable {
        DistanceTable { cells: Cells { bytes, wide }, radius, quadrant }
    }

    #[doc(hidden)]
    #[must_use]
    pub const fn board_table(
        bytes: &'static [u8],
        wide: bool,
        leaps: &'static [(i16, i16)],
        width: u16,
        height: u16,
        max_moves: u16,
        connected: bool,
    ) -> BoardTable {
        BoardTable { cells: Cells { bytes, wide }, leaps, width, height, max_moves, connected }
    }
}
