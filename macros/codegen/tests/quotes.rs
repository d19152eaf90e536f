//! An error shows the lines that it talks about, and offers every fix that they allow.

mod reading;

use knight_tables_codegen::BoardSpec;
use reading::{Reading, all, one};

fn map(text: &str) -> BoardSpec {
    BoardSpec::from_map(text)
}

#[track_caller]
fn assert_says(reading: Reading, parts: &[&str]) {
    let message = reading.unwrap_err();
    for part in parts {
        assert!(message.contains(part), "no {part:?} in: {message}");
    }
}

#[test]
fn an_offer_to_drop_lines_quotes_the_first_and_the_last() {
    let spec = map("Made in May, by hand.\nVersion 2.1\nxx\n\n...\n.#.");
    let lacking = "add its cells to `walls` or `floor`, which lack 'x', 'V',";
    let quotes = r#"Line 1 is "Made in May, by hand.", and line 3 is "xx""#;
    assert_says(one(&spec), &["drop lines 1 to 3 with `.skip_lines(3)`", lacking, quotes]);
    assert_eq!(one(&spec.skip_lines(3)), Ok(".../.#.".into()));
}

#[test]
fn rows_of_a_forgotten_wall_are_not_just_advised_away() {
    let spec = map("Level 1\n11111\n10001\n00100\n00000\n").floor("0");
    for reading in [one(&spec), all(&spec)] {
        assert_says(reading, &[r#"`.walls("1")`"#, r#"Line 2 is "11111""#]);
    }
    assert_eq!(one(&spec.walls("1")), Ok("#####/#...#/..#../.....".into()));
}

#[test]
fn unknown_cells_come_with_the_lines_that_bring_them() {
    let spec = map("########\n#@-$--.#\n########\nID: 3106\n").floor(" @$");
    let quotes = r##"Line 2 is "#@-$--.#", and line 4 is "ID: 3106""##;
    assert_says(all(&spec), &["not part of the map can be dropped", quotes]);
    let many = map("a.\nb.\nb.\nc.\nd.\ne.\nf.");
    assert!(one(&many).unwrap_err().ends_with(r#"line 5 is "d.", and line 6 is "e.""#));
}

#[test]
fn a_quoted_line_is_short_and_cannot_control_a_terminal() {
    let message = one(&map(&format!("Some notes.\n\x1b[2J\u{202e}{}\n..\n..", "é".repeat(999))));
    let message = message.unwrap_err();
    assert!(message.contains(r#"line 2 is "\u{1b}[2J\u{202e}éé"#), "{message}");
    assert!(message.ends_with("é\"…") && !message.contains(['\x1b', '\u{202e}']), "{message}");
}

#[test]
fn advice_to_skip_lines_stops_above_rows_that_read_as_comments() {
    let pack = "My levels v1.0\n\nLevel 1\n####\n#KG#\n####\n\nLevel 2\nK..G\n";
    let spec = map(pack).floor("KG").comments(&["#"]);
    assert_says(all(&spec), &["`.skip_lines(1)`"]);
    assert_says(all(&spec.skip_lines(1)), &["line 4 starts like a comment", "Line 4 is \"####\""]);
}

#[test]
fn a_contests_count_and_size_can_be_skipped_even_if_a_digit_is_a_cell() {
    let spec = map("1\n3 2\n111\n100\n").walls("1").floor("0");
    assert_says(one(&spec), &["`.skip_lines(2)`", r#"Line 1 is "1", and line 2 is "3 2""#]);
    assert_eq!(one(&spec.skip_lines(2)), Ok("###/#..".into()));
}

#[test]
fn one_error_covers_every_size_line_of_a_contest() {
    let digits = |text: &str| map(text).walls("1").floor("0");
    let cases =
        [["3 2\n...\n.#.", "2 2\n#.\n..", "2 1\n.#"], ["3 2\n000\n010", "2 2\n10\n00", "2 1\n01"]];
    for cases in cases {
        let advice = "put a blank line above every size line";
        assert_says(all(&digits(&cases.join("\n"))), &["line 4 gives the size", advice]);
        assert_says(one(&digits(&cases.join("\n"))), &[advice, "`read_all`"]);
        assert_eq!(all(&digits(&cases.join("\n\n"))), Ok(".../.#. #./.. .#".into()));
    }
}

/// The diagnosis reads only a sample of a large file.
#[test]
fn advice_about_a_large_file_is_the_same() {
    let rows = |row: &str| format!("{}\n", row.repeat(400)).repeat(200);
    assert_says(one(&map(&format!("7 3 4\n{}", rows(".")))), &["`.skip_lines(1)`"]);
    let (remark, damaged) =
        (format!("{0}The end.\n{0}", rows(".")), format!("{0}x\n", rows("-1,")));
    assert_says(one(&map(&remark)), &["line 201 is not a row", r#"`.comments(&["The"])`"#]);
    assert_says(one(&map(&rows("-1,17,"))), &[r#"`.wall_cells(&["-1", "17"])`"#]);
    let tiles = ["0,", "17,", "0,", "204,"].map(|id| id.repeat(600) + "\n").concat().repeat(100);
    assert_says(one(&map(&tiles)), &[r#"`.wall_cells(&["0", "17", "204"])`"#]);
    assert_says(one(&map(&format!("Made by hand, in May.\n{tiles}"))), &["drop line 1 with"]);
    // A cell that comes after very many unknown ones is listed once those are known.
    let late = map(&format!("{0}{0}{1}", rows("a"), rows("b")));
    assert_says(one(&late), &[r#"`.walls("a")`"#]);
    assert_says(one(&late.walls("a")), &["'b' at row 401"]);
    assert_says(one(&map(&damaged).floor_cells(&["-1"])), &[r#"Line 201 is "x""#]);
}

#[test]
fn the_manuals_settings_read_a_puzzlescript_game() {
    let game = "title Pond\n\n=======\nOBJECTS\n=======\n\nWall\nbrown\n00010\n11111\n\n\
                ======\nLEVELS\n======\n\nmessage Hop in.\n\n####\n#P.#\n####\n\n(the second)\n###\n#P#\n";
    let spec = map(game).floor("P").skip_lines(14).comments(&["message", "("]);
    assert_eq!(all(&spec), Ok("####/#..#/#### ###/#.#".into()));
}
