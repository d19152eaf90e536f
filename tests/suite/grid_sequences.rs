//! Seeded random sequences of calls on one grid, compared with the oracle after every call.

use fastrand::Rng;
use knight_tables::board::{FieldRoute, Grid, Piece, grid_bytes};

use crate::oracle::board::{Gait, Maze};
use crate::oracle::{KING, KNIGHT};
use crate::{checks, oracle};

type Square = (usize, usize);

fn any_piece(random: &mut Rng) -> (Piece, Gait) {
    /// Moves that go nowhere, or are longer than some boards or than any.
    const ODD: [(i32, i32); 6] =
        [(0, 0), (0, 13), (-255, 1), (2, 254), (65_536, 1), (i32::MIN, i32::MAX)];
    match random.u8(..10) {
        0..2 => (Piece::KNIGHT, Gait::Leaps(KNIGHT.into())),
        2 => (Piece::HORSE, Gait::Horse),
        3 => (Piece::KING, Gait::Leaps(KING.into())),
        4..6 => {
            let (a, b) = (random.u16(..4), random.u16(..5));
            (Piece::leaper(a, b), Gait::Leaps(vec![(a.into(), b.into())]))
        }
        // Most of these moves are one-way, and there may be none at all.
        _ => {
            let (count, reach) = (random.usize(..9), random.i32(1..5));
            let one = |_| match random.u8(..6) {
                0 => random.choice(ODD).unwrap(),
                _ => (random.i32(-reach..=reach), random.i32(-reach..=reach)),
            };
            let moves: Vec<_> = (0..count).map(one).collect();
            (Piece::from_moves(moves.clone().leak()), Gait::Exact(moves))
        }
    }
}

/// What the grid should hold, besides its walls.
enum Search {
    None,
    Paused { goals: Vec<Square>, squares_left: usize },
    Finished { goals: Vec<Square> },
}

struct Trial {
    random: Rng,
    grid: Grid<Vec<u8>>,
    maze: Maze,
    search: Search,
}

impl Trial {
    fn new(seed: u64) -> Self {
        let grid = Grid::new(1, 1, vec![0xff; grid_bytes(256, 3)]).unwrap();
        let maze = Maze::open(1, 1, KNIGHT);
        let mut trial = Self { random: Rng::with_seed(seed), grid, maze, search: Search::None };
        trial.load();
        trial
    }

    /// A square that is now and then just off the board.
    fn square(&mut self) -> Square {
        let margin = usize::from(self.random.u8(..10) == 0);
        (
            self.random.usize(..self.maze.width + margin),
            self.random.usize(..self.maze.height() + margin),
        )
    }

    fn goals(&mut self) -> Vec<Square> {
        (0..self.random.usize(..4)).map(|_| self.square()).collect()
    }

    fn piece(&mut self) -> Piece {
        let piece;
        (piece, self.maze.gait) = any_piece(&mut self.random);
        piece
    }

    fn index(&self, square: Square) -> Option<usize> {
        (square.0 < self.maze.width && square.1 < self.maze.height())
            .then(|| self.maze.index(square))
    }

    fn load(&mut self) {
        let (width, height) = match self.random.u8(..24) {
            0 => (256, 3),
            1 => (3, 256),
            2 => (3, 255),
            _ => (self.random.usize(1..14), self.random.usize(1..14)),
        };
        let percent = self.random.u8(..50);
        let free: Vec<_> = (0..width * height).map(|_| self.random.u8(..100) >= percent).collect();
        assert!(self.grid.load(width, height, |(x, y)| !free[y * width + x]));
        (self.maze.width, self.maze.free, self.search) = (width, free, Search::None);
    }

    fn set_blocked(&mut self) {
        let (square, blocked) = (self.square(), self.random.bool());
        self.grid.set_blocked(square, blocked);
        if let Some(index) = self.index(square).filter(|&index| self.maze.free[index] == blocked) {
            (self.maze.free[index], self.search) = (!blocked, Search::None);
        }
    }

    fn route(&mut self) {
        let (piece, from, to) = (self.piece(), self.square(), self.square());
        let expected = self.index(from).and_then(|from| self.maze.moves_to(&[to])[from]);
        let route = self.grid.route(piece, from, to);
        assert_eq!(route.as_ref().map(FieldRoute::remaining), expected, "{from:?} to {to:?}");
        if let Some(route) = route {
            let squares = checks::walk(route, FieldRoute::remaining);
            let indices: Vec<_> = squares.iter().map(|&at| self.maze.index(at)).collect();
            assert!(self.maze.is_route(self.maze.index(from), &indices, self.maze.index(to)));
        }
        self.search = Search::None;
    }

    fn resume(&mut self) {
        let squares = self.random.choice([0, 1, 7, 50, 1000]).unwrap();
        self.search = match std::mem::replace(&mut self.search, Search::None) {
            Search::Paused { goals, squares_left } if squares_left > squares => {
                Search::Paused { goals, squares_left: squares_left - squares }
            }
            Search::Paused { goals, .. } => Search::Finished { goals },
            other => other,
        };
        assert_eq!(self.grid.resume(squares), matches!(self.search, Search::Paused { .. }));
    }

    fn call(&mut self) {
        match self.random.u8(..16) {
            0 => self.load(),
            1 => {
                assert!(!self.grid.load(*self.random.choice(&[0, 300]).unwrap(), 9, |_| true));
                assert_eq!((self.grid.width(), self.grid.height()), (0, 0));
                assert!(self.grid.field().is_none() && !self.grid.resume(1));
                assert!(self.grid.route(Piece::KING, (0, 0), (0, 0)).is_none());
                self.load();
            }
            2..5 => self.set_blocked(),
            5 => {
                let (piece, goals) = (self.piece(), self.goals());
                checks::field(self.grid.search(piece, &goals), &self.maze, &goals);
                self.search = Search::Finished { goals };
            }
            6..8 => {
                let (piece, goals) = (self.piece(), self.goals());
                self.grid.begin(piece, &goals);
                let squares_left = self.maze.moves_to(&goals).iter().flatten().count();
                self.search = Search::Paused { goals, squares_left };
            }
            8..12 => self.resume(),
            _ => self.route(),
        }
    }

    fn check(&self) {
        assert_eq!((self.grid.width(), self.grid.height()), (self.maze.width, self.maze.height()));
        for (index, &free) in self.maze.free.iter().enumerate() {
            assert_eq!(self.grid.is_blocked(self.maze.square(index)), !free);
        }
        match &self.search {
            Search::Finished { goals } => {
                checks::field(self.grid.field().unwrap(), &self.maze, goals);
            }
            _ => assert!(self.grid.field().is_none()),
        }
    }
}

#[test]
fn no_order_of_calls_changes_a_wall_or_an_answer() {
    for seed in 0..60 {
        println!("seed {seed}");
        let mut trial = Trial::new(seed);
        for _ in 0..60 {
            trial.call();
            trial.check();
        }
    }
}

#[test]
fn every_piece_gets_a_shortest_route() {
    for seed in oracle::some_of(0..40) {
        println!("seed {seed}");
        let mut trial = Trial::new(seed);
        (0..100).for_each(|_| trial.route());
    }
}

/// A route leaves its distances in the cells, and later routes must never mistake them for their
/// own. On the tallest boards the spare values run out, and the cells are cleared, every few
/// routes.
#[test]
fn many_routes_in_a_row() {
    for (width, height) in [(6, 255), (6, 254), (40, 40), (256, 6)] {
        let random = &mut Rng::with_seed(1);
        let free = (0..width * height).map(|_| random.u8(..100) >= 30).collect();
        let maze = Maze { free, ..Maze::open(width, height, KNIGHT) };
        let (mut grid, mut searched) = (checks::grid(&maze), checks::grid(&maze));
        for _ in 0..300 {
            let [from, to] = [(); 2].map(|()| maze.square(random.usize(..width * height)));
            let (piece, _) = any_piece(random);
            let expected = searched.search(piece, &[to]).min_moves(from);
            let route = grid.route(piece, from, to);
            assert_eq!(route.map(|route| route.fold(0, |moves, _| moves + 1)), expected);
        }
    }
}

#[test]
fn routes_between_the_far_corners() {
    for (width, height) in [(255, 255), (65_535, 4), (4, 65_535)] {
        let mut grid = Grid::new(width, height, vec![0; grid_bytes(width, height)]).unwrap();
        let corner = (width - 1, height - 1);
        let moves = knight_tables::board::min_moves_within((width, height), (0, 0), corner);
        for (from, to) in [((0, 0), corner), (corner, (0, 0))] {
            let route = grid.route(Piece::KNIGHT, from, to).unwrap();
            assert_eq!((Some(route.remaining()), route.last()), (moves, Some(to)));
            let steps = [Piece::KING, Piece::leaper(0, 1)]
                .map(|piece| grid.route(piece, from, to).unwrap().count());
            assert_eq!(steps, [corner.0.max(corner.1), corner.0 + corner.1]);
        }
    }
}
