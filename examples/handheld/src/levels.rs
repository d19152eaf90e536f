//! The levels, which the compiler reads from `levels.txt`, checks, solves and packs.

use knight_tables::{FieldTable, field_tables};

pub type Square = (usize, usize);

pub const MAX_SIDE: usize = 16;
const MAX_DOORS: usize = 3;

// Only the compiler reads these two, so none of their cells ends up in the program.
const TO_THE_KEY: &[FieldTable<'static>] =
    field_tables! { file: "levels.txt", comments: ";", walls: "D", floor: "KG", goal: 'k' };
const TO_THE_EXIT: &[FieldTable<'static>] =
    field_tables! { file: "levels.txt", comments: ";", floor: "KkD", goal: 'G' };

pub static LEVELS: [Level; TO_THE_KEY.len()] = {
    let mut levels = [Level::pack(&TO_THE_KEY[0], &TO_THE_EXIT[0]); TO_THE_KEY.len()];
    let mut index = 1;
    while index < levels.len() {
        levels[index] = Level::pack(&TO_THE_KEY[index], &TO_THE_EXIT[index]);
        index += 1;
    }
    levels
};

/// A level in 40 bytes. An AVR keeps this in RAM, where a byte for each square would not fit.
#[derive(Clone, Copy)]
pub struct Level {
    /// One bit for each square that is blocked at the start, doors included.
    walls: [u16; MAX_SIDE],
    pub last_square: Packed,
    pub start: Packed,
    pub key: Packed,
    pub exit: Packed,
    /// The first door also fills any unused places.
    pub doors: [Packed; MAX_DOORS],
    /// The fewest moves that finish the level.
    pub par: u8,
}

#[expect(clippy::cast_possible_truncation, reason = "the values are checked to fit")]
impl Level {
    /// Any failure here stops the build.
    const fn pack(shut: &FieldTable<'_>, open: &FieldTable<'_>) -> Self {
        let (width, height) = (shut.width(), shut.height());
        assert!(width <= MAX_SIDE && height <= MAX_SIDE, "a level is larger than 16x16");
        let start = shut.find('K').expect("a level has no knight");
        let first_door = shut.find('D').expect("a level has no door");
        let (key, exit) = (shut.find('k').unwrap(), shut.find('G').unwrap());
        let to_the_key = shut.min_moves(start).expect("a level's key cannot be reached");
        let to_the_exit = open.min_moves(key).expect("a level's exit cannot be reached");
        assert!(shut.min_moves(exit).is_none(), "a level's exit is not behind its doors");
        assert!(to_the_key + to_the_exit <= u8::MAX as u32, "a level's par is over 255");

        let (mut walls, mut doors) = ([0; MAX_SIDE], [Packed::new(first_door); MAX_DOORS]);
        let (mut index, mut door_count) = (0, 0);
        while index < width * height {
            let square @ (x, y) = (index % width, index / width);
            walls[y] |= (shut.is_blocked(square) as u16) << x;
            if shut.is_blocked(square) && !open.is_blocked(square) {
                assert!(door_count < MAX_DOORS, "a level has more than three doors");
                doors[door_count] = Packed::new(square);
                door_count += 1;
            }
            index += 1;
        }
        Self {
            walls,
            last_square: Packed::new((width - 1, height - 1)),
            start: Packed::new(start),
            key: Packed::new(key),
            exit: Packed::new(exit),
            doors,
            par: (to_the_key + to_the_exit) as u8,
        }
    }

    pub fn starts_blocked(&self, (x, y): Square) -> bool {
        self.walls[y] >> x & 1 == 1
    }
}

/// A square in one byte.
#[derive(Clone, Copy)]
pub struct Packed(u8);

impl Packed {
    #[expect(clippy::cast_possible_truncation, reason = "each coordinate is below 16")]
    const fn new((x, y): Square) -> Self {
        Self((y * MAX_SIDE + x) as u8)
    }

    pub fn square(self) -> Square {
        (usize::from(self.0) % MAX_SIDE, usize::from(self.0) / MAX_SIDE)
    }
}
