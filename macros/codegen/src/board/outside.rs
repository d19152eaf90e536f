//! The *outside* of a level: every free square that steps along the axes can join to the edge.
//!
//! A Sokoban level is a walled room with spaces around it. A piece that steps never reaches those,
//! but a leaper jumps the wall, so `outside` must say whether they belong to the level.

use crate::characters::PLAIN_FLOOR;
use crate::error::Problem;
use crate::piece::FittedPiece;
use crate::{BoardSpec, Error, Map, field};

impl BoardSpec {
    /// Fails as a field with these goals would, if the map needs `outside`. It is for a program
    /// that searches a map that [`read`](Self::read) gave.
    #[doc(hidden)]
    pub fn check_outside(&self, map: &Map, goals: &[(usize, usize)]) -> Result<(), Error> {
        let goals: Vec<_> = goals.iter().filter_map(|&goal| map.index(goal).ok()).collect();
        let piece = self.moves.fit(map.width, map.height)?;
        self.check_short_cuts(map, &piece, &goals).map_err(|error| self.locate(error))
    }

    /// Fails if `outside` is not stated, and would change some distance to `goals` in a room.
    pub(crate) fn check_short_cuts(
        &self,
        map: &Map,
        piece: &FittedPiece,
        goals: &[usize],
    ) -> Result<(), Error> {
        let Some((closed, room)) = self.unstated_room(map, goals) else { return Ok(()) };
        let [open, closed] = [map, &closed].map(|map| field::distances(map, piece, goals));
        if (0..room.len()).any(|at| room[at] && open[at] != closed[at]) {
            return Err(Error::new("map", Problem::OutsideNotStated));
        }
        Ok(())
    }

    /// [`room`], if spaces are free and `outside` is not stated.
    pub(super) fn unstated_room(&self, map: &Map, goals: &[usize]) -> Option<(Map, Vec<bool>)> {
        let is_unstated = self.format.outside_blocked.is_none() && self.format.floor.contains(' ');
        is_unstated.then(|| room(map, goals))?
    }

    /// Blocks the outside, if `outside` says so.
    pub(crate) fn enclose(&self, mut map: Map) -> Result<Map, Error> {
        if self.format.outside_blocked == Some(true) {
            map.free = enclosed(&map);
            if !map.free.contains(&true) {
                return Err(Error::new("outside_blocked", Problem::WallNotClosed("free square")));
            }
        }
        Ok(map)
    }
}

/// If the map is a walled room with only blanks outside, this returns the map with its outside
/// blocked, and which squares are in the room. Every goal and every other free character must be
/// there. If the map has none, every enclosed square must be.
fn room(map: &Map, goals: &[usize]) -> Option<(Map, Vec<bool>)> {
    let closed = Map { free: enclosed(map), ..map.clone() };
    let is_drawn =
        |&at: &usize| !map.symbols[at].is_some_and(|symbol| PLAIN_FLOOR.contains(&symbol));
    let drawn = (0..map.free.len()).filter(|&at| map.free[at]).filter(is_drawn);
    let mut inside: Vec<_> = drawn.chain(goals.iter().copied()).collect();
    if inside.is_empty() {
        inside.extend((0..map.free.len()).filter(|&at| closed.free[at]));
    }
    let room = fill(&closed, vec![*inside.first()?]);
    (closed.free != map.free && inside.iter().all(|&at| room[at])).then_some((closed, room))
}

/// Which squares are free, and not outside.
fn enclosed(map: &Map) -> Vec<bool> {
    let is_on_the_edge = |&at: &usize| {
        let (x, y) = map.square(at);
        x == 0 || y == 0 || x + 1 == map.width || y + 1 == map.height
    };
    let outside = fill(map, (0..map.free.len()).filter(is_on_the_edge).collect());
    map.free.iter().zip(outside).map(|(&free, outside)| free && !outside).collect()
}

/// Which free squares can be reached from those at the indices of `pending`, by steps along the
/// axes.
fn fill(map: &Map, mut pending: Vec<usize>) -> Vec<bool> {
    let mut reached = vec![false; map.free.len()];
    while let Some(at) = pending.pop() {
        if map.free[at] && !std::mem::replace(&mut reached[at], true) {
            let (x, y) = map.square(at);
            let steps = [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))];
            pending.extend(steps.into_iter().filter_map(|square| map.index(square).ok()));
        }
    }
    reached
}
