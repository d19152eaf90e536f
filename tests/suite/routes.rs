//! `leaps`, and routes around squares blocked at run time.

use knight_tables::board::{self, ChessRoute};
use knight_tables::distance::{self, Leaps};
use proptest::prelude::*;

use crate::oracle::board::Maze;
use crate::oracle::distance::{LEAPS, by_bfs, by_formula};
use crate::{checks, property};

#[test]
fn leaps_reach_every_near_square_in_the_fewest_moves() {
    let moves = by_bfs(60);
    for x in -60..=60 {
        for y in -60..=60 {
            let route = checks::walk(distance::leaps(x, y), Leaps::remaining);
            assert!(route.iter().all(|leap| LEAPS.contains(leap)), "({x}, {y}): {route:?}");
            assert_eq!(
                route.iter().fold((0, 0), |at, leap| (at.0 + leap.0, at.1 + leap.1)),
                (x, y)
            );
            assert_eq!(route.len(), moves(x, y) as usize, "({x}, {y})");
        }
    }
}

/// Checks the length and a route from one square to every other.
fn check_avoiding(from: usize, blocked: u64) {
    let maze = Maze::chess(from, blocked);
    for (to, moves) in maze.moves_from(from).into_iter().enumerate() {
        let route = board::route_avoiding(from, to, blocked);
        assert_eq!(board::min_moves_avoiding(from, to, blocked), moves, "{from} to {to}");
        assert_eq!(route.as_ref().map(ChessRoute::remaining), moves, "{from} to {to}");
        if let Some(route) = route {
            let squares = checks::walk(route, ChessRoute::remaining);
            assert!(maze.is_route(from, &squares, to), "{from} to {to}: {squares:?}");
        }
    }
}

proptest! {
    #![proptest_config(property::seeded(1000))]

    #[test]
    fn each_leap_of_a_far_route_saves_a_move((x, y) in property::square()) {
        let mut route = distance::leaps(x, y);
        let mut left = (i64::from(x), i64::from(y));
        for _ in 0..100 {
            prop_assert_eq!(route.remaining(), by_formula(left.0, left.1));
            let Some((dx, dy)) = route.step() else { break };
            prop_assert!(LEAPS.contains(&(dx, dy)));
            left = (left.0 - i64::from(dx), left.1 - i64::from(dy));
        }
    }

    #[test]
    fn routes_avoid_pieces_at_every_density(from in 0..64_usize, [a, b, c] in any::<[u64; 3]>()) {
        for blocked in [a & b & c, a & b, a, a | (b & c)] {
            check_avoiding(from, blocked);
        }
    }
}

#[test]
fn empty_and_full_boards() {
    for from in 0..64 {
        check_avoiding(from, 0);
        check_avoiding(from, u64::MAX);
        assert_eq!(board::min_moves_avoiding(from, from, u64::MAX), Some(0));
    }
}

#[test]
fn a_walled_in_square_has_no_way_in_or_out() {
    let (a1, h8, walls) = (0, 63, 1 << 10 | 1 << 17);
    assert_eq!(board::min_moves_avoiding(a1, h8, walls), None);
    assert_eq!(board::min_moves_avoiding(h8, a1, walls), None);
    assert!(board::route_avoiding(h8, a1, walls).is_none());
}

#[test]
fn indices_off_the_board_have_no_route() {
    for off in [64, 65, 128, 256, usize::MAX] {
        for (from, to) in [(0, off), (off, 0), (off, off)] {
            assert_eq!(board::min_moves_avoiding(from, to, 0), None);
            assert!(board::route_avoiding(from, to, 0).is_none());
        }
    }
}

#[test]
fn routes_can_be_walked_in_a_const() {
    macro_rules! assert_const_walk {
        ($route:expr, $placeholder:expr) => {
            let steps = const {
                let (mut route, mut index) = ($route, 0);
                let mut steps = [$placeholder; $route.remaining() as usize];
                while let Some(step) = route.step() {
                    steps[index] = step;
                    index += 1;
                }
                steps
            };
            assert_eq!(steps.to_vec(), $route.collect::<Vec<_>>());
            assert_eq!(steps.len(), 6);
        };
    }
    assert_const_walk!(distance::leaps(-7, 7), (0, 0));
    assert_const_walk!(board::CHESS.route((0, 0), (7, 7)).unwrap(), (0, 0));
    assert_const_walk!(board::route_avoiding(0, 63, 1 << 10).unwrap(), 0);
    assert_const_walk!(board::route_through((0, 0), (7, 7), &[0xff; 8], 8).unwrap(), (0, 0));
}
