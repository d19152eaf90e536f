//! Reaches the macros through a second crate, where `knight_tables` names nothing.

use consumer_renamed as consumer;
use std::hint::black_box;

#[test]
fn const_answers_are_the_known_ones() {
    let at_run_time = [
        Some(knights::dialer::count(black_box(u64::MAX))),
        knights::dialer::count_from(0, black_box(u64::MAX)),
    ];
    let expected = [Some(406_880_451), Some(709_762_365), at_run_time[0], Some(1), at_run_time[1]];
    assert_eq!(consumer::DIALER, expected);
    assert_eq!(consumer::EXACT, Some(14_912));
    assert_eq!(
        consumer::DISTANCE,
        [201, 1_431_655_766, 1_073_741_825, 2_863_311_530, 1_431_655_766]
    );
    assert_eq!(consumer::BOARD, [Some(6), Some(2), Some(4)]);
    assert_eq!(consumer::KEYS, (Some(6), Some(952), true));
    assert_eq!((consumer::ZEBRA, consumer::WITHIN), (Some(5), Some(5)));
    assert_eq!((consumer::RING, consumer::HINT), (Some(1), Some((2, 1))));
}

#[test]
fn tables_work_in_statics_and_functions() {
    assert_eq!(consumer::PINS.count(7), 952);
    assert_eq!(consumer::FAR.get(382, -382), Some(256));
    assert_eq!(consumer::MAZE.min_moves((0, 0), (3, 1)), Some(2));
    assert_eq!(consumer::shadowed::TABLE.count(2), 20);
    assert_eq!(consumer::shadowed::CELLS.max_moves(), 4);
    assert_eq!([consumer::near(5_i8, 5), consumer::near(6_i16, 0)], [Some(4), None]);
}

#[test]
fn re_exported_macros_take_fragments_from_other_macros() {
    macro_rules! tables {
        ($n:expr, $piece:expr, $row:expr, $square:expr, $list:expr, $key:ident, $text:literal) => {(
            consumer::dialer_table! { max_len: $n, piece: $piece, keypad: [$row], $key: $text },
            consumer::distance_table!(radius: $n),
            consumer::board_table![width: $n, height: $n, piece: $list, blocked: [$square]],
        )};
    }
    macro_rules! forward {
        ($($fragment:expr),*) => { tables!($($fragment),*, start, "b") };
    }
    let (dialer, distance, board) = forward!(3, king, "abc", (1, 1), [(0, 1)]);
    assert_eq!((dialer.get(3), dialer.get(4)), (Some(2), None));
    assert_eq!(distance.radius(), 3);
    assert_eq!(board.min_moves((1, 0), (1, 2)), Some(4));
}

#[test]
fn a_field_takes_signed_moves_and_markers_as_fragments() {
    macro_rules! field {
        ($dx:expr, $dy:literal, $goal:expr) => {
            consumer::field_table! { map: ["G.", ".."], moves: [($dx, $dy)], goal: $goal }
        };
    }
    assert_eq!(field!(-1, -1, 'G').min_moves((1, 1)), Some(1));
}

#[test]
fn a_board_sized_by_a_const_generic() {
    const FIELD: knights::FieldTable<'static> =
        consumer_renamed::Arena::<9, { knights::board::grid_bytes(9, 9) }>::FIELD;
    let expected = knights::field_table! { width: 9, height: 9, blocked: [(1, 2)], goal: (8, 8) };
    for square in (0..10).flat_map(|x| (0..10).map(move |y| (x, y))) {
        assert_eq!(FIELD.min_moves(square), expected.min_moves(square));
    }
}
