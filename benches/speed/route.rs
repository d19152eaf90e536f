//! A route between two squares of a board that is known only at run time.

use std::hint::black_box;
use std::marker::PhantomData;

use divan::Bencher;
use fastrand::Rng;
use knight_tables::board::{self, Grid, Piece};
use knight_tables::distance;

use crate::board::LEAPS;
use crate::pieces::{ExactZebra, Guided, Horse, King, Knight, Mover, Stepper, Zebra};

type Square = (usize, usize);

#[derive(Clone, Copy, Debug)]
enum Board {
    /// 512x512 with a quarter blocked, for pairs within 10 squares that have a route.
    QuarterNear,
    /// The same, for any pairs.
    Quarter,
    /// 512x512 with half blocked.
    Half,
    /// 1000x1000.
    Open,
    /// 512x512 with a quarter blocked, from a corner that can reach only one other square.
    NoWayThrough,
    /// The same, from a corner that has no move.
    TrappedStart,
    /// 512x512, along one corridor that winds through the whole board.
    Serpentine,
}

struct Course {
    side: usize,
    blocked: Vec<bool>,
    pairs: Vec<(Square, Square)>,
}

impl Course {
    fn new(board: Board) -> Self {
        let random = &mut Rng::with_seed(1);
        let (side, percent, count) = match board {
            Board::QuarterNear => (512, 25, 16_384),
            Board::Quarter => (512, 25, 256),
            Board::Half => (512, 50, 128),
            Board::Open => (1000, 0, 1024),
            Board::NoWayThrough | Board::TrappedStart => (512, 25, 4),
            Board::Serpentine => (512, 0, 4),
        };
        let mut is_blocked = |(x, y): Square| match board {
            Board::NoWayThrough if x < 5 && y < 5 => !matches!((x, y), (0, 0) | (1, 2)),
            Board::TrappedStart if x < 3 && y < 3 => (x, y) != (0, 0),
            // Corridors of four rows, and walls of two, which a knight cannot jump.
            Board::Serpentine => y % 6 >= 4 && if y / 6 % 2 == 0 { x < side - 4 } else { x >= 4 },
            _ => random.u8(..100) < percent,
        };
        let blocked: Vec<_> =
            (0..side * side).map(|at| is_blocked((at % side, at / side))).collect();
        let pair = || {
            let from = (random.usize(..side), random.usize(..side));
            let mut near = |at: usize| random.usize(at.saturating_sub(10)..side.min(at + 11));
            Some(match board {
                Board::QuarterNear => (from, (near(from.0), near(from.1))),
                Board::NoWayThrough | Board::TrappedStart => ((0, 0), from),
                Board::Serpentine => ((0, 0), (from.0, side - 1)),
                _ => (from, (random.usize(..side), random.usize(..side))),
            })
        };
        let is_free = |(x, y): Square| !blocked[y * side + x];
        let pairs = std::iter::from_fn(pair).filter(|&(from, to)| is_free(from) && is_free(to));
        Self { pairs: pairs.take(count).collect(), side, blocked }
    }
}

/// A board in an entrant's own form, with all the memory that it can keep between routes.
trait Entrant {
    const PIECE: Piece = Piece::KNIGHT;

    fn new(course: &Course) -> Self;

    /// Finds a route, and counts its moves by visiting each of its squares.
    fn route(&mut self, from: Square, to: Square) -> Option<usize>;
}

/// Checks that the entrant gives the library's answers, then times it. An item is a route.
fn run<E: Entrant>(bencher: Bencher<'_, '_>, board: Board) {
    let mut course = Course::new(board);
    let (mut entrant, mut ours) = (E::new(&course), Ours::<Knight>::new(&course));
    if let Board::QuarterNear = board {
        // A few searches of the whole board would outweigh all the short routes.
        course.pairs.retain(|&(from, to)| ours.0.route(E::PIECE, from, to).is_some());
    }
    for &(from, to) in &course.pairs {
        let expected = ours.0.route(E::PIECE, from, to).map(Iterator::count);
        assert_eq!(entrant.route(from, to), expected, "{from:?} to {to:?}");
    }
    bencher.counter(course.pairs.len()).bench_local(|| {
        for &(from, to) in black_box(&course.pairs) {
            black_box(entrant.route(from, to));
        }
    });
}

#[divan::bench(
    types = [Ours<Knight>, TwoBuckets, Pathfinding<Knight>],
    args = [Board::QuarterNear, Board::Quarter, Board::Half, Board::Open],
    sample_count = 5, sample_size = 1, min_time = 3
)]
fn two_squares<E: Entrant>(bencher: Bencher<'_, '_>, board: Board) {
    run::<E>(bencher, board);
}

#[divan::bench(
    types = [Ours<Knight>, OurSearch],
    args = [Board::NoWayThrough, Board::Serpentine, Board::TrappedStart],
    sample_count = 5, sample_size = 1, min_time = 3
)]
fn worst_case<E: Entrant>(bencher: Bencher<'_, '_>, board: Board) {
    run::<E>(bencher, board);
}

macro_rules! pieces {
    ($($name:ident: $($entrant:ty),+;)+) => {$(
        #[divan::bench(
            types = [$($entrant),+], args = [Board::QuarterNear, Board::Quarter, Board::Open],
            sample_count = 5, sample_size = 1, min_time = 3
        )]
        fn $name<E: Entrant>(bencher: Bencher<'_, '_>, board: Board) {
            run::<E>(bencher, board);
        }
    )+};
}

pieces! {
    horse: Ours<Horse>;
    king: Ours<King>, Pathfinding<King>;
    stepper: Ours<Stepper>, Pathfinding<Stepper>;
    zebra: Ours<Zebra>, Pathfinding<Zebra>, Pathfinding<ExactZebra>;
}

struct Ours<P>(Grid<Vec<u8>>, PhantomData<P>);

impl<P: Mover> Entrant for Ours<P> {
    const PIECE: Piece = P::PIECE;

    fn new(&Course { side, ref blocked, .. }: &Course) -> Self {
        let mut grid = Grid::new(1, 1, vec![0; board::grid_bytes(side, side)]).unwrap();
        assert!(grid.load(side, side, |(x, y)| blocked[y * side + x]));
        Self(grid, PhantomData)
    }

    fn route(&mut self, from: Square, to: Square) -> Option<usize> {
        Some(self.0.route(P::PIECE, from, to)?.map(black_box).count())
    }
}

struct OurSearch(Ours<Knight>);

impl Entrant for OurSearch {
    fn new(course: &Course) -> Self {
        Self(Ours::new(course))
    }

    fn route(&mut self, from: Square, to: Square) -> Option<usize> {
        Some(self.0.0.search(Piece::KNIGHT, &[to]).route(from)?.map(black_box).count())
    }
}

/// A* with `closed_form`, a stack for each of the two totals that can be pending, and a border of
/// walls. A cell holds the query's stamp, minus the square's distance. So one comparison tells
/// whether a square is new or has been reached by a shorter way, and nothing needs clearing.
struct TwoBuckets {
    pitch: i32,
    cells: Vec<u32>,
    stamp: u32,
    now: Vec<(i32, i32, u32)>,
    later: Vec<(i32, i32, u32)>,
}

const WALL: u32 = u32::MAX;
const STAMP_STEP: u32 = 1 << 16;

#[expect(clippy::cast_possible_truncation, clippy::cast_possible_wrap, reason = "boards are small")]
fn signed((x, y): Square) -> (i32, i32) {
    (x as i32, y as i32)
}

#[expect(clippy::cast_sign_loss, reason = "the border makes each index positive")]
impl Entrant for TwoBuckets {
    fn new(&Course { side, ref blocked, .. }: &Course) -> Self {
        let mut cells = vec![WALL; (side + 4).pow(2)];
        for free in (0..side * side).filter(|&at| !blocked[at]) {
            cells[(free / side + 2) * (side + 4) + free % side + 2] = 0;
        }
        Self { pitch: signed((side + 4, 0)).0, cells, stamp: 0, now: Vec::new(), later: Vec::new() }
    }

    fn route(&mut self, from: Square, to: Square) -> Option<usize> {
        let Self { pitch, cells, stamp, now, later } = self;
        if *stamp >= WALL - STAMP_STEP {
            cells.iter_mut().filter(|cell| **cell != WALL).for_each(|cell| *cell = 0);
            *stamp = 0;
        }
        *stamp += STAMP_STEP;
        let (pitch, cells, from, to) = (*pitch, &mut cells[..], signed(from), signed(to));
        let index = |x: i32, y: i32| ((y + 2) * pitch + x + 2) as usize;
        let estimate = |x: i32, y: i32| distance::closed_form(x - from.0, y - from.1);
        let mut total = estimate(to.0, to.1);
        now.clear();
        later.clear();
        now.push((to.0, to.1, *stamp));
        cells[index(to.0, to.1)] = *stamp;
        loop {
            let Some((x, y, cell)) = now.pop() else {
                later.first()?;
                std::mem::swap(now, later);
                total += 2;
                continue;
            };
            if (x, y) == from {
                break;
            }
            if cells[index(x, y)] != cell {
                continue;
            }
            for (dx, dy) in LEAPS {
                let (x, y, cell) = (x + dx, y + dy, cell - 1);
                if cells[index(x, y)] < cell {
                    cells[index(x, y)] = cell;
                    let is_now = *stamp - cell + estimate(x, y) == total;
                    if is_now { &mut *now } else { &mut *later }.push((x, y, cell));
                }
            }
        }
        let steps = (*stamp - total + 1..=*stamp).scan(from, |at, cell| {
            let mut around = LEAPS.iter().map(|(dx, dy)| (at.0 + dx, at.1 + dy));
            *at = around.find(|&(x, y)| cells[index(x, y)] == cell)?;
            Some(*at)
        });
        Some(steps.map(black_box).count())
    }
}

/// It also searches from the route's end, so that a start that is walled in costs all entrants
/// alike.
struct Pathfinding<P>(i32, Vec<bool>, PhantomData<P>);

impl<P: Guided> Entrant for Pathfinding<P> {
    const PIECE: Piece = P::PIECE;

    fn new(course: &Course) -> Self {
        Self(signed((course.side, 0)).0, course.blocked.clone(), PhantomData)
    }

    #[expect(clippy::cast_sign_loss, reason = "the square is checked to be on the board")]
    fn route(&mut self, from: Square, to: Square) -> Option<usize> {
        let (side, blocked, from) = (self.0, &self.1, signed(from));
        let is_free = |&(x, y): &(i32, i32)| {
            (0..side).contains(&x) && (0..side).contains(&y) && !blocked[(y * side + x) as usize]
        };
        let moves = |&(x, y): &(i32, i32)| {
            P::MOVES.iter().map(move |(dx, dy)| (x + dx, y + dy)).filter(is_free).map(|at| (at, 1))
        };
        let estimate = |&(x, y): &(i32, i32)| P::estimate(x - from.0, y - from.1);
        let (route, _) =
            pathfinding::prelude::astar(&signed(to), moves, estimate, |&at| at == from)?;
        Some(route.len() - 1)
    }
}
