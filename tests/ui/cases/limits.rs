use knight_tables::{BoardTable, DialerTable, DistanceTable, board_table, dialer_table, distance_table};

const NO_LENGTHS: DialerTable = dialer_table! { max_len: 0 };
const LONG: DialerTable = dialer_table! { max_len: 1_000_001 };
const PAST_U64: DialerTable = dialer_table! { max_len: 18_446_744_073_709_551_617 };
const LONG_BY_KEY: DialerTable = dialer_table! { max_len: 100_001, by_key: true };
const LONGER_BY_KEY: DialerTable = dialer_table! { max_len: 10_000_000, by_key: true };
const MODULUS_0: DialerTable = dialer_table! { max_len: 9, modulus: 0 };
const MODULUS_1: DialerTable = dialer_table! { max_len: 9, modulus: 1 };
const MODULUS_PAST_U32: DialerTable = dialer_table! { max_len: 9, modulus: 4_294_967_296 };
const KEYS: DialerTable = dialer_table! {
    max_len: 9,
    keypad: ["abcdefghijk", "lmnopqrstuv", "wxyz0123456"],
    blocked: "abc",
};
const RADIUS: DistanceTable = distance_table! { radius: 1001 };
const RADIUS_PAST_U32: DistanceTable = distance_table! { radius: 4_294_967_297 };
const SQUARES: BoardTable = board_table! { width: 25, height: 41 };
const PRODUCT: BoardTable = board_table! { width: 4_294_967_295, height: 4_294_967_295 };

macro_rules! grid_of_33_by_33 {
    ($table:ident { $key:ident: $r:literal $($rest:tt)* }) => {
        $table! {
            $key: [$r, $r, $r, $r, $r, $r, $r, $r, $r, $r, $r, $r, $r, $r, $r, $r, $r,
                   $r, $r, $r, $r, $r, $r, $r, $r, $r, $r, $r, $r, $r, $r, $r, $r]
            $($rest)*
        }
    };
}
const MAP: BoardTable = grid_of_33_by_33!(board_table { map: "................................." });
const GRID: DialerTable =
    grid_of_33_by_33!(dialer_table { keypad: "                                 ", max_len: 9 });
macro_rules! doubled {
    ([] $($row:literal)*) => { board_table! { map: [$($row),*] } };
    ([x $($more:tt)*] $($row:literal)*) => { doubled!([$($more)*] $($row)* $($row)*) };
}
const TEXT: BoardTable = doubled!([x x x x x x x x x x x x x x x] "...............................................................................");
const DEEP: DialerTable = dialer_table! { max_len: 9, keypad: [[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]] };
// The number ends its line, since compilers differ in how they cut what follows.
const DIGITS: DialerTable = dialer_table! {
    max_len: 000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001
};

fn main() {}
