//! How a piece moves.

use crate::Error;

pub(crate) const KNIGHT: &[(u32, u32)] = &[(1, 2)];
const KING: &[(u32, u32)] = &[(0, 1), (1, 1)];

/// The leaps of a piece that the macros know by name.
#[doc(hidden)]
#[must_use]
pub fn named_piece(name: &str) -> Option<&'static [(u32, u32)]> {
    match name {
        "knight" => Some(KNIGHT),
        "king" => Some(KING),
        _ => None,
    }
}

/// A checked piece, on a board of a known size.
pub(crate) struct Piece {
    /// Each (dx, dy) that fits on the board, once, in reading order.
    pub(crate) offsets: Vec<(i32, i32)>,
}

impl Piece {
    pub(crate) fn new(leaps: &[(u32, u32)], width: usize, height: usize) -> Result<Self, Error> {
        if leaps.is_empty() {
            let message = "`piece` has no leaps; give at least one, such as (1, 2)";
            return Err(Error::new("piece", message));
        }
        if let Some(index) = leaps.iter().position(|&leap| leap == (0, 0)) {
            let message = "the leap (0, 0) goes nowhere; remove it, or use one such as (1, 2)";
            return Err(Error::at("piece", index, message));
        }
        let mut offsets = reflections(leaps);
        offsets.retain(|(dx, dy)| {
            (dx.unsigned_abs() as usize) < width && (dy.unsigned_abs() as usize) < height
        });
        offsets.sort_unstable_by_key(|&(dx, dy)| (dy, dx));
        offsets.dedup();
        Ok(Self { offsets })
    }

    /// Whether one move leads from one `(x, y)` to another.
    pub(crate) fn joins(&self, (x, y): (usize, usize), to: (usize, usize)) -> bool {
        let landing = |&(dx, dy): &(i32, i32)| {
            (x.wrapping_add_signed(dx as isize), y.wrapping_add_signed(dy as isize))
        };
        self.offsets.iter().any(|offset| landing(offset) == to)
    }
}

/// Each leap in all eight directions. One that is too long for an `i32` fits no board.
fn reflections(leaps: &[(u32, u32)]) -> Vec<(i32, i32)> {
    let signed = leaps.iter().filter_map(|&(a, b)| i32::try_from(a).ok().zip(b.try_into().ok()));
    let turned = signed.flat_map(|(a, b)| [(a, b), (b, a)]);
    turned.flat_map(|(a, b)| [(a, b), (a, -b), (-a, b), (-a, -b)]).collect()
}
