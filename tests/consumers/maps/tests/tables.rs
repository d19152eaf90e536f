//! The build script's tables, against the oracles.

#[path = "../../../checks/mod.rs"]
mod checks;
#[path = "../../../oracle/mod.rs"]
mod oracle;

use oracle::{KNIGHT, board::Maze, dialer::PHONE};

#[test]
fn the_maze_is_the_one_in_the_file() {
    let rows: Vec<_> = include_str!("../maze.txt").lines().collect();
    checks::board(consumer_maps::MAZE, &Maze::drawn(&rows, KNIGHT));
}

#[test]
fn sizes_come_from_the_constant() {
    checks::dialer(consumer_maps::dialer(), &PHONE);
    assert_eq!(consumer_maps::dialer().max_len(), 20);
    let moves = oracle::distance::by_bfs(20);
    assert_eq!(consumer_maps::NEAR.get(-20, 19), Some(moves(-20, 19)));
    assert_eq!(consumer_maps::NEAR.get(21, 0), None);
}
