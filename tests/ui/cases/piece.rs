use knight_tables::{BoardTable as T, DialerTable, board_table, dialer_table};

const NO_LEAPS: T = board_table! { width: 3, height: 3, piece: [] };
const STANDING_STILL: T = board_table! { width: 3, height: 3, piece: (0, 0) };
const STANDING_IN_A_LIST: DialerTable = dialer_table! { max_len: 9, piece: [(1, 2), (0, 0)] };
const CAPITAL: T = board_table! { width: 3, height: 3, piece: Knight };
const QUOTED: T = board_table! { width: 3, height: 3, piece: "king" };
const UNKNOWN: T = board_table! { width: 3, height: 3, piece: rook };
const NAME_IN_A_LIST: T = board_table! { width: 3, height: 3, piece: [king, (1, 2)] };
const NEGATIVE: T = board_table! { width: 3, height: 3, piece: (1, -2) };
const TRIPLE: T = board_table! { width: 3, height: 3, piece: (1, 2, 3) };
const SQUARE_BRACKETS: T = board_table! { width: 3, height: 3, piece: [(1, 2), [1, 3]] };
const HUGE: T = board_table! { width: 3, height: 3, piece: (4_294_967_297, 2) };

fn main() {}
