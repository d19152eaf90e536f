//! BFS with no memory but the field that it fills.
//!
//! A square's cell is idle from when the search reaches it until its turn comes. In that time it
//! holds the x and y of another square of the same ring, so each ring is a linked list.

use super::Piece;
use crate::cells;

/// Fills cells of `N` bytes with the moves to the nearest goal, and returns the most.
pub(super) fn fill<const N: usize>(
    cells: &mut [u8],
    (width, height): (u16, u16),
    piece: Piece,
    goals: &[(usize, usize)],
) -> u32 {
    for cell in cells.chunks_exact_mut(N) {
        let blocked = load(cell) == Search::<N>::BLOCKED;
        store(cell, Search::<N>::UNSEEN | u32::from(blocked));
    }
    let (width, height) = (width.into(), height.into());
    let mut search = Search::<N> { cells, width, height, ring: Search::<N>::END };
    for &(x, y) in goals {
        if let (Ok(x), Ok(y)) = (x.try_into(), y.try_into()) {
            search.reach(x, y);
        }
    }
    let room = &mut [(0, 0); 8];
    let offsets = piece.offsets(room);
    let mut moves = 0;
    while search.settle_ring(moves, offsets, piece.horse) {
        moves += 1;
    }
    moves
}

struct Search<'a, const N: usize> {
    cells: &'a mut [u8],
    width: u32,
    height: u32,
    /// The link to the first square that is reached but not settled.
    ring: u32,
}

impl<const N: usize> Search<'_, N> {
    /// A link is y in the high half of a cell and x in the low. No square has the y of these three.
    const BLOCKED: u32 = cells::all_ones(N);
    const UNSEEN: u32 = Self::BLOCKED - 1;
    const END: u32 = Self::BLOCKED - 2;

    /// Writes `moves` to each square of the ring, and gathers the squares that can move to them.
    /// Returns whether there are any.
    #[inline]
    fn settle_ring(&mut self, moves: u32, offsets: &[(i32, i32)], horse: bool) -> bool {
        let mut link = core::mem::replace(&mut self.ring, Self::END);
        loop {
            let (x, y) = (link & cells::all_ones(N / 2), link >> (4 * N));
            let Some(cell) = self.cell(x, y) else { return self.ring != Self::END };
            link = load(cell);
            store(cell, moves);
            for &(dx, dy) in offsets {
                let from = (x.wrapping_sub(dx as u32), y.wrapping_sub(dy as u32));
                if horse {
                    let leg = self.cell(
                        from.0.wrapping_add_signed(dx / 2),
                        from.1.wrapping_add_signed(dy / 2),
                    );
                    if leg.is_none_or(|leg| load(leg) == Self::BLOCKED) {
                        continue;
                    }
                }
                self.reach(from.0, from.1);
            }
        }
    }

    /// Puts a square on the ring, if it is on the board and unseen.
    #[inline]
    fn reach(&mut self, x: u32, y: u32) {
        let ring = self.ring;
        let Some(cell) = self.cell(x, y) else { return };
        let old = load(cell);
        let unseen = u32::from(old == Self::UNSEEN).wrapping_neg();
        store(cell, old ^ (old ^ ring) & unseen);
        self.ring = ring ^ (ring ^ (y << (4 * N) | x)) & unseen;
    }

    #[inline]
    fn cell(&mut self, x: u32, y: u32) -> Option<&mut [u8]> {
        if x >= self.width || y >= self.height {
            return None;
        }
        let start = (y * self.width + x) as usize * N;
        self.cells.get_mut(start..start + N)
    }
}

#[inline]
fn load(cell: &[u8]) -> u32 {
    match *cell {
        [a, b] => u16::from_le_bytes([a, b]).into(),
        [a, b, c, d] => u32::from_le_bytes([a, b, c, d]),
        _ => 0,
    }
}

#[inline]
fn store(cell: &mut [u8], value: u32) {
    cell.copy_from_slice(&value.to_le_bytes()[..cell.len()]);
}
