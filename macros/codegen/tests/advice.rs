//! Follows the advice of each error, as its reader would, and expects the board that a person sees.

mod following;
mod reading;

use following::{Settings, calls};
use knight_tables_codegen::{BoardSpec, Syntax};

/// Starts with no settings, and takes the first advice of each error on trust.
fn follow_advice(saved: &str) -> String {
    let follow = |settings: &mut Settings, message: &str| {
        settings.is_pack |= message.contains("`read_all`");
        calls(message).take(1).for_each(|call| settings.apply(call));
    };
    Settings::default().settle(saved, follow).unwrap_or_else(|why| panic!("{saved:?}: {why}"))
}

#[test]
fn advice_about_one_map() {
    let files = [
        "K.x.\nx..G\n.x..",
        "  x \nx\n x",
        "0,0,1,0\n1,0,0,0\n0,1,0,0",
        "-1,-1,17,-1\n204,-1,-1,-1\n-1,17,-1,-1",
        "Cave\n-1, -1, 17, -1,\n204, -1, -1, -1,\n-1, 17, -1, -1",
        "-1  -1  17  -1\n204 -1  -1  -1\n-1  17  -1  -1",
        "0.0;0.0;1.0;0.0\n1.0;0.0;0.0;0.0\n0.0;1.0;0.0;0.0",
        "\"0\",\"0\",\"1\",\"0\"\n\"1\",\"0\",\"0\",\"0\"\n\"0\",\"1\",\"0\",\"0\"",
        "lawn,lawn,wall,lawn\nwall,lawn,lawn,lawn\nlawn,wall,lawn,lawn",
        ",,x,\nx,,,\n,x,,",
        "7 3 4\n0 0\n2 3\n..#.\n#...\n.#..",
        "7 3 4\n0 0\nK.x.\nx...\n.x.G",
        "3 4 9\n0 0 1 0\n1 0 0 0\n0 1 0 0",
        "; 2\n\n..#.\n#...\n.#..",
        "# Drawn by hand\n# in 1.5 hours\n..#.\n#...\n.#..",
        "Version 1.2\n..#.\n#...\n.#..",
        "..#.\n#...\n.#..\nAuthor: nobody",
        "..#.\n#...\n.#..\n\n// The end",
    ];
    for saved in files {
        assert_eq!(follow_advice(saved), "..#./#.../.#..", "{saved:?}");
    }
}

#[test]
fn a_spreadsheets_blank_rows_may_be_squares() {
    assert_eq!(follow_advice(",,\n,x,\n,,\nx,,\n,,"), ".../.#./.../#../...");
}

#[test]
fn advice_never_merges_levels() {
    let files = [
        "..#\n#..\n\n.#.\n...",
        "Kxx\nx..\n\n.x.\n..G",
        "Level 1\n..#\n#..\n\nLevel 2\n.#.\n...",
        "Level 1\n..#\n#..\nLevel 2\n.#.\n...",
        "; 0\n..#\n#..\n\n; 1\n.#.\n...",
        "; 0\n. #\n#..\n\n; 1\n.# \n ..",
        "..#\n#..\n\n.#.\n...\n\nThe end.",
        "..#\n#..\n------\n.#.\n...",
        "..#\n#..\n\n;\n\n.#.\n...\n\n;",
        "Cave #1\n..#\n#..\n\nCave #2\n.#.\n...",
        "My levels, v1.2\n(c) 2020.\n\n..#\n#..\n\n.#.\n...",
        "-1,-1,17\n17,-1,-1\n\n-1,17,-1\n-1,-1,-1",
    ];
    for saved in files {
        let expected = if saved.starts_with('K') { ".##/#.. .#./..." } else { "..#/#.. .#./..." };
        assert_eq!(follow_advice(saved), expected, "{saved:?}");
    }
}

/// Each message offers a choice, or asks for an edit.
#[test]
fn advice_that_needs_a_decision() {
    let digits = |text| BoardSpec::from_map(text).walls("1").floor("0");
    let plain = |text| BoardSpec::from_map(text);
    let cases = [
        (digits("1\n0"), "`.skip_lines(1)` if it is the size", digits("1\n0").skip_lines(1), "."),
        (digits("1\n0"), "`.skip_lines(0)` if it is a row", digits("1\n0").skip_lines(0), "#/."),
        (plain("Map\n..#"), "`.skip_lines(1)`", plain("Map\n..#").skip_lines(1), "..#"),
        (plain("4 7\n..#"), "`.skip_lines(1)`", plain("4 7\n..#").skip_lines(1), "..#"),
        (plain("4 7\n..#"), "correct the size", plain("3 1\n..#"), "..#"),
        (
            plain("..#\n#"),
            "add a space to `walls` or `floor`",
            plain("..#\n#").floor(" "),
            "..#/#..",
        ),
        (plain("..#\n#"), "the same number of squares", plain("..#\n#.."), "..#/#.."),
        (plain("..\n\n.#\n\n#."), "remove each blank row", plain("..\n.#\n#."), "../.#/#."),
        (plain(". #\n#  .\n. ."), "the same separator", plain(". #\n# .\n. ."), ".#/#./.."),
        (plain(".,#\n#,.").floor(" "), "remove the space", plain(".,#\n#,."), ".#/#."),
        (plain(".|#\n#|."), "replace it with a comma", plain(".,#\n#,."), ".#/#."),
        (plain("|.|\n|.|"), "belongs in `walls`", plain("|.|\n|.|").walls("|"), "#.#/#.#"),
        (plain("\"..#\",\n\"#..\""), "remove the quotation marks", plain("..#\n#.."), "..#/#.."),
        (
            plain("1\u{20e3}0\u{20e3}").walls("1\u{20e3}").floor("0\u{20e3}"),
            "with a single character",
            digits("10"),
            "#.",
        ),
        (
            plain("e\u{301}.\n.#").floor("e\u{301}"),
            "with a single character",
            plain("é.\n.#").floor("é"),
            "../.#",
        ),
        (plain(".\u{200b}#"), "delete it", plain(".#"), ".#"),
        (
            plain("# A\n#..\n...").comments(&["#"]),
            r#"start each comment in the file with "//" and use `.comments(&["//"])`"#,
            plain("// A\n#..\n...").comments(&["//"]),
            "#../...",
        ),
        (
            plain("#.-\n...").comments(&["#"]),
            "add a word",
            plain("#.- note\n...").comments(&["#"]),
            "...",
        ),
    ];
    for (mistaken, advice, fixed, board) in cases {
        reading::assert_refused(reading::one(&mistaken), advice);
        assert_eq!(reading::one(&fixed).as_deref(), Ok(board), "{advice}");
    }
}

#[test]
fn a_damaged_row_is_not_advised_away() {
    for saved in ["i100\n001\n010", "01\n001\n010", ",0,1\n0,0,1", "0,1\n0,0,1\n0,0,1"] {
        let message = reading::text(saved, ("1", "0")).unwrap_err();
        assert!(!message.contains("skip_lines") && !message.contains("(\",\")"), "{message}");
    }
    let message = reading::text("Version 1.2\n..#\n..#.\n..#.", ("", "")).unwrap_err();
    assert!(message.contains("`.skip_lines(1)`"), "{message}");
}

#[test]
fn unlisted_tile_ids_are_not_taken_for_a_board_that_is_too_large() {
    let tiles = BoardSpec::from_map(&format!("{}395\n", "-1,".repeat(19)).repeat(20));
    let message = tiles.generate().unwrap_err().to_string();
    assert!(message.contains(r#"`.wall_cells(&["-1", "395"])`"#), "{message}");
    let listed = tiles.wall_cells(&["395"]).floor_cells(&["-1"]);
    let drawn = BoardSpec::from_map(&format!("{}#\n", ".".repeat(19)).repeat(20));
    assert_eq!(listed.generate().unwrap(), drawn.generate().unwrap());
}

#[test]
fn a_mazes_unlisted_markers_are_not_taken_for_a_note() {
    for (saved, marker) in [("K  G\n #\n#  #", "'K'"), ("####\n#@$$*+#\n#######", "'@'")] {
        reading::assert_refused(reading::text(saved, ("", " ")), &format!("the map has {marker}"));
    }
}

#[test]
fn advice_about_comments_keeps_those_that_are_set() {
    let error = BoardSpec::from_map("; a\n..\n..\nTitle: b").comments(&[";"]).read().unwrap_err();
    let expected = [
        (Syntax::Macro, r#"`comments: [";", "Title"]`"#),
        (Syntax::BuildScript, r#"`.comments(&[";", "Title"])`"#),
        (Syntax::CommandLine, r#"`--comments ";" --comments "Title"`"#),
    ];
    for (syntax, setting) in expected {
        assert!(error.message(syntax).contains(setting), "{}", error.message(syntax));
    }
}

#[test]
fn a_message_quotes_only_the_start_of_a_long_text() {
    let long = "9".repeat(1 << 16);
    let plain = || BoardSpec::from_map("..");
    let specs = [
        BoardSpec::from_map(&format!("1,{long}\n1,{long}8")).wall_cells(&["1"]),
        BoardSpec::from_map(&format!("type hex {long}\nheight 1\nwidth 1\nmap\n.")),
        plain().wall_cells(&[&format!(" {long}")]),
        plain().wall_cells(&[&long]).floor_cells(&[&long]),
        plain().crate_path(&long),
    ];
    for spec in specs {
        let message = spec.generate().unwrap_err().to_string();
        assert!(message.len() < 500 && message.contains("99\"…"), "{message:.500}");
    }
}

#[test]
fn each_reader_gets_advice_in_its_own_syntax() {
    let advice = |text, syntax| BoardSpec::from_map(text).read().unwrap_err().message(syntax);
    let cases = [
        (".$", ["`floor: \"$\"`", "`.floor(\"$\")`", "`--floor '$'`"]),
        (
            "-1,17",
            [
                "`walls: [\"-1\", \"17\"]`",
                "`.wall_cells(&[\"-1\", \"17\"])`",
                "`--wall-cells \"-1,17\"`",
            ],
        ),
        ("0,5;1,5", ["[\"0,5\", \"1,5\"]", "&[\"0,5\", \"1,5\"]", r"`--wall-cells '0\,5,1\,5'`"]),
        ("1 2 3\n..", ["`skip_lines: 1`", "`.skip_lines(1)`", "`--skip-lines 1`"]),
        ("; 9\n..", ["`comments: \";\"`", "`.comments(&[\";\"])`", "`--comments \";\"`"]),
        ("..\n\n..", ["`field_tables!`", "`read_all`", "`--level 1`"]),
    ];
    for (text, expected) in cases {
        for (syntax, expected) in
            [Syntax::Macro, Syntax::BuildScript, Syntax::CommandLine].into_iter().zip(expected)
        {
            assert!(advice(text, syntax).contains(expected), "{}", advice(text, syntax));
        }
    }
}
