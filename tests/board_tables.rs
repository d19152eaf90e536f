//! Board tables and their routes.

mod checks;
mod oracle;

use knight_tables::{board::CHESS, board_table};
use oracle::{KING, KNIGHT, board::Maze};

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
fn both_sides_of_the_two_byte_boundary() {
    // Corridors, with and without a last square that must read as unreachable.
    let corridors = [
        (board_table! { width: 255, height: 1, piece: (0, 1) }, 254, 1),
        (board_table! { width: 256, height: 1, piece: (0, 1), blocked: [(255, 0)] }, 254, 1),
        (board_table! { width: 256, height: 1, piece: (0, 1) }, 255, 2),
        (board_table! { width: 257, height: 1, piece: (0, 1), blocked: [(256, 0)] }, 255, 2),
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
fn the_largest_board() {
    let table = board_table! { width: 32, height: 32, blocked: [(1, 2), (30, 29)] };
    let mut maze = Maze::open(32, 32, KNIGHT);
    (maze.free[65], maze.free[958]) = (false, false);
    for from in [0, 65, 127, 128, 1023] {
        assert!(checks::board_from(table, &maze, from) <= table.max_moves());
    }
}

#[test]
fn the_table_describes_itself() {
    assert_eq!(CHESS.size_bytes(), 4128);
    assert_eq!(format!("{CHESS:?}"), "BoardTable { width: 8, height: 8, max_moves: 6, .. }");
}
