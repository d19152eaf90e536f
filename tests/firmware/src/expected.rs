//! The host's answers, from the test oracles. Only `by_leaper` calls the library.

use std::sync::LazyLock;

use crate::oracle::board::{Gait, Maze};
use crate::oracle::dialer::{LOPSIDED, PHONE, Pad};
use crate::oracle::{KING, KNIGHT, distance};

type Counter = Box<dyn Fn(u64) -> u32 + Send + Sync>;

fn narrow<T: TryFrom<i128>>(number: i128) -> T {
    number.try_into().unwrap_or_else(|_| panic!("{number} is out of range for its call"))
}

pub fn is(got: Option<u128>, expected: impl Into<Option<u32>>) -> bool {
    got == expected.into().map(u128::from)
}

pub fn moves(point: &[i128]) -> u32 {
    distance::by_formula(narrow(point[0]), narrow(point[1]))
}

pub fn count(len: i128) -> u32 {
    static COUNT: LazyLock<Counter> = LazyLock::new(|| Box::new(PHONE.by_power()));
    COUNT(narrow(len))
}

pub fn king_count(len: i128) -> u32 {
    Pad { leaps: KING, ..PHONE }.by_power()(narrow(len))
}

pub fn count_modulo(len: i128, modulus: i128) -> Option<u32> {
    (modulus != 0).then(|| Pad { modulus: narrow(modulus), ..PHONE }.by_power()(narrow(len)))
}

pub fn lopsided_count(len: i128) -> u32 {
    Pad { modulus: u32::MAX, ..LOPSIDED }.by_power()(narrow(len))
}

pub fn count_from(digit: i128, len: i128) -> Option<u32> {
    (digit <= 9).then(|| Pad { start: Some(&digit.to_string()), ..PHONE }.by_power()(narrow(len)))
}

pub const FOUR_BY_FOUR: Pad<'_> =
    Pad { rows: &["123A", "456B", "789C", "*0#D"], leaps: KING, ..PHONE };
pub const FAR_KEYS: Pad<'_> =
    Pad { rows: &["a♞🙂"], leaps: KING, start: Some("♞🙂"), ..PHONE };

fn key(code_point: i128) -> char {
    char::from_u32(narrow(code_point)).unwrap()
}

/// The input is a key and a length.
pub fn from_key(pad: &Pad<'_>, input: &[i128]) -> Option<u32> {
    pad.only_from(&key(input[0]).to_string()).map(|pad| pad.by_power()(narrow(input[1])))
}

/// The same from a table of ten lengths.
pub fn get_from(pad: &Pad<'_>, input: &[i128]) -> Option<u32> {
    from_key(pad, input).filter(|_| (1..=10).contains(&input[1]))
}

pub fn mixed_next_keys(code_point: i128) -> u32 {
    let keys = FOUR_BY_FOUR.next_keys(key(code_point));
    keys.chars().fold(0, |mix: u32, next| mix.rotate_left(3) ^ u32::from(next))
}

pub fn exact_count(len: i128) -> Option<u128> {
    static COUNTS: LazyLock<Vec<Option<u128>>> = LazyLock::new(|| PHONE.exact(200));
    COUNTS[narrow::<usize>(len.min(200))]
}

pub fn is_dialable(code_points: &[i128]) -> bool {
    PHONE.dials(&code_points.iter().copied().map(key).collect::<String>())
}

/// No search reaches this far. The host's own build stands in, which its tests hold to plain BFS
/// and to the step property.
pub fn by_leaper(leap: &[i128], point: &[i128]) -> Option<u128> {
    let leaper = knight_tables::distance::Leaper::new(narrow(leap[0]), narrow(leap[1]));
    leaper.min_moves(narrow(point[0]), narrow(point[1])).map(u128::from)
}

/// The index of a chessboard's square, or one that is off the board.
pub fn index(square: &[i128]) -> i128 {
    if square[0] < 8 { square[1].min(8) * 8 + square[0] } else { 64 }
}

fn moves_in(maze: &Maze, from: i128, to: i128) -> Option<u32> {
    *maze.moves_from(narrow(from)).get(narrow::<usize>(to))?
}

pub fn in_maze(from: i128, to: i128) -> Option<u32> {
    moves_in(&Maze::drawn(&["..#..", ".....", "#...#"], KNIGHT), from, to)
}

pub fn on_chessboard(from: i128, to: i128, blocked: i128) -> Option<u32> {
    moves_in(&Maze::chess(narrow(from), narrow(blocked)), from, to)
}

/// Whether `digits`, each an index plus one in base 128, spell a shortest route. Only its last
/// 18 squares fit.
pub fn is_route(digits: Option<u128>, from: i128, to: i128, blocked: i128) -> bool {
    let maze = Maze::chess(narrow(from), narrow(blocked));
    let moves = moves_in(&maze, from, to);
    let (Some(digits), Some(moves)) = (digits, moves) else {
        return digits.is_none() && moves.is_none();
    };
    let all = (0..18).rev().map(|place| (digits >> (7 * place)) as usize & 127);
    let route: Vec<_> = all.filter_map(|digit| digit.checked_sub(1)).collect();
    let Some((&first, rest)) = route.split_first() else { return moves == 0 };
    route.len() == moves.min(18) as usize
        && maze.moves_from(narrow(from))[first].map(|moves| moves as usize + rest.len())
            == Some(moves as usize)
        && maze.is_route(first, rest, narrow(to))
}

pub fn mixed_rings(from: i128, blocked: i128) -> u64 {
    let maze = Maze::chess(64, narrow(blocked & !from));
    let starts: Vec<_> =
        (0..64).filter(|at| from >> at & 1 == 1).map(|at| maze.square(at)).collect();
    let moves = maze.moves_to(&starts);
    let ring = |count| (0..64).filter(|&at| moves[at] == Some(count)).map(|at| 1_u64 << at).sum();
    (0..64)
        .map(ring)
        .take_while(|&ring| ring != 0)
        .fold(0, |mix: u64, ring: u64| mix.rotate_left(1) ^ ring)
}

fn square(numbers: &[i128]) -> (usize, usize) {
    (narrow(numbers[0]), narrow(numbers[1]))
}

fn moves_between(maze: &Maze, from: (usize, usize), to: (usize, usize)) -> Option<u32> {
    (from.0 < maze.width && from.1 < maze.height())
        .then(|| maze.moves_to(&[to])[maze.index(from)])?
}

/// The input is a size and two squares. On a large board, only routes near a corner feel an edge.
pub fn within(input: &[i128]) -> Option<u32> {
    let ((width, height), from, to) = (square(input), square(&input[2..]), square(&input[4..]));
    if from.0.max(to.0) >= width || from.1.max(to.1) >= height {
        None
    } else if input[2..].iter().all(|&side| side < 10) {
        moves_between(&Maze::open(width.min(20), height.min(20), KNIGHT), from, to)
    } else {
        Some(moves(&[input[4] - input[2], input[5] - input[3]]))
    }
}

const LEVEL_GOAL: (usize, usize) = (20, 20);

fn level() -> Maze {
    let mut maze = Maze::open(40, 40, KNIGHT);
    for (x, y) in [(1, 2), (2, 1), (21, 22)] {
        maze.free[40 * y + x] = false;
    }
    maze
}

pub fn in_level(from: &[i128]) -> Option<u32> {
    moves_between(&level(), square(from), LEVEL_GOAL)
}

/// Whether `index` lies on a shortest route from the input's square, as many steps along as it
/// says.
pub fn is_on_level_route(input: &[i128], index: Option<u128>) -> bool {
    let (Some(index), Some(moves)) = (index, in_level(input)) else {
        return index.is_none() && in_level(input).is_none();
    };
    let (maze, steps) = (level(), narrow(input[2].min(moves.into())));
    let at = maze.square(index.try_into().unwrap());
    moves_between(&maze, square(input), at) == Some(steps)
        && moves_between(&maze, at, LEVEL_GOAL) == Some(moves - steps)
}

/// The input is a size, a goal, and the bytes of the buffer.
fn grid(input: &[i128]) -> Option<Maze> {
    let cell_bytes = if input[0].max(input[1]) > 255 { 4 } else { 2 };
    let fits = (1..=input[4]).contains(&(input[0] * input[1] * cell_bytes));
    fits.then(|| Maze::open(narrow(input[0]), narrow(input[1]), KNIGHT))
}

pub fn longest_in_grid(input: &[i128]) -> Option<u32> {
    Some(grid(input)?.moves_to(&[square(&input[2..])]).into_iter().flatten().max().unwrap_or(0))
}

/// From (0, 0), with a wall at (1, 0).
pub fn by_horse(input: &[i128]) -> Option<u32> {
    let mut maze = Maze { gait: Gait::Horse, ..grid(input)? };
    if maze.width > 1 {
        maze.free[1] = false;
    }
    moves_between(&maze, (0, 0), square(&input[2..]))
}

pub fn several_counts(len: &[i128]) -> Vec<u32> {
    let pads =
        [KNIGHT, KING].map(|leaps| [None, Some("1")].map(|start| Pad { start, leaps, ..PHONE }));
    pads.as_flattened().iter().map(|pad| pad.by_power()(narrow(len[0]))).collect()
}

pub fn several_routes(from: &[i128]) -> Vec<u32> {
    let knight = || Gait::Leaps(KNIGHT.into());
    let moves = [knight(), Gait::Horse, knight(), Gait::Leaps(KING.into())].map(|gait| {
        let maze = Maze { width: 5, free: (0..25).map(|index| index != 1).collect(), gait };
        moves_between(&maze, square(from), (4, 4))
    });
    moves.into_iter().flatten().collect()
}

/// The walls of an 8x4 grid and of a 4x8 one, cut from the union of two bitboards.
pub fn loaded_walls(bitboards: &[i128]) -> Vec<u32> {
    let is_wall = |x: u32, y: u32| (bitboards[0] | bitboards[1]) >> (8 * y + x) & 1 == 1;
    let walls =
        |width: u32| (0..32).map(|at| u32::from(is_wall(at % width, at / width)) << at).sum();
    vec![walls(8), walls(4)]
}

pub fn folded_totals(bitboards: &[i128]) -> Vec<u32> {
    let on_five_by_five = moves_between(&Maze::open(5, 5, KNIGHT), (0, 0), (4, 4)).unwrap();
    let to_h8 = on_chessboard(0, 63, 0).unwrap();
    let by_table = several_routes(&[0, 0])[0];
    let from_4 = count_from(4, 2).unwrap();
    let lengths = [moves(&[9, 0]), to_h8 + 1, to_h8, on_five_by_five, by_table, by_table, from_4];
    let total = |len| 2 * i128::from(len) * (bitboards[0] ^ bitboards[1]) % (1 << 32);
    lengths.into_iter().flat_map(|len| [narrow(total(len)); 3]).collect()
}

pub fn reached_from_corners(bitboards: &[i128]) -> Vec<u32> {
    let reached = |from| {
        (0..64).filter_map(|to| on_chessboard(from, to, bitboards[0] & bitboards[1])).count()
    };
    [0, 63].map(|from| reached(from).try_into().unwrap()).into()
}

/// The input is 16 rows of bits, a start and a goal.
fn trip(input: &[i128]) -> (Maze, (usize, usize), (usize, usize)) {
    let free = (0..256).map(|at| input[at / 16] >> (at % 16) & 1 == 1).collect();
    (Maze { free, ..Maze::open(16, 16, KNIGHT) }, square(&input[16..]), square(&input[18..]))
}

/// The same on rows of bits, where the start's own bit does not count.
fn trip_through(input: &[i128]) -> (Maze, (usize, usize), (usize, usize)) {
    let (mut maze, from, to) = trip(input);
    if from.0 < 16 && from.1 < 16 {
        maze.free[16 * from.1 + from.0] = true;
    }
    (maze, from, to)
}

pub fn through(input: &[i128]) -> Option<u32> {
    let (maze, from, to) = trip_through(input);
    moves_between(&maze, from, to)
}

/// Whether the square with this index on a 16x16 board starts a shortest route.
pub fn is_first_step(input: &[i128], index: Option<u128>) -> bool {
    let ((maze, from, to), moves) =
        (trip_through(input), through(input).filter(|&moves| moves > 0));
    let (Some(index), Some(moves)) = (index, moves) else {
        return index.is_none() && moves.is_none();
    };
    let next = ((index % 16) as usize, (index / 16).try_into().unwrap());
    moves_between(&maze, from, next) == Some(1) && moves_between(&maze, next, to) == Some(moves - 1)
}

/// The distance of each square that has one.
pub fn static_field(input: &[i128]) -> impl Iterator<Item = u32> {
    let (maze, _, goal) = trip(input);
    maze.moves_to(&[goal]).into_iter().flatten()
}

pub fn static_route(input: &[i128], leaps: &[(u32, u32)]) -> Option<u32> {
    let (maze, from, to) = trip(input);
    moves_between(&Maze { gait: Gait::Leaps(leaps.into()), ..maze }, from, to)
}

/// The input ends with the number of earlier instalments.
pub fn static_instalment(input: &[i128]) -> Option<u32> {
    let is_last = static_field(input).count() <= 32 * narrow::<usize>(input[20] + 1);
    is_last.then(|| static_field(input).max().unwrap_or(0))
}
