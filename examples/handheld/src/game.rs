//! The rules. Nothing here touches the hardware.

use knight_tables::board;

use crate::levels::{LEVELS, Level, MAX_SIDE, Square};

pub const MOVE_BUTTONS: [u8; 8] = *b"12345678";
pub const HINT: u8 = b'h';
pub const RESTART: u8 = b'r';

/// The move for each of the buttons 1 to 8, clockwise from the top.
const MOVES: [(i8, i8); 8] =
    [(1, -2), (2, -1), (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2)];

/// What the player should be shown after a frame.
#[derive(Clone, Copy)]
pub enum Event {
    BoardChanged,
    /// The button for a best move.
    Hint(u8),
    /// The next level has been loaded too. After the last comes the first.
    Solved {
        moves: u16,
        par: u8,
    },
    Refused,
}

/// It has no board until its first `update`, which must be for [`RESTART`].
#[derive(Default)]
pub struct Game {
    /// Bit x of row y is set if the knight may land on (x, y).
    free: [u32; MAX_SIDE],
    pub level_index: usize,
    pub knight: Square,
    pub moves: u16,
    pub has_key: bool,
}

impl Game {
    /// Runs one frame. It stays a function of its own, so that its instructions can be counted.
    #[inline(never)]
    pub fn update(&mut self, button: u8) -> Event {
        match button {
            HINT => self.hint().map_or(Event::Refused, Event::Hint),
            RESTART => self.load(self.level_index),
            _ => self.landing(button).map_or(Event::Refused, |to| self.move_to(to)),
        }
    }

    pub fn level(&self) -> &'static Level {
        &LEVELS[self.level_index]
    }

    pub fn is_free(&self, (x, y): Square) -> bool {
        x < MAX_SIDE && y < MAX_SIDE && self.free[y] >> x & 1 == 1
    }

    /// Where a button moves the knight, if it is a move and that square is free.
    pub fn landing(&self, button: u8) -> Option<Square> {
        let &(dx, dy) = MOVES.get(usize::from(button.wrapping_sub(b'1')))?;
        let (x, y) = self.knight;
        let square = (x.wrapping_add_signed(dx.into()), y.wrapping_add_signed(dy.into()));
        self.is_free(square).then_some(square)
    }

    fn load(&mut self, level_index: usize) -> Event {
        self.level_index = level_index;
        let level = self.level();
        for (row, &packed) in self.free.iter_mut().zip(&level.free) {
            *row = packed.into();
        }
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
                let (x, y) = door.square();
                self.free[y] |= 1 << x;
            }
        }
        Event::BoardChanged
    }

    /// The button for the first move of a shortest route to the key, or after that to the exit.
    fn hint(&self) -> Option<u8> {
        let goal = if self.has_key { self.level().exit } else { self.level().key };
        let next = board::next_move_through(self.knight, goal.square(), &self.free, MAX_SIDE)?;
        MOVE_BUTTONS.into_iter().find(|&button| self.landing(button) == Some(next))
    }
}
