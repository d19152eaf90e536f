use knight_tables::{BoardTable as T, board_table};

const BAD_CHARACTER: T = board_table! { map: ["...", ".x."] };
const SPACE: T = board_table! { map: ["...", " .."] };
const BLANK_ROW: T = board_table! { map: ["...", "", "..."] };
const UNEQUAL_ROWS: T = board_table! { map: ["...", "...."] };
const NO_ROWS: T = board_table! { map: [] };
const EMPTY_ROW: T = board_table! { map: [""] };
const NO_WIDTH: T = board_table! { width: 0, height: 8 };
const NO_HEIGHT: T = board_table! { width: 8, height: 0 };
const MAP_AND_WIDTH: T = board_table! { map: ["..."], width: 3 };
const MAP_AND_HEIGHT: T = board_table! { height: 1, map: ["..."] };
const OFF_BOARD: T = board_table! { width: 5, height: 4, blocked: [(4, 3), (3, 4)] };
const OFF_MAP: T = board_table! { map: ["..."], blocked: [(3, 0)] };
const HEIGHT_MISSING: T = board_table! { width: 8 };
const UNKNOWN_CHARACTERS: T = board_table! { map: ["...", "Kx.", "..G"] };
const IN_BOTH: T = board_table! { map: ["x"], walls: "x", floor: "Kx" };
const LEGEND_WITHOUT_A_MAP: T = board_table! { width: 3, height: 3, walls: "x" };
const FILE_AND_MAP: T = board_table! { file: "maze.txt", map: ["..."] };
const FILE_AND_HEIGHT: T = board_table! { file: "maze.txt", height: 3 };
const PATH_AS_MAP: T = board_table! { map: "maze.txt" };
const GOAL: T = board_table! { width: 3, height: 3, goal: (0, 0) };

fn main() {}
