//! The same description gives the same bytes, however it is written.

use knight_tables_codegen::{BoardSpec, DialerSpec, DistanceSpec, FieldSpec};

#[test]
fn generating_twice_gives_the_same_bytes() {
    let all = || {
        let leaps = &[(0, 1), (2, 3), (1, 2)];
        let dialer = DialerSpec::new(50).piece(leaps).generate();
        [dialer, DistanceSpec::new(20).generate(), BoardSpec::new(7, 5).piece(leaps).generate()]
            .map(Result::unwrap)
    };
    assert_eq!(all(), std::thread::spawn(all).join().unwrap());
}

#[test]
fn a_map_reads_the_same_however_it_was_saved() {
    let rows = ["..#.", "....", "#..."];
    let expected = BoardSpec::new(4, 3).blocked(&[(2, 0), (0, 2)]).generate().unwrap();
    for mark in ["", "\u{feff}"] {
        for newline in ["\n", "\r\n"] {
            for (indent, trail) in [("", ""), ("    ", ""), ("\t", " \t"), ("", "  ")] {
                for blank_lines in 0..3 {
                    let margin = format!("{trail}{newline}").repeat(blank_lines);
                    let map = rows.map(|row| format!("{indent}{row}{trail}")).join(newline);
                    let text = format!("{mark}{margin}{map}{margin}");
                    assert_eq!(
                        BoardSpec::from_map(&text).generate().unwrap(),
                        expected,
                        "{text:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_second_call_of_a_setter_replaces_the_first() {
    let changed = DialerSpec::new(9).keypad(&["ab"]).blocked("a").start("b").piece(&[(0, 1)]);
    let restored = (changed.modulus(5).crate_path("other"))
        .keypad(&["123", "456", "789", " 0 "])
        .blocked("")
        .start("0123456789")
        .piece(&[(2, 1)])
        .modulus(1_000_000_007)
        .crate_path("::knight_tables");
    assert_eq!(restored.generate().unwrap(), DialerSpec::new(9).generate().unwrap());

    // The squares of a map stay blocked.
    let board = BoardSpec::from_map("#..\n...").blocked(&[(1, 0)]).blocked(&[(2, 1)]);
    assert_eq!(board.generate().unwrap(), BoardSpec::from_map("#..\n..#").generate().unwrap());
}

#[test]
fn of_piece_horse_and_moves_the_last_call_counts() {
    let board = || BoardSpec::from_map(".#..\n....\n....");
    let setters: [fn(BoardSpec) -> BoardSpec; 3] =
        [|board| board.piece(&[(1, 2)]), BoardSpec::horse, |board| board.moves(&[(1, 2)])];
    for (first, last) in setters.into_iter().flat_map(|first| setters.map(|last| (first, last))) {
        assert_eq!(last(first(board())).generate().unwrap(), last(board()).generate().unwrap());
    }
}

#[test]
fn numbers_are_grouped_by_thousands() {
    let code = DialerSpec::new(1).modulus(12_345_678).generate().unwrap();
    assert!(code.contains("(12_345_678"), "{code}");
}

#[test]
fn only_an_array_too_large_for_16_bits_is_refused_there() {
    let is_refused = |code: Result<String, _>| code.unwrap().contains("compile_error");
    assert!(!is_refused(DialerSpec::new(8190).generate()));
    assert!(is_refused(DialerSpec::new(8191).generate()));
    let field = |board| FieldSpec::new(board).goals(&[(0, 0)]).generate();
    // An array is padded to a multiple of four bytes.
    assert!(!is_refused(field(BoardSpec::new(32_764, 1))));
    assert!(is_refused(field(BoardSpec::new(32_765, 1))));
    let rightwards = |count| (1..=count).map(|dx| (dx, 0)).collect::<Vec<_>>();
    assert!(!is_refused(field(BoardSpec::new(5000, 1).moves(&rightwards(4095)))));
    assert!(is_refused(field(BoardSpec::new(5000, 1).moves(&rightwards(4096)))));
}
