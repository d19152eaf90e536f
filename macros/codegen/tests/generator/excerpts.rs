//! An error shows numbered lines, and names the settings that could apply.

use knight_tables_codegen::{BoardSpec, Syntax};

use crate::reading::{Reading, all, assert_refused, one};

fn map(text: &str) -> BoardSpec {
    BoardSpec::from_map(text)
}

fn excerpt(reading: Reading) -> String {
    let message = reading.unwrap_err();
    let lines = message.lines().skip(1).filter(|line| !line.starts_with("note:"));
    lines.collect::<Vec<_>>().join("\n")
}

#[test]
fn a_header_is_shown_with_the_first_row() {
    let saved = "7 3 4\n0 0\n\n3 4\n4 0\n7 7\n0 3\n3 0\n4 4\n..#\n#..";
    let expected = " 1 | 7 3 4\n   | ^\n 2 | 0 0\n 3 |\n...\n10 | ..#";
    assert_eq!(
        excerpt(one(&map(&saved.replace("\n\n", "\n7\n")))),
        expected.replace("3 |", "3 | 7")
    );
    assert_eq!(excerpt(all(&map(saved))), expected);
}

#[test]
fn a_fault_is_shown_with_its_neighbours_and_the_start_of_its_level() {
    let saved = "##\n\nSecond\n..\n.#\n#.\n##\n.#\n#x\n..\n##";
    let expected = " 3 | Second\n 4 | ..\n 5 | .#\n...\n 8 | .#\n 9 | #x\n   |  ^\n10 | ..";
    assert_eq!(excerpt(all(&map(saved))), expected);
}

#[test]
fn a_note_is_shown_before_its_characters_can_be_taken_for_cells() {
    let pack = map(&format!("#####\n#@-.#\n{}ID: 7", "#####\n".repeat(5))).floor(" @");
    assert!(excerpt(all(&pack)).ends_with("...\n8 | ID: 7"));
    // The first level has cells that the legend lacks, so its first row is not wholly cells.
    let prose = map("Made in May.\n\nBy hand.\n\nEnjoy.\n\n__###__\n#-----#\n\n###");
    assert!(excerpt(all(&prose)).ends_with(" 7 | __###__\n...\n10 | ###"));
}

#[test]
fn a_gap_between_rows_is_shown_with_the_line_that_ends_it() {
    let noted = |text| map(text).comments(&["par"]);
    let cases = [
        (noted("..\n.#\n#.\n\npar 2\nlives 5"), "4 |\n5 | par 2\n6 | lives 5"),
        (noted("..\n.#\n#.\n\n\n\n\n##"), "4 |\n5 |\n...\n8 | ##"),
        (noted(".,.\n.,#\n#,.\n,\n,\n,\n#,#"), "5 | ,\n...\n7 | #,#"),
        (noted("..\n.#\n#.\n\npar 2\npar 3\n##").floor(" "), "5 | par 2\n...\n7 | ##"),
        (noted("..\n.#\n#.\npar 2\npar 3\npar 4\n##"), "5 | par 3\n...\n7 | ##"),
    ];
    for (spec, end) in cases {
        let shown = excerpt(one(&spec));
        assert!(shown.ends_with(end), "{shown}");
    }
    // The line that is blamed is the blank one, and not a comment above it.
    for spec in [noted("..\npar 2\n\n##"), noted("..\npar 2\n\n##").floor(" ")] {
        assert_refused(one(&spec), "row 3 of the map is blank");
    }
}

#[test]
fn tile_ids_are_listed_whole() {
    let files = [
        "-1,-1,17\n204,-1,-1",
        "Cave\n-1, -1, 17,\n204, -1, -1,",
        "-1  -1  17\n204 -1  -1",
        "-1;17;-1\n204;-1;-1\n-1;-1",
    ];
    for saved in files {
        assert_refused(one(&map(saved)), r#"and also "17", "204", which"#);
        assert_refused(one(&map(saved)), "`wall_cells` takes");
    }
    assert_refused(
        one(&map("lawn,wall\nmoss,lawn")),
        r#""lawn" at row 1, column 1, and also "wall""#,
    );
    assert_refused(one(&map("####\n#  #\n#K #\n####")), "' ' at row 2, column 2, and also 'K'");
    // Counted as characters, these would be past the limit of squares.
    let tiles = map(&format!("{}395\n", "-1,".repeat(19)).repeat(20));
    assert_refused(tiles.generate().map_err(|error| error.to_string()), r#"and also "395", which"#);
}

#[test]
fn a_files_text_cannot_control_a_terminal() {
    let message = one(&map("..\n.\t\x1b[2J\u{202e}\u{85}é\n..")).unwrap_err();
    assert!(message.contains(r"2 | .\t\u{1b}[2J\u{202e}\u{85}é"), "{message}");
    assert!(!message.contains(['\t', '\x1b', '\u{202e}', '\u{85}']), "{message}");
}

#[test]
fn a_long_line_is_cut_around_the_fault() {
    let dots = ".".repeat(30_000);
    let shown = excerpt(one(&map(&format!("{dots}.{dots}\n{dots}é{dots}"))));
    let [above, fault, caret] = shown.lines().collect::<Vec<_>>()[..] else { panic!("{shown}") };
    assert!(above.starts_with("1 | …..") && above.ends_with("..…") && above.len() < 90, "{above}");
    assert_eq!(fault.chars().position(|c| c == 'é'), caret.find('^'));
}

#[test]
fn a_message_quotes_only_the_start_of_a_long_text() {
    let long = "9".repeat(1 << 16);
    let specs = [
        map(&format!("1,{long}\n1,{long}8")).wall_cells(&["1"]),
        map(&format!("type hex {long}\nheight 1\nwidth 1\nmap\n.")),
        map("..").wall_cells(&[&format!(" {long}")]),
        map("..").wall_cells(&[&long]).floor_cells(&[&long]),
        map("..").allow(&[&long]),
        map("..").crate_path(&long),
    ];
    for spec in specs {
        let message = spec.generate().unwrap_err().to_string();
        assert!(message.len() < 800 && message.contains('…'), "{message:.800}");
    }
}

#[test]
fn settings_are_named_as_each_reader_writes_them() {
    let cases = [
        (".$", ["`floor`", "`floor`", "`--floor`"]),
        ("-1,17", ["`walls`", "`wall_cells`", "`--wall-cells`"]),
        ("1 2 3\n..", ["`skip_lines`", "`skip_lines`", "`--skip-lines`"]),
        ("; 9\n..", ["`comments`", "`comments`", "`--comments`"]),
        ("..\n\n..", ["`field_tables!`", "`read_all`", "`--level 1`"]),
        ("..\n---\n..", ["`field_tables!`", "`read_all`", "`--level 1`"]),
        ("\n .\n. ", ["`allow`", "`allow`", "`--allow`"]),
    ];
    for (text, expected) in cases {
        let error = map(text).read().unwrap_err();
        let syntaxes = [Syntax::Macro, Syntax::BuildScript, Syntax::CommandLine];
        for (syntax, name) in syntaxes.into_iter().zip(expected) {
            assert!(error.message(syntax).contains(name), "{}", error.message(syntax));
        }
    }
}

#[test]
fn the_line_above_a_fault_and_the_first_row_are_shown() {
    let shown = excerpt(all(&map("..\n; a\n.x").comments(&[";"])));
    assert_eq!(shown, "2 | ; a\n3 | .x\n  |  ^");
    let notes = "a.\nb.\nc.\nd.\ne.\nf.\ng.\n";
    let saved = format!("{notes}?...\n?...\n,\n#.\n..\n..");
    let shown = excerpt(one(&map(&saved)));
    assert!(shown.contains(" 8 | ?...\n") && !shown.contains(" 9 |"), "{shown}");
    let listed = excerpt(one(&map(&format!("{notes},\n.,.\n.,.\n#,#")).wall_cells(&["x"])));
    let quoted = excerpt(one(&map(&format!("{notes}\"#\",\".\"\n.,.\n#,#"))));
    assert!(
        listed.ends_with("9 | .,.") && quoted.ends_with("8 | \"#\",\".\""),
        "{listed}\n{quoted}"
    );
    assert!(shown.ends_with("11 | #."), "{shown}");
}
