//! Boards with walls: the ordinary ones, and the hardest ones known.

use image::{GridInput, Rows, StaticGrid, Trip};
use knight_tables::board::{Grid, rings};

use crate::inputs::pairs;
use crate::vary::Random;

type Square = (usize, usize);

/// Two indices, and the blocked squares of a chessboard.
type Position = (usize, usize, u64);

/// Each has a shortest route of 33 moves, which is the longest that annealing found.
pub const CHESS_CORRIDORS: [Position; 3] = [
    (48, 55, 0x0000_7e7e_7f08_1a39),
    (1, 57, 0x815c_1cfc_dc9c_1c01),
    (44, 17, 0x39da_087f_7e24_81bd),
];

/// Every pair of squares on those boards. It includes pairs that have no route.
pub fn on_chess_corridors() -> impl Iterator<Item = Position> {
    let on_one = |(_, _, walls)| pairs(0..64).map(move |(from, to)| (from, to, walls));
    CHESS_CORRIDORS.into_iter().flat_map(on_one)
}

/// Those boards, with the start walled in. A search that went on from the other end alone would
/// have a long corridor to walk.
pub fn trapped_beside_chess_corridors() -> impl Iterator<Item = Position> {
    CHESS_CORRIDORS.into_iter().flat_map(|(from, _, walls)| {
        let neighbours = rings(1 << from, 0).nth(1).unwrap_or(0);
        let others = (0..64).filter(move |to| neighbours >> to & 1 == 0);
        others.map(move |to| (from, to, walls | neighbours))
    })
}

/// Random squares, with about a quarter of the others blocked.
pub fn among_pieces() -> impl Iterator<Item = Position> {
    let mut random = Random::SEEDED;
    (0..31).map(move |_| {
        let (from, to) = (random.below(64), random.below(64));
        let walls = (0..64).fold(0, |walls, _| walls << 1 | u64::from(random.below(4) == 0));
        (from, to, walls & !(1 << to))
    })
}

/// Annealed for the longest shortest route. It has 113 moves, from (8, 0) to (15, 4).
const CORRIDOR: [u16; 16] = [
    0x71ff, 0xdb1b, 0x8f11, 0xc003, 0xc0c2, 0xc963, 0xca31, 0xc663, 0xc666, 0xc244, 0xd526, 0x4b33,
    0xc131, 0x4003, 0x7ff6, 0x7f69,
];

/// Annealed for the most rows that a search from (14, 10) visits. Its corridor forks, so that each
/// ring spans most of the board.
const FORKED: [u16; 16] = [
    0xffff, 0xffff, 0x8001, 0x8001, 0x39ed, 0x33c4, 0x6307, 0xc613, 0xcc71, 0xccd3, 0xcc1e, 0xcb90,
    0xc101, 0x8003, 0xdffe, 0x7fde,
];

/// Draws a board, over the last one. So an iterator must draw each only when it is asked for.
fn trip(from: Square, to: Square, mut row: impl FnMut(usize) -> u16) -> Trip {
    static mut ROWS: [u32; 16] = [0; 16];
    // SAFETY: each caller is done with one input before it asks for the next.
    let rows = Rows::new(unsafe { (&raw mut ROWS).as_mut().unwrap_unchecked() });
    rows.lend(|free| free.iter_mut().enumerate().for_each(|(y, bits)| *bits = row(y).into()));
    (rows, (from, to))
}

/// An open board, except for these walls in its first rows.
fn open_below(walls: &[u16]) -> impl FnMut(usize) -> u16 {
    |y| !walls.get(y).unwrap_or(&0)
}

/// Every two corners of an open board.
pub fn open() -> impl Iterator<Item = Trip> {
    pairs(pairs([0, 15].into_iter())).map(|(from, to)| trip(from, to, |_| u16::MAX))
}

/// The first instalments of a search from here reach the most new squares.
pub fn open_from_the_centre() -> impl Iterator<Item = Trip> {
    core::iter::once_with(|| trip((0, 0), (8, 8), |_| u16::MAX))
}

pub fn solid() -> impl Iterator<Item = Trip> {
    core::iter::once_with(|| trip((0, 0), (8, 8), |_| 0))
}

/// An open board, on which the start has no move.
pub fn trapped() -> impl Iterator<Item = Trip> {
    let goals = [(15, 15), (15, 0), (8, 8), (1, 0)];
    goals.into_iter().map(|to| trip((0, 0), to, open_below(&[0, 0b100, 0b10])))
}

/// An open board, except that five walls leave (1, 0) and (0, 2) only each other. No shortcut can
/// tell that there is no way through.
fn cut_off_between(from: Square, to: Square) -> Trip {
    trip(from, to, open_below(&[0, 0b1100, 0b100, 0b100, 0b10]))
}

pub fn cut_off() -> impl Iterator<Item = Trip> {
    [(15, 15), (15, 0), (0, 0)].into_iter().map(|to| cut_off_between((1, 0), to))
}

/// That board, from either of its two squares to every square.
pub fn cut_off_from_anywhere() -> impl Iterator<Item = Trip> {
    pairs(0..16).flat_map(|to| [(1, 0), (0, 2)].map(|from| cut_off_between(from, to)))
}

/// The same for a king, whom a wall keeps to (0, 0) and (1, 0).
pub fn walled_off() -> impl Iterator<Item = Trip> {
    pairs((0..16).rev()).map(|to| trip((0, 0), to, open_below(&[0b100, 0b111])))
}

/// A route of 100 moves.
pub fn corridor() -> impl Iterator<Item = Trip> {
    core::iter::once_with(|| trip((14, 5), (15, 4), |y| CORRIDOR[y]))
}

pub fn hardest() -> impl Iterator<Item = Trip> {
    let trips = [((8, 0), (15, 4), &CORRIDOR), ((15, 11), (14, 10), &FORKED)];
    trips.into_iter().map(|(from, to, rows)| trip(from, to, |y| rows[y]))
}

/// Random free squares, with about a quarter of the others blocked.
pub fn scattered() -> impl Iterator<Item = Trip> {
    let mut random = Random::SEEDED;
    (0..31).map(move |_| {
        let ends @ [from, to] = [(); 2].map(|()| (random.below(16), random.below(16)));
        trip(from, to, |y| {
            (0..16).map(|x| u16::from(random.below(4) != 0 || ends.contains(&(x, y))) << x).sum()
        })
    })
}

pub fn in_grid(trips: impl Iterator<Item = Trip>) -> impl Iterator<Item = GridInput> {
    static mut GRID: Grid<[u8; 512]> = Grid::EMPTY;
    // SAFETY: as in `trip`.
    let grid = StaticGrid::new(unsafe { (&raw mut GRID).as_mut().unwrap_unchecked() });
    trips.map(move |trip| (trip, grid))
}

/// Each instalment of a search, by the number of instalments before it.
pub fn instalments(trips: impl Iterator<Item = Trip>) -> impl Iterator<Item = (GridInput, usize)> {
    in_grid(trips).flat_map(|input| (0..8).map(move |earlier| (input, earlier)))
}
