//! Skipped lines, comments, lists of cells, and files of several levels.

mod reading;

use knight_tables_codegen::{BoardSpec, FieldSpec};
use reading::{all, assert_refused, one};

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
    assert_refused(one(&map("x\nTitle\n..#").skip_lines(1)), "line 2 is not a title");
    assert_refused(
        one(&map("type octile\nheight 1\nwidth 2\nmap\n..").skip_lines(0)),
        "`.skip_lines(4)`",
    );
}

#[test]
fn in_a_pack_skip_lines_settles_only_a_level_that_follows_directly() {
    assert_refused(all(&map("x\nx\nTitle\n..#").skip_lines(2)), "line 3 is not a title");
    let apart = map("x\nx\n\nTitle\n..#").skip_lines(2);
    assert_eq!(all(&apart), Ok("..#".into()));
    assert_refused(one(&apart), "4 is not a title");
}

#[test]
fn where_spaces_are_squares_a_blank_line_is_a_row_unless_a_comment_is_beside_it() {
    let spaced = |text| one(&map(text).floor(" ").comments(&[";"]));
    assert_eq!(spaced("#\n#\n\n#\n; a\n#"), Ok("#/#/./#/#".into()));
    assert_refused(spaced("#\n#\n#\n\n; 2\n#"), "row 4 of the map is blank");
}

#[test]
fn comments_are_dropped_wherever_they_stand() {
    let saved = map("; a\n3 2\n  // b\n..#\n;\n#..\n\n; c").comments(&[";", "//"]);
    assert_eq!(one(&saved), Ok("..#/#..".into()));
    assert_eq!(one(&map("# Hi\n#\n..#\n.#.").comments(&["#"])), Ok("..#/.#.".into()));
    assert_eq!(
        one(&map("x x\n; a\n\u{20}x").walls("x").floor(" ").comments(&[";"])),
        Ok("#.#/.#.".into())
    );
    assert_refused(one(&map("; a").comments(&[";"])), "`comments` leaves the board empty");
    assert_refused(one(&map("..").comments(&[" "])), "`comments` has a blank entry");
}

#[test]
fn a_comment_that_could_be_a_row_is_an_error() {
    let cases = [
        ("#..\n...", 1),
        ("...\n#..", 2),
        ("...\n# a note\n###", 3),
        ("###\n#.#", 1),
        ("#,.\n.,.", 1),
    ];
    for (saved, line) in cases {
        let spec = map(saved).comments(&["#"]);
        for reading in [one(&spec), all(&spec)] {
            assert_refused(reading, &format!("line {line} starts like a comment"));
        }
    }
    assert_refused(one(&map(". .\n#").floor(" ").comments(&["#"])), "line 2 starts like a comment");
    assert_eq!(one(&map("###\n\n...").comments(&["#"])), Ok("...".into()));
}

#[test]
fn a_row_with_a_typo_is_not_dropped_as_a_comment() {
    let maze = |text| map(text).floor("KG").comments(&["#"]);
    let sokoban = |text| map(text).floor(" $@").comments(&["# "]);
    let cases = [
        (maze("# maze\nK...\n#.x.\n...G\n"), 3),
        (maze("#.x.\n# maze\nK..G"), 1),
        (maze("K..G\n# maze\n#. ."), 3),
        (maze("K . . G\n# . x ."), 2),
        (map("######\n#    #\n######").comments(&["# "]), 2),
        (map("######\n#    #\n#    #\n#.##.#").comments(&["# "]), 2),
        (maze("K,.,.,G\n#, x, ., ."), 2),
        (sokoban("######\n#@ $ #\n# *  #\n#.   #\n######"), 3),
        (sokoban("#####\n#@ $###\n# *  #\n#.    #\n#######"), 3),
    ];
    for (spec, line) in cases {
        for reading in [one(&spec), all(&spec)] {
            assert_refused(reading, &format!("line {line} starts like a comment"));
        }
    }
    for comment in ["#--#", "#==-", "#.1.", "#.ab", "#.x..", "#.x.\n", "#-##\n#-##\n"] {
        let spec = map(&format!("{comment}\nK...\n...G")).floor("KG").comments(&["#"]);
        assert_eq!(one(&spec), Ok("..../....".into()), "{comment:?}");
    }
    assert_eq!(all(&map("; ####\n###\n# #").floor(" ").comments(&[";"])), Ok("###/#.#".into()));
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
    assert_refused(one(&tiles("error 17 17\n-1 17 -1 17")), "line 1 is not a title");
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
fn a_number_does_not_become_a_level() {
    let digits = |text| all(&map(text).walls("1").floor("0"));
    let cases = [
        ("1\n\n1111\n1001\n1111\n", 1),
        ("1111\n1001\n\n0 0\n", 4),
        ("11\n10\n\n101\n\n11\n01", 4),
        ("1\n\n1 1\n\n0", 1),
        ("Level 1\n10\n\n1111\n1001\n\nLevel 2\n11\n\n1111\n1001", 2),
        ("A pack\n10\n\n1111\n1001", 2),
        ("1,0,1\n1,1,1\n,,\n0,0,\n,,", 4),
    ];
    for (saved, line) in cases {
        assert_refused(digits(saved), &format!("line {line} could be a number or a size"));
    }
    let tiles = map("17\n\n-1,17\n17,-1").wall_cells(&["17"]).floor_cells(&["-1"]);
    assert_refused(all(&tiles), "put its size, \"1 1\", on a line above it");

    // Each of these is alone, too long for a number, not a number, or has its size above it.
    assert_eq!(digits("101"), Ok("#.#".into()));
    assert_eq!(digits("1001\n\n1 0 1\n\n#."), Ok("#..# #.# #.".into()));
    assert_eq!(digits("1 1\n1\n\n2 1\n0 0\n\n3 1\n101"), Ok("# .. #.#".into()));
}

#[test]
fn a_level_of_unlisted_cells_is_not_dropped_as_titles() {
    for level in ["WWWW\nWWWW", "W W W W\nW W W W", "W, X, Y\nZ, X, W", "W  X\nX W"] {
        assert_refused(all(&map(&format!("{level}\n\n. . .\n. # .\n"))), "level 1");
    }
    assert_refused(all(&map("W W W W\nW W W W\n\n. . .\n. # .\n")), "the map has 'W'");
    assert_refused(all(&map("WWWWWWW\nWWW WWW\n\n#\n #").floor(" ")), "the map has 'W'");
    let words = map("lava lava ice\nice lava moss\n\nlawn lawn").floor_cells(&["lawn"]);
    assert_refused(all(&words), "the map has \"lava\"");
}

#[test]
fn titles_apart_from_their_level_are_not_rows_unless_they_form_a_rectangle() {
    for titles in ["Cave\n\nEast", "Cave\nNorth", "A b c\nNorth", "North\nA b c", "A\n2"] {
        assert_eq!(all(&map(&format!("{titles}\n\n..\n.#"))), Ok("../.#".into()), "{titles:?}");
    }
    assert_refused(all(&map("Cave\nEast\n\n..\n.#")), "level 1");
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
        all(&map("xox\noxo\n\n..\n..")),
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
