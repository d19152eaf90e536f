//! The constructors that generated code calls refuse data that the lookups would misread. In a
//! `const`, where they are called, each of these panics is a build error.

use std::panic::{UnwindSafe, catch_unwind};

use knight_tables::__private::v4::{self, Keys, Layout, Piece, Recurrence};

static BYTES: [u8; 64] = [0; 64];
static WORDS: [u32; 4096] = [0; 4096];
static MOVES: [(char, u32); 33] = [('a', 0); 33];

/// Calls `make` with each row, which must be accepted if it is the first, and else refused.
#[track_caller]
fn only_the_first<const N: usize, T>(
    make: impl Fn([u8; N]) -> T + UnwindSafe + Copy,
    rows: &[[u8; N]],
) {
    for (index, &row) in rows.iter().enumerate() {
        assert_eq!(catch_unwind(move || make(row)).is_ok(), index == 0, "{row:?}");
    }
}

fn bytes(len: u8) -> &'static [u8] {
    &BYTES[..len.into()]
}

#[test]
fn recurrences() {
    let make = |[modulus, sequences, bits, order, seeds, rows]: [u8; 6]| {
        let (order, seeds, rows) = (usize::from(order), usize::from(seeds), usize::from(rows));
        let (coefficients, seeds, skips) =
            (&WORDS[..order], &WORDS[..seeds], &WORDS[..rows * order]);
        v4::recurrence(modulus.into(), sequences, bits, coefficients, seeds, skips)
    };
    let rows = [
        [2, 2, 1, 32, 64, 64],
        [1, 2, 1, 32, 64, 64],
        [2, 3, 1, 32, 96, 64],
        [2, 2, 0, 32, 64, 0],
        [2, 2, 1, 33, 66, 64],
        [2, 2, 1, 32, 32, 64],
        [2, 2, 1, 32, 64, 63],
        [2, 2, 1, 2, 4, 64],
        [2, 2, 4, 1, 2, 240],
    ];
    only_the_first(make, &rows);
}

#[test]
fn dialer_tables() {
    static RECURRENCE: Recurrence = v4::recurrence(2, 1, 4, &[0; 2], &[0; 2], &[0; 480]);
    static KEYS: Keys = v4::keys(&[('a', 0); 3], 1);
    let make = |[counts, seeds, exact]: [u8; 3]| {
        v4::dialer_table(bytes(counts), &RECURRENCE, &KEYS, &WORDS[..seeds.into()], bytes(exact))
    };
    only_the_first(make, &[[8, 6, 48], [4, 6, 48], [9, 6, 48], [8, 5, 48], [8, 6, 32], [8, 6, 49]]);
    let by_key = |[cells, width, columns]: [u8; 3]| {
        v4::by_key(make([8, 6, 48]), bytes(cells), width, bytes(columns), None)
    };
    only_the_first(by_key, &[[8, 2, 3], [12, 2, 3], [0, 0, 3], [8, 2, 2]]);
    only_the_first(|[keys]| v4::keys(&MOVES[..keys.into()], 1), &[[32], [33]]);
}

#[test]
fn tables_of_moves() {
    let distances = |[len, size, quadrant]: [u8; 3]| {
        let layout = if quadrant == 1 { Layout::Quadrant } else { Layout::SharedLines { bias: 0 } };
        v4::distance_table(bytes(len), size.into(), 2, layout)
    };
    only_the_first(distances, &[[24, 2, 0], [24, 2, 1], [12, 2, 0], [36, 3, 0]]);
    let board = |[len, most]: [u8; 2]| {
        v4::board_table(bytes(len), 1, Piece::KNIGHT, (3, 2), most.into(), true)
    };
    only_the_first(board, &[[36, 253], [35, 253], [36, 254]]);
    let field = |[len, most]: [u8; 2]| {
        v4::field_table(bytes(len), 1, Piece::KNIGHT, (3, 2), most.into(), &[])
    };
    only_the_first(field, &[[6, 253], [7, 253], [6, 254]]);
}
