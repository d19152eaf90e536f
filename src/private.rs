//! The items that the macros and generated code use. None of them is part of the public interface.

pub use knight_tables_macros::{
    board_table, dialer_table, distance_table, field_table, field_tables,
};

/// Constructors for format 4. A new format gets a new module, so that output of another release
/// fails to compile and is never misread.
///
/// Generated code calls them in a `const`, so each assertion is a check at compile time that the
/// generator and the lookup agree.
#[doc(hidden)]
pub mod v4 {
    pub use crate::board::Piece;
    use crate::board::{field_cells::FieldCells, size::Size};
    use crate::cells::{Cells, all_ones};
    use crate::dialer::arithmetic::{narrow::NarrowModulus, wide::WideModulus};
    use crate::dialer::by_key::CountsByKey;
    pub use crate::dialer::fallback::recurrence::Recurrence;
    use crate::dialer::fallback::recurrence::{FIRST_LEN, MAX_ORDER};
    use crate::dialer::fallback::{Fallback, reads_skips, second_order};
    pub use crate::dialer::keys::Keys;
    pub use crate::distance::layout::Layout;
    pub use crate::{BoardTable, DialerTable, DistanceTable, FieldTable};

    /// Lets a core without unaligned loads read a cell with one instruction.
    #[doc(hidden)]
    #[repr(align(4))]
    pub struct Aligned<T>(pub T);

    #[doc(hidden)]
    #[inline]
    #[must_use]
    pub const fn recurrence(
        modulus: u32,
        sequences: u8,
        digit_bits: u8,
        coefficients: &'static [u32],
        seeds: &'static [u32],
        skips: &'static [u32],
    ) -> Recurrence {
        let order = coefficients.len();
        assert!(modulus >= 2, "the modulus is too small");
        assert!(matches!(order, 2..=MAX_ORDER), "the fallback has no room for this order");
        assert!(matches!(sequences, 1 | 2), "there is no such number of sequences");
        assert!(matches!(digit_bits, 1..=8), "a digit does not fit a byte");
        assert!(
            order > 2 || digit_bits == second_order::DIGIT_BITS,
            "order 2 needs another digit size"
        );
        assert!(seeds.len() == sequences as usize * order, "the seeds do not fit the order");
        let rows = 64_usize.div_ceil(digit_bits as usize) * ((1 << digit_bits) - 1);
        assert!(skips.len() == rows * order, "the skip-ahead table does not cover a u64");
        let (wide, narrow) = (WideModulus::new(modulus), NarrowModulus::new(modulus));
        let whole = Recurrence { wide, narrow, sequences, digit_bits, coefficients, seeds, skips };
        // The linker drops a static that nothing refers to.
        if reads_skips(&whole) { whole } else { Recurrence { skips: &[], ..whole } }
    }

    #[doc(hidden)]
    #[inline]
    #[must_use]
    pub const fn keys(moves: &'static [(char, u32)], starts: u32) -> Keys {
        assert!(moves.len() <= u32::BITS as usize, "there are too many keys for a bit set");
        Keys { moves, starts }
    }

    #[doc(hidden)]
    #[inline]
    #[must_use]
    pub const fn dialer_table(
        counts: &'static [u8],
        recurrence: &'static Recurrence,
        keys: &'static Keys,
        key_seeds: &'static [u32],
        exact: &'static [u8],
    ) -> DialerTable {
        let has_counts = counts.len() % 4 == 0 && (counts.len() / 4) as u64 >= FIRST_LEN;
        assert!(has_counts, "the counts do not reach the seeds");
        let has_exact = exact.len() % 16 == 0 && (exact.len() / 16) as u64 > FIRST_LEN;
        assert!(has_exact, "the exact counts do not reach the seeds");
        let words = keys.moves.len() * recurrence.seeds.len();
        assert!(key_seeds.len() == words, "the seeds do not fit the keys");
        let fallback = Fallback::new(recurrence);
        DialerTable { counts, fallback, keys, key_seeds, exact, by_key: CountsByKey::NONE }
    }

    /// Adds the counts from each key to a table.
    #[doc(hidden)]
    #[inline]
    #[must_use]
    pub const fn by_key(
        table: DialerTable,
        cells: &'static [u8],
        width: u8,
        columns: &'static [u8],
        lowest: Option<char>,
    ) -> DialerTable {
        let bytes = table.max_len() * width as u64 * 4;
        assert!(width > 0 && cells.len() as u64 == bytes, "the cells do not fill the table");
        let has_columns = lowest.is_some() || columns.len() == table.keys.moves.len();
        assert!(has_columns, "the columns do not fit the keys");
        DialerTable { by_key: CountsByKey { cells, width, columns, lowest }, ..table }
    }

    #[doc(hidden)]
    #[inline]
    #[must_use]
    pub const fn distance_table(
        bytes: &'static [u8],
        cell_bytes: usize,
        radius: u16,
        layout: Layout,
    ) -> DistanceTable {
        DistanceTable { cells: cells(bytes, cell_bytes, layout.cell_count(radius)), radius, layout }
    }

    #[doc(hidden)]
    #[inline]
    #[must_use]
    pub const fn board_table(
        bytes: &'static [u8],
        cell_bytes: usize,
        piece: Piece,
        (width, height): (u16, u16),
        max_moves: u16,
        connected: bool,
    ) -> BoardTable {
        let cells = cells(bytes, cell_bytes, (width as u64 * height as u64).pow(2));
        assert!(
            (max_moves as u32) < all_ones(cell_bytes) - 1,
            "a distance would be read as a sentinel"
        );
        BoardTable { cells, size: Size { width, height }, piece, max_moves, connected }
    }

    #[doc(hidden)]
    #[inline]
    #[must_use]
    pub const fn field_table(
        bytes: &'static [u8],
        cell_bytes: usize,
        piece: Piece,
        (width, height): (u16, u16),
        max_moves: u32,
        markers: &'static [(char, u16, u16)],
    ) -> FieldTable<'static> {
        let cells = cells(bytes, cell_bytes, width as u64 * height as u64);
        assert!(max_moves < all_ones(cell_bytes) - 1, "a distance would be read as a sentinel");
        let squares = FieldCells { cells, size: Size { width, height } };
        FieldTable { squares, piece, markers, max_moves }
    }

    /// One level's part of an array that several levels share.
    #[doc(hidden)]
    #[inline]
    #[must_use]
    pub const fn part<T>(all: &[T], start: usize, len: usize) -> &[T] {
        all.split_at(start).1.split_at(len).0
    }

    /// The `N` levels of a pack, from its groups.
    #[doc(hidden)]
    #[must_use]
    pub const fn join<const N: usize>(
        mut groups: &[&[FieldTable<'static>]],
    ) -> [FieldTable<'static>; N] {
        let (mut levels, mut count) = ([groups[0][0]; N], 0);
        while let &[mut group, ref later @ ..] = groups {
            while let &[level, ref others @ ..] = group {
                (levels[count], count, group) = (level, count + 1, others);
            }
            groups = later;
        }
        assert!(count == N, "the groups do not fill the pack");
        levels
    }

    const fn cells(bytes: &'static [u8], cell_bytes: usize, count: u64) -> Cells<'static> {
        assert!(matches!(cell_bytes, 1 | 2 | 4), "no cell has this size");
        assert!(bytes.len() as u64 == count * cell_bytes as u64, "the cells do not fill the table");
        Cells { bytes, cell_bytes }
    }
}
