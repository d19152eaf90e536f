//! How a level's delimiter is chosen, what its cells then are, and what an error calls them.

use knight_tables_codegen::BoardSpec;

use crate::reading::{all, assert_refused, one};

fn map(text: &str) -> BoardSpec {
    BoardSpec::from_map(text).walls("x1").floor("K0")
}

fn listed(text: &str) -> BoardSpec {
    map(text).floor_cells(&[""])
}

#[track_caller]
fn assert_reads(spec: &BoardSpec, board: &str) {
    assert_eq!(one(spec).as_deref(), Ok(board));
}

#[test]
fn a_label_may_hold_any_delimiter() {
    let saved = [
        "\"north, 1\",0,1\n\"a \"\"b\"\"; c\",1,0",
        "row, 0\t0\t1\nrow, 1\t1\t0",
        "a;1,0,1\na\t0,1,0",
        "\"row 1\" \"0\" 1\n\"row 2\" 1 0",
        "5\" nail,0,1\n\"big\" one,1,0",
        "north,01\nsouth,10",
        "north\t0 1\nsouth\t1 0",
    ];
    for saved in saved {
        assert_reads(&map(saved).skip_columns(1), ".#/#.");
    }
    assert_refused(one(&map("a,0,1\n\"b\nc\",1,0").skip_columns(1)), "mark at row 2, column 1");
}

#[test]
fn a_first_row_may_have_nothing_but_its_label() {
    for label in ["1", "\"7\"", "north"] {
        let saved = format!("{label},,\nb,x,");
        assert_reads(&listed(&format!(",A,B\n{saved}")).skip_lines(1).skip_columns(1), "../#.");
        if label != "north" {
            assert_reads(&listed(&saved).skip_columns(1), "../#.");
        }
    }
    assert_reads(&listed("3,1,,\nb,x,,K").skip_columns(1), "#..");
}

#[test]
fn a_listed_word_may_hold_the_delimiter() {
    let words = |text| map(text).wall_cells(&["1,5", "a;b"]);
    for saved in ["\"1,5\",0\n0,a;b", "1,5;0\n0;\"a;b\"", "1,5\t0\n0\ta;b"] {
        assert_reads(&words(saved), "#./.#");
    }
    assert_reads(&words("a;b\na;b"), "#/#");
    assert_refused(one(&map("\"0,1\",0\n0,0")), "has \"0,1\" at row 1, column 1");
}

#[test]
fn white_space_of_any_kind_pads_a_cell() {
    assert_reads(&map("0\u{a0},\t\"1\"\t\n\"\u{3000}1\" ,\u{2003}0"), ".#/#.");
    assert_reads(&listed("0 1\u{3000}0\t\n1\t0 \u{a0}\"1\""), ".#./#.#");
    assert_reads(&map("🏰,é,♞\n♞,🏰,é").walls("🏰").floor("é♞"), "#../.#.");
    assert_reads(&map("🏰é♞\n♞🏰é").walls("🏰").floor("é♞"), "#../.#.");
}

#[test]
fn a_quoted_row_or_level_does_not_vanish() {
    assert_eq!(all(&map("\"x\",\"K\",\"x\"\n\n0,1\n1,0")), Ok("#.# .#/#.".into()));
    assert_eq!(all(&map("\"x\",\"K\"\n\"x\",\"x\"\n\n\"K\",\"x\"\n0,1")), Ok("#./## .#/.#".into()));
    assert_refused(one(&map("\"x\",\"G\"\n0,1")), "has 'G' at row 1, column 5");
    let rows = [
        map("\"x\",K\n0,1"),
        map("\"1\",\"0\"\n0,1"),
        map("\"x\",\".\"\n0,1"),
        map("\"2\",\"2\"\n\"x\",\"K\"\n0,1"),
        map("\"x\",\"K\"\n0,1").skip_lines(0),
        map("\"x\",\"K\"\n0,1").wall_cells(&["x"]),
    ];
    for spec in rows {
        assert_reads(&spec, "#./.#");
    }
    assert_reads(&map("\"x\",\"K\"\n\"K\",\"x\"\n0,1"), "#./.#/.#");
}

#[test]
fn a_quoted_line_directly_above_bare_rows_may_be_a_title() {
    for above in ["\"A\",\"B\"", "\"A\",B", "\"Hall\"\n\"A\",\"B\"", "\"Keep\"\n"] {
        let saved = format!("{above}\n0,1");
        assert_reads(&map(&saved), ".#");
        assert_reads(&map(&saved).wall_cells(&["x"]), ".#");
    }
    for saved in ["\"x\",\"K\"\n0,1", "\"Hall\"\n\"x\",\"K\"\n0,1", "\"x\",\"K\",\"x\"\n01"] {
        assert_refused(one(&map(saved)), "has cells in quotation marks");
        assert_reads(&map(saved).allow(&["labels"]), ".#");
    }
    // Neither a size nor an earlier level changes that, as long as it has no marks.
    assert_refused(one(&map("2,1\n\"x\",\"K\"\n0,1")), "has cells in quotation marks");
    assert_refused(all(&map("0,1\n\n\"x\",\"K\"\n0,1")), "has cells in quotation marks");
    assert_refused(one(&map("\"x\",\"K\"\n,\n0,1")), "an empty cell at row 2");
    assert_eq!(all(&map("\"K\" room\n\n01")), Ok(".#".into()));
}

#[test]
fn a_quoted_row_is_not_dropped_as_a_comment() {
    for saved in ["\"#\",\".\"\n\".\",\"K\"", "\"#\"\t\n\".\"\t"] {
        assert_refused(one(&map(saved).comments(&["#"])), "line 1 starts like a comment");
    }
    let marks = map("\"#,.\n\",#,.").walls("\"").comments(&["#"]);
    assert_refused(one(&marks), "the map has \"\\\"#\" at row 1");
    assert_refused(one(&map("\"#a\"\n..").comments(&["#"])), "has '\"' at row 1");
}

#[test]
fn a_title_is_not_offered_as_a_cell() {
    let could_be_a_title = "line 1 has text in its first cell and nothing in the others";
    for spec in [listed("The hall,,\n,,\nK,,x"), map("\"#2 Moat, east\",\nK,x"), listed("Hall,")] {
        assert_refused(one(&spec), could_be_a_title);
        assert_refused(one(&spec), "drop it with `skip_lines`");
    }
    let cells = [("G,\n,x", "'G'"), ("1.5,\n,x", "\"1.5\""), ("lava,\n,lava", "\"lava\"")];
    for (saved, cell) in cells {
        assert_refused(one(&listed(saved)), &format!("the map has {cell} at row 1"));
    }
    let notes = map("Note: small rooms, and none is hard.\n\n###\n# #").floor(" ");
    assert_refused(all(&notes), "the map has 'N' at line 1");
    assert_refused(all(&notes), "`skip_lines` drops");
}

#[test]
fn a_label_is_not_offered_as_a_cell() {
    let cases = [("north,,\nsouth,x,K", 1), ("y,A,B\nnorth,x,\nsouth,,K", 2)];
    for (saved, line) in cases {
        assert_refused(one(&listed(saved)), &format!("each row from line {line} on starts with"));
    }
    for saved in ["lava,x\nlava,K", "lava,x\nmoss,lava", "lava,x", "x,x\nx,x\nlava,x\nmoss,K"] {
        assert_refused(one(&listed(saved)), "the map has \"lava\"");
    }
    assert_refused(one(&map("lava\nmoss").wall_cells(&["ice"])), "the map has \"lava\"");
    // Two numbers are enough above labels, once they would otherwise be read or offered as cells.
    for spec in [listed(",0,1\n0,1,0\n1,0,0"), map(",0,1\n0,K,x\n1,x,K").floor("K")] {
        assert_refused(one(&spec), "line 1 and the first column could be labels");
    }
    assert_refused(one(&map(",0,1\n0,1,0\n1,0,0")), "the map has an empty cell");
    assert_reads(&listed("1,0,1\n0,1,0\n1,0,0"), "#.#/.#./#..");
    assert_reads(&listed(",0,\n0,1,0\n1,0,0"), ".../.#./#..");
}

#[test]
fn a_separator_is_not_offered_as_a_cell() {
    let uneven = "have ',' between them, but the one at row 2, column 3";
    assert_refused(one(&listed("0,1\n1;0")), uneven);
    assert_refused(one(&map("A note.\nG,Q\nQ,G")), "\"A note.\" at row 1, column 1, and also 'G'");
    assert_refused(one(&map("lawn wall\nmoss lawn")), "has \"lawn\" at row 1");
    assert_refused(one(&map("K\nG,Q")), "has 'G' at row 2, column 1, and also 'Q', which");
    // These are drawings, in which the character could only be a square.
    assert_refused(one(&map("#K #\n# K#")), "has ' ' at row 1, column 3");
    assert_refused(one(&map("..,G\n.,..")), "has ',' at row 1, column 3");
    assert_refused(one(&map(".G.\nThe end")), "has 'G' at row 1, column 2");
}

#[test]
fn a_huge_sheet_is_refused_and_not_cut_short() {
    let far = format!("x{}x", ",".repeat(70_000));
    assert_refused(one(&map(&far)), "past the limit of 65535 squares a side");
    assert_reads(&map(&format!("x,K{}", ",\"\"".repeat(70_000))), "#.");
    let many = map(&format!("{}\n", "7,".repeat(1000)).repeat(140)).generate();
    assert_refused(many.map_err(|error| error.to_string()), "past the limit of 1024 squares");
}

#[test]
fn marks_between_spaces_stand_around_one_cell() {
    assert_reads(&listed("x \" \" \"\" \"x\"\nK K K K"), "#..#/....");
    assert_reads(&listed("\" \" x\nK K"), ".#/..");
    for saved in ["\" . \" #\n\" # \" .", ". \" .\" #\n. . #"] {
        assert!(one(&map(saved)).unwrap_err().contains('"'), "{saved}");
    }
    assert_eq!(all(&map("..\n\"\"\n..").walls("\"")), Ok("../##/..".into()));
    // In a drawing, a mark is no part of the cell after it.
    assert_eq!(map("\"G").walls("\"").read().unwrap_err().position(), Some((1, 2)));
}

#[test]
fn titles_and_sizes_keep_their_first_cells() {
    assert_reads(&map("Hall\nA,x\nB,K").floor_cells(&[""]).skip_columns(1), "#/.");
    assert_reads(&listed("Hall\n3,2,,\nb,x,,\nc,,K,").skip_columns(1), "#../...");
    assert_reads(&listed("Hall\nb,x,\nc,,K").skip_columns(1), "#./..");
    assert_reads(&map("a,b,x,K\n,").skip_columns(2), "#.");
    assert_reads(&map("1 x\n \n3 K").floor("K ").skip_columns(2), "#/./.");
    assert_refused(one(&map("a,0\nb c\"").skip_columns(1)), "mark at row 2");
    assert_refused(one(&map("a,0\n\"b\"").skip_columns(1)), "row 2 has no cell left");
    // Each of these has a label's form, but is a title, and so belongs to the level below it.
    for title in ["Level 1", "Room G,Q", "Room,G,Q"] {
        let pack = map(&format!("{title}\n\nb,x,K,K\n\nc,K,x,x")).skip_columns(1);
        assert_eq!(all(&pack), Ok("#.. .##".into()), "{title}");
    }
    let quoted = map("b,\"grass\"\n\nc,\"grass\"").floor_cells(&["grass"]);
    assert_eq!(all(&quoted.skip_columns(1)), Ok(". .".into()));
}

#[test]
fn a_blank_line_in_a_sheet_is_an_empty_row_only_if_it_has_tabs() {
    assert_refused(one(&map("0\t1\n\t\n1\t0")), "an empty cell at row 2, column 1");
    assert_refused(one(&map("\n\n\t")), "an empty cell at row 3, column 1");
    for saved in ["0\t1\n \n1\t0", "0,1\n\t\n1,0"] {
        assert_refused(one(&map(saved)), "row 2 of the map is blank, which ends a level");
    }
    assert_refused(one(&map(&format!("{}\n\t", "0".repeat(70_000)))), "squares a side");
    assert_refused(all(&map("0,1\n\",\",\",\"\n1,0")), "the quotation mark at line 2");
    assert_refused(one(&map("01\n\n10\n\n00")), "remove each blank row");
    assert_refused(one(&map("; a\nG\n\t").comments(&[";"]).skip_lines(1)), "the map has 'G'");
    assert_refused(one(&map("; a").comments(&[";"]).skip_lines(0)), "`comments` leaves");
    assert_refused(all(&map("0,1\n\"G\",\"\"\n1,0")), "the map has 'G' at line 2");
}

#[test]
fn the_middle_of_a_failed_level_says_what_its_cells_are() {
    assert_refused(one(&map("7,8,7\n8,8,7\nThe end.")), "and also '8', \"The end.\"");
    assert_refused(one(&map("7,8,7\n8;8;7")), "and also '8', \"8;8;7\"");
    assert_refused(one(&map("Made in May.\n.G")), "the map has 'M' at row 1");
    assert_refused(one(&map("K\nK\nA b c.")), "the map has 'A' at row 3, column 1, and also ' '");
    assert_refused(one(&map("A note.\n7,8\n8,7\n7,7\nThe end.")), "and also '7', '8', \"The");
    assert_refused(one(&map("7,8;9")), "the map has \"7,8\"");
    assert_refused(one(&map("K\nK\nA b")), "the map has 'A' at row 3, column 1, and also ' '");
    let long = "0,1\n".repeat(100);
    assert_refused(one(&map(&format!("{long}1;0\n{long}"))), "the one at row 101, column 3");
    // Half of the rows are not enough to make a sheet.
    let spaced = |text| one(&map(text).floor("K "));
    assert_refused(spaced("x,x\nx,x\nGG\nGG"), "the map has ','");
    assert_refused(spaced("x,x\nx,x\nx,x\nx,x\nGG\nGG\nGG"), "commas separate");
}
