//! Distances on a bounded board, by BFS that tries every pair of squares.

use std::collections::VecDeque;

use super::{KNIGHT, is_leap};

#[derive(Clone, Debug)]
pub(crate) struct Maze {
    pub(crate) width: usize,
    pub(crate) free: Vec<bool>,
    pub(crate) leaps: Vec<(u32, u32)>,
}

impl Maze {
    pub(crate) fn open(width: usize, height: usize, leaps: &[(u32, u32)]) -> Self {
        Self { width, free: vec![true; width * height], leaps: leaps.into() }
    }

    pub(crate) fn drawn(rows: &[&str], leaps: &[(u32, u32)]) -> Self {
        let free = rows.concat().chars().map(|square| square == '.').collect();
        Self { width: rows[0].len(), free, leaps: leaps.into() }
    }

    /// A chessboard with a knight on `from`, whose own bit of `blocked` does not count.
    pub(crate) fn chess(from: usize, blocked: u64) -> Self {
        let free = (0..64).map(|index| index == from || blocked >> index & 1 == 0).collect();
        Self { width: 8, free, leaps: KNIGHT.into() }
    }

    pub(crate) fn square(&self, index: usize) -> (usize, usize) {
        (index % self.width, index / self.width)
    }

    fn is_move(&self, from: usize, to: usize) -> bool {
        self.free[to] && is_leap(&self.leaps, self.square(from), self.square(to))
    }

    /// The fewest moves from `from` to each square.
    pub(crate) fn moves_from(&self, from: usize) -> Vec<Option<u32>> {
        let mut moves = vec![None; self.free.len()];
        let mut queue = VecDeque::new();
        if self.free.get(from) == Some(&true) {
            moves[from] = Some(0);
            queue.push_back(from);
        }
        while let Some(at) = queue.pop_front() {
            for to in 0..moves.len() {
                if moves[to].is_none() && self.is_move(at, to) {
                    moves[to] = moves[at].map(|count| count + 1);
                    queue.push_back(to);
                }
            }
        }
        moves
    }

    /// Whether `route` leads from `from` to `to` by legal leaps onto free squares.
    pub(crate) fn is_route(&self, from: usize, route: &[usize], to: usize) -> bool {
        route.iter().try_fold(from, |at, &next| self.is_move(at, next).then_some(next)) == Some(to)
    }
}
