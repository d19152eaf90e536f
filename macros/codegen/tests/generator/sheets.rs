//! Maps as spreadsheets and data tools save them: quotation marks, labels and blank cells.

use fastrand::Rng;
use knight_tables_codegen::{BoardSpec, Syntax};

use crate::reading::{self, Reading, all, assert_refused, file, one, text};

const PLAIN: (&str, &str) = ("", "K");
const DIGITS: (&str, &str) = ("1", "023");
const LABELS: &str = r#"add "labels" to `allow`"#;

fn map(text: &str) -> BoardSpec {
    BoardSpec::from_map(text).floor("K")
}

#[test]
fn quotation_marks_are_not_part_of_a_cell() {
    let saved = [
        "\"K\",\".\",\"#\"\n\"#\",\".\",\".\"",
        "\u{feff}\"K\";.;\"#\"\r\n#;\".\";.\r\n",
        "K\t\".\"\t#\r\"#\"\t.\t\".\"",
        "\"K\" , \" . \" , #,\n #, ., \".\",",
        "\"The hall\",\"\",\"\"\n\"\",\"\",\"\"\n\"K\",\".\",\"#\"\n\"#\",\".\",\".\"",
        "\"K\" \".\" \"#\"\n\"#\"  . \".\"",
        "\"3\",\"2\"\n\"K\",\".\",\"#\"\n\"#\",\".\",\".\"",
        "\"V1\",\"V2\",\"V3\"\n\"K\",\".\",\"#\"\n\"#\",\".\",\".\"",
    ];
    for saved in saved {
        assert_eq!(file(saved, PLAIN), Ok("..#/#..".into()), "{saved}");
        assert_eq!(map(saved).read().unwrap().find('K'), Some((0, 0)), "{saved}");
    }
    let words = map("\"deep water\",\"\"\n\" \",-1").wall_cells(&["deep water"]);
    assert_eq!(one(&words.floor_cells(&["", "-1"])), Ok("#./..".into()));
    assert_eq!(all(&map("\"K\",\"#\"\n\"\",\"\"\n\"#\",\"K\"")), Ok(".# #.".into()));
}

#[test]
fn a_comment_is_known_with_or_without_its_quotation_marks() {
    let saved = "\"# Version 2.1\",\"\"\n\"#\",\".\"\n\".\",\"K\"";
    for prefix in ["# ", "\"# "] {
        assert_eq!(one(&map(saved).comments(&[prefix])), Ok("#./..".into()), "{prefix}");
    }
}

#[test]
fn a_quotation_mark_in_the_legend_is_a_square() {
    assert_eq!(text("\",.,\"\n.,\",.", ("\"", "")), Ok("#.#/.#.".into()));
    assert_eq!(text("\".\",\".\"", ("\"", ",")), Ok("#.#.#.#".into()));
    assert_refused(text("\"..\"\n.\"..", PLAIN), "has '\"' at row 1, column 1");
    assert_refused(text(". \" .\n\" . \"", PLAIN), "has '\"' at row 1, column 3");
}

#[test]
fn a_quotation_mark_that_is_not_read_is_never_offered_as_a_cell() {
    let cases = [
        ("K,\",\",.\n.,.,.", "row 1, column 3"),
        (".,.,.\nK,\"\"\"\",.", "row 2, column 3"),
        ("\".\",\"K\n\",.\n.,.,.", "row 1, column 5"),
        ("\"K..\"\n\".#.\"", "row 1, column 1"),
        ("'K','.'\n'#','.'", "row 1, column 1"),
        ("K,“.”\n“#”,.", "row 1, column 3"),
    ];
    for (saved, at) in cases {
        assert_refused(
            text(saved, PLAIN),
            &format!("the quotation mark at {at} cannot be removed"),
        );
    }
}

#[test]
fn quoted_names_above_bare_rows_are_a_title_unless_they_could_be_a_row() {
    assert_eq!(text("\"A\",\"B\"\n0,1\n1,0", DIGITS), Ok(".#/#.".into()));
    let spec = map("\"x\",\"K\"\nK,x\nx,x").walls("x");
    assert_refused(one(&spec), "line 1 has cells in quotation marks");
    assert_eq!(one(&spec.allow(&["labels"])), Ok(".#/##".into()));
}

#[test]
fn errors_give_the_columns_of_the_file() {
    let error = map("\"K\",\".\",\"#\"\n\".\",\"#\",\"x\"").read().unwrap_err();
    assert_eq!(error.position(), Some((2, 9)));
    assert!(error.to_string().contains("2 | \".\",\"#\",\"x\"\n  |         ^"), "{error}");
    let error = map("first,K,.\nsécond,.,x").skip_columns(1).read().unwrap_err();
    assert_eq!(error.position(), Some((2, 10)));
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
        ("1\t2\t3\t\n0\t0\t1\t", [true, false]),
        ("0\t1\t0\n1\t0\t0\n2\t0\t1", [false, true]),
        ("The hall,,\n1,0,0\n2,1,0\n3,0,0", [false, true]),
        (",0,1,2\n0,0,1,0", [true, true]),
        ("y\t1\t2\t3\n0\t0\t1\t0", [true, true]),
        ("# Saved in May\n,0,1,2\n0,0,1,0", [true, true]),
        (",A,B,C\n0,0,1,0\n1,1,0,0", [true, true]),
        (",A,B\n1,0,1", [true, true]),
        ("\"V1\" \"V2\"\n\"1\" 0 1\n\"2\" 1 0", [true, true]),
        ("\"V1\",\"V2\"\n\"1\",0,1\n\"2\",1,0", [true, true]),
        ("y,A,B\n1,0,0\n2,1,0\n3,0,0", [true, true]),
        ("\"\",\"V1\",\"V2\"\n\"1\",0,1\n\"2\",1,0", [true, true]),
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

#[test]
fn a_space_in_the_legend_does_not_make_separators_squares() {
    let cases = [
        ("x,x,x\nx, ,K", "commas"),
        ("\"x\";\" \"\n\"K\";\"x\"", "semicolons"),
        ("Hall\nx\t \n \tK", "tabs"),
    ];
    for (saved, separators) in cases {
        let error = map(saved).walls("x").floor("K ").read().unwrap_err().message(Syntax::Macro);
        assert!(error.starts_with(&format!("{separators} separate the map's cells")), "{error}");
        assert!(error.contains(r#"`floor` as lists, in which "" is a blank cell"#), "{error}");
    }
    for saved in ["xxxxx\nx, ,x\nx,K,x\nxxxxx", "x,,xx\nx ,Kx"] {
        assert_refused(text(saved, ("x", "K ")), "the map has ','");
    }
}

#[test]
fn empty_cells_get_one_error_between_commas_or_tabs() {
    let cases = [
        (",,x,\n,x,,\n,,,x\nx,,,", "row 1, column 1", "..#./.#../...#/#..."),
        ("x,x,x\nx,,x", "row 2, column 3", "###/#.#"),
        ("x,,\nx,x,\nx,x,x", "row 1, column 3", "#../##./###"),
        ("x,x\n,x", "row 2, column 1", "##/.#"),
    ];
    for (commas, at, board) in cases {
        for saved in [commas.into(), commas.replace(',', "\t")] {
            let reading = text(&saved, ("x", ""));
            assert_refused(reading.clone(), &format!("the map has an empty cell at {at}, which"));
            assert_refused(reading, r#"in which "" is an empty cell"#);
            assert_eq!(one(&map(&saved).walls("x").floor_cells(&[""])), Ok(board.into()));
        }
    }
    // These tabs and commas end no cell.
    assert_refused(text("\n..#\n\t.#.\n\t\t#..", PLAIN), "is not indented like");
    for saved in ["\n\tK\t.\t\n\t.\tx\t", "K,.,\n.,x,\n,,"] {
        assert!(!text(saved, PLAIN).unwrap_err().contains("empty"), "{saved}");
    }
}

#[test]
fn a_note_beside_a_sheet_does_not_make_its_separators_cells() {
    let listed = map("# Saved in May\nx, ,K\nx,x,x").wall_cells(&["x"]).floor_cells(&[""]);
    assert_refused(one(&listed), "has \"# Saved in May\" at row 1, column 1, which");
    assert_refused(text("x, ,K\nx,x,x\nThe end.", ("x", "K ")), "commas separate");
}

/// A random board, as pandas or R would save it with a header and a column of row numbers.
fn export(random: &mut Rng, cells: &[&str; 2]) -> (String, String) {
    let (width, height) = (random.usize(3..8), random.usize(2..14));
    let (separator, is_r) = (random.choice([",", ";", "\t"]).unwrap(), random.bool());
    let name = |x: usize| if is_r { format!("V{}", x + 1) } else { x.to_string() };
    let mut lines: Vec<Vec<_>> =
        vec![[String::new()].into_iter().chain((0..width).map(name)).collect()];
    let mut board = Vec::new();
    for y in 0..height {
        let walls: Vec<_> = (0..width).map(|_| usize::from(random.bool())).collect();
        board.push(walls.iter().map(|&wall| ['.', '#'][wall]).collect::<String>());
        let label = (y + usize::from(is_r)).to_string();
        lines.push(
            [label].into_iter().chain(walls.iter().map(|&wall| cells[wall].into())).collect(),
        );
    }
    let quotes_in_4 = random.choice([0, 2, 4]).unwrap();
    for cell in lines.iter_mut().flatten().filter(|_| random.u8(..4) < quotes_in_4) {
        *cell = format!("\"{cell}\"");
    }
    (lines.iter().map(|line| line.join(separator) + "\r\n").collect(), board.join("/"))
}

#[test]
fn an_export_gives_its_board_once_its_labels_are_dropped() {
    for seed in 0..reading::cases(2000) {
        let mut random = Rng::with_seed(seed);
        let cells = random.choice([[".", "#"], ["0", "1"], ["-1", "395"], ["0.0", "1.0"]]).unwrap();
        let (saved, board) = export(&mut random, &cells);
        let bare = BoardSpec::from_map(&saved);
        let listed = bare.clone().floor_cells(&cells[..1]).wall_cells(&cells[1..]);
        for spec in [&bare, &listed] {
            assert_eq!(named(one(spec)), [true, true], "{saved}");
        }
        assert_eq!(one(&listed.skip_lines(1).skip_columns(1)), Ok(board), "{saved}");
    }
}

#[test]
fn labels_are_found_outside_sheets_only_if_the_legend_lacks_them() {
    assert_eq!(named(text("1 2 3\n. . #\n# . .", PLAIN)), [true, false]);
    assert_eq!(
        named(text("10 K.\n9 ..\n8 ..\n7 ..\n6 ..\n5 ..\n4 ..\n3 ..\n2 ..\n1 ..", PLAIN)),
        [false, true]
    );
    assert_refused(text("1 2 3\n0 0 x", DIGITS), "the map has 'x'");
    // A header's cells are words that are not squares, and R quotes two or more.
    assert_eq!(
        one(&map(",K,K\n0,K,K\n1,K,K").walls("01").floor_cells(&[""])),
        Ok(".../#../#..".into())
    );
    assert_eq!(text("\"Hall\"\n0,1\n1,0", DIGITS), Ok(".#/#.".into()));
}
