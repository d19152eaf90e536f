//! The run-time search. `consumers/random` also compares it with generated fields.

use std::collections::HashSet;

use knight_tables::board::{Grid, Piece, grid_bytes};
use knight_tables::{FieldTable, distance::Leaper, field_table};

use crate::checks;
use crate::oracle::board::{Gait, Maze};
use crate::oracle::{KING, KNIGHT};

#[test]
fn the_buffer_takes_two_bytes_a_square_or_four() {
    assert_eq!(grid_bytes(255, 255), 2 * 255 * 255);
    assert_eq!(
        [grid_bytes(256, 3), grid_bytes(3, 256), grid_bytes(65_535, 1)],
        [3072, 3072, 262_140]
    );
    assert_eq!(grid_bytes(65_535, 65_535), 65_535_usize.pow(2).checked_mul(4).unwrap_or(0));
    let huge = usize::MAX;
    for (width, height) in
        [(0, 5), (5, 0), (65_536, 1), (1, 65_536), (65_536, 65_536), (huge, 2), (huge, huge)]
    {
        assert_eq!(grid_bytes(width, height), 0);
        assert!(Grid::new(width, height, vec![0; 1 << 19]).is_none());
    }
    assert!(Grid::new(5, 4, [0; 39]).is_none() && Grid::new(5, 4, [0; 40]).is_some());
}

#[test]
fn a_grid_keeps_to_its_part_of_the_buffer() {
    let mut buffer = [7; 50];
    let mut grid = Grid::new(5, 4, &mut buffer[..]).unwrap();
    grid.set_blocked((5, 3), true);
    grid.set_blocked((0, usize::MAX), true);
    assert_eq!(format!("{grid:?}"), "Grid { width: 5, height: 4, .. }");
    let field = grid.search(Piece::KNIGHT, &[(0, 0)]);
    checks::field(field, &Maze::open(5, 4, KNIGHT), &[(0, 0)]);
    assert_eq!((field.size_bytes(), field.find('K')), (40, None));
    assert_eq!(buffer[40..], [7; 10]);
}

#[test]
fn a_king_comes_from_all_eight_sides() {
    let maze = Maze::open(3, 3, KING);
    checks::field(checks::grid(&maze).search(Piece::KING, &[(1, 1)]), &maze, &[(1, 1)]);
}

#[test]
fn a_field_lasts_until_a_square_changes() {
    let mut maze = Maze::drawn(&["....#", ".#...", "....."], KING);
    let mut grid = checks::grid(&maze);
    assert!(grid.field().is_none());
    grid.search(Piece::KING, &[(4, 2)]);
    for (square, blocked) in [((1, 1), true), ((0, 0), false), ((9, 9), false)] {
        grid.set_blocked(square, blocked);
        checks::field(grid.field().unwrap(), &maze, &[(4, 2)]);
    }
    for (square, blocked) in [((1, 1), false), ((3, 1), true)] {
        grid.set_blocked(square, blocked);
        assert!(grid.field().is_none() && grid.is_blocked(square) == blocked);
        let index = maze.index(square);
        maze.free[index] = !blocked;
        checks::field(grid.search(Piece::KING, &[(0, 0)]), &maze, &[(0, 0)]);
    }
}

#[test]
fn goals_that_are_blocked_repeated_or_off_the_board_are_ignored() {
    let maze = Maze::drawn(&["....#", ".#...", "....."], KNIGHT);
    let mut grid = checks::grid(&maze);
    let strays =
        [(1, 1), (5, 0), (0, 3), (256, 0), (usize::MAX / 2 + 1, 0), (usize::MAX, usize::MAX)];
    for goals in [&[][..], &strays, &[(2, 2), (1, 1), (2, 2), (0, 1)]] {
        checks::field(grid.search(Piece::KNIGHT, goals), &maze, goals);
    }
}

#[test]
fn any_list_of_moves_has_an_answer() {
    const LISTS: [&[(i32, i32)]; 4] = [
        &[],
        &[(0, 0)],
        &[(1, 0), (0, 0), (1, 0), (0, -1)],
        &[(i32::MIN, i32::MIN), (i32::MAX, 0), (65_537, 0), (0, -65_535), (256, 0), (0, 1)],
    ];
    let mut maze = Maze::open(4, 3, KNIGHT);
    let mut grid = checks::grid(&maze);
    for moves in LISTS {
        maze.gait = Gait::Exact(moves.into());
        checks::field(grid.search(Piece::from_moves(moves), &[(2, 1)]), &maze, &[(2, 1)]);
    }
    for (a, b) in [(0, 0), (1, 0), (1, 1), (2, 1), (u16::MAX, 1)] {
        maze.gait = Gait::Leaps(vec![(a.into(), b.into())]);
        checks::field(grid.search(Piece::leaper(a, b), &[(2, 1)]), &maze, &[(2, 1)]);
    }
}

#[test]
fn both_sides_of_the_four_byte_boundary() {
    let random = &mut fastrand::Rng::with_seed(1);
    for (width, height) in [(255, 5), (5, 255), (256, 5), (5, 256)] {
        let goals = [(width - 1, height - 1), (width - 2, height - 1), (0, 1)];
        for (piece, gait) in
            [(Piece::HORSE, Gait::Horse), (Piece::KNIGHT, Gait::Leaps(KNIGHT.into()))]
        {
            let free = (0..width * height).map(|_| random.u8(..10) > 0).collect();
            let maze = Maze { width, free, gait };
            checks::field(checks::grid(&maze).search(piece, &goals), &maze, &goals);
        }
    }
}

#[test]
fn the_far_corners_are_not_taken_for_marks() {
    for (width, height) in [(255, 255), (65_535, 1), (1, 65_535)] {
        let mut grid = Grid::new(width, height, vec![0; grid_bytes(width, height)]).unwrap();
        let field = grid.search(Piece::leaper(0, 1), &[(0, 0)]);
        for (x, y) in (0..width).flat_map(|x| (0..height).map(move |y| (x, y))) {
            assert_eq!(field.min_moves((x, y)), u32::try_from(x + y).ok());
        }
    }
}

#[test]
fn the_smallest_grids_with_four_byte_cells_fill_their_buffer() {
    for (width, height) in [(256, 1), (1, 256)] {
        let mut grid = Grid::new(width, height, [0; 1024]).unwrap();
        let field = grid.search(Piece::KING, &[(width - 1, height - 1)]);
        assert_eq!(field.min_moves((0, 0)), Some(255));
    }
}

#[test]
fn a_square_far_off_the_board_is_not_taken_for_one_on_it() {
    for (side, far) in [(8, 1 << 8), (256, 1 << 16)] {
        let mut grid = Grid::new(side, 8, vec![0; grid_bytes(side, 8)]).unwrap();
        for off in [(far + 2, 0), (2, (1 << 24) + 1), (usize::MAX, usize::MAX)] {
            assert!(grid.route(Piece::KNIGHT, off, (0, 0)).is_none(), "{off:?}");
            assert!(grid.route(Piece::KNIGHT, (0, 0), off).is_none(), "{off:?}");
        }
    }
}

#[test]
fn a_spiral_is_followed_to_its_centre() {
    const SIDE: usize = 401;
    let mut grid = Grid::new(SIDE, SIDE, vec![0; grid_bytes(SIDE, SIDE)]).unwrap();
    (0..SIDE * SIDE).for_each(|index| grid.set_blocked((index % SIDE, index / SIDE), true));
    let mut path = vec![(0_usize, 0_usize)];
    let runs = std::iter::once(SIDE - 1).chain((1..=SIDE / 2).rev().flat_map(|half| [2 * half; 2]));
    for (run, (dx, dy)) in runs.zip([(1, 0), (0, 1), (-1, 0), (0, -1)].into_iter().cycle()) {
        for _ in 0..run {
            let (x, y) = path[path.len() - 1];
            path.push((x.wrapping_add_signed(dx), y.wrapping_add_signed(dy)));
        }
    }
    for &square in &path {
        grid.set_blocked(square, false);
    }
    let field = grid.search(Piece::leaper(0, 1), &path[path.len() - 1..]);
    assert!(
        field.max_moves() > 65_535 && field.route((0, 0)).unwrap().eq(path[1..].iter().copied())
    );
}

#[test]
fn a_start_is_trapped_only_if_no_move_leaves_it() {
    let walled = |walls: &[(usize, usize)]| {
        let mut grid = Grid::new(8, 8, [0; 128]).unwrap();
        assert!(grid.load(8, 8, |square| walls.contains(&square)));
        grid
    };
    let moves = |grid: &mut Grid<_>, piece, from, to| Some(grid.route(piece, from, to)?.count());

    let no_landing = &mut walled(&[(1, 2), (2, 1)]);
    assert_eq!(moves(no_landing, Piece::KNIGHT, (0, 0), (7, 7)), None);
    assert_eq!(moves(no_landing, Piece::KNIGHT, (0, 0), (0, 0)), Some(0));
    assert_eq!(moves(no_landing, Piece::KNIGHT, (1, 0), (7, 7)), Some(5));

    // The horse can come into this corner, but cannot get out.
    let no_leg = &mut walled(&[(1, 0), (0, 1)]);
    assert_eq!(moves(no_leg, Piece::HORSE, (0, 0), (2, 1)), None);
    assert_eq!(moves(no_leg, Piece::HORSE, (2, 1), (0, 0)), Some(1));
    assert_eq!(moves(&mut walled(&[(1, 1)]), Piece::HORSE, (0, 0), (2, 1)), Some(1));

    // No move comes onto the first row, and none leaves the last.
    let (open, pawn) = (&mut walled(&[]), Piece::from_moves(&[(0, 0), (0, 1)]));
    assert_eq!(moves(open, pawn, (0, 0), (0, 7)), Some(7));
    assert_eq!(moves(open, pawn, (0, 7), (0, 0)), None);
}

#[test]
fn an_empty_grid_has_no_squares() {
    let mut grid = Grid::<[u8; 8]>::EMPTY;
    assert_eq!((grid.width(), grid.height(), grid.is_blocked((0, 0))), (0, 0, true));
    assert!(grid.table().is_none() && !grid.resume(1));
    grid.set_blocked((0, 0), false);
    assert!(grid.route(Piece::KNIGHT, (0, 0), (0, 0)).is_none());
    assert_eq!(grid.search(Piece::KNIGHT, &[(0, 0)]).min_moves((0, 0)), None);
}

#[test]
fn load_asks_for_each_square_once_in_reading_order() {
    let (mut grid, mut asked) = (Grid::<[u8; 12]>::EMPTY, Vec::new());
    assert!(grid.load(3, 2, |square| {
        asked.push(square);
        false
    }));
    assert_eq!(asked, [(0, 0), (1, 0), (2, 0), (0, 1), (1, 1), (2, 1)]);
}

#[test]
fn a_grid_solved_in_a_const_equals_the_macros_field() {
    macro_rules! compare {
        ($width:literal, $height:literal, $name:ident, $piece:expr) => {{
            const SOLVED: Grid<[u8; grid_bytes($width, $height)]> = Grid::solved(
                $width, $height, &[(1, 2), (2, 2), (1, 2), (999, 0)], $piece, &[(0, 0), (9, 3)],
            )
            .unwrap();
            const FIELD: FieldTable<'static> = SOLVED.table().unwrap();
            let expected = field_table! {
                width: $width, height: $height, blocked: [(1, 2), (2, 2)], piece: $name, goal: [(0, 0), (9, 3)],
            };
            assert_eq!(FIELD.max_moves(), expected.max_moves());
            for square in (0..=$width).flat_map(|x| (0..=$height).map(move |y| (x, y))) {
                assert_eq!(FIELD.min_moves(square), expected.min_moves(square));
                assert_eq!(FIELD.is_blocked(square), expected.is_blocked(square));
            }
        }};
    }
    compare!(64, 64, knight, Piece::KNIGHT);
    compare!(256, 4, knight, Piece::KNIGHT);
    compare!(20, 9, horse, Piece::HORSE);
    compare!(20, 9, king, Piece::KING);
    for (width, height) in [(0, 1), (3, 3), (usize::MAX, 1)] {
        assert!(Grid::<[u8; 17]>::solved(width, height, &[], Piece::KNIGHT, &[]).is_none());
    }
}

#[test]
fn a_grid_is_not_solved_for_a_goal_that_is_blocked_or_off_the_board() {
    let solved = |goal| Grid::<[u8; 24]>::solved(4, 3, &[(1, 2)], Piece::KNIGHT, &[(0, 0), goal]);
    assert!(solved((3, 2)).is_some());
    for goal in [(1, 2), (4, 0), (2, 3), (usize::MAX, usize::MAX)] {
        assert!(solved(goal).is_none(), "{goal:?}");
    }
}

#[test]
fn pieces_and_leapers_compare_by_their_moves() {
    let pieces = [
        Piece::KNIGHT,
        Piece::leaper(2, 1),
        Piece::HORSE,
        Piece::from_moves(&[(1, 0), (0, 1)]),
        Piece::from_moves(vec![(1, 0), (0, 1)].leak()),
        Piece::from_moves(&[(0, 1), (1, 0)]),
    ];
    assert_eq!((pieces[0], pieces[3], HashSet::from(pieces).len()), (pieces[1], pieces[4], 4));
    let leaps = (0..12).flat_map(|a| (0..12).map(move |b| Leaper::new(a, b)));
    assert_eq!(leaps.collect::<HashSet<_>>().len(), 12 * 13 / 2);
}
