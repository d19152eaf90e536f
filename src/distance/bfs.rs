//! The fallback for squares outside a table. A [`Stride`] covers most of the way, and a BFS then
//! runs from the remainder to the origin.
//!
//! The BFS works in a window of 8 columns and 4 rows, so a set of its squares fits a `u32`. The
//! window covers x from −1 to 6 and y from 0 to 3, and (x, y) is bit 8y + x + 1. That is enough
//! because a stride leaves one of only twelve remainders, and each has a shortest route that stays
//! in the window. All twelve are on these routes:
//!
//! ```text
//! (2, 2) → (4, 1) → (2, 0) → (1, 2) → (0, 0)
//! (5, 1) → (4, 3) → (3, 1) → (1, 2) → (0, 0)
//!          (3, 2) → (1, 1) → (−1, 2) → (0, 0)
//!          (3, 0) → (4, 2) → (2, 1) → (0, 0)
//!          (1, 0) → (0, 2) → (2, 1) → (0, 0)
//! ```

use super::stride::Stride;

/// The set that has only the origin.
const ORIGIN: u32 = 1 << 1;

/// No remainder is farther than this, so three rounds settle them all.
const MAX_MOVES: u8 = 4;

/// The fewest moves to (`x`, `y`).
///
/// The origin stays among the reached squares once it has joined them. So each set that has it,
/// from the first to that of the third round, means one move fewer than the most. To stop at the
/// origin would save rounds, but a processor would mispredict that branch and take longer.
#[cold]
#[inline(never)]
pub(super) const fn min_moves(x: u32, y: u32) -> u32 {
    let stride = Stride::new(x, y);
    let most_moves = stride.main_count + stride.other_count + MAX_MOVES as u32;
    let mut reached = ORIGIN << stride.remainder_in_window();
    let mut origins = reached & ORIGIN;
    let mut round = 1;
    while round < MAX_MOVES {
        reached |= leap(reached);
        origins += reached & ORIGIN;
        round += 1;
    }
    most_moves - origins / ORIGIN
}

/// Every square of the window that is one knight move from one of `squares`. The masks drop the
/// squares that a shift carries past a side, and into the next row.
///
/// [`window::leap`](crate::window::leap) does the same for eight rows, but is slower. With only
/// four, the two shifts by two rows compile to one rotation.
#[inline]
#[expect(clippy::manual_rotate, reason = "a call counts against the limit on const evaluation")]
const fn leap(squares: u32) -> u32 {
    let one_row = squares << 8 | squares >> 8;
    let two_rows = squares << 16 | squares >> 16;
    (two_rows << 1 & 0xfefe_fefe)
        | (two_rows >> 1 & 0x7f7f_7f7f)
        | (one_row << 2 & 0xfcfc_fcfc)
        | (one_row >> 2 & 0x3f3f_3f3f)
}

#[cfg(test)]
mod tests {
    use super::{Stride, min_moves};

    /// Each remainder, with its distance from OEIS A065775.
    const REMAINDERS: [((i32, i32), u32); 12] = [
        ((0, 0), 0),
        ((2, 1), 1),
        ((1, 1), 2),
        ((2, 0), 2),
        ((3, 1), 2),
        ((1, 0), 3),
        ((3, 0), 3),
        ((3, 2), 3),
        ((4, 1), 3),
        ((4, 3), 3),
        ((2, 2), 4),
        ((5, 1), 4),
    ];

    #[test]
    fn a_stride_leaves_twelve_remainders_and_the_window_solves_each() {
        let sides = || (0..40).chain(u32::MAX / 2 - 40..=u32::MAX / 2 + 1);
        let mut was_left = [false; REMAINDERS.len()];
        for (x, y) in sides().flat_map(|x| sides().map(move |y| (x, y))) {
            let stride = Stride::new(x, y);
            let index = REMAINDERS.iter().position(|&(square, _)| square == stride.remainder());
            let index = index.unwrap_or_else(|| panic!("({x}, {y}) leaves another remainder"));
            let searched = min_moves(x, y) - stride.main_count - stride.other_count;
            assert_eq!(searched, REMAINDERS[index].1, "({x}, {y})");
            was_left[index] = true;
        }
        assert_eq!(was_left, [true; REMAINDERS.len()]);
    }
}
