//! `generate` refuses what the macros refuse, and says where.

use knight_tables_codegen::{BoardSpec, DialerSpec, DistanceSpec, Error, FieldSpec};

#[track_caller]
fn assert_refused(result: Result<String, Error>, cause: &str) {
    let error: Box<dyn std::error::Error + Send + Sync> = result.map(drop).unwrap_err().into();
    let message = error.to_string();
    assert!(message.contains(cause), "{message}");
    assert!(message.contains("; "), "no fix in: {message}");
    assert_eq!(format!("{error:?}"), message);
}

fn pad(rows: &[&str]) -> DialerSpec {
    DialerSpec::new(9).keypad(rows)
}

#[test]
fn keypads() {
    let phone = || DialerSpec::new(9);
    let cases = [
        (pad(&["123", "0"]), "row 2 of the keypad has length 1"),
        (pad(&["12", "31"]), "'1' is at row 1, column 1 and again at row 2, column 2"),
        (pad(&["12", "3\t"]), "'\\t' at row 2, column 2"),
        (pad(&["1\u{7f}"]), "at row 1, column 2"),
        (pad(&["é\u{3000}"]), "at row 1, column 2"),
        (pad(&["\u{feff}1"]), "at row 1, column 1"),
        (pad(&["1 2 3"]), "column 2 of the keypad is all gaps"),
        (pad(&["1", " ", "2"]), "row 2 of the keypad is all gaps"),
        (pad(&[]), "no key to dial"),
        (pad(&["", ""]), "no key to dial"),
        (pad(&["12"]).blocked("12"), "no key to dial"),
        (pad(&["12", "3#"]), "'#' at row 2, column 2, and `blocked` is not stated"),
        (phone().blocked("*"), "`blocked` names '*'"),
        (phone().blocked(" "), "`blocked` names ' '"),
        (phone().start("A"), "`start` names 'A'"),
        (phone().start(""), "`start` is empty"),
        (phone().start("1").blocked("1"), "'1' is blocked"),
        (phone().modulus(1), "`modulus` is 1"),
        (phone().piece(&[]), "no leaps"),
        (DialerSpec::new(0), "`max_len` is 0"),
    ];
    for (spec, cause) in cases {
        assert_refused(spec.generate(), cause);
    }
}

#[test]
fn look_alikes_of_star_and_hash_must_be_blocked_or_not() {
    for row in ["*0#", "＊0＃", "∗0♯", "﹡0﹟", "✱0⌗", "⚹0⋕", "🞶0#"] {
        let (spec, both) = (pad(&["123", "456", "789", row]), row.replace('0', ""));
        assert_refused(spec.generate(), &format!("set `blocked` to {both:?}"));
        assert_eq!(
            spec.clone().blocked(&both).generate().unwrap(),
            DialerSpec::new(9).generate().unwrap()
        );
        assert_ne!(spec.blocked("").generate().unwrap(), DialerSpec::new(9).generate().unwrap());
    }
}

#[test]
fn characters_that_draw_as_nothing_are_not_keys() {
    let blanks = "\u{2800}\u{3164}\u{115f}\u{1160}\u{ffa0}\u{1d159}\u{fffc}\u{13441}";
    let ignorable = "\u{ad}\u{34f}\u{17b4}\u{180e}\u{2060}\u{fe0f}\u{e0020}\u{e0100}";
    for blank in blanks.chars().chain(ignorable.chars()) {
        let cause = format!("'{}' at row 1, column 2", blank.escape_unicode());
        assert_refused(pad(&[&format!("1{blank}2")]).generate(), &cause);
    }
    pad(&["⠁ㄱ␣"]).generate().unwrap();
}

#[test]
fn boards() {
    let cases = [
        (BoardSpec::from_map("..\n.o"), "'o' at row 2, column 2"),
        (BoardSpec::from_map("\u{feff}\r\n  ..\r\n  .o"), "'o' at row 3, column 4"),
        (BoardSpec::from_map("\n..\n \n.."), "row 3 of the map is blank"),
        (BoardSpec::from_map("\n..\n..."), "row 3 of the map has length 3, but row 2 has length 2"),
        (BoardSpec::from_map(""), "empty"),
        (BoardSpec::from_map("\u{feff} \r\n\n"), "empty"),
        (BoardSpec::new(0, 8), "empty"),
        (BoardSpec::new(usize::MAX, 0), "empty"),
        (BoardSpec::new(5, 4).blocked(&[(5, 0)]), "(5, 0) is off the 5x4 board"),
        (BoardSpec::from_map("..").blocked(&[(0, usize::MAX)]), "off the 2x1 board"),
        (BoardSpec::new(5, 4).blocked(&[(0, 4)]), "squares run from (0, 0) to (4, 3)"),
        (BoardSpec::new(5, 4).floor("K"), "`floor` is for a board that is drawn as a map"),
        (
            BoardSpec::from_map("x").walls("x").floor("x"),
            "`floor` has 'x', which is also in `walls`",
        ),
        (BoardSpec::from_map(".").walls("\n"), "`walls` has '\\n', which ends a line"),
        (BoardSpec::new(5, 4).moves(&[]), "`moves` has no moves"),
        (BoardSpec::new(5, 4).moves(&[(-1, 0), (0, 0)]), "the move (0, 0)"),
        (BoardSpec::new(5, 4).piece(&[]), "no leaps"),
        (BoardSpec::new(5, 4).piece(&[(0, 0)]), "(0, 0)"),
    ];
    for (spec, cause) in cases {
        assert_refused(spec.generate(), cause);
    }
}

#[test]
fn fields() {
    let on = |map| FieldSpec::new(BoardSpec::from_map(map));
    let cases = [
        (on(".#"), "there is no goal"),
        (on(".#").goals(&[(0, 0)]).goals(&[]), "there is no goal"),
        (on(".#").goals(&[(0, 0), (1, 0)]), "the goal (1, 0) is blocked"),
        (on(".#").goals(&[(0, 1)]), "the goal (0, 1) is off the 2x1 board"),
        (on(".#").goal_marker('#'), "the goal (1, 0) is blocked"),
        (on(".#").goal_marker('G'), "the goal 'G' is on no square"),
        (on(".G").goal_marker('G').goals(&[(0, 0)]), "the map has 'G'"),
        (
            FieldSpec::new(BoardSpec::from_map("GG").blocked(&[(1, 0)])).goal_marker('G'),
            "is blocked",
        ),
        (FieldSpec::new(BoardSpec::new(2, 2)).goal_marker('.'), "on no square"),
        (
            FieldSpec::new(BoardSpec::new(2, 2).crate_path("a-b")).goals(&[(0, 0)]),
            "not a Rust path",
        ),
    ];
    for (spec, cause) in cases {
        assert_refused(spec.generate(), cause);
    }
}

#[test]
fn field_limits() {
    let field = |board| FieldSpec::new(board).goals(&[(0, 0)]).generate();
    assert_refused(field(BoardSpec::new(1025, 1024)), "limit of 1048576 squares");
    assert_refused(field(BoardSpec::new(usize::MAX, 2)), "limit of 1048576 squares");
    assert_refused(field(BoardSpec::new(65_536, 1)), "limit of 65535 squares a side");
    assert_refused(field(BoardSpec::new(1, 65_536)), "limit of 65535 squares a side");
    // No move leads to the goal, so the search itself is quick.
    let rightwards = |count| {
        let moves: Vec<_> = (1..=count).chain([1, 65_536]).map(|dx| (dx, 0)).collect();
        field(BoardSpec::new(32_768, 1).moves(&moves))
    };
    rightwards(1024).unwrap();
    assert_refused(
        rightwards(1025),
        "32768 squares times 1025 moves is past the limit of 33554432",
    );
}

#[test]
fn limits() {
    for len in [1_000_001, 10_000_000, (1 << 32) + 7, u64::MAX] {
        assert_refused(DialerSpec::new(len).generate(), "limit of 1000000");
    }
    for radius in [1001, 10_000, u32::MAX] {
        assert_refused(DistanceSpec::new(radius).generate(), "limit of 1000");
    }
    for (width, height) in [(1025, 1), (33, 32), (usize::MAX / 2 + 1, 2), (usize::MAX, usize::MAX)]
    {
        assert_refused(BoardSpec::new(width, height).generate(), "limit of 1024 squares");
    }
    assert_refused(BoardSpec::new(33, 32).generate(), "use `field_table!`");
    assert_refused(BoardSpec::from_map(&".".repeat(70_000)).generate(), "limit of 1024 squares");
    assert_refused(BoardSpec::from_map(&".\n".repeat(1025)).generate(), "limit of 1024 squares");
    assert_refused(pad(&[&('A'..='a').collect::<String>()]).generate(), "limit of 32 keys");
    assert_refused(pad(&[&format!("{:1025}", "1")]).generate(), "limit of 1024");
}

#[test]
fn a_bad_size_blames_the_side_that_is_empty_or_else_the_longer() {
    let blame = |(width, height)| BoardSpec::new(width, height).generate().unwrap_err().culprit().0;
    assert_eq!([(0, 5), (0, 0), (1025, 1), (40, 40)].map(blame), ["width"; 4]);
    assert_eq!([(5, 0), (1, 1025)].map(blame), ["height"; 2]);
}

#[test]
fn the_limits_themselves_are_allowed() {
    pad(&[&('A'..'a').collect::<String>()]).generate().unwrap();
    pad(&[&format!("{:1024}", "1")]).generate().unwrap();
    BoardSpec::new(1, 1024).piece(&[(0, 1)]).generate().unwrap();
}

#[test]
fn crate_paths() {
    for path in ["", "::", "knight-tables", "a::", "a b", "a; b", "1a", "_", "a::<b>", "\"", "a:b"]
    {
        assert_refused(DistanceSpec::new(1).crate_path(path).generate(), "not a Rust path");
    }
    for path in ["crate", "::knights", "crate::deps::r#dyn", "super::_k2"] {
        let board = BoardSpec::new(1, 1).crate_path(path);
        let outputs = [
            DistanceSpec::new(1).crate_path(path).generate(),
            DialerSpec::new(1).crate_path(path).generate(),
            board.generate(),
            FieldSpec::new(board).goals(&[(0, 0)]).generate(),
        ];
        for code in outputs.map(|code| code.unwrap().replace(' ', "")) {
            assert!(code.contains(&format!("{path}::__private::v4::")), "{code}");
            assert!(!code.contains("knight_tables"), "{code}");
        }
    }
}
