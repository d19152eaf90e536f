//! A knight on an empty rectangle, by arithmetic.

use crate::distance;

/// The fewest knight moves between two `(x, y)` squares of an empty board of `size`, which is
/// `(width, height)`.
///
/// `None` if a square is off the board, if no route joins them, or if a side is over `u32::MAX`.
///
/// Cost: O(1). Links no table.
///
/// ```
/// use knight_tables::board::min_moves_within;
///
/// assert_eq!(min_moves_within((1000, 1000), (0, 0), (999, 999)), Some(666));
/// assert_eq!(min_moves_within((1000, 1000), (0, 0), (1, 1)), Some(4)); // the corner is in the way
/// assert_eq!(min_moves_within((3, 3), (0, 0), (1, 1)), None);
/// ```
#[inline]
#[must_use]
#[expect(clippy::cast_possible_truncation, reason = "the sides are checked to fit a u32")]
pub const fn min_moves_within(
    size: (usize, usize),
    from: (usize, usize),
    to: (usize, usize),
) -> Option<u32> {
    let is_on_board = from.0 < size.0 && from.1 < size.1 && to.0 < size.0 && to.1 < size.1;
    if !is_on_board || (size.0 | size.1) as u64 > u32::MAX as u64 {
        return None;
    }
    // On a board that is at least three wide, the edges matter only between nearby squares.
    let (x, y) = (from.0.abs_diff(to.0) as u32, from.1.abs_diff(to.1) as u32);
    if size.0 > 2 && size.1 > 2 && matches!(x | y, 4..0x8000_0000) {
        return Some(distance::lower_bound(x, y));
    }
    with_edges(size, from, to)
}

/// The same for any two squares that are on the board.
#[cold]
#[expect(clippy::cast_possible_truncation, reason = "the sides fit a u32")]
const fn with_edges(size: (usize, usize), from: (usize, usize), to: (usize, usize)) -> Option<u32> {
    let (x, y) = (Axis::new(size.0, from.0, to.0), Axis::new(size.1, from.1, to.1));
    let (short, long) = if x.side <= y.side { (x, y) } else { (y, x) };
    // The edges lengthen only these routes. Any other has a shortest form that stays inside.
    match (short.side, short.gap, long.gap) {
        (_, 0, 0) => Some(0),
        // Two wide, each move goes two along and changes sides.
        (2, across, along) if along % 4 == 2 * across => Some(along as u32 / 2),
        (1 | 2, ..) => None,
        // No move reaches the centre of a 3x3 board.
        _ if long.side == 3 && (from.0 * from.1 == 1 || to.0 * to.1 == 1) => None,
        // A corner and its diagonal neighbour.
        (_, 1, 1) if (x.from_on_edge && y.from_on_edge) || (x.to_on_edge && y.to_on_edge) => {
            Some(4)
        }
        _ => match (detour(&short, &long), detour(&long, &short)) {
            (Some(moves), _) | (_, Some(moves)) => Some(moves),
            _ => Some(distance::for_any_gap(short.gap as u32, long.gap as u32)),
        },
    }
}

/// The moves between two squares of one row or column, where the edges are in the way.
const fn detour(along: &Axis, across: &Axis) -> Option<u32> {
    let middle_of_three = across.side == 3 && !across.from_on_edge;
    match (across.gap, along.gap) {
        (0, 2) if middle_of_three => Some(4),
        // The two inner squares of a 3x4 board.
        (0, 1)
            if middle_of_three && along.side == 4 && !along.from_on_edge && !along.to_on_edge =>
        {
            Some(5)
        }
        // The corners of a side of 4.
        (0, 3) if along.side == 4 && across.from_on_edge => Some(5),
        _ => None,
    }
}

/// Two squares, as one coordinate sees them.
#[derive(Clone, Copy)]
struct Axis {
    side: usize,
    gap: usize,
    from_on_edge: bool,
    to_on_edge: bool,
}

impl Axis {
    const fn new(side: usize, from: usize, to: usize) -> Self {
        Self {
            side,
            gap: from.abs_diff(to),
            from_on_edge: from == 0 || from == side - 1,
            to_on_edge: to == 0 || to == side - 1,
        }
    }
}
