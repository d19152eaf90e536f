//! A knight's search of a whole board at run time.

use std::collections::VecDeque;
use std::hint::black_box;

use bracket_pathfinding::prelude::{BaseMap, DijkstraMap, SmallVec};
use divan::Bencher;
use fastrand::Rng;
use knight_tables::board::{self, Grid, Piece};

use crate::board::LEAPS;

/// How many mazes, their side, and the percentage of squares that are blocked. A pass has too many
/// squares for the branch predictor to learn.
#[derive(Clone, Copy, Debug)]
struct Mazes(usize, u16, u8);

const RACES: [Mazes; 2] = [Mazes(100, 100, 25), Mazes(1, 1000, 0)];
const SIZES: [Mazes; 8] = [
    Mazes(100, 100, 0),
    Mazes(100, 100, 25),
    Mazes(10, 300, 0),
    Mazes(10, 300, 25),
    Mazes(1, 1000, 0),
    Mazes(1, 1000, 25),
    Mazes(1, 3000, 0),
    Mazes(1, 3000, 25),
];

/// A square board whose goal is in the middle.
struct Maze {
    side: usize,
    blocked: Vec<bool>,
}

impl Maze {
    fn goal(&self) -> (usize, usize) {
        (self.side / 2, self.side / 2)
    }

    fn goal_index(&self) -> usize {
        self.side / 2 * (self.side + 1)
    }

    #[inline]
    fn neighbours(&self, (x, y): (usize, usize)) -> impl Iterator<Item = (usize, usize)> {
        let all = LEAPS.into_iter().map(move |leap| step((x, y), leap));
        all.filter(|&(x, y)| x < self.side && y < self.side && !self.blocked[y * self.side + x])
    }
}

#[inline]
fn step((x, y): (usize, usize), (dx, dy): (i32, i32)) -> (usize, usize) {
    (x.wrapping_add_signed(dx as isize), y.wrapping_add_signed(dy as isize))
}

/// One maze in an entrant's own form, with all the memory that it can keep between searches.
trait Entrant {
    fn new(maze: Maze) -> Self;
    fn search(&mut self);
    fn min_moves(&self, square: (usize, usize)) -> Option<u32>;
}

/// Checks that the entrant gives the library's answers, then times it. An item is a square.
fn run<E: Entrant>(bencher: Bencher<'_, '_>, Mazes(count, side, percent): Mazes) {
    let side = usize::from(side);
    let maze = |seed| {
        let mut random = Rng::with_seed(seed as u64);
        let mut maze =
            Maze { side, blocked: (0..side * side).map(|_| random.u8(..100) < percent).collect() };
        let goal = maze.goal_index();
        maze.blocked[goal] = false;
        maze
    };
    let mut entrants: Vec<_> = (0..count).map(maze).map(E::new).collect();
    for (seed, entrant) in entrants.iter_mut().enumerate() {
        let mut ours = Ours::new(maze(seed));
        ours.search();
        entrant.search();
        for square in (0..side * side).map(|index| (index % side, index / side)) {
            assert_eq!(entrant.min_moves(square), ours.min_moves(square), "{square:?}");
        }
    }
    bencher
        .counter(count * side * side)
        .bench_local(|| black_box(&mut entrants).iter_mut().for_each(E::search));
}

#[divan::bench(
    types = [Ours, Queue, PaddedQueue, Pathfinding, Bracket],
    args = RACES, sample_count = 5, sample_size = 1, min_time = 3
)]
fn whole_board<E: Entrant>(bencher: Bencher<'_, '_>, mazes: Mazes) {
    run::<E>(bencher, mazes);
}

#[divan::bench(
    types = [Ours, Queue], args = SIZES, sample_count = 5, sample_size = 1, min_time = 3
)]
fn by_size<E: Entrant>(bencher: Bencher<'_, '_>, mazes: Mazes) {
    run::<E>(bencher, mazes);
}

struct Ours(Grid<Vec<u8>>, (usize, usize));

impl Entrant for Ours {
    fn new(maze: Maze) -> Self {
        let side = maze.side;
        let mut grid = Grid::new(side, side, vec![0; board::grid_bytes(side, side)]).unwrap();
        for (index, &blocked) in maze.blocked.iter().enumerate() {
            grid.set_blocked((index % side, index / side), blocked);
        }
        Self(grid, maze.goal())
    }

    fn search(&mut self) {
        self.0.search(Piece::KNIGHT, &[self.1]);
    }

    fn min_moves(&self, square: (usize, usize)) -> Option<u32> {
        self.0.field()?.min_moves(square)
    }
}

const WALL: u16 = u16::MAX;
const UNSEEN: u16 = WALL - 1;

/// The textbook BFS, with constant moves, walls among the distances, and no allocation. With a
/// `BORDER` of walls it needs no coordinates, and no check for the edges.
struct HandWritten<const BORDER: usize> {
    maze: Maze,
    empty: Vec<u16>,
    moves: Vec<u16>,
    queue: VecDeque<(u32, u32)>,
}

type Queue = HandWritten<0>;
type PaddedQueue = HandWritten<2>;

impl<const BORDER: usize> HandWritten<BORDER> {
    #[inline]
    fn index(&self, (x, y): (usize, usize)) -> usize {
        (y + BORDER) * (self.maze.side + 2 * BORDER) + x + BORDER
    }
}

impl<const BORDER: usize> Entrant for HandWritten<BORDER> {
    fn new(maze: Maze) -> Self {
        let (side, empty) = (maze.side, vec![WALL; (maze.side + 2 * BORDER).pow(2)]);
        let mut this = Self { maze, moves: empty.clone(), empty, queue: VecDeque::new() };
        for free in (0..side * side).filter(|&index| !this.maze.blocked[index]) {
            let index = this.index((free % side, free / side));
            this.empty[index] = UNSEEN;
        }
        this
    }

    #[expect(clippy::cast_possible_truncation, reason = "the boards are small")]
    fn search(&mut self) {
        let (side, goal) = (self.maze.side + 2 * BORDER, self.index(self.maze.goal()));
        let (moves, queue) = (&mut self.moves[..], &mut self.queue);
        moves.copy_from_slice(&self.empty);
        moves[goal] = 0;
        let start = if BORDER == 0 { self.maze.goal() } else { (goal, 0) };
        queue.push_back((start.0 as u32, start.1 as u32));
        while let Some((x, y)) = queue.pop_front() {
            let at = (x as usize, if BORDER == 0 { y as usize } else { 0 });
            let count = moves[at.1 * side + at.0] + 1;
            for leap in LEAPS {
                let (x, y) = step(at, leap);
                let index = y.wrapping_mul(side).wrapping_add(x);
                if (BORDER > 0 || (x < side && y < side)) && moves[index] == UNSEEN {
                    moves[index] = count;
                    queue.push_back(if BORDER == 0 {
                        (x as u32, y as u32)
                    } else {
                        (index as u32, 0)
                    });
                }
            }
        }
    }

    fn min_moves(&self, square: (usize, usize)) -> Option<u32> {
        Some(self.moves[self.index(square)]).filter(|&moves| moves < UNSEEN).map(u32::from)
    }
}

/// `bfs_reach` gives no distances, so the closure notes them.
struct Pathfinding(Maze, Vec<u32>);

impl Entrant for Pathfinding {
    fn new(maze: Maze) -> Self {
        let moves = vec![0; maze.blocked.len()];
        Self(maze, moves)
    }

    #[expect(clippy::cast_possible_truncation, reason = "the boards are small")]
    fn search(&mut self) {
        let Self(maze, moves) = self;
        moves.fill(u32::MAX);
        moves[maze.goal_index()] = 0;
        let (maze, moves) = (&*maze, std::cell::Cell::from_mut(&mut moves[..]).as_slice_of_cells());
        let successors = |&(x, y): &(u16, u16)| {
            let count = moves[usize::from(y) * maze.side + usize::from(x)].get() + 1;
            maze.neighbours((x.into(), y.into())).map(move |(x, y)| {
                let cell = &moves[y * maze.side + x];
                cell.set(cell.get().min(count));
                (x as u16, y as u16)
            })
        };
        let (x, y) = maze.goal();
        black_box(pathfinding::prelude::bfs_reach((x as u16, y as u16), successors).count());
    }

    fn min_moves(&self, (x, y): (usize, usize)) -> Option<u32> {
        Some(self.1[y * self.0.side + x]).filter(|&moves| moves != u32::MAX)
    }
}

struct Bracket(Maze, DijkstraMap);

impl BaseMap for Maze {
    fn get_available_exits(&self, index: usize) -> SmallVec<[(usize, f32); 10]> {
        let mut exits = SmallVec::new();
        for (x, y) in self.neighbours((index % self.side, index / self.side)) {
            exits.push((y * self.side + x, 1.0));
        }
        exits
    }
}

impl Entrant for Bracket {
    fn new(maze: Maze) -> Self {
        let map = DijkstraMap::new_empty(maze.side, maze.side, f32::MAX);
        Self(maze, map)
    }

    fn search(&mut self) {
        let Self(maze, map) = self;
        DijkstraMap::clear(map);
        map.map[maze.goal_index()] = 0.0;
        DijkstraMap::build(map, &[maze.goal_index()], maze);
    }

    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "they are whole")]
    fn min_moves(&self, (x, y): (usize, usize)) -> Option<u32> {
        Some(self.1.map[y * self.0.side + x])
            .filter(|&moves| moves < f32::MAX)
            .map(|moves| moves as u32)
    }
}
