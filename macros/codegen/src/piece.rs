//! Checks a piece, and lists its moves.

use crate::error::Problem;
use crate::{Error, Map};

const KNIGHT: &[(u32, u32)] = &[(1, 2)];
const KING: &[(u32, u32)] = &[(0, 1), (1, 1)];

/// The leapers that the macros know by name, each with its leaps.
#[doc(hidden)]
pub const NAMED_PIECES: &[(&str, &[(u32, u32)])] = &[("knight", KNIGHT), ("king", KING)];

/// A piece as the user gave it.
#[derive(Clone, Debug)]
pub(crate) enum Moves {
    Leaps(Vec<(u32, u32)>),
    Horse,
    Exact(Vec<(i32, i32)>),
}

impl Default for Moves {
    fn default() -> Self {
        Self::Leaps(KNIGHT.into())
    }
}

impl Moves {
    /// The macro's setting that gives this piece.
    pub(crate) fn setting(&self) -> &'static str {
        if let Self::Exact(_) = self { "moves" } else { "piece" }
    }

    /// Checks the piece, and keeps the moves that fit a board of this size.
    pub(crate) fn check(&self, width: usize, height: usize) -> Result<FittedPiece, Error> {
        let standing_still = match self {
            Self::Leaps(leaps) => leaps.iter().position(|&leap| leap == (0, 0)),
            Self::Horse => None,
            Self::Exact(moves) => moves.iter().position(|&offset| offset == (0, 0)),
        };
        match standing_still {
            Some(item) => Err(Error::in_item(self.setting(), item, Problem::MoveGoesNowhere)),
            None => self.fit(width, height),
        }
    }

    /// The same, but it allows (0, 0). On a keypad, that means that a key may be pressed again.
    pub(crate) fn fit(&self, width: usize, height: usize) -> Result<FittedPiece, Error> {
        let fitting = |mut offsets: Vec<(i32, i32)>| {
            offsets.retain(|(dx, dy)| {
                (dx.unsigned_abs() as usize) < width && (dy.unsigned_abs() as usize) < height
            });
            offsets.sort_unstable_by_key(|&(dx, dy)| (dy, dx));
            offsets.dedup();
            // A pack keeps one list for each size of level.
            offsets.shrink_to_fit();
            offsets
        };
        let offsets = fitting(match self {
            Self::Leaps(leaps) => reflections(self.check_list(leaps)?),
            Self::Horse => reflections(KNIGHT),
            Self::Exact(moves) => self.check_list(moves)?.into(),
        });
        let (dx, dy) = offsets.first().copied().unwrap_or_default();
        let leap = (dx.unsigned_abs(), dy.unsigned_abs());
        let kind = match self {
            Self::Horse => Kind::Horse,
            _ if offsets == fitting(reflections(&[leap])) => Kind::Leaper(leap.0, leap.1),
            _ if offsets == fitting(reflections(KING)) => Kind::King,
            _ => Kind::Listed,
        };
        Ok(FittedPiece { offsets, kind })
    }

    /// Refuses an empty list.
    fn check_list<'a, T>(&self, list: &'a [T]) -> Result<&'a [T], Error> {
        if list.is_empty() { Err(Error::new(self.setting(), Problem::NoMoves)) } else { Ok(list) }
    }
}

/// Each leap in all eight directions. A leap that overflows an `i32` fits no board, and is dropped.
fn reflections(leaps: &[(u32, u32)]) -> Vec<(i32, i32)> {
    let signed = leaps.iter().filter_map(|&(a, b)| i32::try_from(a).ok().zip(b.try_into().ok()));
    let turned = signed.flat_map(|(a, b)| [(a, b), (b, a)]);
    turned.flat_map(|(a, b)| [(a, b), (a, -b), (-a, b), (-a, -b)]).collect()
}

/// A checked piece, on a board of a known size.
#[derive(Clone)]
pub(crate) struct FittedPiece {
    /// Each (dx, dy) that fits on the board, once, in reading order.
    pub(crate) offsets: Vec<(i32, i32)>,
    pub(crate) kind: Kind,
}

/// Which of the library's own pieces has the same moves on this board, if any does.
#[derive(Clone, Copy)]
pub(crate) enum Kind {
    Leaper(u32, u32),
    King,
    /// Its move also needs a free square one step along the long side.
    Horse,
    Listed,
}

impl FittedPiece {
    /// Where the piece lands if it can make the move `(dx, dy)` from `from`.
    pub(crate) fn landing(
        &self,
        map: &Map,
        from: (usize, usize),
        (dx, dy): (i32, i32),
    ) -> Option<(usize, usize)> {
        let to = shift(from, (dx, dy));
        let is_barred =
            matches!(self.kind, Kind::Horse) && map.is_blocked(shift(from, (dx / 2, dy / 2)));
        (!map.is_blocked(from) && !map.is_blocked(to) && !is_barred).then_some(to)
    }

    /// Whether one move leads from one `(x, y)` to another, with nothing in the way.
    pub(crate) fn joins(&self, from: (usize, usize), to: (usize, usize)) -> bool {
        self.offsets.iter().any(|&offset| shift(from, offset) == to)
    }
}

/// Returns the square that a move lands on. A move past a low edge wraps around, to a coordinate
/// that is too large for any board.
#[expect(
    clippy::inline_always,
    reason = "macros run unoptimised, and a field calls this up to 2²⁵ times"
)]
#[inline(always)]
pub(crate) fn shift((x, y): (usize, usize), (dx, dy): (i32, i32)) -> (usize, usize) {
    (x.wrapping_add_signed(dx as isize), y.wrapping_add_signed(dy as isize))
}
