//! Distances on a bounded board: by plain BFS, and by relaxation.

use std::collections::VecDeque;

use super::{KNIGHT, is_leap};

#[derive(Clone, Debug)]
pub(crate) enum Gait {
    Leaps(Vec<(u32, u32)>),
    Horse,
    Exact(Vec<(i32, i32)>),
}

#[derive(Clone, Debug)]
pub(crate) struct Maze {
    pub(crate) width: usize,
    pub(crate) free: Vec<bool>,
    pub(crate) gait: Gait,
}

impl Maze {
    pub(crate) fn open(width: usize, height: usize, leaps: &[(u32, u32)]) -> Self {
        Self { width, free: vec![true; width * height], gait: Gait::Leaps(leaps.into()) }
    }

    /// Only `#` is blocked.
    pub(crate) fn drawn(rows: &[&str], leaps: &[(u32, u32)]) -> Self {
        let free = rows.concat().chars().map(|square| square != '#').collect();
        Self { free, ..Self::open(rows[0].len(), 0, leaps) }
    }

    /// A chessboard with a knight on `from`, whose own bit of `blocked` does not count.
    pub(crate) fn chess(from: usize, blocked: u64) -> Self {
        let free = (0..64).map(|index| index == from || blocked >> index & 1 == 0).collect();
        Self { free, ..Self::open(8, 8, KNIGHT) }
    }

    pub(crate) fn height(&self) -> usize {
        self.free.len() / self.width
    }

    pub(crate) fn index(&self, (x, y): (usize, usize)) -> usize {
        assert!(x < self.width && y < self.height(), "({x}, {y}) is off the board");
        y * self.width + x
    }

    pub(crate) fn square(&self, index: usize) -> (usize, usize) {
        (index % self.width, index / self.width)
    }

    fn is_move(&self, from: usize, to: usize) -> bool {
        let (a, b) = (self.square(from), self.square(to));
        let gap = |from, to| i32::try_from(to).unwrap() - i32::try_from(from).unwrap();
        self.free[to]
            && match &self.gait {
                Gait::Leaps(leaps) => is_leap(leaps, a, b),
                Gait::Exact(moves) => moves.contains(&(gap(a.0, b.0), gap(a.1, b.1))),
                Gait::Horse if a.0.abs_diff(b.0) == 2 => {
                    is_leap(KNIGHT, a, b) && self.free[self.index((a.0.midpoint(b.0), a.1))]
                }
                Gait::Horse => {
                    is_leap(KNIGHT, a, b) && self.free[self.index((a.0, a.1.midpoint(b.1)))]
                }
            }
    }

    /// Each (dx, dy) that the piece has, whatever is in its way.
    fn offsets(&self) -> Vec<(isize, isize)> {
        let reflections = |leaps: &[(u32, u32)]| {
            let signed = |side| isize::try_from(side).unwrap();
            let turned = leaps.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
            let turned = turned.map(|(a, b)| (signed(a), signed(b)));
            turned.flat_map(|(a, b)| [(a, b), (-a, b), (a, -b), (-a, -b)]).collect()
        };
        match &self.gait {
            Gait::Leaps(leaps) => reflections(leaps),
            Gait::Horse => reflections(KNIGHT),
            Gait::Exact(moves) => moves.iter().map(|&(a, b)| (a as isize, b as isize)).collect(),
        }
    }

    /// The squares that one of `offsets` leads to.
    fn successors(&self, from: usize, offsets: &[(isize, isize)]) -> Vec<usize> {
        let ((x, y), height) = (self.square(from), self.height());
        let mut successors = Vec::new();
        for &(dx, dy) in offsets {
            // A square past a low edge wraps around, and so is past the high one.
            let (x, y) = (x.wrapping_add_signed(dx), y.wrapping_add_signed(dy));
            if x < self.width && y < height && self.is_move(from, y * self.width + x) {
                successors.push(y * self.width + x);
            }
        }
        successors
    }

    /// The fewest moves from each square to the nearest of `goals`: forward moves are relaxed
    /// until nothing changes.
    pub(crate) fn moves_to(&self, goals: &[(usize, usize)]) -> Vec<Option<u32>> {
        self.relax(&self.all_successors(), goals)
    }

    /// [`moves_to`](Self::moves_to) for each square in turn.
    pub(crate) fn all_moves_to(&self) -> impl Iterator<Item = Vec<Option<u32>>> {
        let successors = self.all_successors();
        (0..self.free.len()).map(move |to| self.relax(&successors, &[self.square(to)]))
    }

    fn all_successors(&self) -> Vec<Vec<usize>> {
        let offsets = self.offsets();
        (0..self.free.len()).map(|from| self.successors(from, &offsets)).collect()
    }

    fn relax(&self, successors: &[Vec<usize>], goals: &[(usize, usize)]) -> Vec<Option<u32>> {
        let mut free: Vec<_> = (0..self.free.len()).filter(|&index| self.free[index]).collect();
        let is_goal = |index| self.free[index] && goals.contains(&self.square(index));
        let mut moves: Vec<_> =
            (0..self.free.len()).map(|index| is_goal(index).then_some(0)).collect();
        loop {
            let before = moves.clone();
            for &from in &free {
                let by_way_of = successors[from].iter().filter_map(|&to| Some(moves[to]? + 1));
                moves[from] = by_way_of.chain(moves[from]).min();
            }
            if moves == before {
                return moves;
            }
            free.reverse();
        }
    }

    /// The fewest moves from `from` to each square.
    pub(crate) fn moves_from(&self, from: usize) -> Vec<Option<u32>> {
        let mut moves = vec![None; self.free.len()];
        let mut queue = VecDeque::new();
        if self.free.get(from) == Some(&true) {
            moves[from] = Some(0);
            queue.push_back(from);
        }
        let offsets = self.offsets();
        while let Some(at) = queue.pop_front() {
            for to in self.successors(at, &offsets) {
                if moves[to].is_none() {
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
