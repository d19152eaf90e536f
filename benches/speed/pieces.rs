//! The pieces that routes are raced for, each with a rival's heuristic.

use knight_tables::board::Piece;
use knight_tables::distance::{self, Leaper};

pub(crate) trait Mover {
    const PIECE: Piece;
}

pub(crate) trait Guided: Mover {
    const MOVES: &[(i32, i32)];

    fn estimate(x: i32, y: i32) -> u32;
}

pub(crate) struct Horse;

impl Mover for Horse {
    const PIECE: Piece = Piece::HORSE;
}

macro_rules! guided {
    ($($name:ident: $piece:expr, $moves:expr, |$x:ident, $y:ident| $estimate:expr;)+) => {$(
        pub(crate) struct $name;

        impl Mover for $name {
            const PIECE: Piece = $piece;
        }

        impl Guided for $name {
            const MOVES: &[(i32, i32)] = $moves;

            #[inline]
            fn estimate($x: i32, $y: i32) -> u32 {
                $estimate
            }
        }
    )+};
}

const KING: [(i32, i32); 8] =
    [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];
pub(crate) const ZEBRA: [(i32, i32); 8] =
    [(2, 3), (3, 2), (-2, 3), (-3, 2), (2, -3), (3, -2), (-2, -3), (-3, -2)];

guided! {
    Knight: Piece::KNIGHT, &crate::board::LEAPS, |x, y| distance::closed_form(x, y);
    King: Piece::KING, &KING, |x, y| x.unsigned_abs().max(y.unsigned_abs());
    Stepper: Piece::leaper(0, 1), KING.split_at(4).0, |x, y| x.unsigned_abs() + y.unsigned_abs();
    Zebra: Piece::leaper(2, 3), &ZEBRA, |x, y| {
        let (x, y) = (x.unsigned_abs(), y.unsigned_abs());
        let bound = x.max(y).div_ceil(3).max((x + y).div_ceil(5));
        bound + ((bound ^ (x + y)) & 1)
    };
    ExactZebra: Piece::leaper(2, 3), &ZEBRA, |x, y| {
        const { Leaper::new(2, 3) }.min_moves(x, y).unwrap().try_into().unwrap()
    };
}
