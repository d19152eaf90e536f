use knight_tables::{DialerTable as T, dialer_table};

const UNEQUAL_ROWS: T = dialer_table! { max_len: 9, keypad: ["123", "456", "789", "0"] };
const KEY_TWICE: T = dialer_table! { max_len: 9, keypad: ["123", "456", "789", "_0_"] };
const TAB: T = dialer_table! { max_len: 9, keypad: ["123", "\t0\t"] };
const CONTROL: T = dialer_table! { max_len: 9, keypad: ["12\0"] };
const NO_BREAK_SPACE: T = dialer_table! { max_len: 9, keypad: ["123", "\u{a0}0 "] };
const INVISIBLE: T = dialer_table! { max_len: 9, keypad: ["1\u{200b}2"] };
const COMBINING: T = dialer_table! { max_len: 9, keypad: ["e\u{301}"] };
const GAP_COLUMN: T = dialer_table! { max_len: 9, keypad: ["1 2 3", "4 5 6"] };
const GAP_ROW: T = dialer_table! { max_len: 9, keypad: ["123", "   ", "456"] };
const NO_ROWS: T = dialer_table! { max_len: 9, keypad: [] };
const ONLY_GAPS: T = dialer_table! { max_len: 9, keypad: ["  "] };
const ALL_BLOCKED: T = dialer_table! { max_len: 9, keypad: ["12"], blocked: "21" };
const STAR_UNSTATED: T = dialer_table! { max_len: 9, keypad: ["123", "*0#"] };
const HASH_UNSTATED: T = dialer_table! { max_len: 9, keypad: ["1#"] };
const BLOCKED_OFF_PAD: T = dialer_table! { max_len: 9, blocked: "*#" };
const START_OFF_PAD: T = dialer_table! { max_len: 9, start: "2, 3" };
const START_EMPTY: T = dialer_table! { max_len: 9, start: "" };
const START_BLOCKED: T = dialer_table! { max_len: 9, start: "12", blocked: "2" };
const BY_KEY_AS_TEXT: T = dialer_table! { max_len: 9, by_key: "true" };

fn main() {}
