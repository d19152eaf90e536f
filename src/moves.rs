//! Moves as `(dx, dy)` offsets, and the squares that they lead to.

pub(crate) const KNIGHT: [(i32, i32); 8] = reflections(1, 2);

/// The eight moves of the piece that leaps `a` squares along one axis and `b` along the other.
#[inline]
pub(crate) const fn reflections(a: i32, b: i32) -> [(i32, i32); 8] {
    // A loop would build the array on the stack, and then copy it.
    [
        reflection(a, b, 0),
        reflection(a, b, 1),
        reflection(a, b, 2),
        reflection(a, b, 3),
        reflection(a, b, 4),
        reflection(a, b, 5),
        reflection(a, b, 6),
        reflection(a, b, 7),
    ]
}

/// One of those moves, for an `index` below 8. They go around the square in this order: (a, b),
/// (b, a), (b, −a), (a, −b), (−a, −b), (−b, −a), (−b, a), (−a, b).
#[inline]
pub(crate) const fn reflection(a: i32, b: i32, index: usize) -> (i32, i32) {
    let (dx, dy) = if (index + 1) & 2 == 0 { (a, b) } else { (b, a) };
    (if index & 4 == 0 { dx } else { -dx }, if (index + 2) & 4 == 0 { dy } else { -dy })
}

/// The step that a horse takes first, along the long side of its move.
#[inline]
pub(crate) const fn leg_of((dx, dy): (i32, i32)) -> (i32, i32) {
    (dx / 2, dy / 2)
}

/// The square that a move from `(x, y)` lands on. A move past a low edge wraps around, to a
/// coordinate that is too large for any board.
#[inline]
pub(crate) const fn shift((x, y): (usize, usize), (dx, dy): (i32, i32)) -> (usize, usize) {
    (shift_coordinate(x, dx), shift_coordinate(y, dy))
}

#[inline]
#[expect(clippy::cast_possible_truncation, reason = "sides fit 16 bits, and the sum is checked")]
const fn shift_coordinate(coordinate: usize, by: i32) -> usize {
    let sum = (coordinate as u32).wrapping_add_signed(by);
    if sum as usize as u32 == sum { sum as usize } else { usize::MAX }
}
