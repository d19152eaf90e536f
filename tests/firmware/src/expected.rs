//! The host's answers, from the test oracles. None of them calls the library.

use std::sync::LazyLock;

use crate::oracle::dialer::{LOPSIDED, PHONE, Pad};
use crate::oracle::{KNIGHT, board::Maze, distance};

type Counter = Box<dyn Fn(u64) -> u32 + Send + Sync>;

fn narrow<T: TryFrom<i128>>(number: i128) -> T {
    number.try_into().unwrap_or_else(|_| panic!("{number} is out of range for its call"))
}

pub fn is(got: Option<u128>, expected: impl Into<Option<u32>>) -> bool {
    got == expected.into().map(u128::from)
}

pub fn moves(point: &[i128]) -> u32 {
    distance::by_formula(narrow(point[0]), narrow(point[1]))
}

pub fn count(len: i128) -> u32 {
    static COUNT: LazyLock<Counter> = LazyLock::new(|| Box::new(PHONE.by_power()));
    COUNT(narrow(len))
}

pub fn lopsided_count(len: i128) -> u32 {
    Pad { modulus: u32::MAX, ..LOPSIDED }.by_power()(narrow(len))
}

pub fn count_from(digit: i128, len: i128) -> Option<u32> {
    (digit <= 9).then(|| Pad { start: Some(&digit.to_string()), ..PHONE }.by_power()(narrow(len)))
}

pub fn exact_count(len: i128) -> Option<u128> {
    PHONE.exact(narrow(len))
}

/// The index of a chessboard's square, or one that is off the board.
pub fn index(square: &[i128]) -> i128 {
    if square[0] < 8 { square[1].min(8) * 8 + square[0] } else { 64 }
}

fn moves_in(maze: &Maze, from: i128, to: i128) -> Option<u32> {
    *maze.moves_from(narrow(from)).get(narrow::<usize>(to))?
}

pub fn in_maze(from: i128, to: i128) -> Option<u32> {
    moves_in(&Maze::drawn(&["..#..", ".....", "#...#"], KNIGHT), from, to)
}

pub fn on_chessboard(from: i128, to: i128, blocked: i128) -> Option<u32> {
    moves_in(&Maze::chess(narrow(from), narrow(blocked)), from, to)
}

/// Whether `digits`, each an index plus one in base 128, spell a shortest route.
pub fn is_route(digits: Option<u128>, from: i128, to: i128, blocked: i128) -> bool {
    let maze = Maze::chess(narrow(from), narrow(blocked));
    let moves = moves_in(&maze, from, to);
    let (Some(digits), Some(moves)) = (digits, moves) else {
        return digits.is_none() && moves.is_none();
    };
    let all = (0..18).rev().map(|place| (digits >> (7 * place)) as usize & 127);
    let route: Vec<_> = all.filter_map(|digit| digit.checked_sub(1)).collect();
    route.len() == moves as usize && maze.is_route(narrow(from), &route, narrow(to))
}
