//! A knight on rows of bits, against the oracle.

use std::collections::HashMap;

use knight_tables::board::{self, BitRoute};
use proptest::prelude::*;

use crate::oracle::{KNIGHT, board::Maze};
use crate::{checks, property};

type Square = (usize, usize);

/// Checks the length, a route and the next move from one square to every other.
fn check<const H: usize>(width: usize, free: &[u32; H], from: Square) {
    let mut maze = Maze::open(width, H, KNIGHT);
    maze.free = (0..width * H)
        .map(|index| maze.square(index))
        .map(|(x, y)| (x, y) == from || free[y] >> x & 1 == 1)
        .collect();
    // The distances from each square that is one move from the start.
    let near = (0..width * H).filter(|&next| maze.is_route(maze.index(from), &[next], next));
    let near: HashMap<_, _> =
        near.map(|next| (maze.square(next), maze.moves_to(&[maze.square(next)]))).collect();
    for (index, moves) in maze.moves_to(&[from]).into_iter().enumerate() {
        let to = maze.square(index);
        let route = board::route_through(from, to, free, width);
        assert_eq!(
            board::min_moves_through(from, to, free, width),
            moves,
            "{from:?} {to:?} {free:x?}"
        );
        assert_eq!(route.as_ref().map(BitRoute::remaining), moves, "{from:?} {to:?} {free:x?}");
        let next = board::next_move_through(from, to, free, width);
        let by_way_of_next = next.map(|next| near[&next][index].unwrap() + 1);
        assert_eq!(by_way_of_next, moves.filter(|&moves| moves > 0), "{from:?} {to:?} {free:x?}");
        if let Some(route) = route {
            let squares = checks::walk(route, BitRoute::remaining);
            let indices: Vec<_> = squares.iter().map(|&square| maze.index(square)).collect();
            assert!(maze.is_route(maze.index(from), &indices, index), "{squares:?} {free:x?}");
        }
    }
}

/// Every width, at densities from open to well past the point where the board falls apart. The bits
/// beyond the width are as random as the others.
fn check_height<const H: usize>(seed: u64) {
    let random = &mut fastrand::Rng::with_seed(seed);
    for width in 1..=32 {
        let walls = random.u8(..8);
        let mut row = || (0..32).map(|x| u32::from(random.u8(..10) >= walls) << x).sum();
        let free = [(); H].map(|()| row());
        check(width, &free, (random.usize(..width), random.usize(..H)));
    }
}

proptest! {
    #![proptest_config(property::seeded(8))]

    #[test]
    fn low_boards(seed: u64) {
        let heights = [check_height::<1>, check_height::<2>, check_height::<3>, check_height::<4>];
        for check in heights.into_iter().chain([check_height::<5>, check_height::<8>]) {
            check(seed);
        }
    }

    #[test]
    fn boards_of_16_rows(seed: u64) {
        check_height::<16>(seed);
    }
}

proptest! {
    #![proptest_config(property::seeded(2))]

    /// A 64-bit core changes its method after 32 rows.
    #[test]
    fn tall_boards(seed: u64) {
        check_height::<32>(seed);
        check_height::<33>(seed);
    }
}

#[test]
fn only_the_bit_of_the_start_is_ignored() {
    check(32, &[0; 8], (31, 7));
    let free = [0, 0b100];
    assert_eq!(board::min_moves_through((0, 0), (0, 0), &free, 32), Some(0));
    assert_eq!(board::min_moves_through((0, 0), (2, 1), &free, 32), Some(1));
    assert_eq!(board::min_moves_through((2, 1), (0, 0), &free, 32), None);
}

#[test]
fn squares_off_the_board_have_no_route() {
    let free = [u32::MAX; 4];
    for off in [(32, 0), (64, 1), (0, 4), (1 << 16, 1), (usize::MAX, 0), (0, usize::MAX)] {
        for (from, to) in [((2, 2), off), (off, (2, 2)), (off, off)] {
            assert_eq!(board::min_moves_through(from, to, &free, 32), None);
            assert!(board::route_through(from, to, &free, 32).is_none());
            assert_eq!(board::next_move_through(from, to, &free, 32), None);
        }
    }
    assert_eq!(board::min_moves_through((0, 0), (0, 0), &[], 1), None);
    assert!(board::route_through((0, 0), (0, 0), &[], 1).is_none());
}

#[test]
fn a_route_stays_within_the_width() {
    // On a 24x3 board, these walls leave (23, 0) no move.
    let free = [0, 1 << 21, 1 << 22].map(|walls: u32| !walls);
    let moves = |from, to, width| {
        let moves = board::min_moves_through(from, to, &free, width);
        assert_eq!(board::route_through(from, to, &free, width).map(|it| it.remaining()), moves);
        moves
    };
    assert_eq!([24, 26].map(|width| moves((23, 0), (23, 2), width)), [None, Some(2)]);
    assert_eq!([moves((0, 0), (2, 1), 2), moves((2, 1), (0, 0), 2)], [None; 2]);
    assert_eq!([0, 33, 64, usize::MAX].map(|width| moves((0, 0), (0, 0), width)), [None; 4]);
}

#[test]
fn a_route_may_be_longer_than_a_byte_can_count() {
    let (free, end) = ([0b11; 1001], (0, 1000));
    assert_eq!(board::min_moves_through((0, 0), end, &free, 32), Some(500));
    let route =
        checks::walk(board::route_through((0, 0), end, &free, 32).unwrap(), BitRoute::remaining);
    assert!(route.into_iter().eq((1..=500).map(|moves| (moves % 2, 2 * moves))));
}
