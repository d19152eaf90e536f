//! The public macros. Each passes `$crate` on, so that a renamed or re-exported crate works.

/// Makes a [`DialerTable`](crate::DialerTable) for any keypad, piece and modulus.
///
/// ```
/// use knight_tables::{DialerTable, dialer_table};
///
/// const PINS: DialerTable = dialer_table! {
///     max_len: 64,
///     keypad: ["123A",
///              "456B",
///              "789C",
///              "*0#D"],
///     blocked: "*#",
///     piece: king,
///     start: "1",
///     modulus: 998_244_353,
/// };
/// assert_eq!(PINS.count(2), 3); // 12, 14 and 15
/// ```
///
/// The manual lists the [settings](crate::manual::keypads#settings).
///
/// Cost: 4 bytes a length, and with `by_key` up to 4 more for each key. Each method except
/// [`get`](crate::DialerTable::get) adds [data of its own](crate::manual::tables#sizes-and-limits).
#[macro_export]
macro_rules! dialer_table {
    ($($arguments:tt)*) => {
        $crate::__private::dialer_table! { $crate $($arguments)* }
    };
}

/// Makes a [`DistanceTable`](crate::DistanceTable) of the size that you can afford.
///
/// ```
/// use knight_tables::{DistanceTable, distance_table};
///
/// const NEAR: DistanceTable = distance_table! { radius: 15 };
/// assert_eq!(NEAR.get(-15, 15), Some(10));
/// assert_eq!(NEAR.min_moves(300, 300), 200); // outside the table, by BFS
/// ```
///
/// The one setting, `radius`, is a literal from 0 to 1,000. The piece is the knight; for another,
/// use [`Leaper`](crate::distance::Leaper).
///
/// Cost: 2 × `radius` + 8 bytes, or twice that from radius 306.
#[macro_export]
macro_rules! distance_table {
    ($($arguments:tt)*) => {
        $crate::__private::distance_table! { $crate $($arguments)* }
    };
}

/// Makes a [`BoardTable`](crate::BoardTable) for any piece on a board of up to 1,024 squares.
///
/// ```
/// use knight_tables::{BoardTable, board_table};
///
/// const POND: BoardTable = board_table! { width: 5, height: 4, piece: (1, 3), blocked: [(2, 1)] };
/// assert_eq!(POND.min_moves((0, 0), (3, 1)), Some(1));
///
/// const MAZE: BoardTable = board_table! {
///     map: ["..#.",  // y = 0
///           "....",
///           "#..."],
/// };
/// assert_eq!(MAZE.min_moves((0, 0), (3, 1)), Some(2));
/// assert_eq!(MAZE.min_moves((0, 0), (2, 0)), None);
/// ```
///
/// The manual lists the [settings](crate::manual::boards#settings), and says how a
/// [map file](crate::manual::maps) is read. The first row of a map is y = 0, so a pasted chess
/// diagram is upside down.
///
/// Cost: one byte for each ordered pair of squares, or two if some route takes 254 moves or more.
#[macro_export]
macro_rules! board_table {
    ($($arguments:tt)*) => {
        $crate::__private::board_table! { $crate $($arguments)* }
    };
}

/// Makes a [`FieldTable`](crate::FieldTable): the moves from each square of a board to the nearest
/// goal.
///
/// ```
/// use knight_tables::{FieldTable, field_table};
///
/// const STABLE: FieldTable<'static> = field_table! {
///     map: ["Hx..",  // y = 0
///           "...G",
///           "...."],
///     walls: "x",
///     floor: "H",
///     goal: 'G',
///     piece: horse,
/// };
/// assert_eq!(STABLE.route((0, 0)).unwrap().collect::<Vec<_>>(), [(1, 2), (3, 1)]);
/// ```
///
/// The manual lists the [settings](crate::manual::boards#settings), and says how a
/// [map file](crate::manual::maps) is read.
///
/// Cost: one byte a square. It is two if some route takes 254 moves or more, and four if some route
/// takes 65,534 or more.
#[macro_export]
macro_rules! field_table {
    ($($arguments:tt)*) => {
        $crate::__private::field_table! { $crate $($arguments)* }
    };
}

/// Makes a [`FieldTable`](crate::FieldTable) for every level of a file, in order.
///
/// Blank lines and comments divide the levels, and each may have a title or a size line.
///
#[cfg_attr(doc, doc = concat!("```text\n", include_str!("../tests/maps/levels.txt"), "```"))]
///
/// ```
/// use knight_tables::{FieldTable, field_tables};
///
/// const LEVELS: &[FieldTable<'static>] =
///     field_tables! { file: "tests/maps/levels.txt", comments: ";", floor: "K", goal: 'G' };
/// let pars = LEVELS.iter().map(|level| level.min_moves(level.find('K')?));
/// assert_eq!(pars.collect::<Vec<_>>(), [Some(2), Some(3)]);
/// ```
///
/// It takes the [settings](crate::manual::boards#settings) of [`field_table!`](crate::field_table),
/// except `width`, `height`, `map` and `blocked`. A file may hold 10,000 levels.
///
/// Cost: for each level, its cells, its markers and a handle. See
/// [binary size](crate::manual::tables#binary-size).
#[macro_export]
macro_rules! field_tables {
    ($($arguments:tt)*) => {
        $crate::__private::field_tables! { $crate $($arguments)* }
    };
}
