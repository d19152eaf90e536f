//! Each query of the library, as a function that takes one value and gives a number or `None`.

#![no_std]
#![allow(clippy::must_use_candidate, reason = "only the two programs call these")]

mod sixteen_bit;

use core::hint::black_box;

use knight_tables::board::{self, CHESS};
use knight_tables::{BoardTable, DialerTable, DistanceTable, dialer, distance};
use knight_tables::{board_table, dialer_table, distance_table};

const NEAR: DistanceTable = distance_table! { radius: 15 };
const SHORT: DialerTable = dialer_table! { max_len: 64 };

/// The largest order and the largest modulus: the most work and stack that a query can need.
const LOPSIDED: DialerTable = dialer_table! {
    max_len: 1,
    keypad: ["abcd e", "f  ghi", "jklm n", "opqrst", "uvwxyz", "ABCDEF"],
    piece: king,
    modulus: 4_294_967_295,
};

const MAZE: BoardTable = board_table! { map: ["..#..", ".....", "#...#"] };

/// Its cells take two bytes, so byte order matters.
#[cfg(not(target_pointer_width = "16"))]
const CORRIDOR: BoardTable = board_table! { width: 256, height: 1, piece: (0, 1) };

type Point = (i32, i32);
type Square = (usize, usize);

macro_rules! calls {
    ($($(#[$cfg:meta])? fn $name:ident($input:pat => $in:ty) -> $out:ty $body:block)*) => {
        $(
            $(#[$cfg])?
            #[inline(never)]
            pub fn $name($input: $in) -> $out $body
        )*

        /// Each call by name, on input that the compiler cannot see.
        pub const CALLS: &[(&str, fn())] = &[$(
            $(#[$cfg])?
            (stringify!($name), || _ = black_box($name(black_box(Default::default())))),
        )*];
    };
}

calls! {
    fn closed_form((x, y) => Point) -> u32 {
        #[cfg(feature = "panicking")]
        assert!(x != 7);
        distance::closed_form(x, y) + u32::from(cfg!(feature = "wrong-answer") && x == i32::MIN)
    }
    fn near_get((x, y) => Point) -> Option<u32> { NEAR.get(x, y) }
    fn near_min_moves((x, y) => Point) -> u32 { NEAR.min_moves(x, y) }
    fn distance_get((x, y) => Point) -> Option<u32> { distance::TABLE.get(x, y) }
    fn distance_min_moves((x, y) => Point) -> u32 { distance::min_moves(x, y) }
    fn between((from, to) => (Point, Point)) -> u32 { distance::between(from, to) }

    // Walks 16 leaps at most, then adds what remains. `None` if the route goes astray.
    fn leaps((x, y) => Point) -> Option<u32> {
        let (mut route, mut left, mut moves) = (distance::leaps(x, y), (x, y), 0);
        for (dx, dy) in route.by_ref().take(16) {
            left = (left.0 - dx, left.1 - dy);
            moves += u32::from(dx * dx + dy * dy == 5);
        }
        let remaining = route.remaining();
        (remaining == distance::closed_form(left.0, left.1)).then_some(moves + remaining)
    }

    fn short_get(len => u64) -> Option<u32> { SHORT.get(len) }
    fn short_count(len => u64) -> u32 { SHORT.count(len) }
    fn dialer_get(len => u64) -> Option<u32> { dialer::TABLE.get(len) }
    fn dialer_count(len => u64) -> u32 { dialer::count(len) }
    fn lopsided_count(len => u64) -> u32 { LOPSIDED.count(len) }
    fn count_exact(len => u64) -> Option<u128> { dialer::count_exact(len) }
    fn count_from((digit, len) => (u8, u64)) -> Option<u32> { dialer::count_from(digit, len) }

    fn chess_by_index((from, to) => (usize, usize)) -> Option<u32> {
        CHESS.min_moves_by_index(from, to)
    }
    fn chess_min_moves((from, to) => (Square, Square)) -> Option<u32> { CHESS.min_moves(from, to) }
    fn maze_by_index((from, to) => (usize, usize)) -> Option<u32> {
        MAZE.min_moves_by_index(from, to)
    }
    #[cfg(not(target_pointer_width = "16"))]
    fn corridor_by_index((from, to) => (usize, usize)) -> Option<u32> {
        CORRIDOR.min_moves_by_index(from, to)
    }
    fn min_moves_avoiding((from, to, blocked) => (usize, usize, u64)) -> Option<u32> {
        board::min_moves_avoiding(from, to, blocked)
    }

    // These two give the route's indices plus one, as the digits of a number in base 128.
    fn chess_route((from, to) => (Square, Square)) -> Option<u128> {
        Some(CHESS.route(from, to)?.fold(0, |digits, (x, y)| digits << 7 | (8 * y + x + 1) as u128))
    }
    fn route_avoiding((from, to, blocked) => (usize, usize, u64)) -> Option<u128> {
        let route = board::route_avoiding(from, to, blocked)?;
        Some(route.fold(0, |digits, at| digits << 7 | (at + 1) as u128))
    }
}

/// Every call, and every method on handles whose contents the compiler cannot see.
pub fn everything() {
    fn keep<T>(value: T) {
        black_box(value);
    }
    fn any<T: Default>() -> T {
        black_box(T::default())
    }
    for (_, call) in CALLS {
        black_box(call)();
    }
    let table = black_box(SHORT);
    keep((table.get(any()), table.count(any())));
    keep((table.max_len(), table.modulus(), table.size_bytes()));
    let table = black_box(NEAR);
    keep((table.get(any(), any()), table.min_moves(any(), any())));
    keep((table.radius(), table.size_bytes()));
    let table = black_box(MAZE);
    keep((table.min_moves(any(), any()), table.min_moves_by_index(any(), any())));
    keep((table.max_moves(), table.width(), table.height(), table.size_bytes()));
    keep(black_box(table.route(any(), any())).map(|mut route| (route.size_hint(), route.step())));
    let route = black_box(board::route_avoiding(any(), any(), any()));
    keep(route.map(|mut route| (route.size_hint(), route.step())));
    let mut route = black_box(distance::leaps(any(), any()));
    keep((route.size_hint(), route.step()));
}
