//! A knight on an empty rectangle, by arithmetic.

use crate::distance;

/// The fewest knight moves between two `(x, y)` squares of an empty board of `size`, which is
/// `(width, height)`.
///
/// `None` if a square is off the board, if no route joins them, or if a side is over `u32::MAX`.
///
/// Cost: O(1). It needs no table.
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
    // These are the only cases in which the edges matter. In any other, some shortest route on a
    // board without edges stays inside this one.
    match (short.side, short.gap, long.gap) {
        (_, 0, 0) => Some(0),
        // On a board that is two wide, each move goes two squares lengthwise and changes sides.
        (2, crosswise, lengthwise) if lengthwise % 4 == 2 * crosswise => {
            Some(lengthwise as u32 / 2)
        }
        (1 | 2, ..) => None,
        // No move reaches the centre of a 3x3 board.
        _ if long.side == 3 && (matches!(from, (1, 1)) || matches!(to, (1, 1))) => None,
        // The squares are a corner and its diagonal neighbour.
        (_, 1, 1) if (x.from_on_edge && y.from_on_edge) || (x.to_on_edge && y.to_on_edge) => {
            Some(4)
        }
        _ => match (detour(&short, &long), detour(&long, &short)) {
            (Some(moves), _) | (_, Some(moves)) => Some(moves),
            _ => Some(distance::for_any_gap(short.gap as u32, long.gap as u32)),
        },
    }
}

/// Returns the moves between two squares of one row or column, if the edges make the route longer.
const fn detour(lengthwise: &Axis, crosswise: &Axis) -> Option<u32> {
    let middle_of_three = crosswise.side == 3 && !crosswise.from_on_edge;
    match (crosswise.gap, lengthwise.gap) {
        (0, 2) if middle_of_three => Some(4),
        // These are the two inner squares of a 3x4 board.
        (0, 1)
            if middle_of_three
                && lengthwise.side == 4
                && !lengthwise.from_on_edge
                && !lengthwise.to_on_edge =>
        {
            Some(5)
        }
        // These are the two corners of a side of length 4.
        (0, 3) if lengthwise.side == 4 && crosswise.from_on_edge => Some(5),
        _ => None,
    }
}

/// One coordinate of the board's size and of the two squares.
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
