//! A knight on a board of up to 32 columns, which the user keeps as one word for each row.
//!
//! The BFS handles a whole row at a time. It starts at the route's end, so that the route can
//! afterwards be walked forwards, and it stops at the first *ring* that is one move from the start.
//! A ring is all the squares at one distance from the end. There are two forms of that search:
//! [`all_rows`] for a core with vector registers, and [`nearby_rows`] for any other.

#![expect(clippy::inline_always, reason = "a distance alone must discard the code for the rings")]

mod all_rows;
mod nearby_rows;

use super::ring_sets::ring_set;
use crate::moves;
use crate::tuning::IS_LARGE_CORE;

type Square = (usize, usize);

/// Every ring of a search. [`ring_set`] of its distance says which of the two sets holds it.
type RingSets<const H: usize> = [[u32; H]; 2];

/// The set that holds the ring at this distance. Finding it multiplies by `H`, so on AVR this is
/// never inlined, for the reason that [`product`](crate::tuning::product) gives.
#[cfg_attr(target_arch = "avr", inline(never))]
#[cfg_attr(not(target_arch = "avr"), inline(always))]
const fn set_for<const H: usize>(sets: &RingSets<H>, moves: u32) -> &[u32; H] {
    &sets[ring_set(moves)]
}

#[cfg_attr(target_arch = "avr", inline(never))]
#[cfg_attr(not(target_arch = "avr"), inline(always))]
const fn set_for_mut<const H: usize>(sets: &mut RingSets<H>, moves: u32) -> &mut [u32; H] {
    &mut sets[ring_set(moves)]
}

/// What a search knows when it reaches the start.
struct Arrival {
    moves: u32,
    /// The squares that it leapt from, in the two rows above the start and the two below, from the
    /// top. Any of them that is one move from the start begins a shortest route.
    rows: [u32; 4],
}

/// The fewest knight moves between two `(x, y)` squares of a board that has `width` columns, up to
/// 32, and `H` rows.
///
/// The knight may land on (x, y) if bit x of `free[y]` is set. The bits from `width` up are
/// ignored, so if you keep walls, pass `&walls.map(|row| !row)`. The bit of `from` is ignored too,
/// so pieces that block each other need no special care.
///
/// The result is `None` if `width` is over 32, if a square is off the board, or if there is no
/// route.
///
/// Cost: at worst one pass over the rows for each move, or with no route, for each move to the
/// farthest square that can reach `to`. It needs no table. On a microcontroller the stack grows by
/// 4 bytes a row.
///
/// ```
/// use knight_tables::board::min_moves_through;
///
/// let mut free = [u32::MAX; 16]; // an open board
/// assert_eq!(min_moves_through((0, 0), (2, 4), &free, 16), Some(2));
/// free[2] &= !(1 << 1); // a wall on (1, 2)
/// assert_eq!(min_moves_through((0, 0), (2, 4), &free, 16), Some(4));
/// assert_eq!(min_moves_through((0, 0), (1, 2), &free, 16), None);
/// ```
#[inline]
#[must_use]
pub const fn min_moves_through<const H: usize>(
    from: (usize, usize),
    to: (usize, usize),
    free: &[u32; H],
    width: usize,
) -> Option<u32> {
    match search(from, to, free, width, None) {
        Some(arrival) => Some(arrival.moves),
        None => None,
    }
}

/// The first square of a shortest route for [`min_moves_through`], which is all that a hint needs.
/// It is `None` if there is no route, or if `from` is `to`. Which shortest route you get is
/// unspecified.
///
/// Cost: about the same as `min_moves_through`, and far less flash and stack than
/// [`route_through`].
///
/// ```
/// use knight_tables::board::next_move_through;
///
/// let mut free = [u32::MAX; 4];
/// free[2] &= !(1 << 1); // a wall on (1, 2)
/// assert_eq!(next_move_through((0, 0), (3, 3), &free, 4), Some((2, 1)));
/// assert_eq!(next_move_through((3, 3), (3, 3), &free, 4), None);
/// ```
#[inline]
#[must_use]
pub const fn next_move_through<const H: usize>(
    from: (usize, usize),
    to: (usize, usize),
    free: &[u32; H],
    width: usize,
) -> Option<(usize, usize)> {
    let Some(Arrival { rows, .. }) = search(from, to, free, width, None) else { return None };
    let ((x, y), mut index) = (from, 0);
    while index < rows.len() {
        // The middle two rows are one row from the start, so a move there goes two columns.
        let (dx, landing_y) = (1 + ((index + 1) >> 1 & 1), (y + index + index / 2).wrapping_sub(2));
        if rows[index] & (1 << (x % 32)) << dx != 0 {
            return Some((x + dx, landing_y));
        }
        if rows[index] & (1 << (x % 32)) >> dx != 0 {
            return Some((x - dx, landing_y));
        }
        index += 1;
    }
    None
}

/// The squares landed on along a shortest route for [`min_moves_through`]: without `from`, with
/// `to`. Which shortest route you get is unspecified.
///
/// Cost: a little more than `min_moves_through`, then O(1) a step. It needs no table. The route
/// takes 8 bytes a row. On a microcontroller the stack grows by up to 20 bytes a row, including the
/// route.
///
/// ```
/// use knight_tables::board::route_through;
///
/// let free = [
///     0b1111, // y = 0. The lowest bit is x = 0.
///     0b1111,
///     0b1101, // a wall on (1, 2)
///     0b1111,
/// ];
/// let route = route_through((0, 0), (3, 3), &free, 4).unwrap();
/// assert_eq!(route.collect::<Vec<_>>(), [(2, 1), (3, 3)]);
/// ```
#[inline]
#[must_use]
pub const fn route_through<const H: usize>(
    from: (usize, usize),
    to: (usize, usize),
    free: &[u32; H],
    width: usize,
) -> Option<BitRoute<H>> {
    let mut rings = [[0; H]; 2];
    match search(from, to, free, width, Some(&mut rings)) {
        Some(arrival) => Some(BitRoute { at: from, remaining: arrival.moves, rings }),
        None => None,
    }
}

/// It fills in `rings` if they are wanted.
#[inline(always)]
const fn search<const H: usize>(
    from: Square,
    to: Square,
    free: &[u32; H],
    width: usize,
    rings: Option<&mut RingSets<H>>,
) -> Option<Arrival> {
    if width > 32 || from.0 >= width || from.1 >= H {
        return None;
    }
    let columns = u32::MAX >> (32 - width);
    if from.0 == to.0 && from.1 == to.1 {
        Some(Arrival { moves: 0, rows: [0; 4] })
    } else if to.0 >= width || !contains(free, to) {
        None
    } else if IS_LARGE_CORE && H <= all_rows::MAX_ROWS {
        all_rows::search(from, to, (free, columns), rings)
    } else {
        nearby_rows::search(from, to, (free, columns), rings)
    }
}

#[inline]
const fn contains<const H: usize>(rows: &[u32; H], (x, y): Square) -> bool {
    x < 32 && y < H && rows[y] >> x & 1 == 1
}

/// The squares of a row that are one knight move from `near`, which lies in the rows next to it, or
/// from `far`, which lies in the rows beyond those.
#[inline]
const fn leap(near: u32, far: u32) -> u32 {
    near << 2 | near >> 2 | far << 1 | far >> 1
}

/// The `(x, y)` squares of a shortest route, from [`route_through`]. It borrows nothing, so the
/// board may change while it is walked, but the route does not notice.
///
/// ```
/// let route = knight_tables::board::route_through((0, 0), (7, 7), &[0xff; 8], 8).unwrap();
/// assert_eq!(route.last(), Some((7, 7)));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct BitRoute<const H: usize> {
    at: Square,
    remaining: u32,
    /// The squares that are nearer to the end than the start is.
    rings: RingSets<H>,
}

impl<const H: usize> BitRoute<H> {
    /// How many moves are left. Cost: O(1).
    ///
    /// ```
    /// let route = knight_tables::board::route_through((0, 0), (7, 7), &[0xff; 8], 8).unwrap();
    /// assert_eq!(route.remaining(), 6);
    /// ```
    #[inline]
    #[must_use]
    pub const fn remaining(&self) -> u32 {
        self.remaining
    }

    /// The next square, as [`Iterator::next`] but `const`. Cost: at most eight tests of a bit.
    ///
    /// ```
    /// use knight_tables::board::route_through;
    ///
    /// const FIRST: Option<(usize, usize)> =
    ///     route_through((0, 0), (4, 2), &[0xff; 8], 8).unwrap().step();
    /// assert_eq!(FIRST, Some((2, 1)));
    /// ```
    #[inline]
    pub const fn step(&mut self) -> Option<(usize, usize)> {
        let Some(remaining) = self.remaining.checked_sub(1) else { return None };
        let mut index = 0;
        while index < moves::KNIGHT.len() {
            let next = moves::shift(self.at, moves::reflection(1, 2, index));
            if contains(set_for(&self.rings, remaining), next) {
                (self.at, self.remaining) = (next, remaining);
                return Some(next);
            }
            index += 1;
        }
        None
    }
}

crate::steps::iterate!(BitRoute<H>, (usize, usize), const H);
