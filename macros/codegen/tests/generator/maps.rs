//! Each way of saving a map, and each mistake in one.

use knight_tables_codegen::{BoardSpec, FieldSpec};

use crate::reading;
use crate::reading::{Legend, assert_refused, file, text, utf_16, with_file};

const PLAIN: Legend<'_> = ("", "");
const DIGITS: Legend<'_> = ("1", "0");
const SPACES: Legend<'_> = ("x", " ");

#[track_caller]
fn assert_reads(saved: &str, legend: Legend<'_>, board: &str) {
    assert_eq!(
        [text(saved, legend), file(saved, legend)],
        [Ok(board.into()), Ok(board.into())],
        "{saved:?}"
    );
}

#[test]
fn all_that_the_first_release_read() {
    let saved = [
        "..#\r\r\n#..\r\r\n",
        "..#\n\r#..\n\r",
        "..#  \r \n\r #..",
        "\u{feff}\u{feff}\n \n..#\u{a0}\n\u{3000}#..\u{c}\n\u{2028}\n",
        "..#\n #..\n",
    ];
    for saved in saved {
        assert_reads(saved, PLAIN, "..#/#..");
    }
    assert_eq!(text(" ..#\n#.. \n", PLAIN), Ok("..#/#..".into()));
    assert_eq!(text("..#\n #..\n  ...", PLAIN), Ok("..#/#../...".into()));
}

#[test]
fn separators() {
    let saved = [
        "0 0 1\n1 0 0",
        "0  0  1\n1  0  0",
        "0\t0 \t1\t\n1\t0\t0",
        "0,0, 1,\n1 ,\t0,0",
        ";;\nTitle;;\n3;2;\n;;\n0;0;1;;\n1;0;0\n;;\n",
    ];
    for saved in saved {
        assert_reads(saved, DIGITS, "..#/#..");
    }
    assert_reads(".,.\n,,.", (",", ""), ".#./##.");
    assert_reads(".;,\n,;.", (",", ""), ".#/#.");
    assert_reads("\t.\t\n..\t", ("\t", ""), "#.#/..#");

    assert_refused(file("0,0,1\n 1,,0", DIGITS), "an empty cell at line 2, column 4");
    assert_refused(file("0,,1\n1,,0", DIGITS), "an empty cell at line 1, column 3");
    assert_refused(file("0,1\n,0", DIGITS), "an empty cell at line 2, column 1");
    assert_refused(file("0,1\n1;0", DIGITS), "line 2, column 3");
    assert_refused(file("0\t1\n1 0", DIGITS), "line 2, column 3");
    assert_refused(file("0 1\n1  0", DIGITS), "' ' between them, but the one at line 2, column 4");
    assert_refused(file("# # #\n#   #", PLAIN), "if it is a square");
    assert_refused(file("0 1\n1 10", DIGITS), "has \"10\" at line 2, column 3");
    assert_refused(file("0,1\n,\n1,0", DIGITS), "an empty cell at line 2, column 1");
    assert_reads(".,\n#,", PLAIN, "./#");
    assert_refused(file("00,1\n1,0", DIGITS), "has \"00\" at line 1, column 1");
    assert_refused(file(",,\n..", PLAIN), "has ',' at line 1");
}

#[test]
fn a_line_that_gives_the_size() {
    for size in ["3 2", "2 3", "3,2", " 3\t 2", "Title\n3 2", "3 2\nTitle\n"] {
        assert_reads(&format!("{size}\n..#\n#.."), PLAIN, "..#/#..");
        assert_reads(&format!("{size}\n0 0 1\n1 0 0"), DIGITS, "..#/#..");
        assert_reads(&format!("{size}\n  x\nx"), SPACES, "..#/#..");
    }
    assert_reads("2\n01\n10", DIGITS, ".#/#.");
    assert_reads("2 3\n0 1\n1 0\n1 1", DIGITS, ".#/#./##");
    assert_reads("1 1\n1 0", DIGITS, "##/#.");
    assert_reads("11\n10\n11", DIGITS, "##/#./##");
    assert_reads("02\n00\n00", ("2", "0"), ".#/../..");

    assert_refused(
        file("3 3\n..#\n#..", PLAIN),
        "line 1 gives 3 and 3 as the size, but the rows are 3 by 2",
    );
    assert_refused(file("\n3\n..#\n#..", PLAIN), "line 2 gives 3 as the size of both sides");
    assert_refused(file("2\n3\n..#\n#..", PLAIN), "line 1 gives 2 as the size of both sides");
    assert_refused(file("5 5\n. #\n# .", PLAIN), "line 1 gives 5 and 5");
    assert_refused(file("11\n0000\n0000", DIGITS), "line 1 of the map has length 2");
    assert_refused(file("3 2 1\n..#\n#..", PLAIN), "has '3' at line 1");
    assert_refused(file("+2\n..\n..", PLAIN), "has '+'");

    let both = "could be the size of the map, or its first row";
    assert_refused(file("1\n0", DIGITS), both);
    assert_refused(file("Title\n\n2 3\n2 3\n3 2\n2 2", ("3", "2")), &format!("line 3 {both}"));
    assert_reads("1 2\n1\n0", DIGITS, "#/.");
}

#[test]
fn a_moving_ai_header() {
    let saved = |sides| format!("type octile\n{sides}\nmap\n..T\n@..\n");
    assert_reads(&saved("height 2\nwidth 3"), ("@T", "mt"), "..#/#..");
    assert_reads(&saved("width  3\nheight 2"), ("@T", " "), "..#/#..");
    let cause = "the header from line 1 gives width 2 and height 3, but the rows are 3 by 2";
    assert_refused(file(saved("height 3\nwidth 2"), ("@T", "")), cause);
    assert_refused(file("type octile\nheight 1\nwidth 1\nmap\n", PLAIN), "empty");
    assert_reads("height 2\nwidth 3\nmap\n..T\n@..", ("@T", ""), "..#/#..");
    assert_refused(file("height 3\nwidth 2\nmap\n...\n...", PLAIN), cause);
    assert_reads("height 1\nwidth 2\nmap\nTitle\n.#", PLAIN, ".#");
    assert_refused(file("type octile\nheight 1\nwidth 2\nmap\nTitle\n.#", PLAIN), "'T' at line 5");
    let of_type = |kind| format!("type {kind}\nheight 1\nwidth 2\nmap\n.#");
    for kind in ["tile", "matrix", "strict", "text", "hexadecimal", "metric", "Vertex"] {
        assert_reads(&of_type(kind), PLAIN, ".#");
    }
    for kind in
        ["hex", "Hexagonal", "tri-grid", "3d voxel", "hexmap", "HexTile", "voxels", "TriMesh"]
    {
        assert_refused(file(of_type(kind), PLAIN), "not a grid of squares");
    }
    // Only the whole header counts: these are titles, and a row.
    assert_reads("type octile\nheight 9\nwidth 9\n..\n.#", PLAIN, "../.#");
    assert_reads("kind octile\nheight 9\nwidth 9\nmap\n.#", PLAIN, ".#");
}

#[test]
fn titles() {
    assert_reads("Level 1\n\n(by moonlight)\n..#\n#..", PLAIN, "..#/#..");
    assert_reads("Level 1 again\nWorld 1 1 0\n0 0 1", DIGITS, "..#");
    assert_reads("Городок\nxo\nox", ("x", "o"), "#./.#");
    assert_reads("Keep\n   x\nx\n    x", SPACES, "...#./#..../....#");

    // Each of these could be a row, so none is dropped.
    assert_refused(file("Map\n..#\n#..", PLAIN), "has 'M' at line 1");
    assert_refused(file("A,B\n0,1\n1,0", DIGITS), "has 'A' at line 1, column 1, and also 'B'");
    assert_refused(file("NaN, 0\n0,1\n1,0", DIGITS), "has \"NaN\" at line 1, column 1");
    assert_refused(file("n/a 0 1 err\n0 1 0 1", DIGITS), "has \"n/a\" at line 1, column 1");
    assert_refused(file("K.\n..#\n#..", PLAIN), "has 'K' at line 1");
    assert_refused(file("K#\n..#\n#..", PLAIN), "has 'K' at line 1");
    assert_refused(file("xK\n..#\n#..", ("x", "")), "has 'K' at line 1, column 2");
    assert_refused(file("--\n..#\n#..", PLAIN), "has '-' at line 1");
    assert_refused(file("KG Qxxx\nx", SPACES), "has 'K' at line 1");
    for marked in ["KG", "K-G-Q"] {
        assert_refused(file(format!("{marked}\nx     x"), SPACES), "line 1");
    }
    assert_refused(file("Keep\nx\nx  x", SPACES), "has 'K' at line 1");
    assert_refused(file("..#\n#..\nThe end", PLAIN), "has 'T' at line 3");
}

#[test]
fn a_title_that_is_as_long_as_the_rows_is_named_as_one() {
    let cause = |line| format!("line {line} would be a title, but it is as long as the rows");
    let cases = [
        ("Map\n..#\n#..", PLAIN, 1),
        ("A long title\nMap\nK.#\n#..", PLAIN, 2),
        ("A,B\n0,1\n1,0", DIGITS, 1),
        ("Keep\nx\nx  x", SPACES, 1),
        ("Keep\n\nx\nx  x", SPACES, 1),
    ];
    for (saved, legend, line) in cases {
        assert_refused(file(saved, legend), &cause(line));
    }
    let pack = BoardSpec::from_map("Room 9\n#######\n\nRoom 10\n#######");
    assert_refused(reading::all(&pack), &cause(4));
    // These would be rows at any length.
    for (saved, legend) in [("xo\nox", PLAIN), ("K.\n..", PLAIN), ("NaN,0\n0,1", DIGITS)] {
        assert!(!file(saved, legend).unwrap_err().contains("title"), "{saved:?}");
    }
}

#[test]
fn above_a_blank_line_a_title_may_be_as_long_as_the_rows() {
    assert_eq!(file("Map\n\n..#\n#..", PLAIN), Ok("..#/#..".into()));
    assert_eq!(file("A,B\n\n0,1\n1,0", DIGITS), Ok(".#/#.".into()));
    let pack = BoardSpec::from_map("Hall\n\n..#.\n#...\n\nRoom 2\n\n.#....\n....#.");
    assert_eq!(reading::all(&pack), Ok("..#./#... .#..../....#.".into()));
    assert_refused(file("M.p\n\n..#\n#..", PLAIN), "'M' at line 1");
}

#[test]
fn a_damaged_first_row_is_not_a_title() {
    for saved in [
        "i100\n001\n010",
        "x0\n001",
        "\u{200b}a1\n0001",
        ",0,G\n0,0,0",
        "no,way,1\n0,0",
        "a\t1\n0\t0\t0",
    ] {
        let error = BoardSpec::from_map(saved).walls("1").floor("0G").read().unwrap_err();
        assert_eq!(error.position().unwrap().0, 1, "{saved:?}: {error}");
    }
    assert_reads("Level 1\n001\n010", DIGITS, "..#/.#.");
    assert_reads("Level 1\n0 0 1\n0 1 0", DIGITS, "..#/.#.");
    assert_reads("Level 1,,\n0,0,1\n0,1,0", DIGITS, "..#/.#.");
}

#[test]
fn stray_spaces_do_not_open_a_way_around_an_outer_wall() {
    for saved in ["xxx\nx x \nxxx", "xxx  \nx x\nxxx\n \n", " \nxxx\nx x\nxxx\n\n     "] {
        assert_reads(saved, SPACES, "###/#.#/###");
    }
    assert_reads("x x\nx x \nx x", SPACES, "#.#/#.#/#.#");
    assert_reads(" \nx x\nx x \nx x", SPACES, ".../#.#/#.#/#.#");
    assert_reads("xxxx\nx  x \nx  x\nxxxx", SPACES, "####/#..#/#..#/####");
    // Here the spaces are deliberate, or there is no outer wall.
    assert_reads("xxx \nx x \nxxx ", SPACES, "###./#.#./###.");
    assert_reads("xxx \nx x \nxxx \n ", SPACES, "###./#.#./###.");
    assert_reads("4 3\nxxx\nx x \nxxx", SPACES, "###./#.#./###.");
    assert_reads("Title\n4 3\nxxx\nx x \nxxx", SPACES, "###./#.#./###.");
    assert_reads("...\n.x. \n...", SPACES, "..../.#../....");
    assert_reads("xx \nxx", SPACES, "##./##.");
    assert_reads("  x \nx x\n  x", SPACES, "..#./#.#./..#.");
    assert_reads("xxx\nx   \nxxx", SPACES, "###./#.../###.");
}

#[test]
fn an_emojis_variation_selector_is_not_a_square() {
    for walls in ["⬛", "⬛\u{fe0f}"] {
        assert_reads("⬛\u{fe0f}⬜\u{fe0e}\n⬜⬛", (walls, "⬜"), "#./.#");
    }
    assert_refused(text("≩\u{fe00}", ("≩\u{fe00}", "")), "the variation selector '\\u{fe00}'");
    assert_refused(text("1", ("1\u{20e3}", "0\u{20e3}")), "counts as a square of its own");
    assert_refused(text("≩\u{fe00}", ("≩", "")), "invisible or combining character '\\u{fe00}'");
}

#[test]
fn a_files_name_cannot_control_a_terminal() {
    let message = BoardSpec::from_file("a\x1b[2J\n\u{202e}é.txt").read().unwrap_err().to_string();
    assert!(message.starts_with(r"a\u{1b}[2J\n\u{202e}é.txt: cannot read"), "{message}");
    assert!(!message.contains(char::is_control), "{message}");
}

#[test]
fn unknown_characters_are_listed_together() {
    let listed =
        "the map has 'K' at line 3, column 4, and also 'x', 'G', which you have not listed";
    assert_refused(file("\r\r  .K.\r  x.x\r  KxG", PLAIN), listed);
    assert_refused(file("\n\n .,K\n x,G", PLAIN), listed);
    assert_refused(file("110\n101", PLAIN), "has '1' at line 1, column 1, and also '0', which");
    assert_refused(file("2 2\n1 0\n0 1", PLAIN), "has '1' at line 2, column 1");
    assert_refused(file("xo\nox", PLAIN), "has 'x' at line 1, column 1, and also 'o', which");
    let many = |count| text(&('一'..).take(count).collect::<String>(), PLAIN);
    assert_refused(many(101), "'乤', which");
    assert_refused(many(103), "'乤' and 2 more, which");
}

#[test]
fn a_space_in_the_legend_is_a_square() {
    assert_reads("\n\n .x\n\nx \n \n\n", SPACES, "..#/.../#../...");
    assert_reads(" ...\r\n... \r\n", (" ", ""), "#.../...#");
    assert_reads(". .\n.", (" ", ""), ".#./.##");
    assert_refused(file("..,\n.,.", SPACES), "has ','");
    assert_refused(file(".,.\n.,.", SPACES), "commas separate the map's cells");
    assert_refused(file("..\t\n..", SPACES), "character '\\t' at line 1, column 3");
    assert_eq!(BoardSpec::from_map("..\n.").walls(" ").read().unwrap().find(' '), Some((1, 1)));
}

#[test]
fn rows_must_make_a_rectangle() {
    assert_refused(
        file("Title\n..\n...", PLAIN),
        "line 3 of the map has length 3, but line 2 has length 2",
    );
    for short in 0..4 {
        let mut rows = ["1111", "1001", "1011", "1111"];
        rows[short] = "111";
        let cause = format!("line {} of the map has length 3, but", short + 1);
        assert_refused(file(rows.join("\n"), DIGITS), &cause);
    }
    assert_refused(file("....\n ..", PLAIN), "or add a space to `walls` or `floor`");
    assert!(!file(".,.,.\n.,.", PLAIN).unwrap_err().contains("add a space"));
    assert_refused(file("\r..\r..\r\r..", PLAIN), "line 4 of the map is blank");
    assert_refused(file("", PLAIN), "empty");
}

#[test]
fn bytes_that_are_not_text_say_how_to_save_the_file() {
    let place = |at| {
        format!(
            "the bytes at {at} are not text in UTF-8, or in UTF-16 with a byte-order mark; save"
        )
    };
    assert_refused(file(b"..\r\n.\xe9", PLAIN), &place("line 2, column 2"));
    assert_refused(file(b"..\r..\r\xb7", PLAIN), &place("line 3, column 1"));
    assert_refused(file(b"K\0,\0x\0\n\0", PLAIN), &place("line 1, column 2"));
    assert_refused(file(b".\0.\0", PLAIN), &place("line 1, column 2"));
    assert_refused(file(b"\xff\xfe\0\0.\0\0\0", PLAIN), &place("line 1, column 1"));
    assert_refused(file(b"\xff\xfe.\0.", PLAIN), "are not text");
    assert_refused(file(b"\xfe\xff\0.\0", PLAIN), "are not text");
    assert_refused(file(b"\xfe\xff\0.\xd8\0\0.", PLAIN), "the bytes are not text");
    assert_eq!(file(utf_16("🏰.", u16::to_be_bytes), ("🏰", "")), Ok("#.".into()));
}

#[test]
fn a_missing_file_names_the_path_that_was_tried() {
    let tried = std::env::current_dir().unwrap().join("absent.txt");
    let message =
        |path: &std::path::Path| BoardSpec::from_file(path).read().unwrap_err().to_string();
    assert!(
        message("absent.txt".as_ref())
            .starts_with(&format!("absent.txt: cannot read {}: ", tried.display()))
    );
    assert!(message(&tried).starts_with(&format!("{}: cannot read the file: ", tried.display())));
}

#[test]
fn a_fault_in_a_file_blames_the_file_unless_another_key_caused_it() {
    let blame = |saved| {
        let field = |path: &std::path::Path| {
            FieldSpec::new(BoardSpec::from_file(path)).goal_marker('G').generate()
        };
        with_file(saved, field).unwrap_err().culprit().0
    };
    assert_eq!(["G?", ".."].map(blame), ["file", "goal"]);
}

#[test]
fn limits() {
    let padded = |len: usize| format!("{}.", " ".repeat(len - 1));
    assert_reads(&padded(16 << 20), PLAIN, ".");
    assert_refused(text(&padded((16 << 20) + 1), PLAIN), "limit of 16 MiB");
    assert_refused(file(padded((16 << 20) + 1), PLAIN), "limit of 16 MiB");

    let sides = |row: &str, height| {
        text(&format!("Title\n{}", format!("{row}\n").repeat(height)), PLAIN)
            .map(|board| board.len().to_string())
    };
    assert_eq!(sides(".", 65_535), Ok("131069".into()));
    assert_eq!(sides(&". ".repeat(65_535), 1), Ok("65535".into()));
    assert_eq!(sides(&".".repeat(1024), 1024), Ok("1049599".into()));
    let titled = |titles| text(&("Title\n".repeat(titles) + &".\n".repeat(65_535)), PLAIN);
    assert_eq!(titled(65_535).map(|board| board.len()), Ok(131_069));
    assert_refused(titled(65_536), "the map is past the limit");
    assert_refused(sides(".", 65_536), "a 1x65536 board is past the limit of 65535 squares a side");
    for (row, height) in [(".", 200_000), (&".".repeat(70_000), 1), (&". ".repeat(70_000), 1)] {
        assert_refused(sides(row, height), "the map is past the limit of 65535 squares a side");
    }

    let drawn = BoardSpec::from_map(&format!("{}\n", ".".repeat(32)).repeat(32));
    assert_eq!(drawn.generate().unwrap(), BoardSpec::new(32, 32).generate().unwrap());

    // `read` builds no table, so it takes more squares than a field does.
    let large = BoardSpec::from_map(&format!("{}\n", ".".repeat(1024)).repeat(1025));
    assert_eq!(large.read().unwrap().height(), 1025);
    let error = FieldSpec::new(large).goals(&[(0, 0)]).generate().unwrap_err();
    assert_refused(Err(error.to_string()), "the map is past the limit of 1048576 squares");
    assert_eq!(BoardSpec::new(4096, 4096).read().unwrap().width(), 4096);
    let error = BoardSpec::new(4097, 4096).read().unwrap_err();
    assert_refused(Err(error.to_string()), "limit of 16777216 squares");
}

#[test]
fn a_file_leaves_no_trace_in_the_output() {
    let field = |board: BoardSpec| FieldSpec::new(board.walls("x")).goal_marker('G').generate();
    let from_file = with_file("Secret\n.x.\n..G", |path| field(BoardSpec::from_file(path)));
    assert_eq!(from_file.unwrap(), field(BoardSpec::from_map(".x.\n..G")).unwrap());
    let absent = with_file("..", |path| field(BoardSpec::from_file(path)));
    assert!(absent.unwrap_err().to_string().contains(".txt: the goal 'G'"));
}

#[test]
fn a_map_describes_itself() {
    let map =
        BoardSpec::from_map(".x.\nxK#").walls("x").floor("K").blocked(&[(1, 1)]).read().unwrap();
    assert_eq!(
        ['x', 'K', '.', '#', 'G'].map(|c| map.find(c)),
        [Some((1, 0)), Some((1, 1)), None, None, None]
    );
    assert_eq!(
        ['x', '#', 'G'].map(|c| map.find_all(c)),
        [vec![(1, 0), (0, 1)], vec![(2, 1)], vec![]]
    );
    let squares = [(1, 1), (3, 0), (0, 2), (usize::MAX, usize::MAX), (2, 0)];
    assert_eq!(squares.map(|square| map.is_blocked(square)), [true, true, true, true, false]);
    assert_eq!(format!("{map:?}"), "Map { width: 3, height: 2, .. }");
}

#[test]
fn a_macros_rows_are_taken_as_written() {
    let rows = |rows: &[&str]| {
        reading::one(&BoardSpec::from_rows(rows.iter().map(|&row| row.into()).collect()))
    };
    assert_eq!(rows(&[".#", "#."]), Ok(".#/#.".into()));
    assert_refused(rows(&[".#", "", "#."]), "remove each blank row");
}
