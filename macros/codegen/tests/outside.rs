//! When `outside` is required, and what it blocks. `tests/fields.rs` checks the distances.

mod reading;

use knight_tables_codegen::{BoardSpec, FieldSpec};
use reading::{Reading, all, assert_refused, one};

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
fn it_is_not_required_anywhere_else() {
    let boards = [
        level(ROOM).piece(&[(0, 1)]),
        level("   ####\n @ #. #\n#### ##\n#    #\n######"),
        level("   ####\n   #. #\n#### ##\n#@# *#\n######"),
        level("   ####\n   #. #\n#### ##\n @   #\n######"),
        BoardSpec::from_map("---####\n---#.-#\n####-##\n#@---#-\n######-").floor("@-"),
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
