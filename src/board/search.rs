//! BFS with no memory but the field that it fills.
//!
//! A square's cell is idle from when the search reaches it until its turn comes. In that time it
//! holds the x and y of another square of the same ring, so each ring is a linked list.

#![expect(clippy::inline_always, reason = "the knight's search is a copy with its moves unrolled")]

use super::Piece;
use crate::cells::{Cells, all_ones};
use crate::moves;

/// Fills cells of `N` bytes with the moves to the nearest goal, and returns the most.
pub(super) fn fill<const N: usize>(
    cells: &mut [u8],
    (width, height): (u16, u16),
    piece: Piece,
    goals: &[(usize, usize)],
) -> u32 {
    for cell in cells.chunks_exact_mut(N) {
        let blocked = load::<N>(cell) == Search::<N>::BLOCKED;
        store::<N>(cell, Search::<N>::UNSEEN + u32::from(blocked));
    }
    let (width, height) = (width.into(), height.into());
    let mut search = Search::<N> { cells, width, height, ring: Search::<N>::END };
    for &(x, y) in goals {
        if let (Ok(x), Ok(y)) = (x.try_into(), y.try_into()) {
            search.reach((x, y));
        }
    }
    // The knight's own copy is worth its code where memory is plentiful.
    if usize::BITS == 64 && piece.has_knight_moves() && !piece.is_horse() {
        return search.spread(Search::gather_knights);
    }
    let room = &mut None;
    let offsets = piece.offsets(room);
    search.spread(|search, to| search.gather(to, offsets, piece.is_horse()))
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
    const BLOCKED: u32 = all_ones(N);
    const UNSEEN: u32 = Self::BLOCKED - 1;
    const END: u32 = Self::BLOCKED - 2;
    const HALF: usize = 4 * N;

    /// Settles each ring in turn, and gathers the next from the squares that can move onto it.
    #[inline(always)]
    fn spread(mut self, gather: impl Fn(&mut Self, (u32, u32))) -> u32 {
        let (mut link, mut moves) = (core::mem::replace(&mut self.ring, Self::END), 0);
        loop {
            let to = (link & all_ones(N / 2), link >> Self::HALF);
            let Some(cell) = self.cell(to) else {
                if self.ring == Self::END {
                    return moves;
                }
                (link, moves) = (core::mem::replace(&mut self.ring, Self::END), moves + 1);
                continue;
            };
            link = load::<N>(cell);
            store::<N>(cell, moves);
            gather(&mut self, to);
        }
    }

    /// Reaches each square from which a move leads to `to`.
    #[inline(always)]
    fn gather(&mut self, to: (u32, u32), offsets: &[(i32, i32)], horse: bool) {
        for &(dx, dy) in offsets {
            let from = shift(to, (dx.wrapping_neg(), dy.wrapping_neg()));
            let leg = shift(from, moves::leg_of((dx, dy)));
            if !horse || self.cell(leg).is_some_and(|leg| load::<N>(leg) != Self::BLOCKED) {
                self.reach(from);
            }
        }
    }

    /// The same for the knight. Two squares from every edge, each of its moves stays on the board,
    /// and adds a fixed amount to a square's index and to its link.
    #[inline(always)]
    #[expect(clippy::cast_possible_wrap, reason = "a side fits 16 bits")]
    fn gather_knights(&mut self, to: (u32, u32)) {
        let leaps = &moves::KNIGHT;
        if !self.has(shift(to, (-2, -2))) || !self.has(shift(to, (2, 2))) {
            return self.gather(to, leaps, false);
        }
        for &(dx, dy) in leaps {
            let index = self.index(to).wrapping_add_signed(dy * self.width as i32 + dx);
            self.push(index, Self::link(to).wrapping_add_signed((dy << Self::HALF) + dx));
        }
    }

    #[inline(always)]
    fn reach(&mut self, square: (u32, u32)) {
        if self.has(square) {
            self.push(self.index(square), Self::link(square));
        }
    }

    /// Puts a square on the ring, if it is unseen. It stores either way, since in a maze a branch
    /// here cannot be predicted.
    #[inline(always)]
    fn push(&mut self, index: u32, link: u32) {
        let ring = self.ring;
        let Some(cell) = self.cell_at(index) else { return };
        let old = load::<N>(cell);
        let (new, ring) = if old == Self::UNSEEN { (ring, link) } else { (old, ring) };
        store::<N>(cell, new);
        self.ring = ring;
    }

    #[inline(always)]
    fn has(&self, (x, y): (u32, u32)) -> bool {
        x < self.width && y < self.height
    }

    #[inline(always)]
    fn index(&self, (x, y): (u32, u32)) -> u32 {
        y * self.width + x
    }

    #[inline(always)]
    fn link((x, y): (u32, u32)) -> u32 {
        (y << Self::HALF) + x
    }

    #[inline(always)]
    fn cell(&mut self, square: (u32, u32)) -> Option<&mut [u8]> {
        if self.has(square) { self.cell_at(self.index(square)) } else { None }
    }

    #[inline(always)]
    fn cell_at(&mut self, index: u32) -> Option<&mut [u8]> {
        let start = index as usize * N;
        self.cells.get_mut(start..start + N)
    }
}

/// Past the low edges it wraps, to a square that is off the board as well.
#[inline]
fn shift((x, y): (u32, u32), (dx, dy): (i32, i32)) -> (u32, u32) {
    (x.wrapping_add_signed(dx), y.wrapping_add_signed(dy))
}

#[inline]
fn load<const N: usize>(cell: &[u8]) -> u32 {
    Cells { bytes: cell, cell_bytes: N }.get(0).unwrap_or(0)
}

#[inline]
fn store<const N: usize>(cell: &mut [u8], value: u32) {
    if let (Some(cell), Some(bytes)) =
        (cell.first_chunk_mut::<N>(), value.to_le_bytes().first_chunk())
    {
        *cell = *bytes;
    }
}
