//! The search for a large core. Each round computes every row, in a loop that has no branch and
//! that the compiler vectorizes. That is faster there than skipping the rows that cannot change.

use super::{Arrival, RingSets, Square, leap, ring_set};

/// The ring needs two empty rows above it and two below, and stable Rust cannot make an array of
/// `H + 4`. So its array has a fixed size. On a taller board, skipping rows pays anyway.
pub(super) const MAX_ROWS: usize = 32;

/// `from` and `to` must be different squares on the board, and `to` must be free. `columns` has a
/// bit for each column of the board.
#[inline(always)]
pub(super) const fn search<const H: usize>(
    from: Square,
    to: Square,
    (free, columns): (&[u32; H], u32),
    mut rings: Option<&mut RingSets<H>>,
) -> Option<Arrival> {
    let (mut ring, mut unseen, mut moves) = ([0; MAX_ROWS + 4], [0; H], 0);
    let mut y = 0;
    while y < H {
        unseen[y] = free[y] & columns;
        y += 1;
    }
    ring[to.1 + 2] = 1 << to.0;
    unseen[to.1] ^= 1 << to.0;
    if let Some(rings) = &mut rings {
        rings[0][to.1] = 1 << to.0;
    }
    loop {
        moves += 1;
        if reached(&ring, from.1) >> from.0 & 1 == 1 {
            let rows = [ring[from.1], ring[from.1 + 1], ring[from.1 + 3], ring[from.1 + 4]];
            return Some(Arrival { moves, rows });
        }
        let (mut next, mut any, mut y) = ([0; H], 0, 0);
        while y < H {
            next[y] = reached(&ring, y) & unseen[y];
            unseen[y] ^= next[y];
            any |= next[y];
            y += 1;
        }
        if any == 0 {
            return None;
        }
        y = 0;
        while y < H {
            ring[y + 2] = next[y];
            if let Some(rings) = &mut rings {
                rings[ring_set(moves)][y] |= next[y];
            }
            y += 1;
        }
    }
}

/// The squares of row `y` that are one move from the ring, whose own row `y` is at `y + 2`.
#[inline(always)]
const fn reached(ring: &[u32; MAX_ROWS + 4], y: usize) -> u32 {
    leap(ring[y + 1] | ring[y + 3], ring[y] | ring[y + 4])
}
