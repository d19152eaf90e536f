//! When `outside` is required, and what it blocks. The library's tests check the distances.

use knight_tables_codegen::{BoardSpec, FieldSpec};

use crate::reading::{Reading, all, assert_refused, one};

/// A knight can get from `@` to `.` only by way of the spaces at the top left.
const ROOM: &str = "   ####\n   #. #\n#### ##\n#@   #\n######";
const NOT_STATED: &str = "use `.outside_blocked(true)` to keep it inside";

fn level(text: &str) -> BoardSpec {
    BoardSpec::from_map(text).floor(" @*-_")
}

fn field(board: BoardSpec) -> Reading {
    FieldSpec::new(board).goal_markers(&['.', '*']).generate().map_err(|error| error.to_string())
}

#[test]
fn it_is_required_where_it_changes_a_distance_in_a_walled_room() {
    for saved in [ROOM.into(), ROOM.replace(' ', "-"), ROOM.replacen(' ', "_", 6)] {
        assert_refused(field(level(&saved)), NOT_STATED);
        assert_refused(level(&saved).generate().map_err(|it| it.to_string()), NOT_STATED);
        let [blocked, free] = [true, false].map(|it| field(level(&saved).outside_blocked(it)));
        assert_ne!(blocked.unwrap(), free.unwrap());
    }
    let unmarked = FieldSpec::new(level(&ROOM.replace(['@', '.'], " "))).goals(&[(4, 1)]);
    assert_refused(unmarked.generate().map_err(|it| it.to_string()), NOT_STATED);
    let pack = FieldSpec::new(level(&format!("###\n#.#\n###\n\n{ROOM}"))).goal_marker('.');
    assert_refused(
        pack.generate_all().map_err(|it| it.to_string()),
        "level 2, which starts on line 5",
    );
}

#[test]
fn it_is_required_whatever_the_floor_is_drawn_with() {
    for floor in ["-", "_"] {
        let saved = "---####\n---#.-#\n####-##\n#@---#-\n######-".replace('-', floor);
        let by_character = BoardSpec::from_map(&saved).floor(&format!("@{floor}"));
        let by_list = BoardSpec::from_map(&saved).floor_cells(&["@", floor]);
        for board in [by_character, by_list] {
            assert_refused(field(board.clone()), NOT_STATED);
            assert_refused(board.generate().map_err(|it| it.to_string()), NOT_STATED);
        }
    }
}

#[test]
fn it_is_required_in_a_sheet_whose_floor_is_blank_cells() {
    let sheet = |floor: &'static str| {
        let cell = |square| if square == ' ' { floor.into() } else { String::from(square) };
        let row = |row| format!("{row:7}").chars().map(cell).collect::<Vec<_>>().join(",");
        let text = ROOM.lines().map(row).collect::<Vec<_>>().join("\n");
        BoardSpec::from_map(&text).floor_cells(&["@", floor])
    };
    for board in [sheet(""), sheet("-1")] {
        assert_refused(field(board.clone()), NOT_STATED);
        assert_refused(board.generate().map_err(|it| it.to_string()), NOT_STATED);
        assert_eq!(one(&board.outside_blocked(true)), one(&level(ROOM).outside_blocked(true)));
    }
    // Any other id is a tile that someone has placed.
    assert_eq!(field(sheet("-10")).unwrap(), field(sheet("-10").outside_blocked(false)).unwrap());
}

#[test]
fn it_is_required_if_any_two_squares_of_the_room_have_a_short_cut() {
    // The room's first square has no move, but the corner joins two of the others.
    let board = level("####\n#  #\n#  #\n### ");
    assert_refused(board.generate().map_err(|it| it.to_string()), NOT_STATED);
}

#[test]
fn a_goal_shows_which_room_is_played_in() {
    // The hall has most of the enclosed squares, and is too far from the outside for a short cut.
    let hall = "#######\n#######\n#     #\n#     #\n#     #\n#######";
    let rooms = level(&format!("{}\n{hall}", ROOM.replace(['@', '.'], " ")));
    let to = |goal| FieldSpec::new(rooms.clone()).goals(&[goal]).generate();
    assert_refused(to((4, 1)).map_err(|it| it.to_string()), NOT_STATED);
    assert!(to((1, 7)).is_ok());
}

#[test]
fn an_ornament_does_not_hide_the_room() {
    let ornamented = [
        "@  ####\n   #. #\n#### ##\n#@   #\n######",
        "   ####  *\n   #. #\n#### ##\n#@   #\n######",
        "   ######\n   #. #*#\n#### ####\n#@   #\n######",
    ];
    for saved in ornamented {
        assert_refused(field(level(saved)), NOT_STATED);
        assert_refused(level(saved).generate().map_err(|it| it.to_string()), NOT_STATED);
    }
    // With no goal and no marker, the room is the region that has most of the enclosed squares.
    let bare = level(&ornamented[2].replace(['@', '.', '*'], " "));
    assert_refused(bare.generate().map_err(|it| it.to_string()), NOT_STATED);
}

#[test]
fn it_is_not_required_anywhere_else() {
    let boards = [
        level(ROOM).piece(&[(0, 1)]),
        level("   ####\n @ #. #\n#### ##\n#    #\n######"),
        level("   ####\n   #. #\n#### ##\n#@#  #\n######"),
        level(" @ ####\n * #. #\n#### ##\n#@   #\n######"),
        level("   ####\n   #. #\n#### ##\n @   #\n######"),
        BoardSpec::from_map("ooo####\nooo#.o#\n####o##\n#@ooo#o\n######o").floor("@o "),
        BoardSpec::from_map("---####\n---#.o#\n####o##\n#@ooo#-\n######-").floor("@o").walls("-"),
    ];
    for board in boards {
        assert_eq!(field(board.clone()).unwrap(), field(board.outside_blocked(false)).unwrap());
    }
    assert_eq!(one(&level(ROOM)), Ok("...####/...#..#/####.##/#....#./######.".into()));
}

#[test]
fn blocked_blocks_the_outside_and_drops_its_goals() {
    let closed = "#######/####..#/####.##/#....##/#######";
    let spec = level(ROOM).outside_blocked(true);
    assert_eq!([one(&spec), all(&spec)], [Ok(closed.into()), Ok(closed.into())]);
    // A diagonal gap is closed, and so is a gate that `blocked` shuts.
    assert_eq!(one(&level(" # \n# #\n # ").outside_blocked(true)), Ok("###/#.#/###".into()));
    let gate = level("# #\n# #\n###").outside_blocked(true);
    assert_eq!(one(&gate.clone().blocked(&[(1, 0)])), Ok("###/#.#/###".into()));
    assert_refused(one(&gate), "leaves no free square");

    let to =
        |goals| FieldSpec::new(spec.clone()).goals(goals).generate().map_err(|it| it.to_string());
    assert_eq!(to(&[(0, 0), (4, 1)]).unwrap(), to(&[(4, 1)]).unwrap());
    assert_refused(to(&[(0, 0)]), "leaves no goal");
    assert_refused(one(&BoardSpec::new(3, 3).outside_blocked(true)), "is drawn as a map");
}
