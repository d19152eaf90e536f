//! Random keypads and mazes, against the oracles.

extern crate knights as knight_tables;

#[path = "../../../checks/mod.rs"]
mod checks;
#[path = "../src/draws.rs"]
mod draws;
#[path = "../../../oracle/mod.rs"]
mod oracle;

use consumer_random::{BOARDS, DIALERS, FIELDS, LEVELS};
use knight_tables::board::Piece;
use oracle::board::{Gait, Maze};
use oracle::{KING, KNIGHT, dialer::Pad};

#[test]
fn random_keypads() {
    assert_eq!(DIALERS.len(), draws::pads().count());
    for (&table, drawn) in oracle::some_of(DIALERS.iter().zip(draws::pads())) {
        let draws::Pad { max_len, rows, blocked, start, leaps, modulus, by_key } = &drawn;
        let rows = &rows.iter().map(String::as_str).collect::<Vec<_>>();
        let pad = Pad { rows, blocked, start: Some(start), leaps, modulus: *modulus };
        checks::any_dialer(table, &pad, *by_key);
        assert_eq!(table.max_len(), *max_len);
    }
}

#[test]
fn random_mazes() {
    assert_eq!(BOARDS.len(), draws::mazes().count());
    for (&table, drawn) in BOARDS.iter().zip(draws::mazes()) {
        checks::board(table, &maze(&drawn));
    }
}

#[test]
fn random_fields_from_the_generator_and_from_a_search() {
    assert_eq!(FIELDS.len(), draws::mazes().count());
    for (&table, drawn) in FIELDS.iter().zip(draws::mazes()) {
        let maze = maze(&drawn);
        checks::field(table, &maze, &drawn.goals);
        checks::field(
            checks::grid(&maze).search(piece(&maze.gait), &drawn.goals),
            &maze,
            &drawn.goals,
        );
    }
}

#[test]
fn each_level_of_a_large_pack_has_its_own_cells_and_markers() {
    assert_eq!(LEVELS.len(), draws::levels().count());
    for (&table, rows) in oracle::some_of(LEVELS.iter().zip(draws::levels())) {
        let maze = Maze::drawn(&rows.iter().map(String::as_str).collect::<Vec<_>>(), &[(0, 1)]);
        let find = |marker| rows.concat().find(marker).map(|index| maze.square(index));
        assert_eq!([table.find('K'), table.find('G')], [find('K'), find('G')]);
        checks::field(table, &maze, &[find('G').unwrap()]);
    }
}

fn maze(drawn: &draws::Maze) -> Maze {
    let rows: Vec<_> = drawn.rows.iter().map(String::as_str).collect();
    let gait = match &drawn.gait {
        draws::Gait::Leaps(leaps) => Gait::Leaps(leaps.clone()),
        draws::Gait::Horse => Gait::Horse,
        draws::Gait::Exact(moves) => Gait::Exact(moves.clone()),
    };
    Maze { gait, ..Maze::drawn(&rows, KNIGHT) }
}

fn piece(gait: &Gait) -> Piece {
    match gait {
        Gait::Horse => Piece::HORSE,
        Gait::Exact(moves) => Piece::from_moves(moves.clone().leak()),
        Gait::Leaps(leaps) => match **leaps {
            ref king if king == KING => Piece::KING,
            [(a, b)] => Piece::leaper(a.try_into().unwrap(), b.try_into().unwrap()),
            _ => {
                let near = (-3..=3_i32).flat_map(|dx| (-3..=3_i32).map(move |dy| (dx, dy)));
                let is_leap =
                    |a: i32, b: i32| leaps.contains(&(a.unsigned_abs(), b.unsigned_abs()));
                let moves = near.filter(|&(dx, dy)| is_leap(dx, dy) || is_leap(dy, dx));
                Piece::from_moves(moves.collect::<Vec<_>>().leak())
            }
        },
    }
}
