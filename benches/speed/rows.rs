//! A knight on a small board whose walls are known only at run time.

use std::cell::RefCell;
use std::hint::black_box;

use fastrand::Rng;
use knight_tables::board::{self, Grid, Piece};

use crate::board::LEAPS;
use crate::race::{Course, Mode, Query, race};

type Square = (usize, usize);

const NO_ROUTE: u32 = u32::MAX;

/// A square board of side `H`, in both forms.
#[derive(Debug)]
struct Level<const H: usize> {
    free: [u32; H],
    grid: RefCell<Grid<Vec<u8>>>,
}

/// Two squares, their board, and the distance between them.
#[derive(Clone, Copy, Debug)]
struct Trip<const H: usize>(Square, Square, &'static Level<H>, u32);

impl<const H: usize> Query for Trip<H> {
    fn after(self, zero: u32) -> Self {
        Self((self.0.0 ^ zero as usize, self.0.1), self.1, self.2, self.3)
    }
}

impl<const H: usize> Level<H> {
    fn new(random: &mut Rng, percent_blocked: u8) -> Self {
        let mut row = || (0..H).map(|x| u32::from(random.u8(..100) >= percent_blocked) << x).sum();
        let grid = Grid::new(H, H, vec![0; board::grid_bytes(H, H)]).unwrap();
        let level = Self { free: [(); H].map(|()| row()), grid: grid.into() };
        level.load();
        level
    }

    fn is_free(&self, (x, y): Square) -> bool {
        x < H && y < H && self.free[y] >> x & 1 == 1
    }

    fn load(&self) {
        assert!(self.grid.borrow_mut().load(H, H, |(x, y)| self.free[y] >> x & 1 == 0));
    }
}

/// Random pairs of free squares, on a few boards that stay in the cache.
fn course<const H: usize>(percent_blocked: u8) -> Course<Trip<H>> {
    let random = &mut Rng::with_seed(2);
    let levels: &[_] =
        (0..32).map(|_| Level::new(random, percent_blocked)).collect::<Vec<_>>().leak();
    let trip = |random: &mut Rng| {
        let level = &levels[random.usize(..levels.len())];
        let squares = std::iter::repeat_with(|| (random.usize(..H), random.usize(..H)));
        let mut free = squares.filter(|&square| level.is_free(square));
        let (from, to) = (free.next().unwrap(), free.next().unwrap());
        Trip(from, to, level, distance(Trip(from, to, level, 0)))
    };
    Course::new(16_384, trip, distance)
}

fn distance<const H: usize>(Trip(from, to, level, _): Trip<H>) -> u32 {
    board::min_moves_through(from, to, &level.free, black_box(H)).unwrap_or(NO_ROUTE)
}

/// Each entrant that finds a next move also gives the distance, so that its answer can be checked.
fn next_move<const H: usize>(Trip(from, to, level, _): Trip<H>) -> u32 {
    let Some(mut route) = board::route_through(from, to, &level.free, black_box(H)) else {
        return NO_ROUTE;
    };
    u32::from(black_box(route.step()).is_some()) + route.remaining()
}

/// This gives no distance, so the course's own stands in for it.
fn hint<const H: usize>(Trip(from, to, level, moves): Trip<H>) -> u32 {
    let next = black_box(board::next_move_through(from, to, &level.free, black_box(H)));
    if next.is_some() || from == to { moves } else { NO_ROUTE }
}

fn grid_next_move<const H: usize>(Trip(from, to, level, _): Trip<H>) -> u32 {
    let mut grid = level.grid.borrow_mut();
    let Some(mut route) = grid.route(Piece::KNIGHT, from, to) else { return NO_ROUTE };
    u32::from(black_box(route.step()).is_some()) + route.remaining()
}

/// A BFS from the end that fills every row in each round. With two empty rows at each side,
/// `PADDED` in all, its loop vectorizes. If `STEP` is set, it finds the next move in the last ring
/// but one.
fn fill<const H: usize, const PADDED: usize, const STEP: bool>(
    Trip(from, to, level, _): Trip<H>,
) -> u32 {
    let (mut ring, mut inner, mut unseen, mut moves) =
        ([0_u32; PADDED], [0; PADDED], level.free, 0);
    ring[to.1 + 2] = 1 << to.0;
    unseen[to.1] ^= 1 << to.0;
    while ring[from.1 + 2] >> from.0 & 1 == 0 {
        let (mut next, mut any) = ([0; PADDED], 0);
        for y in 0..H {
            let (near, far) = (ring[y + 1] | ring[y + 3], ring[y] | ring[y + 4]);
            let new = (near << 2 | near >> 2 | far << 1 | far >> 1) & unseen[y];
            (next[y + 2], unseen[y], any) = (new, unseen[y] ^ new, any | new);
        }
        if any == 0 {
            return NO_ROUTE;
        }
        (inner, ring, moves) = (ring, next, moves + 1);
    }
    if STEP {
        let shift = |at: usize, by: i32| at.wrapping_add_signed(by as isize);
        let mut around = LEAPS.iter().map(|&(dx, dy)| (shift(from.0, dx), shift(from.1, dy)));
        black_box(around.find(|&(x, y)| x < H && y < H && inner[y + 2] >> x & 1 == 1));
    }
    moves
}

macro_rules! races {
    ($($name:ident: $side:literal, $percent:literal;)+) => {$(
        race! {
            $name in [super::Mode::Scalar], on course::<$side>($percent);
            ours_distance: distance,
            fill_distance: fill::<$side, { $side + 4 }, false>,
            ours_next_move: hint,
            ours_route_and_step: next_move,
            fill_next_move: fill::<$side, { $side + 4 }, true>,
            grid_next_move: grid_next_move,
            grid_load_and_next_move: |trip| {
                trip.2.load();
                grid_next_move(trip)
            },
        }
    )+};
}

races! {
    side_16_open: 16, 0;
    side_16_quarter: 16, 25;
    side_16_half: 16, 50;
    side_32_open: 32, 0;
    side_32_quarter: 32, 25;
    side_32_half: 32, 50;
}
