//! Maps as spreadsheets and data tools save them: quotation marks, labels and blank cells.

use knight_tables_codegen::BoardSpec;

use crate::reading::{all, assert_refused, one};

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
