//! `min_moves_within` and `rings`.

use knight_tables::board::{min_moves_within, rings};

use crate::oracle;
use crate::oracle::{KNIGHT, board::Maze, distance::by_formula};

#[test]
fn known_distances() {
    for side in [5, 6, 100, u32::MAX as usize] {
        assert_eq!(min_moves_within((side, side), (0, 0), (1, 1)), Some(4));
    }
    assert_eq!(min_moves_within((4, 9), (0, 0), (3, 0)), Some(5));
    assert_eq!(min_moves_within((9, 3), (3, 1), (5, 1)), Some(4));
}

#[test]
fn every_board_to_12x12_and_strips_to_40() {
    let strips = (1..=6).flat_map(|short| (13..=40).map(move |long| (short, long)));
    let small = (1..=12).flat_map(|short| (short..=12).map(move |long| (short, long)));
    for (width, height) in oracle::some_of(small.chain(strips)) {
        let maze = Maze::open(width, height, KNIGHT);
        for (to, expected) in maze.all_moves_to().enumerate() {
            for (from, moves) in expected.into_iter().enumerate() {
                let (a, b) = (maze.square(from), maze.square(to));
                let turned = min_moves_within((height, width), (a.1, a.0), (b.1, b.0));
                let answers = [min_moves_within((width, height), a, b), turned];
                assert_eq!(answers, [moves; 2], "{a:?} to {b:?} on {width}x{height}");
            }
        }
    }
}

#[test]
fn the_longest_sides() {
    let (side, last) = (u32::MAX as usize, u32::MAX as usize - 1);
    let far = i64::from(u32::MAX - 1);
    assert_eq!(min_moves_within((side, side), (0, last), (last, 0)), Some(by_formula(far, far)));
    assert_eq!(min_moves_within((3, side), (1, 0), (1, last)), Some(by_formula(0, far)));
    assert_eq!(min_moves_within((side, 2), (0, 0), (last, 1)), Some(u32::MAX / 2));
    assert_eq!(min_moves_within((side, side), (last, last), (last - 1, last - 1)), Some(4));
    if let Some(past) = side.checked_add(1) {
        for size in [(past, 5), (5, past), (past, past), (usize::MAX, usize::MAX)] {
            assert_eq!(min_moves_within(size, (0, 0), (0, 0)), None);
        }
    }
}

#[test]
fn squares_off_the_board_have_no_route() {
    for off in [(5, 0), (0, 4), (usize::MAX, usize::MAX)] {
        for (from, to) in [((0, 0), off), (off, (0, 0)), (off, off)] {
            assert_eq!(min_moves_within((5, 4), from, to), None);
        }
    }
    assert_eq!(min_moves_within((0, 0), (0, 0), (0, 0)), None);
}

#[test]
fn rings_hold_the_squares_at_each_distance() {
    let random = &mut fastrand::Rng::with_seed(1);
    let mut bits = |halvings| (0..halvings).fold(u64::MAX, |bits, _| bits & random.u64(..));
    let mut cases = vec![(0, 0), (u64::MAX, 0), (1, u64::MAX), (1 << 63, 0)];
    cases.extend((0..300).map(|case| (bits(3 + case % 3), bits(1 + case % 4))));
    for (from, blocked) in cases {
        let maze = Maze::chess(64, blocked & !from);
        let starts: Vec<_> =
            (0..64).filter(|at| from >> at & 1 == 1).map(|at| maze.square(at)).collect();
        let moves = maze.moves_to(&starts);
        let ring = |count| (0..64).filter(|&at| moves[at] == Some(count)).map(|at| 1 << at).sum();
        let expected: Vec<u64> = (0..64).map(ring).take_while(|&ring| ring != 0).collect();
        let mut found = rings(from, blocked);
        assert_eq!(
            found.by_ref().take(65).collect::<Vec<_>>(),
            expected,
            "{from:x} around {blocked:x}"
        );
        assert_eq!(found.step(), None);
    }
}
