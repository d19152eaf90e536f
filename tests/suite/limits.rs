//! Tables at their limits, read back.

use knight_tables::board::{self, Grid, Piece};
use knight_tables::{board_table, dialer_table, distance_table, field_table};

use crate::checks;
use crate::oracle::{KNIGHT, board::Maze, dialer::PHONE, distance::by_formula};

#[test]
fn the_longest_dialer_table() {
    let (table, by_power) = (dialer_table! { max_len: 1_000_000 }, PHONE.by_power());
    for len in (1..=1_000_000).rev().step_by(997) {
        assert_eq!(table.get(len), Some(by_power(len)), "length {len}");
    }
    assert_eq!((table.get(1_000_001), table.count(1_000_001)), (None, by_power(1_000_001)));
}

#[test]
fn the_longest_dialer_table_by_key() {
    // A blocked key does not count towards the limit.
    let table = dialer_table! {
        max_len: 100_000, keypad: ["123", "456", "789", "*0#"], blocked: "*#", by_key: true,
    };
    let by_power = PHONE.only_from("0").unwrap().by_power();
    for len in (1..=100_000).rev().step_by(997) {
        assert_eq!(table.get_from('0', len), Some(by_power(len)), "length {len}");
    }
    assert_eq!(table.get_from('0', 100_001), None);
    assert_eq!(table.count_from('0', 100_001), Some(by_power(100_001)));
}

#[test]
fn the_longest_number_and_a_longer_string() {
    let table = dialer_table! { max_len: 00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000009 };
    assert_eq!(table.max_len(), 9);
    let row = board_table! { map: ["........................................................................................................................................................................................................."] };
    assert_eq!(row.width(), 201);
}

#[test]
fn the_widest_distance_table() {
    let table = distance_table! { radius: 1000 };
    for (x, y) in (0..=1000).flat_map(|x| (0..=x).map(move |y| (x, y))) {
        assert_eq!(table.get(-x, y), Some(by_formula(x.into(), y.into())), "({x}, {y})");
    }
    assert_eq!(table.get(0, 1001), None);
}

#[test]
fn the_largest_board() {
    let table = board_table! { width: 32, height: 32, blocked: [(1, 2), (30, 29)] };
    let mut maze = Maze::open(32, 32, KNIGHT);
    (maze.free[65], maze.free[958]) = (false, false);
    let longest = [0, 31, 65, 127, 128, 1023].map(|from| checks::board_from(table, &maze, from));
    // No route is longer than those from corner to corner.
    assert_eq!(longest.into_iter().max(), Some(table.max_moves()));
}

#[test]
fn the_largest_field_before_and_after_a_door_closes() {
    const SIZE: (usize, usize) = (1024, 1024);
    let open = field_table! { width: 1024, height: 1024, goal: (0, 0) };
    let shut = field_table! { width: 1024, height: 1024, goal: (0, 0), blocked: [(1, 2)] };
    let mut grid = Grid::new(SIZE.0, SIZE.1, vec![0; board::grid_bytes(SIZE.0, SIZE.1)]).unwrap();
    grid.set_blocked((1, 2), true);
    let searched = grid.search(Piece::KNIGHT, &[(0, 0)]);
    for square in (0..SIZE.1).flat_map(|y| (0..SIZE.0).map(move |x| (x, y))) {
        assert_eq!(open.min_moves(square), board::min_moves_within(SIZE, square, (0, 0)));
        assert_eq!(searched.min_moves(square), shut.min_moves(square), "{square:?}");
    }
    assert_eq!((open.max_moves(), searched.max_moves()), (683, shut.max_moves()));
    assert_eq!((open.min_moves((2, 4)), shut.min_moves((2, 4))), (Some(2), Some(4)));
}
