//! The *outside* of a level: every free square that steps along the axes can join to the edge.
//!
//! A Sokoban level is a walled room with plain floor around it. A piece that steps never reaches
//! that floor, but a leaper jumps the wall, so `outside` must say whether it belongs to the level.

use crate::characters::PLAIN_FLOOR;
use crate::error::Problem;
use crate::map::Cell;
use crate::{Error, Map};

/// The setting `outside`.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Outside {
    NotStated,
    Blocked,
    Free,
}

impl Outside {
    /// Blocks the outside, if the setting says so.
    pub(crate) fn apply(self, mut map: Map) -> Result<Map, Error> {
        if self == Self::Blocked {
            map.free = enclosed(&map);
            if !map.free.contains(&true) {
                return Err(Error::new("outside_blocked", Problem::WallNotClosed("free square")));
            }
        }
        Ok(map)
    }

    /// Fails if the setting is required, and is not stated. It is required if the map has a
    /// [`room`], and blocking the outside would change a distance there.
    ///
    /// `distances` solves the caller's table on a map, and returns its values for the squares of a
    /// room. Those squares, and `goals`, are indices.
    pub(crate) fn check(
        self,
        map: &Map,
        goals: &[usize],
        distances: impl Fn(&Map, &[usize]) -> Vec<u32>,
    ) -> Result<(), Error> {
        if self != Self::NotStated || !(0..map.free.len()).any(|at| is_plain_floor(map, at)) {
            return Ok(());
        }
        let closed = Map { free: enclosed(map), ..map.clone() };
        if closed.free == map.free {
            return Ok(());
        }
        match room(&closed, &landmarks(map, &closed, goals)) {
            Some(room) if distances(map, &room) != distances(&closed, &room) => {
                Err(Error::new("map", Problem::OutsideNotStated))
            }
            _ => Ok(()),
        }
    }
}

fn is_plain_floor(map: &Map, at: usize) -> bool {
    map.free[at]
        && match map.cells.get(at) {
            Some(Cell::Character(symbol)) => PLAIN_FLOOR.contains(symbol),
            Some(Cell::Blank) => true,
            Some(Cell::Word) | None => false,
        }
}

/// Which squares show where the level is played: the goals, and every free square that is not plain
/// floor. On a map that has none, every enclosed square does.
fn landmarks(map: &Map, closed: &Map, goals: &[usize]) -> Vec<bool> {
    let is_drawn = |at| map.free[at] && !is_plain_floor(map, at);
    let mut landmarks: Vec<_> = (0..map.free.len()).map(is_drawn).collect();
    for &goal in goals {
        landmarks[goal] = true;
    }
    if landmarks.contains(&true) { landmarks } else { closed.free.clone() }
}

/// The squares of the enclosed region that has more than half of the `landmarks`, if one does. The
/// others may be ornaments, such as a box that stands outside the wall.
fn room(closed: &Map, landmarks: &[bool]) -> Option<Vec<usize>> {
    let starts: Vec<_> = (0..landmarks.len()).filter(|&at| landmarks[at]).collect();
    let mut unvisited = closed.free.clone();
    let mut regions = starts.iter().map(|&start| flood(closed, vec![start], &mut unvisited));
    regions.find(|region| 2 * region.iter().filter(|&&at| landmarks[at]).count() > starts.len())
}

/// Which squares are free, and not outside.
fn enclosed(map: &Map) -> Vec<bool> {
    let is_on_the_edge = |&at: &usize| {
        let (x, y) = map.square(at);
        x == 0 || y == 0 || x + 1 == map.width || y + 1 == map.height
    };
    let mut unvisited = map.free.clone();
    flood(map, (0..map.free.len()).filter(is_on_the_edge).collect(), &mut unvisited);
    unvisited
}

/// Visits all the `unvisited` squares that steps along the axes can reach from those in `pending`,
/// and returns them.
fn flood(map: &Map, mut pending: Vec<usize>, unvisited: &mut [bool]) -> Vec<usize> {
    let mut region = Vec::new();
    while let Some(at) = pending.pop() {
        if std::mem::take(&mut unvisited[at]) {
            region.push(at);
            let (x, y) = map.square(at);
            let steps = [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))];
            pending.extend(steps.into_iter().filter_map(|square| map.index(square).ok()));
        }
    }
    region
}
