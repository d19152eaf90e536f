use knight_tables::{DialerTable as T, DistanceTable, dialer_table, distance_table};

const LEN: u64 = 9;

const EMPTY: T = dialer_table! {};
const UNKNOWN_KEY: T = dialer_table! { maxlen: 9 };
const KEY_OF_ANOTHER_MACRO: DistanceTable = distance_table! { radius: 9, piece: king };
const REPEATED_KEY: T = dialer_table! { max_len: 9, max_len: 10 };
const NO_KEY: T = dialer_table! { 9 };
const NO_VALUE: T = dialer_table! { max_len: };
const EQUALS: T = dialer_table! { max_len = 9 };
const NO_COMMA: T = dialer_table! { max_len: 9 modulus: 7 };
const NO_COMMA_IN_A_LIST: T = dialer_table! { max_len: 9, keypad: ["12" "34"] };
const TWO_COMMAS: T = dialer_table! { max_len: 9, keypad: ["12",, "34"] };
const CONSTANT: T = dialer_table! { max_len: LEN };
const PATH: T = dialer_table! { max_len: 9, modulus: u32::MAX };
const EXPRESSION: T = dialer_table! { max_len: 1 << 6 };
const BLOCK: T = dialer_table! { max_len: { 9 } };
const MACRO_CALL: T = dialer_table! { max_len: 9, start: concat!("1", "2") };
const FLOAT: T = dialer_table! { max_len: 1e3 };
const FLOAT_SUFFIX: T = dialer_table! { max_len: 9f32 };
const NEGATIVE: DistanceTable = distance_table! { radius: -1 };
const REFERENCE: T = dialer_table! { max_len: 9, keypad: &["12"] };
const NOT_A_LIST: T = dialer_table! { max_len: 9, keypad: "123" };
const NOT_A_STRING: T = dialer_table! { max_len: 9, start: 23 };
const THOUSANDS: T = dialer_table! { max_len: 5,000 };
const BILLIONS: T = dialer_table! { modulus: 1,000,000,007, max_len: 9 };
const STRAY_NUMBER: T = dialer_table! { max_len: 5, 7 };
const NO_MODULUS: T = dialer_table! { max_len: 9, modulus: none };

macro_rules! wrapped {
    ($len:expr) => {
        dialer_table! { max_len: $len }
    };
}
const WRAPPED_LIMIT: T = wrapped!(0);
const WRAPPED_CONSTANT: T = wrapped!(LEN);
const WRAPPED_EXPRESSION: T = wrapped!(4 + 5);
const CALL: T = dialer_table! { max_len: len() };
const CAST: T = dialer_table! { max_len: 9 as u64 };
const NO_COMMA_AFTER_A_NAME: T = dialer_table! { piece: king max_len: 9 };
const BOOL: T = dialer_table! { max_len: true };
const STRING_SUFFIX: T = dialer_table! { max_len: 9, start: "1"x };

fn main() {}
