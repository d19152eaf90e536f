//! What each setter does to the values in the generated code.

use knight_tables_codegen::{BoardSpec, DialerSpec, FieldSpec};

use crate::reading::with_file;

/// The bytes of the first array in some generated code.
fn bytes(code: &str) -> Vec<u8> {
    fn find(tokens: proc_macro2::TokenStream) -> Option<syn::LitByteStr> {
        tokens.into_iter().find_map(|token| match token {
            proc_macro2::TokenTree::Group(group) => find(group.stream()),
            other => syn::parse2(other.into()).ok(),
        })
    }
    find(code.parse().unwrap()).unwrap().value()
}

/// The counts of a dialer table, from length 1.
fn counts(spec: &DialerSpec) -> Vec<u32> {
    let count = |bytes: &[u8]| u32::from_le_bytes(bytes.try_into().unwrap());
    bytes(&spec.generate().unwrap()).chunks(4).skip(1).map(count).collect()
}

/// The moves from each square of a small field, in reading order, or `None` if it has no route.
fn moves(spec: &FieldSpec) -> Vec<Option<u8>> {
    bytes(&spec.generate().unwrap()).into_iter().map(|cell| (cell < 254).then_some(cell)).collect()
}

#[test]
fn a_dialers_keypad_start_and_piece() {
    // af, fa, cd and dc.
    assert_eq!(counts(&DialerSpec::new(2).keypad(&["abc", "d f"])), [5, 4]);
    // 40, 43 and 49, since no move leaves 5.
    assert_eq!(counts(&DialerSpec::new(2).start("45")), [2, 3]);
    // 12, 14 and 15.
    assert_eq!(counts(&DialerSpec::new(2).piece(&[(0, 1), (1, 1)]).start("1")), [1, 3]);
}

#[test]
fn a_boards_piece() {
    let to_goal = |board| moves(&FieldSpec::new(board).goal_marker('G'));
    let row = BoardSpec::from_map("G....").piece(&[(0, 2)]);
    assert_eq!(to_goal(row), [Some(0), None, Some(1), None, Some(2)]);

    // From (0, 0), the wall bars only the horse.
    let board = BoardSpec::from_map(".#.\n..G");
    assert_eq!([to_goal(board.clone())[0], to_goal(board.horse())[0]], [Some(1), None]);
}

#[test]
fn a_fields_goals() {
    let row = FieldSpec::new(BoardSpec::new(5, 1).piece(&[(0, 1)]));
    assert_eq!(moves(&row.goals(&[(0, 0), (4, 0)])), [0, 1, 2, 1, 0].map(Some));
}

#[test]
fn a_file_and_its_legend() {
    let from_file = with_file("My maze\r\n0,0,1\r\n1,0,0\r\n", |path| {
        BoardSpec::from_file(path).walls("1").floor("0").generate().unwrap()
    });
    assert_eq!(from_file, BoardSpec::from_map("..#\n#..").generate().unwrap());
}

#[test]
fn a_field_keeps_the_first_square_of_each_marker() {
    let field = FieldSpec::new(BoardSpec::from_map(".#K\nKG.").floor("K")).goal_marker('G');
    let code = field.generate().unwrap().replace(' ', "");
    assert!(code.contains("=[('K',2,0),('G',1,1)];"), "{code}");
}
