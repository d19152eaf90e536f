//! Const evaluation uses the target's `usize`, so it checks what no 16-bit emulator here can hold.

#![cfg(target_pointer_width = "16")]

use knight_tables::{board, dialer, distance};

const _: () = {
    assert!(distance::TABLE.radius() == 15);
    assert!(distance::TABLE.get(16, 0).is_none());
    assert!(distance::TABLE.get(65_536, 0).is_none());
    let mut x = -20;
    while x <= 20 {
        let mut y = -20;
        while y <= 20 {
            assert!(distance::min_moves(x, y) == distance::closed_form(x, y));
            y += 1;
        }
        x += 1;
    }
    assert!(distance::min_moves(2, 2) == 4);
    assert!(distance::min_moves(300, 299) == 201);
    assert!(distance::min_moves(i32::MIN, i32::MIN) == 1_431_655_766);
    assert!(distance::between((i32::MIN, i32::MIN), (i32::MAX, i32::MAX)) == 2_863_311_530);
    assert!(distance::leaps(i32::MAX, 0).remaining() == 1_073_741_825);

    assert!(dialer::count(3131) == 136_006_598);
    assert!(dialer::count(5000) == 406_880_451);
    assert!(dialer::count(5001) == 709_762_365);
    assert!(dialer::TABLE.get(65_536 + 7).is_none());
    assert!(dialer::count_exact(65_536 + 7).is_none());
    assert!(dialer::count_exact(10).unwrap() == 14_912);
    assert!(dialer::count_from(5, 2).unwrap() == 0);

    assert!(board::CHESS.min_moves_by_index(63, 0).unwrap() == 6);
    assert!(board::CHESS.min_moves((0, usize::MAX), (0, 0)).is_none());
    assert!(board::min_moves_avoiding(0, 9, 0).unwrap() == 4);
};

/// Each of its arrays fits, though their sum does not.
const _: knight_tables::DialerTable = knight_tables::dialer_table! { max_len: 8190 };

/// So do the counts by key, and a key that differs from one of the pad's only in its high bits is
/// not found.
const _: () = {
    let table = knight_tables::dialer_table! { max_len: 8190, keypad: ["1"], by_key: true };
    assert!(table.size_bytes() == usize::MAX);
    assert!(table.get_from('1', 8190).is_some() && table.get_from('1', 65_536 + 7).is_none());
    assert!(table.get_from('\u{10031}', 1).is_none());
};

/// The widest distance table fits too.
const _: knight_tables::DistanceTable = knight_tables::distance_table! { radius: 1000 };

#[cfg(feature = "oversized")]
const _: knight_tables::DialerTable = knight_tables::dialer_table! { max_len: 8191 };
