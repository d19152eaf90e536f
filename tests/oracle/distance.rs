//! Distances on a board without edges, by plain BFS and by a formula in wide integers.

use std::collections::VecDeque;

pub(crate) const LEAPS: [(i32, i32); 8] = reflections(1, 2);

pub(crate) const fn reflections(a: i32, b: i32) -> [(i32, i32); 8] {
    [(a, b), (b, a), (-a, b), (-b, a), (a, -b), (b, -a), (-a, -b), (-b, -a)]
}

/// The knight's distance to any square within `radius`.
pub(crate) fn by_bfs(radius: i32) -> impl Fn(i32, i32) -> u32 {
    let moves = leaper_by_bfs(1, 2, radius);
    move |x, y| moves(x, y).unwrap()
}

/// The same for the (`a`, `b`)-leaper, with mirror images sharing a cell. Leaps can be put in an
/// order that stays near the straight line, so a margin of a few leaps hides no route.
pub(crate) fn leaper_by_bfs(a: i32, b: i32, radius: i32) -> impl Fn(i32, i32) -> Option<u32> {
    let edge = (radius + 5 * b).unsigned_abs() as usize;
    let index = move |x: i32, y: i32| {
        let (x, y) = (x.unsigned_abs() as usize, y.unsigned_abs() as usize);
        if x > y { x * (edge + 1) + y } else { y * (edge + 1) + x }
    };
    let mut moves = vec![None; (edge + 1) * (edge + 1)];
    let mut queue = VecDeque::from([(0, 0, 0)]);
    moves[0] = Some(0);
    let leaps = reflections(a, b);
    while let Some((x, y, count)) = queue.pop_front() {
        for &(dx, dy) in &leaps {
            if let Some(cell @ None) = moves.get_mut(index(x + dx, y + dy)) {
                *cell = Some(count + 1);
                queue.push_back((x + dx, y + dy, count + 1));
            }
        }
    }
    move |x, y| moves[index(x, y)]
}

/// The distance to any square, by the two-case floor formula.
pub(crate) fn by_formula(x: i64, y: i64) -> u32 {
    let (x, y) = (x.abs().max(y.abs()), x.abs().min(y.abs()));
    let lead = x - y;
    let moves = match (x, y) {
        (1, 0) => 3,
        (2, 2) => 4,
        _ => lead - 2 * (lead - y).div_euclid(if y > lead { 3 } else { 4 }),
    };
    moves.try_into().unwrap()
}
