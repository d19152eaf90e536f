//! Distances and routes on a chessboard.

use std::sync::LazyLock;

use fastrand::Rng;
use knight_tables::board::{self, CHESS};
use knight_tables::{BoardTable, board_table};

use crate::race::{Course, MANY, race};

pub(crate) const LEAPS: [(i32, i32); 8] =
    [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)];

const USER: BoardTable = board_table! { width: 8, height: 8 };

static LAZY: LazyLock<[[u8; 64]; 64]> = LazyLock::new(all_pairs);

fn ours((from, to): (u8, u8)) -> u32 {
    CHESS.min_moves_by_index(from.into(), to.into()).unwrap()
}

race! {
    chess on Course::new(MANY, |random| (random.u8(..64), random.u8(..64)), ours);
    ours: ours,
    ours_user_table: |(from, to)| USER.min_moves_by_index(from.into(), to.into()).unwrap(),
    plain_array: plain_array(),
    lazy_lock: |(from, to)| LAZY[usize::from(from)][usize::from(to)].into(),
}

race! {
    around_16_pieces on Course::new(MANY, position, walk_route);
    ours_route: walk_route,
    ours_min_moves: |(from, to, blocked)| {
        board::min_moves_avoiding(from.into(), to.into(), blocked).unwrap_or(NO_ROUTE)
    },
    pathfinding_bfs: pathfinding_bfs,
}

const NO_ROUTE: u32 = 64;

fn all_pairs() -> [[u8; 64]; 64] {
    let moves = |from, to| CHESS.min_moves_by_index(from, to).unwrap().try_into().unwrap();
    std::array::from_fn(|from| std::array::from_fn(|to| moves(from, to)))
}

fn plain_array() -> impl Fn((u8, u8)) -> u32 + Copy {
    let moves: &[[u8; 64]; 64] = Box::leak(Box::new(all_pairs()));
    |(from, to)| moves[usize::from(from)][usize::from(to)].into()
}

/// Two squares, and 16 pieces on others.
fn position(random: &mut Rng) -> (u8, u8, u64) {
    let mut squares: Vec<u8> = (0..64).collect();
    random.shuffle(&mut squares);
    (squares[0], squares[1], squares[2..18].iter().map(|square| 1 << square).sum())
}

/// The length of a route, counted by visiting each of its squares.
fn walk_route((from, to, blocked): (u8, u8, u64)) -> u32 {
    let route = board::route_avoiding(from.into(), to.into(), blocked);
    route.map_or(NO_ROUTE, |route| route.map(std::hint::black_box).fold(0, |len, _| len + 1))
}

fn pathfinding_bfs((from, to, blocked): (u8, u8, u64)) -> u32 {
    let moves = |&at: &i32| {
        let squares = LEAPS.into_iter().map(move |(dx, dy)| (at % 8 + dx, at / 8 + dy));
        let on_board = squares.filter(|(x, y)| (0..8).contains(x) && (0..8).contains(y));
        on_board.map(|(x, y)| 8 * y + x).filter(|next| blocked >> next & 1 == 0)
    };
    let route = pathfinding::prelude::bfs(&from.into(), moves, |&at| at == to.into());
    route.map_or(NO_ROUTE, |route| u32::try_from(route.len() - 1).unwrap())
}
