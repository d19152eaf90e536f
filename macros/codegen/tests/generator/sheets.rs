//! Maps as spreadsheets and data tools save them: quotation marks, labels and blank cells.

use knight_tables_codegen::BoardSpec;

use crate::reading::{Reading, all, assert_refused, one, text};

const PLAIN: (&str, &str) = ("", "K");
const DIGITS: (&str, &str) = ("1", "023");
const LABELS: &str = r#"add "labels" to `allow`"#;

fn map(text: &str) -> BoardSpec {
    BoardSpec::from_map(text).floor("K")
}

#[test]
fn skip_columns_drops_cells_of_any_length() {
    let cases = [
        ("9,K,.,#\n10,#,.,.", 1),
        ("a long name;;K;.;#\nanother one;7;#;.;.", 2),
        ("\tK\t.\t#\nB\t#\t.\t.", 1),
        (" 9 K . #\n10 # . .", 1),
        ("2 K.#\n1 #..", 1),
        ("A|K.#\nB|#..", 2),
        ("Level 1\n3 2\n0 K . #\n1 # . .", 1),
        ("The hall,,,\n3,2,,\n,,,\n0,K,.,#\n1,#,.,.\n,,,", 1),
        ("K.#\n#..", 0),
    ];
    for (saved, count) in cases {
        assert_eq!(one(&map(saved).skip_columns(count)), Ok("..#/#..".into()), "{saved}");
    }
    let spaces = map("1 K #\n\n3 #").floor("K ").skip_columns(2).allow(&["divider"]);
    assert_eq!(one(&spaces), Ok("..#/.../#..".into()));
    let pack = map("Hall\nnorth,K,x\nsouth,x,K\n\nTower\nnorth,x,K,K").walls("x");
    assert_eq!(all(&pack.skip_columns(1)), Ok(".#/#. #..".into()));
}

#[test]
fn skip_columns_refuses_what_it_cannot_drop() {
    for saved in ["0,a,K,.\n1,b\n2,c,.,.", "0,a,K,.\n1\n2,c,.,."] {
        assert_refused(one(&map(saved).skip_columns(2)), "row 2 has no cell left");
    }
    assert_refused(one(&map("K.\n..").skip_columns(usize::MAX)), "row 1 has no cell left");
    assert_refused(one(&BoardSpec::new(2, 2).skip_columns(1)), "is for a map in a file");

    let titled = map("Hall,,\nA,K,#").floor_cells(&[""]).skip_columns(1);
    assert_refused(one(&titled), r#"add "empty_row" to `allow`"#);
    assert_eq!(one(&titled.allow(&["empty_row"])), Ok("../.#".into()));
}

/// Which of `skip_lines` and `skip_columns` the doubt `labels` names.
#[track_caller]
fn named(reading: Reading) -> [bool; 2] {
    let message = reading.unwrap_err();
    assert!(message.contains(LABELS), "{message}");
    ["skip_lines", "skip_columns"].map(|setting| message.contains(setting))
}

#[test]
fn labels_name_the_settings_that_drop_them() {
    let cases = [
        ("0,1,2\n0,0,1\n0,1,0", [true, false]),
        ("1;2;3;\n0;0;1;", [true, false]),
        ("0\t1\t0\n1\t0\t0\n2\t0\t1", [false, true]),
        ("The hall,,\n1,0,0\n2,1,0\n3,0,0", [false, true]),
        (",0,1,2\n0,0,1,0", [true, true]),
        ("y\t1\t2\t3\n0\t0\t1\t0", [true, true]),
        ("# Saved in May\n,0,1,2\n0,0,1,0", [true, true]),
        ("y,A,B\n1,0,0\n2,1,0\n3,0,0", [true, true]),
    ];
    for (saved, settings) in cases {
        assert_eq!(named(text(saved, DIGITS)), settings, "{saved}");
        assert_eq!(named(text(saved, PLAIN)), settings, "{saved}");
    }
    let pack = map("0,1,2\nK,.,.\n\n0,1,2\n.,#,K").skip_lines(1);
    assert_refused(all(&pack), "drop that line with `comments`");
    assert_eq!(all(&pack.comments(&["0"])), Ok("... .#.".into()));
}

#[test]
fn numbers_that_the_legend_lacks_are_labels_in_any_map() {
    for saved in ["3,K,.\n2,.,#\n1,#,.", "0 K .\n1 . #\n2 # .", "1 K.\n2 .#\n3 #.", "1K.\n2.#\n3#."]
    {
        assert_eq!(named(text(saved, PLAIN)), [false, true], "{saved}");
        assert_eq!(one(&map(saved).skip_columns(1)), Ok("../.#/#.".into()), "{saved}");
    }
}

#[test]
fn other_numbers_are_squares() {
    let cases = [
        ("0,1\n1,0", ".#/#."),
        ("0,1,2,0\n1,0,0,0\n0,0,0,0", ".#../#.../...."),
        ("3,2,1\n2,0,0\n1,0,0", "..#/.../#.."),
        ("0,0,1,2\n0,0,0,0", "..#./...."),
        ("0 1 2\n1 0 0\n2 0 0", ".#./#../..."),
        ("012\n100\n200", ".#./#../..."),
    ];
    for (saved, board) in cases {
        assert_eq!(text(saved, DIGITS), Ok(board.into()), "{saved}");
    }
    let counting = BoardSpec::from_map("0,1,2\n1,0,0\n2,0,0").walls("1").floor("02");
    assert_eq!(one(&counting.allow(&["labels"])), Ok(".#./#../...".into()));
}
