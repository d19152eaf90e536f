//! The same description gives the same bytes, however it is written.

use knight_tables_codegen::{BoardSpec, DialerSpec, DistanceSpec};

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
