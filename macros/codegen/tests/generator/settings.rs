//! Skipped lines, comments, lists of cells, and files of several levels.

use knight_tables_codegen::{BoardSpec, FieldSpec};

use crate::reading::{all, assert_refused, one};

fn map(text: &str) -> BoardSpec {
    BoardSpec::from_map(text)
}

#[test]
fn skip_lines_drops_exactly_that_many_and_guesses_nothing() {
    for end in ["\n", "\r\n", "\r"] {
        let saved = map(&"#.#\n\n9 9\n..#\n#..".replace('\n', end));
        assert_eq!(one(&saved.clone().skip_lines(3)), Ok("..#/#..".into()));
        assert_eq!(one(&saved.clone().skip_lines(4)), Ok("#..".into()));
        assert_refused(one(&saved.skip_lines(5)), "`skip_lines` leaves the board empty");
    }
    assert_eq!(one(&map("1\n0").walls("1").floor("0").skip_lines(0)), Ok("#/.".into()));
    assert_refused(one(&map("x\nTitle\n..#").skip_lines(1)), "'T' at row 2");
    assert_refused(one(&map("type octile\nheight 1\nwidth 2\nmap\n..").skip_lines(0)), "at row 1");
}

#[test]
fn in_a_pack_skip_lines_settles_only_a_level_that_follows_directly() {
    assert_refused(all(&map("x\nx\nTitle\n..#").skip_lines(2)), "'T' at line 3");
    let apart = map("x\nx\n\nTitle\n..#").skip_lines(2);
    assert_eq!(all(&apart), Ok("..#".into()));
    assert_refused(one(&apart), "'T' at row 4");
}

#[test]
fn where_spaces_are_squares_a_blank_line_is_a_row_unless_a_comment_is_beside_it() {
    let spaced = |text| one(&map(text).floor(" ").comments(&[";"]).allow(&["divider"]));
    assert_eq!(spaced("#\n#\n\n#\n; a\n#"), Ok("#/#/./#/#".into()));
    assert_refused(spaced("#\n#\n#\n\n; 2\n#"), "row 4 of the map is blank");
}

#[test]
fn comments_are_dropped_wherever_they_stand() {
    let saved = map("; a\n3 2\n  // b\n..#\n;\n#..\n\n; c").comments(&[";", "//"]);
    assert_eq!(one(&saved.allow(&["divider"])), Ok("..#/#..".into()));
    assert_eq!(one(&map("# Hi\n#\n..#\n.#.").comments(&["#"])), Ok("..#/.#.".into()));
    assert_eq!(
        one(&map("x x\n; a\n\u{20}x").walls("x").floor(" ").comments(&[";"]).allow(&["divider"])),
        Ok("#.#/.#.".into())
    );
    assert_refused(one(&map("; a").comments(&[";"])), "`comments` leaves the board empty");
    assert_refused(one(&map("..").comments(&[" "])), "`comments` has a blank entry");
}

#[test]
fn a_comment_in_brackets_runs_to_where_they_close() {
    let commented = |text| map(text).comments(&["(", "/*"]);
    let files = [
        "(a draft\n\n##\n##\n\n)\n\n..#\n#..",
        "(a (nested\n##\n) draft\n##\n) of old\n..#\n#..",
        "  /* a draft /*\n##\n*/ (and\n##\nanother)\n..#\n#..",
        "/*/\n##\n*/\n..#\n#..\n(the end)",
        "..#\n#..\n(never closed\n/* nor this\n(a note)",
    ];
    for saved in files {
        let expected = || Ok("..#/#..".into());
        assert_eq!([one(&commented(saved)), all(&commented(saved))], [expected(), expected()]);
    }
    // Its blank lines are not those of a single map, and in a pack it divides levels as any does.
    let between = commented("..#\n(\n\n###\n)\n#..").allow(&["divider"]);
    assert_eq!([one(&between), all(&between)], [Ok("..#/#..".into()), Ok("..# #..".into())]);
    assert_refused(one(&commented("/*\n*/ ..#\n#..")), "line 2 starts like a comment");
}

#[test]
fn the_manuals_settings_read_a_puzzlescript_game() {
    let game = "title Pond\n\n=======\nOBJECTS\n=======\n\nWall\nbrown\n00010\n11111\n\n\
                ======\nLEVELS\n======\n\nmessage Hop in.\n\n####\n#P.#\n####\n\n\
                Message Well done.\n\n(the second)\n###\n#P#\nMESSAGE The end.\n";
    let spec =
        map(game).floor("P").skip_lines(14).comments(&["message", "Message", "MESSAGE", "("]);
    assert_eq!(all(&spec), Ok("####/#..#/#### ###/#.#".into()));
}

#[test]
fn a_listed_cell_is_a_whole_field() {
    let tiles = |text| map(text).wall_cells(&["17", "1"]).floor_cells(&["-1", "K"]);
    for saved in [
        "-1,17,K\n1,-1,-1",
        "Cave\n3;2\n-1; 17 ;K;\n1;-1;-1",
        "-1\t17\tK\n1\t-1\t-1",
        "-1 17  K\n 1 -1 -1",
        ",,\n-1,17,K,\n#,.,-1\n,,",
    ] {
        assert_eq!(one(&tiles(saved)), Ok(".#./#..".into()), "{saved:?}");
        let map = tiles(saved).read().unwrap();
        assert_eq!((map.find('K'), map.find('7'), map.find('-')), (Some((2, 0)), None, None));
    }
    assert_eq!(one(&tiles("Level 1\n-1 17 K")), Ok(".#.".into()));
    assert_refused(one(&tiles("error 17 17\n-1 17 -1 17")), "\"error\" at row 1");
    assert_eq!(one(&tiles("17\n-1\n-1")), Ok("#/./.".into()));
    assert_refused(one(&tiles("-1,171\n1,1")), "has \"171\" at row 1, column 4");
    assert_eq!(one(&map("0,0;1,0").wall_cells(&["1,0"]).floor_cells(&["0,0"])), Ok(".#".into()));
    let words = map("grass,wall\nwall,grass").wall_cells(&["wall"]).floor_cells(&["grass"]);
    assert_eq!(one(&words), Ok(".#/#.".into()));
    assert_eq!(one(&map("x.\n.x").wall_cells(&["x"])), Ok("#./.#".into()));

    assert_refused(
        one(&map(".").wall_cells(&["17"]).floor_cells(&["17"])),
        "has \"17\", which is also",
    );
    assert_refused(one(&map(".").wall_cells(&[" 17"])), "write \"17\"");
    assert_refused(one(&BoardSpec::new(1, 1).floor_cells(&["0"])), "is for a map in a file");
}

#[test]
fn a_row_of_too_many_listed_cells_is_refused_and_not_cut_short() {
    for cell in ["17,", "17 "] {
        let row = |width| map(&cell.repeat(width)).wall_cells(&["17"]);
        assert_eq!(row(65_535).read().unwrap().width(), 65_535);
        assert_refused(one(&row(65_536)), "past the limit of 65535 squares a side");
    }
}

#[test]
fn with_an_empty_cell_no_edge_is_trimmed() {
    for mark in [",", ";", "\t"] {
        let spec = map(&",,\n,x,\n,,\n".replace(',', mark)).wall_cells(&["x"]).floor_cells(&[""]);
        assert_eq!([one(&spec), all(&spec)], [Ok(".../.#./...".into()), Ok(".../.#./...".into())]);
    }
}

#[test]
fn blank_lines_and_comments_divide_levels() {
    let packs = [
        "..\n.#\n\n#..",
        "\n..\n.#\n \t\n\n#..\n\n",
        "; 1\n..\n.#\n; 2\n#..\n; The end",
        "First\n\n2 2\n..\n.#\n\nSecond\n\n3 1\n\n#..",
        "Level 1,,\n.,.,\n.,#,\n,,\n,,\nLevel 2,,\n#,.,.\n,,",
        ". .\n. #\n\ntype octile\nheight 1\nwidth 3\nmap\n#..",
    ];
    for pack in packs {
        assert_eq!(all(&map(pack).comments(&[";"])), Ok("../.# #..".into()), "{pack:?}");
    }
    assert_eq!(all(&map("  \n #\n \n#  ").floor(" ")), Ok(".# #..".into()));
    assert_eq!(all(&map("1 2\n..\n\nSecond\n#..").skip_lines(1)), Ok(".. #..".into()));
    // A size line is no level, even if the legend has its digits.
    let digits = |text| all(&map(text).walls("1").floor("0"));
    assert_eq!(digits("1 1\n\n0\n\n10\n01"), Ok(". #./.#".into()));
    assert_eq!(all(&BoardSpec::new(2, 1)), Ok("..".into()));
}

#[test]
fn an_error_names_its_level_and_line() {
    let error = map("..\n\nSecond\n..\n.x").read_all().unwrap_err();
    assert_eq!(error.position(), Some((5, 2)));
    assert_refused(
        Err(error.to_string()),
        "level 2, which starts on line 3: the map has 'x' at line 5",
    );
    let fields = |text| {
        FieldSpec::new(map(text)).goals(&[(2, 0)]).generate_all().map_err(|error| error.to_string())
    };
    assert_refused(
        fields("...\n\n...\n\n.."),
        "level 3, which starts on line 5: the goal (2, 0) is off",
    );
    assert_refused(
        all(&map("x.x\n.x.\n\n..\n..")),
        "level 1, which starts on line 1: the map has 'x'",
    );
    assert_refused(all(&map("")), "the board is empty");
    assert_refused(all(&map("..\n\nThe end")), "level 2");
    assert_refused(all(&map("..").blocked(&[(0, 0)])), "`blocked` cannot tell which level");
    assert_eq!(BoardSpec::new(0, 1).read().unwrap_err().position(), None);
}

#[test]
fn the_limits_are_for_all_levels_together() {
    assert_eq!(map(&".\n\n".repeat(10_000)).read_all().unwrap().len(), 10_000);
    assert_refused(
        all(&map(&".\n\n".repeat(10_001))),
        "level 10001, which starts on line 20001: this is past",
    );

    let row = format!("{}\n\n", ".".repeat(1 << 15));
    let fields = |board| {
        FieldSpec::new(board).goals(&[(0, 0)]).generate_all().map_err(|error| error.to_string())
    };
    fields(map(&row.repeat(32))).unwrap();
    assert_refused(
        fields(map(&(row.repeat(32) + "."))),
        "level 33, which starts on line 65: the levels up to",
    );
    let rightwards: Vec<_> = (1..=512).map(|dx| (dx, 0)).collect();
    let code = fields(map(&row.repeat(2)).moves(&rightwards)).unwrap();
    assert_eq!(code.matches("static MOVES").count(), 1, "levels share their list of moves");
    assert_refused(
        fields(map(&row.repeat(3)).moves(&rightwards)),
        "level 3, which starts on line 5: 32768 squares times",
    );
}
