//! Compares whole tables with the oracles.

#![allow(dead_code, reason = "each test crate uses its own part")]

use knight_tables::board::{FieldRoute, Grid};
use knight_tables::dialer::KeySet;
use knight_tables::{BoardTable, DialerTable, FieldTable};

use crate::oracle::{board::Maze, dialer::Pad};

/// Characters that are on no pad, some of them just beside or between its keys.
const STRANGERS: [char; 7] = [' ', '\0', '/', ':', '`', '\u{10031}', char::MAX];

pub(crate) fn dialer(table: DialerTable, pad: &Pad<'_>) {
    any_dialer(table, pad, false);
}

/// Every stored length, a stretch past the table, and far lengths of every size.
pub(crate) fn any_dialer(table: DialerTable, pad: &Pad<'_>, by_key: bool) {
    assert_eq!(table.modulus(), pad.modulus);
    for (len, count) in (0..).zip(pad.by_dp(usize::try_from(table.max_len()).unwrap() + 100)) {
        assert_eq!(table.count(len), count, "length {len} of {pad:?}");
        let stored = (1..=table.max_len()).contains(&len).then_some(count);
        assert_eq!(table.get(len), stored, "length {len} of {pad:?}");
    }
    let by_power = pad.by_power();
    let mut random = fastrand::Rng::with_seed(pad.modulus.into());
    let far = (0..32).map(|size| random.u64(..) >> (2 * size));
    // The recurrence starts at length 2, so the last of these is one skip and many zero digits.
    for len in far.chain([u64::MAX, u64::MAX - 1, 1 << 63, (1 << 32) + 7, (1 << 62) + 2]) {
        assert_eq!(table.count(len), by_power(len), "length {len} of {pad:?}");
    }
    first_keys(table, pad, by_key);
    key_sets(table, pad);
    exact_counts(table, pad);
    numbers(table, pad);
}

/// `count_from` and `get_from` for each character of the pad and some strangers, across the end of
/// the table. Past it, the counts must add up to `count`.
fn first_keys(table: DialerTable, pad: &Pad<'_>, by_key: bool) {
    let keys = pad.rows.concat();
    let longest = if by_key { usize::try_from(table.max_len()).unwrap() + 3 } else { 12 };
    for key in keys.chars().chain(STRANGERS) {
        let counts = pad.only_from(&key.to_string()).map(|pad| pad.by_dp(longest));
        for (len, index) in (0..).zip(0..=longest) {
            let count = counts.as_ref().map(|counts| counts[index]);
            let stored = count.filter(|_| by_key && (1..=table.max_len()).contains(&len));
            let found = (table.count_from(key, len), table.get_from(key, len));
            assert_eq!(found, (count, stored), "{key:?}, {len}, {pad:?}");
        }
        assert_eq!([(1 << 32) + 1, u64::MAX].map(|len| table.get_from(key, len)), [None; 2]);
    }
    for len in [33, 34, 64, 65, 97, 1 << 40 | 1] {
        let sum: u64 =
            keys.chars().filter_map(|key| table.count_from(key, len)).map(u64::from).sum();
        assert_eq!(
            sum % u64::from(pad.modulus),
            u64::from(table.count(len)),
            "length {len} of {pad:?}"
        );
    }
}

fn key_sets(table: DialerTable, pad: &Pad<'_>) {
    let check = |mut set: KeySet, expected: String| {
        for (left, key) in (1..=expected.chars().count()).rev().zip(expected.chars()) {
            assert_eq!((set.size_hint(), set.next()), ((left, Some(left)), Some(key)), "{pad:?}");
        }
        assert_eq!((set.remaining(), set.step(), set.step()), (0, None, None), "{pad:?}");
    };
    let keys = pad.rows.concat();
    check(table.start_keys(), keys.chars().filter(|key| pad.dials(&key.to_string())).collect());
    for key in keys.chars().chain(STRANGERS) {
        check(table.next_keys(key), pad.next_keys(key));
    }
}

/// `count_exact` up to its overflow, and past the longest length at which one can happen.
fn exact_counts(table: DialerTable, pad: &Pad<'_>) {
    let exact = pad.exact(260);
    for (len, &count) in (0..).zip(&exact) {
        assert_eq!(table.count_exact(len), count, "length {len} of {pad:?}");
    }
    for len in [(1 << 16) + 2, (1 << 32) + 2, u64::MAX] {
        assert_eq!(table.count_exact(len), exact[260], "length {len} of {pad:?}");
    }
}

/// `is_dialable` on every short string of the pad's characters and a stranger.
fn numbers(table: DialerTable, pad: &Pad<'_>) {
    let alphabet: Vec<_> = pad.rows.concat().replace(' ', "").chars().chain([' ']).collect();
    let mut strings = vec![String::new()];
    for len in 0..=if alphabet.len() > 14 { 2 } else { 3 } {
        if len > 0 {
            let longer = |string| alphabet.iter().map(move |key| format!("{string}{key}"));
            strings = strings.iter().flat_map(longer).collect();
        }
        for string in &strings {
            assert_eq!(table.is_dialable(string), pad.dials(string), "{string:?} on {pad:?}");
        }
        let accepted = strings.iter().filter(|string| table.is_dialable(string)).count();
        assert_eq!(Some(accepted as u128), table.count_exact(len), "length {len} of {pad:?}");
    }
}

/// Every pair of squares, and squares just off the board.
pub(crate) fn board(table: BoardTable, maze: &Maze) {
    let squares = maze.free.len();
    assert_eq!((table.width(), table.height()), (maze.width, maze.height()));
    let longest = (0..squares).map(|from| board_from(table, maze, from)).max();
    assert_eq!(Some(table.max_moves()), longest, "{maze:?}");

    for off in [squares, squares + 1, usize::MAX] {
        assert_eq!(table.min_moves_by_index(0, off), None);
        assert_eq!(table.min_moves_by_index(off, 0), None);
        assert_eq!(table.min_moves_by_index(off, off), None);
    }
    for off in [(table.width(), 0), (0, table.height()), (usize::MAX, usize::MAX)] {
        for (from, to) in [((0, 0), off), (off, (0, 0)), (off, off)] {
            assert_eq!(table.min_moves(from, to), None);
            assert!(table.route(from, to).is_none());
        }
    }
}

/// The distance and a route from one square to every other. Returns the longest.
pub(crate) fn board_from(table: BoardTable, maze: &Maze, from: usize) -> u32 {
    let expected = maze.moves_from(from);
    for (to, &moves) in expected.iter().enumerate() {
        let (start, end) = (maze.square(from), maze.square(to));
        assert_eq!(table.min_moves_by_index(from, to), moves, "{from} to {to} in {maze:?}");
        assert_eq!(table.min_moves(start, end), moves, "{from} to {to} in {maze:?}");
        assert_eq!(table.route(start, end).map(|route| route.remaining()), moves);
        if let Some(route) = table.route(start, end) {
            let squares = walk(route, knight_tables::board::Route::remaining);
            let indices: Vec<_> = squares.iter().map(|&square| maze.index(square)).collect();
            assert!(maze.is_route(from, &indices, to), "{from} to {to} in {maze:?}: {squares:?}");
        }
    }
    expected.into_iter().flatten().max().unwrap_or(0)
}

/// Every square and those just off the board, and routes from them: from all, on a small board.
pub(crate) fn field(table: FieldTable<'_>, maze: &Maze, goals: &[(usize, usize)]) {
    let expected = maze.moves_to(goals);
    assert_eq!((table.width(), table.height()), (maze.width, maze.height()));
    assert_eq!(table.max_moves(), expected.iter().flatten().copied().max().unwrap_or(0));
    let spacing = 1 + expected.len() * table.max_moves() as usize / 20_000;
    for (from, &moves) in expected.iter().enumerate() {
        let start = maze.square(from);
        assert_eq!(table.min_moves(start), moves, "{start:?} to {goals:?} in {maze:?}");
        assert_eq!(table.is_blocked(start), !maze.free[from], "{start:?} in {maze:?}");
        assert_eq!(table.route(start).map(|route| route.remaining()), moves);
        if let Some(route) = table.route(start).filter(|_| from % spacing == 0) {
            let squares = walk(route, FieldRoute::remaining);
            let end = *squares.last().unwrap_or(&start);
            let indices: Vec<_> = squares.iter().map(|&square| maze.index(square)).collect();
            let arrives = goals.contains(&end) && maze.is_route(from, &indices, maze.index(end));
            assert!(arrives, "{start:?} to {goals:?} in {maze:?}: {squares:?}");
        }
    }
    for off in [(table.width(), 0), (0, table.height()), (1 << 16, 0), (usize::MAX, usize::MAX)] {
        assert!(
            table.is_blocked(off) && table.min_moves(off).is_none() && table.route(off).is_none()
        );
    }
}

/// A grid with the walls of `maze`, in a buffer that is dirty and too long.
pub(crate) fn grid(maze: &Maze) -> Grid<Vec<u8>> {
    let len = knight_tables::board::grid_bytes(maze.width, maze.height()) + 7;
    let mut grid = Grid::new(maze.width, maze.height(), vec![0xff; len]).unwrap();
    for index in (0..maze.free.len()).filter(|&index| !maze.free[index]) {
        grid.set_blocked(maze.square(index), true);
    }
    grid
}

/// Collects a route, checking that it counts down to zero and then stays finished.
pub(crate) fn walk<R>(mut route: R, remaining: fn(&R) -> u32) -> Vec<R::Item>
where
    R: std::iter::FusedIterator + Clone + std::fmt::Debug,
{
    let mut steps = Vec::new();
    for left in (1..=remaining(&route)).rev() {
        assert_eq!(remaining(&route), left);
        assert_eq!(route.size_hint(), (left as usize, Some(left as usize)));
        steps.push(route.next().expect("a step for each move that remains"));
    }
    assert!(route.next().is_none() && route.next().is_none());
    assert_eq!(remaining(&route), 0);
    steps
}
