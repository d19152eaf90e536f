//! The rules. Nothing here touches the hardware.

use knight_tables::board::{self, Grid, Piece};

use crate::levels::{LEVELS, Level, MAX_SIDE, Square};

pub const MOVE_BUTTONS: [u8; 8] = *b"12345678";
pub const HINT: u8 = b'h';
pub const RESTART: u8 = b'r';

/// The move for each of the buttons 1 to 8, clockwise from the top.
const MOVES: [(i8, i8); 8] =
    [(1, -2), (2, -1), (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2)];

/// How much of a search one frame may do.
const SQUARES_A_FRAME: usize = 32;

/// What the player should be shown after a frame.
#[derive(Clone, Copy)]
pub enum Event {
    BoardChanged,
    Searching,
    /// The button for a best move.
    Hint(u8),
    /// The next level has been loaded too. After the last comes the first.
    Solved {
        moves: u16,
        par: u8,
    },
    Refused,
}

pub struct Game {
    pub grid: Grid<[u8; board::grid_bytes(MAX_SIDE, MAX_SIDE)]>,
    pub level_index: usize,
    pub knight: Square,
    pub moves: u16,
    pub has_key: bool,
    is_searching: bool,
}

impl Game {
    pub const EMPTY: Self = Self {
        grid: Grid::EMPTY,
        level_index: 0,
        knight: (0, 0),
        moves: 0,
        has_key: false,
        is_searching: false,
    };

    /// Runs one frame. It stays a function of its own, so that its instructions can be counted.
    #[inline(never)]
    pub fn update(&mut self, button: Option<u8>) -> Event {
        match button {
            None => self.continue_search(),
            Some(HINT) => self.hint(),
            Some(RESTART) => self.load(self.level_index),
            Some(button) => self.landing(button).map_or(Event::Refused, |to| self.move_to(to)),
        }
    }

    pub fn is_searching(&self) -> bool {
        self.is_searching
    }

    pub fn level(&self) -> &'static Level {
        &LEVELS[self.level_index]
    }

    /// Where a button moves the knight, if it is a move and that square is free.
    pub fn landing(&self, button: u8) -> Option<Square> {
        let &(dx, dy) = MOVES.get(usize::from(button.wrapping_sub(b'1')))?;
        let (x, y) = self.knight;
        let square = (x.wrapping_add_signed(dx.into()), y.wrapping_add_signed(dy.into()));
        (!self.grid.is_blocked(square)).then_some(square)
    }

    fn load(&mut self, level_index: usize) -> Event {
        self.level_index = level_index;
        let level = self.level();
        let (x, y) = level.last_square.square();
        self.grid.load(x + 1, y + 1, |square| level.starts_blocked(square));
        (self.knight, self.moves, self.has_key) = (level.start.square(), 0, false);
        Event::BoardChanged
    }

    fn move_to(&mut self, square: Square) -> Event {
        let (level, moves) = (self.level(), self.moves.saturating_add(1));
        (self.knight, self.moves) = (square, moves);
        if square == level.exit.square() {
            self.load(if self.level_index + 1 < LEVELS.len() { self.level_index + 1 } else { 0 });
            return Event::Solved { moves, par: level.par };
        }
        if square == level.key.square() {
            self.has_key = true;
            for door in level.doors {
                self.grid.set_blocked(door.square(), false);
            }
        }
        Event::BoardChanged
    }

    /// The grid keeps its field until a door opens, so most hints need no search.
    fn hint(&mut self) -> Event {
        let Some(field) = self.grid.field() else {
            let goal = if self.has_key { self.level().exit } else { self.level().key };
            self.grid.begin(Piece::KNIGHT, &[goal.square()]);
            self.is_searching = true;
            return Event::Searching;
        };
        let next = field.route(self.knight).and_then(|mut route| route.step());
        let button = MOVE_BUTTONS.into_iter().find(|&button| self.landing(button) == next);
        next.and(button).map_or(Event::Refused, Event::Hint)
    }

    fn continue_search(&mut self) -> Event {
        self.is_searching = self.grid.resume(SQUARES_A_FRAME);
        if self.is_searching { Event::Searching } else { self.hint() }
    }
}
