//! Fields from `field_table!`. Seeded random ones are in `consumers/random`.

use knight_tables::{FieldTable, field_table};

use crate::checks;
use crate::oracle::board::{Gait, Maze};
use crate::oracle::{KING, KNIGHT};

#[test]
fn moves_have_a_direction() {
    let there = field_table! { width: 4, height: 3, moves: [(1, 2), (1, -2), (2, 1), (2, -1)], goal: (3, 2) };
    let back = field_table! { width: 4, height: 3, moves: [(1, 2), (1, -2), (2, 1), (2, -1)], goal: (0, 0) };
    assert_eq!((there.min_moves((0, 0)), back.min_moves((3, 2))), (Some(3), None));
}

#[test]
fn a_blocked_leg_stops_a_horse_and_not_a_knight() {
    let knight = field_table! { width: 3, height: 3, blocked: [(1, 0)], goal: (2, 1) };
    let horse = field_table! { width: 3, height: 3, blocked: [(1, 0)], goal: (2, 1), piece: horse };
    assert_eq!((knight.min_moves((0, 0)), horse.min_moves((0, 0))), (Some(1), None));
    checks::field(
        horse,
        &Maze { gait: Gait::Horse, ..Maze::drawn(&[".#.", "...", "..."], KNIGHT) },
        &[(2, 1)],
    );
}

#[test]
fn a_horse_takes_the_goal_that_no_leg_bars() {
    let below = field_table! { map: [".#.", "..G", ".G."], goal: 'G', piece: horse };
    let beside = field_table! { map: ["...", "#.G", ".G."], goal: 'G', piece: horse };
    let steps = [below, beside].map(|field| field.route((0, 0)).unwrap().step());
    assert_eq!(steps, [Some((1, 2)), Some((2, 1))]);
}

#[test]
fn a_marker_makes_a_goal_of_every_square_that_has_it() {
    const LEVEL: FieldTable<'static> = field_table! {
        map: ["♞x..G", "'\\x..", "G...#"],
        walls: "x",
        floor: "♞'\\",
        blocked: [(3, 1)],
        piece: king,
        goal: 'G',
    };
    const _: () = assert!(matches!(LEVEL.min_moves(LEVEL.find('♞').unwrap()), Some(2)));
    checks::field(LEVEL, &Maze::drawn(&[".#...", "..##.", "....#"], KING), &[(4, 0), (0, 2)]);
    let found = ['♞', 'x', 'G', '\'', '\\'].map(|marker| LEVEL.find(marker).unwrap());
    assert_eq!(found, [(0, 0), (1, 0), (4, 0), (0, 1), (1, 1)]);
    assert_eq!(['.', '#', 'K'].map(|marker| LEVEL.find(marker)), [None; 3]);
    assert_eq!(LEVEL.size_bytes(), 15 + 8 * 8 + 5 * 8);
    assert_eq!(format!("{LEVEL:?}"), "FieldTable { width: 5, height: 3, max_moves: 2, .. }");
}

#[test]
fn the_legend_can_override_the_defaults() {
    let field = field_table! { map: ["#.#", "##."], walls: ".", floor: "#", goal: '#' };
    let goals = [(0, 0), (2, 0), (0, 1), (1, 1)];
    checks::field(field, &Maze::drawn(&[".#.", "..#"], KNIGHT), &goals);
}

#[test]
fn a_file_is_relative_to_the_manifest() {
    let field = field_table! { file: "../maps/moat.txt", walls: "x", floor: "K", goal: 'G' };
    let rows = ["...#..#.", "..#.....", "#...#..#", "...#....", ".#....#."];
    checks::field(field, &Maze::drawn(&rows, KNIGHT), &[(7, 4)]);
    assert_eq!(field.find('K'), Some((0, 0)));
}

#[test]
fn both_sides_of_each_cell_width() {
    // Corridors that end in a wall, and then a square with no route.
    macro_rules! corridor {
        ($width:literal, $wall:literal, $cell_bytes:literal) => {
            let field = field_table! { width: $width, height: 1, moves: [(-1, 0)], blocked: [($wall, 0)], goal: (0, 0) };
            let mut maze = Maze { gait: Gait::Exact(vec![(-1, 0)]), ..Maze::open($width, 1, KNIGHT) };
            maze.free[$wall] = false;
            checks::field(field, &maze, &[(0, 0)]);
            assert_eq!((field.max_moves(), field.size_bytes() / $width), ($wall - 1, $cell_bytes));
        };
    }
    corridor!(256, 254, 1);
    corridor!(257, 255, 2);
    corridor!(258, 256, 2);

    // The longest row, and then a turn into a second.
    macro_rules! bend {
        ($goal:literal, $longest:literal, $cell_bytes:literal) => {
            let field = field_table! {
                width: 65_535, height: 2, moves: [(-1, 0), (0, -1)], blocked: [(0, 1)], goal: ($goal, 0),
            };
            assert_eq!((field.max_moves(), field.size_bytes() / 131_070), ($longest, $cell_bytes));
            assert_eq!(field.min_moves((65_534, 0)), Some($longest - 1));
            assert_eq!(field.route((65_534, 1)).unwrap().count(), $longest);
            assert_eq!((field.min_moves((0, 0)), field.is_blocked((0, 0))), (None, false));
            assert_eq!((field.min_moves((0, 1)), field.is_blocked((0, 1))), (None, true));
        };
    }
    bend!(2, 65_533, 2);
    bend!(1, 65_534, 4);
}

#[test]
fn moves_that_do_not_fit_are_not_stored() {
    let field = field_table! {
        width: 3, height: 2, goal: (2, 1),
        moves: [(2, 1), (2, 1), (3, 0), (0, -2), (-2_147_483_648, 2_147_483_647)],
    };
    assert_eq!((field.min_moves((0, 0)), field.size_bytes()), (Some(1), 6 + 8));
}

#[test]
fn a_leaper_or_a_horse_stores_no_moves() {
    let fields = [
        field_table! { width: 8, height: 8, goal: (0, 0) },
        field_table! { width: 8, height: 8, goal: (0, 0), piece: (3, 1) },
        field_table! { width: 8, height: 8, goal: (0, 0), piece: horse },
        field_table! { width: 8, height: 8, goal: (0, 0), moves: [(1, 0), (0, 1), (-1, 0), (0, -1)] },
    ];
    assert_eq!(fields.map(|field| field.size_bytes()), [64; 4]);
}

#[test]
fn any_of_several_characters_is_a_goal() {
    let field =
        field_table! { map: ["@ .", "*  "], floor: "@ ", goal: ['.', '*', '+'], piece: king };
    checks::field(field, &Maze::open(3, 2, KING), &[(2, 0), (0, 1)]);
}

#[test]
fn every_level_of_a_file() {
    const LEVELS: &[FieldTable<'static>] = knight_tables::field_tables! {
        file: "../maps/levels.txt", comments: ["; W", "; T"], floor: "K", goal: ['G'], moves: [(1, 0), (0, 1), (2, 1)],
    };
    let drawn = [(["..#.", "....", "#..."], (3, 1)), (["..#..", "#....", ".#..."], (3, 2))];
    assert_eq!(LEVELS.len(), drawn.len());
    for (&level, (rows, goal)) in LEVELS.iter().zip(drawn) {
        let gait = Gait::Exact(vec![(1, 0), (0, 1), (2, 1)]);
        checks::field(level, &Maze { gait, ..Maze::drawn(&rows, KNIGHT) }, &[goal]);
        assert_eq!(level.find('G'), Some(goal));
    }
}

#[test]
fn a_file_of_tile_ids_under_a_header() {
    let field = field_table! {
        file: "../maps/tiles.csv", skip_lines: 1, walls: ["12", "340"], floor: ["-1", ""], goal: 'G',
    };
    checks::field(field, &Maze::drawn(&["..#.", "....", "#..."], KNIGHT), &[(3, 1)]);
}

#[test]
fn a_file_as_r_saves_it() {
    let maze = Maze::drawn(&["..#.", "....", "#..."], KNIGHT);
    let field =
        field_table! { file: "../maps/export.csv", skip_lines: 1, skip_columns: 1, goal: 'G' };
    let levels = knight_tables::field_tables! {
        file: "../maps/export.csv", skip_lines: 1, skip_columns: 1, goal: 'G',
    };
    for field in [field, levels[0]] {
        checks::field(field, &maze, &[(3, 1)]);
    }
}

/// The manual's recipe for keeping a leaper inside a Sokoban level. This one has a goal outside.
#[test]
fn a_fill_from_the_player_finds_the_inside_of_a_level() {
    let fill = field_table! {
        map: ["#####.",
              "#@$.# ",
              "# *## "],
        floor: " $*", goal: ['@', '+'], piece: (0, 1),
    };
    let inside = |y| (0..6).map(move |x| if fill.min_moves((x, y)).is_some() { '.' } else { '#' });
    assert_eq!([0, 1, 2].map(|y| inside(y).collect::<String>()), ["######", "#...##", "#..###"]);
}

#[test]
fn a_knight_keeps_inside_the_wall_if_the_outside_is_blocked() {
    macro_rules! room {
        ($outside:ident) => {
            field_table! {
                map: ["   ####", "   #. #", "#### ##", "#@   # ", "###### "],
                floor: " @", goal: '.', outside: $outside,
            }
        };
    }
    let open = Maze::drawn(&["...####", "...#..#", "####.##", "#....#.", "######."], KNIGHT);
    let closed = Maze::drawn(&["#######", "####..#", "####.##", "#....##", "#######"], KNIGHT);
    checks::field(room!(free), &open, &[(4, 1)]);
    checks::field(room!(blocked), &closed, &[(4, 1)]);
    assert_eq!(
        [room!(free), room!(blocked)].map(|it| it.min_moves((1, 3)).is_some()),
        [true, false]
    );
}
