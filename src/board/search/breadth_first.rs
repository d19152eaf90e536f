//! Fills a whole field by breadth-first search, in as many instalments as the caller likes.
//!
//! The squares at one distance from the goals are a *ring*. The search takes each square off the
//! current ring, stores its distance, and pushes its new neighbours onto the next ring.

use super::lists::Lists;
use crate::board::Piece;
use crate::tuning::IS_LARGE_CORE;

/// Where a search stands between two instalments.
#[derive(Clone, Copy)]
pub(super) struct Frontier {
    ring: u32,
    next_ring: u32,
    /// The distance of the squares on `ring`.
    pub(super) moves: u32,
    /// Whether there are so few walls that a large core can predict the search's branches.
    is_open: bool,
}

impl<const N: usize> Lists<'_, N> {
    pub(super) const fn begin(&mut self, mut goals: &[(usize, usize)]) -> Frontier {
        let is_open = self.clear() as usize <= self.size.squares() / 128 || !IS_LARGE_CORE;
        let (mut lists, mut ring) = (self.with(Self::HIGHEST_CEILING, false), Self::END);
        while let &[goal, ref others @ ..] = goals {
            lists.push(&mut ring, goal);
            goals = others;
        }
        Frontier { ring, next_ring: Self::END, moves: 0, is_open }
    }

    /// Stores the distances of up to `squares` squares, and returns whether any are left.
    #[inline(always)]
    pub(super) const fn resume(
        &mut self,
        frontier: &mut Frontier,
        piece: Piece,
        squares: usize,
    ) -> bool {
        match (Self::has_fast_path(piece), IS_LARGE_CORE && !frontier.is_open) {
            (true, true) => self.settle::<true, true>(frontier, piece, squares),
            (true, false) => self.settle::<true, false>(frontier, piece, squares),
            (false, true) => self.settle::<false, true>(frontier, piece, squares),
            (false, false) => self.settle::<false, false>(frontier, piece, squares),
        }
    }

    /// The compiler makes one copy of this loop for each choice of its two flags. `FAST` selects
    /// the knight's unrolled moves, and `BRANCHLESS` the form of push that suits a maze.
    const fn settle<const FAST: bool, const BRANCHLESS: bool>(
        &mut self,
        frontier: &mut Frontier,
        piece: Piece,
        mut squares: usize,
    ) -> bool {
        let mut lists = self.with(Self::HIGHEST_CEILING, BRANCHLESS);
        let Frontier { mut ring, mut next_ring, mut moves, is_open } = *frontier;
        let buffer = &mut None;
        let offsets = piece.offsets(buffer);
        loop {
            if ring == Self::END {
                if next_ring == Self::END {
                    break;
                }
                (ring, next_ring, moves) = (next_ring, Self::END, moves + 1);
            }
            if squares == 0 {
                break;
            }
            squares -= 1;
            let link = ring;
            ring = lists.replace(link, moves);
            lists.reach::<FAST>(&mut next_ring, link, (offsets, piece.is_horse()), None);
        }
        *frontier = Frontier { ring, next_ring, moves, is_open };
        ring != Self::END
    }
}
