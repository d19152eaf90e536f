//! The *outside* of a level: every free square that steps along the axes can join to the edge.
//!
//! A Sokoban level is a walled room with spaces around it. A piece that steps never reaches those,
//! but a leaper jumps the wall, so `outside` must say whether they belong to the level.

use crate::Map;
use crate::error::Problem;

/// The characters with which packs of levels draw a plain floor.
const BLANKS: [char; 3] = [' ', '-', '_'];

/// Blocks the outside.
pub(super) fn block(map: &mut Map) -> Result<(), Problem> {
    map.free = enclosed(map);
    if map.free.contains(&true) { Ok(()) } else { Err(Problem::WallNotClosed("free square")) }
}

/// If the map is a walled room with only blanks outside, this returns the map with its outside
/// blocked, and which squares are in the room. Every goal and every other free character must be
/// there. If the map has none, every enclosed square must be.
pub(super) fn room(map: &Map, goals: &[usize]) -> Option<(Map, Vec<bool>)> {
    let closed = Map { free: enclosed(map), ..map.clone() };
    let is_drawn = |&at: &usize| !map.symbols[at].is_some_and(|symbol| BLANKS.contains(&symbol));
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
