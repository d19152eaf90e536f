//! Board tables and their routes.

use knight_tables::{board::CHESS, board_table};

use crate::checks;
use crate::oracle::board::{Gait, Maze};
use crate::oracle::{KING, KNIGHT};

#[test]
fn known_distances() {
    let (a1, c1, b2, h8) = (0, 2, 9, 63);
    assert_eq!(CHESS.min_moves_by_index(a1, b2), Some(4));
    assert_eq!(CHESS.min_moves_by_index(c1, b2), Some(2));
    assert_eq!(CHESS.min_moves_by_index(a1, h8), Some(6));
    assert_eq!(board_table! { width: 3, height: 3 }.min_moves((0, 0), (1, 1)), None);
    assert_eq!(board_table! { width: 4, height: 9 }.min_moves((0, 0), (3, 0)), Some(5));
}

#[test]
fn open_boards() {
    checks::board(CHESS, &Maze::open(8, 8, KNIGHT));
    checks::board(board_table! { width: 1, height: 1 }, &Maze::open(1, 1, KNIGHT));
    checks::board(board_table! { width: 4, height: 9 }, &Maze::open(4, 9, KNIGHT));
    checks::board(board_table! { height: 3, width: 6, piece: king }, &Maze::open(6, 3, KING));
    checks::board(board_table! { height: 3, width: 6, piece: knight }, &Maze::open(6, 3, KNIGHT));
}

#[test]
fn maps_and_blocked_squares() {
    let pond = board_table! { width: 5, height: 4, piece: (1, 3), blocked: [(2, 1), (3, 3)] };
    checks::board(pond, &Maze::drawn(&[".....", "..#..", ".....", "...#."], &[(1, 3)]));
    let both = board_table! { map: ["..#.", "....", "#..."], blocked: [(3, 2), (2, 0)] };
    checks::board(both, &Maze::drawn(&["..#.", "....", "#..#"], KNIGHT));
    checks::board(board_table! { map: ["##"] }, &Maze::drawn(&["##"], KNIGHT));
}

#[test]
fn a_map_file_with_a_legend() {
    let moat = board_table! { file: "../maps/moat.txt", walls: "xG", floor: "K" };
    let rows = ["...#..#.", "..#.....", "#...#..#", "...#....", ".#....##"];
    checks::board(moat, &Maze::drawn(&rows, KNIGHT));
}

#[test]
fn pieces_with_direction() {
    let forward = board_table! { width: 4, height: 3, moves: [(1, 2), (1, -2), (2, 1), (2, -1)] };
    assert_eq!(
        (forward.min_moves((0, 0), (3, 2)), forward.min_moves((3, 2), (0, 0))),
        (Some(3), None)
    );
    let gait = Gait::Exact(vec![(1, 2), (1, -2), (2, 1), (2, -1)]);
    checks::board(forward, &Maze { gait, ..Maze::open(4, 3, KNIGHT) });

    let horse = board_table! { width: 3, height: 3, blocked: [(1, 0)], piece: horse };
    assert_eq!((horse.min_moves((0, 0), (2, 1)), horse.min_moves((2, 1), (0, 0))), (None, Some(1)));
    checks::board(
        horse,
        &Maze { gait: Gait::Horse, ..Maze::drawn(&[".#.", "...", "..."], KNIGHT) },
    );
}

#[test]
fn both_sides_of_the_two_byte_boundary() {
    // Corridors, with and without a last square that must read as unreachable.
    let corridors = [
        (board_table! { width: 254, height: 1, piece: (0, 1) }, 253, 1),
        (board_table! { width: 255, height: 1, piece: (0, 1), blocked: [(254, 0)] }, 253, 1),
        (board_table! { width: 255, height: 1, piece: (0, 1) }, 254, 2),
        (board_table! { width: 256, height: 1, piece: (0, 1), blocked: [(255, 0)] }, 254, 2),
    ];
    for (table, longest, cell_bytes) in corridors {
        let free = (0..).take(table.width()).map(|x| x <= longest).collect();
        let maze = Maze { free, ..Maze::open(table.width(), 1, &[(0, 1)]) };
        assert_eq!((checks::board_from(table, &maze, 0), table.max_moves()), (longest, longest));
        checks::board_from(table, &maze, table.width() - 1);
        assert_eq!(table.size_bytes() / table.width().pow(2), cell_bytes);
    }
}

#[test]
fn the_table_describes_itself() {
    assert_eq!(CHESS.size_bytes(), 4096);
    let table = board_table! { width: 4, height: 3 };
    assert_eq!(format!("{table:?}"), "BoardTable { width: 4, height: 3, max_moves: 5, .. }");
}
