//! Distances on a board without edges, by unfolded BFS and by a formula in wide integers.

use std::collections::VecDeque;

pub(crate) const LEAPS: [(i32, i32); 8] =
    [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)];

/// The distance to any square within `radius`.
pub(crate) fn by_bfs(radius: i32) -> impl Fn(i32, i32) -> u32 {
    let edge = radius + 10;
    let index = move |x, y| usize::try_from((x + edge) * (2 * edge + 1) + y + edge).unwrap();
    let mut moves = vec![None; index(edge, edge) + 1];
    let mut queue = VecDeque::from([(0, 0, 0)]);
    moves[index(0, 0)] = Some(0);
    while let Some((x, y, count)) = queue.pop_front() {
        for (x, y) in LEAPS.map(|(dx, dy)| (x + dx, y + dy)) {
            if x.abs() <= edge && y.abs() <= edge && moves[index(x, y)].is_none() {
                moves[index(x, y)] = Some(count + 1);
                queue.push_back((x, y, count + 1));
            }
        }
    }
    move |x, y| moves[index(x, y)].unwrap()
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
