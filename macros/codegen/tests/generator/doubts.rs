//! Each doubt refuses its whole kind of file, `allow` opens that file, and near misses need
//! neither.

use knight_tables_codegen::BoardSpec;

use crate::reading;
use crate::reading::{Reading, all, assert_refused, one};

fn map(text: &str) -> BoardSpec {
    BoardSpec::from_map(text)
}

fn digits(text: &str) -> BoardSpec {
    map(text).walls("1").floor("02")
}

/// `read` must raise `doubt` at `line`, and give `boards` once that doubt is allowed.
#[track_caller]
fn check(read: fn(&BoardSpec) -> Reading, doubt: &str, spec: BoardSpec, line: usize, boards: &str) {
    check_all(read, &[doubt], spec, line, boards);
}

/// The same for a line that has several doubts, which are raised in this order.
#[track_caller]
fn check_all(
    read: fn(&BoardSpec) -> Reading,
    doubts: &[&str],
    spec: BoardSpec,
    line: usize,
    boards: &str,
) {
    for (index, doubt) in doubts.iter().enumerate() {
        let spec = spec.clone().allow(&doubts[..index]);
        assert_refused(read(&spec), &format!("add {doubt:?} to `allow`"));
        assert_refused(read(&spec).map_err(|it| it.replace(',', " ")), &format!(" {line} "));
        let error = spec.read_all().err().or(spec.read().err()).unwrap();
        assert_eq!(error.position().unwrap().0, line, "{error}");
    }
    assert_eq!(read(&spec.allow(doubts)).as_deref(), Ok(boards));
}

#[test]
fn a_row_is_not_dropped_as_a_comment() {
    let maze = |text| map(text).floor("KG").comments(&["#"]);
    let sokoban = |text| map(text).floor(" $@").comments(&["# "]);
    let cases = [
        (maze("#..\n..."), 1, "..."),
        (maze("...\n# a note\n###"), 3, "..."),
        (maze("###\n#.#\n\n.."), 1, ".."),
        (maze("#,.\n.,."), 1, ".."),
        (maze("#.x.\n# maze\nK..G"), 1, "...."),
        (maze("K..G\n#.ab.#\n#. ."), 3, "...."),
        (maze("K . . G\n# . x ."), 2, "...."),
        (maze("K,.,.,G\n#, x, ., ."), 2, "...."),
        (map(". .\n#").floor(" ").comments(&["#"]), 2, "..."),
        (map("7,7,7\n-1,7,x").floor_cells(&["-1", "7"]).comments(&["-"]), 2, "..."),
    ];
    for (spec, line, board) in cases {
        check(one, "comment", spec, line, board);
    }
    let between_rows = [
        (maze("K...\n#..\n...G"), 2, "..../...."),
        (maze("K...\n# .#\n...G"), 2, "..../...."),
        (maze("K...\n#.1.\n...G"), 2, "..../...."),
        (map("######\n#    #\n######").comments(&["# "]), 2, "######/######"),
        (sokoban("###\n# *  #\n####"), 2, "###./####"),
    ];
    for (spec, line, board) in between_rows {
        check_all(one, &["comment", "divider"], spec, line, board);
    }
    for comment in ["#", "#--#", "#==-", "#.ab", "#.x..", "#.x.\n", "# Level 1", "# K..G"] {
        let spec = map(&format!("{comment}\nK...\n...G")).floor("KG").comments(&["#"]);
        assert_eq!(one(&spec), Ok("..../....".into()), "{comment:?}");
    }
    assert_eq!(all(&map("; ####\n###\n# #").floor(" ").comments(&[";"])), Ok("###/#.#".into()));
}

#[test]
fn a_bracket_that_never_closes_does_not_bring_a_level_back() {
    let noted = |text| map(text).comments(&["(", "/*"]);
    let cases = [
        ("..\n\n(left out\n\n##", 3, ".. ##"),
        ("..\n/* left out\nCave\n##", 2, ".. ##"),
        ("(left (for now) out\n##", 1, "##"),
        ("(never closed\n/* nor this\n(a note)\n..#\n#..", 1, "..#/#.."),
        ("(a note) (left out\n##", 1, "##"),
        ("/* a\nnote */ /* left out\n##", 2, "##"),
    ];
    for (saved, line, boards) in cases {
        check(all, "comment", noted(saved), line, boards);
    }
    assert_refused(one(&noted("(left out\n##")), "line 1 opens a bracket that never closes");
    assert_eq!(one(&noted("(a note) on (this\n.,#\n(the end\n,")), Ok(".#".into()));
    assert_eq!(one(&map("; (a note\n.#").comments(&[";"])), Ok(".#".into()));
}

#[test]
fn a_row_is_not_lost_after_a_closing_bracket() {
    let noted = |text| digits(text).comments(&["(", "/*"]);
    let cases = [
        ("/* top */ 1,0\n0,1", 1),
        ("(top)10\n01", 1),
        ("(a) (b) 1 0\n0 1", 1),
        ("0,1\n/* row 1 */ 1,0, /* the last of them */", 2),
        ("/* a\nnote */ 1,0, // the first of them\n0,1,", 2),
        ("(a\nnote) 10\n01", 2),
    ];
    for (saved, line) in cases {
        check(one, "comment", noted(saved), line, ".#");
    }
    let tiles = map("/* top */ 17,-1\n-1,17").wall_cells(&["17"]).floor_cells(&["-1"]);
    check(one, "comment", tiles.comments(&["/*"]), 1, ".#");
    for comment in ["(1) Cave", "(a note).", "/* 1,0 */", "/* a */ 2 floors", "(a note),"] {
        assert_eq!(
            one(&digits(&format!("{comment}\n0,1")).comments(&["(", "/*"])),
            Ok(".#".into())
        );
    }
}

#[test]
fn a_level_of_unlisted_cells_is_not_dropped_as_titles() {
    let levels = [
        "WWWW\nWWWW",
        "xoz\nqrs",
        "W W W W\nW 3 F W\nW W W W",
        "W 3 4 5 W\nW 6 7 8 W\nW 9 a b W",
        "W, X, Y\nZ, X, W",
        "W  X  Y\nX W Z",
    ];
    for level in levels {
        check(all, "title", map(&format!("#\n\n{level}\n\n. .\n. #")), 3, "# ../.#");
    }
    for level in ["XXXXXXX\nXXX@ XX\nXXXXXXX", "XXXXX\nXXX@\nXXXX"] {
        check(all, "title", map(&format!("{level}\n\n#\n #")).floor(" @"), 1, "#./.#");
    }
    // These are as wide as the rows below them, so they are no titles at all.
    assert_refused(all(&map("xo\nox\n\n..\n.#")), "the map has 'x' at line 1");
    let words = map("lava lava ice\nice lava moss\n\nlawn lawn").floor_cells(&["lawn"]);
    check(all, "title", words, 1, "..");

    let titles =
        ["Cave\n\nEast", "Cave\nNorth", "Level 1\nBy Anna", "W 4\nH 4", "III", "== A ==\n== B =="];
    for title in titles {
        assert_eq!(all(&map(&format!("{title}\n\n..\n.#"))), Ok("../.#".into()), "{title:?}");
    }
    assert_eq!(all(&map("Cave\nEast\n..\n.#")), Ok("../.#".into()));
}

#[test]
fn a_number_does_not_become_a_level() {
    let cases = [
        (digits("1\n\n111\n101"), 1, "# ###/#.#"),
        (digits("My pack\n2\n\nLevel 1\n111\n101"), 2, ". ###/#.#"),
        (digits("111\n101\n// par\n12").comments(&["//"]), 4, "###/#.# #."),
        (digits("#12\n\n111\n101"), 1, "##. ###/#.#"),
        (digits("10000\n\n111111\n100001"), 1, "#.... ######/#....#"),
        (digits("1,0,1\n1,1,1\n,,\n0,0,\n,,"), 4, "#.#/### .."),
        (map("17\n\n-1,17\n17,-1").wall_cells(&["17"]).floor_cells(&["-1"]), 1, "# .#/#."),
    ];
    for (spec, line, boards) in cases {
        check(all, "number", spec, line, boards);
    }
    // Each of these has no taller level, is too long, has no digit, or has its size above it.
    assert_eq!(all(&digits("1001\n\n1 0 1")), Ok("#..# #.#".into()));
    assert_eq!(all(&digits("10001\n\n1\n0\n0")), Ok("#...# #/./.".into()));
    assert_eq!(all(&digits("#.\n\n10\n01")), Ok("#. #./.#".into()));
    assert_eq!(all(&digits("3 1\n101\n\n10\n01")), Ok("#.# #./.#".into()));
}

#[test]
fn a_header_does_not_become_a_row_beside_a_wall() {
    let spaced = |text: &str| map(text).floor(" K135");
    let cases = [
        ("3 5 1\n#####\n#K13#", 1, "...../#####/#...#"),
        ("13 \n1 5\n## ##\n#K13#", 1, "...../...../##.##/#...#"),
        ("#1\n#####\n#K13#", 1, "#..../#####/#...#"),
        ("#K13#\n#####\n15", 3, "#...#/#####/....."),
    ];
    for (saved, line, board) in cases {
        check(one, "number", spaced(saved), line, board);
    }
    assert_eq!(one(&spaced(cases[0].0).skip_lines(1)), Ok("#####/#...#".into()));
    assert_eq!(one(&spaced("1   3\n#####")), Ok("...../#####".into()));
    assert_eq!(one(&spaced("1 3 5\n#   #")), Ok("...../#...#".into()));
    assert_eq!(one(&map("11 11\n11111").walls("1 ")), Ok("#####/#####".into()));
}

#[test]
fn a_spreadsheets_gap_between_levels_does_not_become_floor() {
    let sheet = |text| map(text).wall_cells(&["x"]).floor_cells(&[""]).comments(&["Level"]);
    check(all, "empty_row", sheet("Level 1,\nx,\n,\nLevel 2,\n,x"), 3, "#./.. .#");
    check(all, "empty_row", sheet("Level 1\t\r\nx\t\r\n\t\r\n\tx"), 3, "#./../.#");
    assert_eq!(all(&sheet("x,\n,\n,x\n\n,\nx,\n,")), Ok("#./../.# ../#./..".into()));
    assert_eq!(one(&sheet("x,\n,\nLevel\n,x").allow(&["divider"])), Ok("#./../.#".into()));
}

#[test]
fn a_spreadsheets_gap_below_a_heading_does_not_become_floor() {
    let sheet = |text| map(text).wall_cells(&["x"]).floor_cells(&[""]).comments(&["Level", "("]);
    let cases = [
        ("Level 1,\n,\nx,", 2),
        ("Cellar\n,\nx,", 2),
        ("Cellar\r\nLevel 1\t\r\n\t\r\nx\t", 3),
        ("(a\nnote)\n;\nx;", 3),
    ];
    for (saved, line) in cases {
        check(one, "empty_row", sheet(saved), line, "../#.");
        check(all, "empty_row", sheet(saved), line, "../#.");
    }
    check(all, "empty_row", sheet("x,\nLevel 2,\n,\n,x"), 3, "#. ../.#");
    // A blank line is the gap here, or else a size or `skip_lines` shows where the rows start.
    for spec in [sheet("Level 1\n\n,\nx,"), sheet("2\n,\nx,"), sheet("A\n,\nx,").skip_lines(1)] {
        assert_eq!(one(&spec), Ok("../#.".into()));
    }
}

#[test]
fn a_gap_below_a_title_that_is_skipped_does_not_become_floor() {
    let sheet = |text, lines| map(text).wall_cells(&["x"]).floor_cells(&[""]).skip_lines(lines);
    for saved in ["The hall,\n,\nx,", "\"#2, east\"\t\n\t\nx\t"] {
        check(one, "empty_row", sheet(saved, 1), 2, "../#.");
        assert_eq!(one(&sheet(saved, 2)), Ok("#.".into()));
    }
    // These are a size, a header, a row, and a title that stands apart.
    for above in ["2,\n", "A,B\n", "x,\n", "Hall,\n\n"] {
        let saved = format!("{above},\nx,");
        let spec = map(&saved).wall_cells(&["x"]).floor_cells(&[""]).skip_lines(1);
        assert_eq!(one(&spec), Ok("../#.".into()), "{saved:?}");
    }
    assert_eq!(one(&sheet("Hall,\nx,", 1)), Ok("#.".into()));
}

#[test]
fn a_sheets_first_row_is_not_taken_for_its_size() {
    check(one, "number", digits("2,1\n0,1"), 1, ".#/.#");
    check(one, "number", digits("2,,\n0,1,\n1,0,"), 1, ".#/#.");
    check(one, "number", digits("\t2\n\t\n0\t1\n1\t0"), 1, ".#/#.");
    check(one, "number", digits("1,1\n0,"), 2, ".");
    assert_eq!(one(&digits("2,1\n0,1").skip_lines(1)), Ok(".#".into()));
    // None of these could be a row.
    for size in ["2", "3,,", "2,\nHall"] {
        let rows = if size == "3,," { "0,1,0\n1,0,0\n0,0,0" } else { "0,1\n1,0" };
        assert!(one(&digits(&format!("{size}\n{rows}"))).unwrap().starts_with(".#"), "{size}");
    }
}

#[test]
fn a_separator_in_the_legend_does_not_double_the_width() {
    for separator in [",", ";", "\t", " ", "|"] {
        let spec = map(&"1,0,0\n0,0,1".replace(',', separator)).walls(&format!("1{separator}"));
        check(one, "separator", spec.floor("0"), 1, "##.#./.#.##");
    }
    check(one, "separator", map("1, 0,\n0, 1,").walls("1, ").floor("0"), 1, "###.#/.####");
    // These have one row, short rows, a row that does not alternate, or another character.
    for saved in ["1,0,1", "1,0,\n0,1,", "1,0,1\n0,,,1", "1,0,1\n0,0 1", "1x0x1\n0x0x1"] {
        assert!(one(&map(saved).walls("1,x").floor("0 ")).is_ok(), "{saved:?}");
    }
}

#[test]
fn tabs_that_start_a_sheets_rows_do_not_lose_a_column() {
    let listed = |text| map(text).wall_cells(&["x"]);
    let cases = [
        (listed("\t\tx\t\n\tx\t\t\nx\t\t\t"), 1, "#/#/#"),
        (listed("x\n\tx"), 2, "#/#"),
        (map("\tx\n\t.").walls("x"), 1, "#/."),
        (map("x\t.\t\n\tx\t.").walls("x"), 1, "#./#."),
        (map("\t\"x\"\n\t\".\"").walls("x"), 1, "#/."),
        (map("A\t\tx\t.").walls("x").skip_columns(1), 1, "#."),
    ];
    for (spec, line, board) in cases {
        assert_refused(one(&spec), "the map has an empty cell at ");
        check(one, "indentation", spec, line, board);
    }
    for saved in ["\t.#\n\t#.", "\t.,#\n\t#,.", "\t. #\t\n\t# .\t"] {
        assert_eq!([one(&map(saved)), one(&listed(saved))], [(); 2].map(|()| Ok(".#/#.".into())));
    }
    assert_refused(one(&map("\t.x\n\t#.")), "the map has 'x' at row 1, column 3, which");
}

#[test]
fn rows_that_may_be_drawn_with_spaces_are_not_shifted() {
    let cases = [
        ("\n..\n .#\n  #.", 3, "../.#/#."),
        ("\n  ..\n.#\n  #.\n##", 3, "../.#/#./##"),
        ("\n..\n .#\n #.\n ##\n..", 3, "../.#/#./##/.."),
        ("\n ..\n.# ", 3, "../.#"),
    ];
    for (saved, line, board) in cases {
        check(one, "indentation", map(saved), line, board);
        assert_refused(reading::file(&saved[1..], ("", "")), "add \"indentation\" to `allow`");
    }
    assert_eq!(reading::file("\t..\n    .#\n\t#.", ("", "")), Ok("../.#/#.".into()));
    assert_eq!(one(&map("..\n    .#\n     #.\n    ##")), Ok("../.#/#./##".into()));
    let aligned = map("\n  0 100\n100   0\n 12   0").wall_cells(&["100"]).floor_cells(&["0", "12"]);
    assert_eq!(one(&aligned), Ok(".#/#./..".into()));
}

#[test]
fn levels_with_a_comment_between_them_are_not_stacked() {
    let noted = |text| map(text).floor("KG").comments(&[";", "("]);
    check(one, "divider", noted("; a\nK.\n.G\n; b\nG#\n.K"), 4, "../../.#/..");
    check(one, "divider", noted("K.\n(a\n\nb)\n.G"), 2, "../..");
    check(one, "divider", map("# #\n; b\n##").floor(" ").comments(&[";"]), 2, "#.#/##.");
    let layer = |rows| format!("<layer>\n<data>\n{rows}\n</data>\n</layer>\n");
    let tiled = map(&(layer("0,7,\n0,0") + &layer("7,7,\n0,7"))).comments(&["<"]);
    check(one, "divider", tiled.wall_cells(&["7"]).floor_cells(&["0"]), 5, ".#/../##/.#");

    assert_refused(one(&noted("K.\n; b\n.G")), "read them all with `read_all`");
    assert_eq!(all(&noted("K.\n; b\n#G")), Ok(".. #.".into()));
    assert_eq!(one(&noted("; a\nCave\n; b\n2\n; c\nK.\n#G\n; d")), Ok("../#.".into()));
}

#[test]
fn rooms_with_an_empty_line_between_them_are_not_stacked() {
    let rooms = |text| map(text).floor(" -@");
    let cases = [
        ("#@#\n###\n\n ##\n#@#", "#.#/###/.../.##/#.#"),
        ("#@#\n###\n\n\n###", "#.#/###/.../.../###"),
        ("#@#\r\n###\r\n \r\n###", "#.#/###/.../###"),
        ("#@#\n##-\n\n-##", "#.#/##./.../.##"),
    ];
    for (saved, board) in cases {
        check(one, "divider", rooms(saved), 3, board);
    }
    // A row of spaces is drawn out in the first, and the others have more than walls beside it.
    for saved in ["# #\n   \n# #", "#@#\n\n# #", "# #\n\n#.#"] {
        assert_eq!(one(&rooms(saved)), Ok("#.#/.../#.#".into()), "{saved:?}");
    }
}

#[test]
fn allow_takes_only_the_names_of_doubts_and_turns_off_only_those_given() {
    let names = format!("the doubts are \"{}\"", reading::DOUBTS.join("\", \""));
    assert_refused(one(&map(".").allow(&["number", "numbers"])), &names);
    assert_refused(one(&BoardSpec::new(1, 1).allow(&["title"])), "is for a map in a file");
    let others = ["comment", "title", "empty_row", "indentation", "divider"];
    assert_refused(all(&digits("1\n\n111\n101").allow(&others)), "add \"number\"");
}

#[test]
fn each_rule_stops_at_its_edge() {
    // A note after a comment's own cells is no row after a bracket, and one cell is no row.
    for comment in ["#.. // a longer note", "#,"] {
        let spec = map(&format!("{comment}\n.,.,.\n.,#,.")).comments(&["#"]);
        assert_eq!(one(&spec), Ok(".../.#.".into()), "{comment}");
    }
    let unclosed = map("(a) (b\n..").comments(&["("]).read().unwrap_err();
    assert_eq!(unclosed.position(), Some((1, 5)));
    assert_eq!(one(&map(" (a\n##\n)\n..").comments(&["("])), Ok("..".into()));
    // A blank line stands between this empty row and the comment.
    let sheet = map("x,\n,\n\nLevel\n,x").wall_cells(&["x"]).floor_cells(&[""]);
    assert_eq!(all(&sheet.comments(&["Level"])), Ok("#./.. .#".into()));
    // This row is two thirds wall, and no more.
    assert_eq!(one(&map("1 1\n# #").floor(" 1").skip_lines(0)), Ok(".../#.#".into()));
    // Only one of these rows is at the first depth.
    assert_eq!(one(&map("\n..\n ..\n ..\n .#\n .#")), Ok("../../../.#/.#".into()));
    assert_eq!(one(&map("\n..\n ..\n .#")), Ok("../../.#".into()));
    // These titles start alike, but end otherwise.
    assert_eq!(one(&map("Alpha\nAnd more\nAgain\n..")), Ok("..".into()));
}
