use knight_tables::{FieldTable, field_table, field_tables};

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
const MIXED_GOALS: T = field_table! { map: [".G"], goal: ['G', (0, 0)] };
const MARKERS_ABSENT: T = field_table! { map: [".."], goal: ['G', '*'] };
const CELLS_WITHOUT_A_FILE: T = field_table! { map: [".."], walls: ["17"], goal: (0, 0) };
const SKIP_WITHOUT_A_FILE: T = field_table! { map: [".."], skip_lines: 1, goal: (0, 0) };
const COLUMNS_WITHOUT_A_FILE: T = field_table! { map: [".."], skip_columns: 1, goal: (0, 0) };
const WALLS_AS_A_NUMBER: T = field_table! { map: [".."], walls: 17, goal: (0, 0) };
const CELL_IN_BOTH: T = field_table! { file: "x", walls: ["17"], floor: ["-1", "17"], goal: (0, 0) };
const LEVELS_WITHOUT_A_FILE: &[T] = field_tables! { goal: 'G' };
const LEVELS_FROM_A_MAP: &[T] = field_tables! { map: [".G"], goal: 'G' };
const LEVELS_WITH_BLOCKED: &[T] = field_tables! { file: "x", blocked: [(0, 0)], goal: 'G' };
const NO_SUCH_DOUBT: T = field_table! { file: "x", allow: ["number", "numbers"], goal: 'G' };
const OUTSIDE_IN_QUOTES: T = field_table! { map: [".G"], outside: "free", goal: 'G' };
const OUTSIDE_NOT_STATED: T = field_table! { map: ["   ####", "   #G #", "#### ##", "#    # ", "###### "], floor: " ", goal: 'G' };
const WALL_NOT_CLOSED: T = field_table! { map: [".G"], outside: blocked, goal: 'G' };

fn main() {}
