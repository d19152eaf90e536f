use knight_tables::{FieldTable, field_table};

type T = FieldTable<'static>;

const NO_GOAL: T = field_table! { width: 3, height: 3 };
const EMPTY_LIST: T = field_table! { width: 3, height: 3, goal: [] };
const OFF_BOARD: T = field_table! { width: 3, height: 3, goal: [(0, 0), (0, 3)] };
const BLOCKED: T = field_table! { map: [".#"], goal: (1, 0) };
const MARKER_IS_A_WALL: T = field_table! { map: [".G"], walls: "G", goal: 'G' };
const MARKER_ABSENT: T = field_table! { map: [".."], goal: 'G' };
const MARKER_WITHOUT_A_MAP: T = field_table! { width: 3, height: 3, goal: 'G' };
const STRING: T = field_table! { map: [".G"], goal: "G" };
const SUFFIX: T = field_table! { map: [".G"], goal: 'G'x };
const NEGATIVE: T = field_table! { width: 3, height: 3, goal: (-1, 0) };
const SQUARES: T = field_table! { width: 1025, height: 1024, goal: (0, 0) };
const SIDE: T = field_table! { width: 1, height: 65_536, goal: (0, 0) };
const WORK: T = field_table! { width: 1024, height: 1024, goal: (0, 0), piece: [(1, 2), (1, 3), (1, 4), (1, 5), (1, 1)] };

fn main() {}
