//! The search for a small core, or a tall board. Each round visits only the rows within two of the
//! last ring, so a long corridor stays cheap.
//!
//! It keeps one set, of all the squares that it has seen, and leaps from all of them. That finds
//! the same new squares as leaping from the last ring would, and saves an array.

use super::{Arrival, RingSets, Square, leap, set_for_mut};

/// `from` and `to` must be different squares on the board, and `to` must be free. `columns` has a
/// bit for each column of the board.
#[inline(always)]
pub(super) const fn search<const H: usize>(
    from: Square,
    to: Square,
    (free, columns): (&[u32; H], u32),
    mut rings: Option<&mut RingSets<H>>,
) -> Option<Arrival> {
    let (mut seen, mut moves) = ([0; H], 0);
    seen[to.1] = 1 << to.0;
    if let Some(rings) = &mut rings {
        rings[0][to.1] = 1 << to.0;
    }
    // The rows from `top` to `bottom` hold the last ring.
    let (mut top, mut bottom) = (to.1, to.1);
    while top < H {
        moves += 1;
        let (mut y, end) = (top.saturating_sub(2), if bottom + 3 < H { bottom + 3 } else { H });
        top = H;
        // The set is updated in place, so these two keep what the rows above held before.
        let (mut two_above, mut one_above) = (0, 0);
        while y < end {
            let rows = [two_above, one_above, row(&seen, y + 1), row(&seen, y + 2)];
            let reached = leap(rows[1] | rows[2], rows[0] | rows[3]);
            (two_above, one_above) = (one_above, seen[y]);
            let unseen = reached & !seen[y];
            if unseen != 0 {
                if y == from.1 && unseen >> from.0 & 1 == 1 {
                    return Some(Arrival { moves, rows });
                }
                let new = unseen & free[y] & columns;
                if new != 0 {
                    seen[y] |= new;
                    (top, bottom) = (if y < top { y } else { top }, y);
                    if let Some(rings) = &mut rings {
                        set_for_mut(rings, moves)[y] |= new;
                    }
                }
            }
            y += 1;
        }
    }
    None
}

#[inline(always)]
const fn row<const H: usize>(rows: &[u32; H], y: usize) -> u32 {
    if y < H { rows[y] } else { 0 }
}
