//! The moves of a shortest route on a board without edges.

use super::{closed_form, stride::Stride};
use crate::moves::KNIGHT;

/// The `(dx, dy)` of each move on a shortest route from (0, 0) to (`x`, `y`).
///
/// Which shortest route you get is unspecified, but it never leaves the range of `i32`, so adding
/// up the leaps cannot overflow.
///
/// Cost: O(1) to start and O(1) a step. It needs no table.
///
/// ```
/// use knight_tables::distance::leaps;
///
/// assert_eq!(leaps(1, 0).remaining(), 3);
/// assert_eq!(leaps(1, 0).fold((0, 0), |(x, y), (dx, dy)| (x + dx, y + dy)), (1, 0));
/// ```
pub const fn leaps(x: i32, y: i32) -> Leaps {
    let stride = Stride::new(x.unsigned_abs(), y.unsigned_abs());
    let remainder = stride.remainder();
    Leaps {
        remainder: mirror_towards(x, y, remainder),
        remainder_moves: closed_form(remainder.0, remainder.1),
        runs: [
            (mirror_towards(x, y, (2, 1)), stride.main_count),
            (mirror_towards(x, y, stride.other_move), stride.other_count),
        ],
    }
}

/// Mirrors an offset from the octant x ≥ y ≥ 0 into that of (`x`, `y`).
const fn mirror_towards(x: i32, y: i32, (a, b): (i32, i32)) -> (i32, i32) {
    let (dx, dy) = if x.unsigned_abs() < y.unsigned_abs() { (b, a) } else { (a, b) };
    (if x < 0 { -dx } else { dx }, if y < 0 { -dy } else { dy })
}

/// The moves of a shortest route, from [`leaps()`].
///
/// ```
/// let route: Vec<_> = knight_tables::distance::leaps(-4, 2).collect();
/// assert_eq!(route, [(-2, 1), (-2, 1)]);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Leaps {
    /// The small remainder. It may need a detour, so it is walked first, while the route is still
    /// far from the ends of `i32`.
    remainder: (i32, i32),
    remainder_moves: u32,
    /// The stride's two moves, each with the number of times that it is still to be made.
    runs: [((i32, i32), u32); 2],
}

impl Leaps {
    /// How many moves are left. Cost: O(1).
    ///
    /// ```
    /// assert_eq!(knight_tables::distance::leaps(300, 299).remaining(), 201);
    /// ```
    #[must_use]
    pub const fn remaining(&self) -> u32 {
        self.remainder_moves + self.runs[0].1 + self.runs[1].1
    }

    /// The next move, as [`Iterator::next`] but `const`. Cost: O(1).
    ///
    /// ```
    /// const FIRST: Option<(i32, i32)> = knight_tables::distance::leaps(3, 6).step();
    /// assert_eq!(FIRST, Some((1, 2)));
    /// ```
    #[inline]
    pub const fn step(&mut self) -> Option<(i32, i32)> {
        if self.remainder_moves > 0 {
            return self.step_in_remainder();
        }
        match &mut self.runs {
            [(leap, count @ 1..), _] | [_, (leap, count @ 1..)] => {
                *count -= 1;
                Some(*leap)
            }
            _ => None,
        }
    }

    const fn step_in_remainder(&mut self) -> Option<(i32, i32)> {
        let (x, y) = self.remainder;
        let mut candidates = KNIGHT.as_slice();
        while let &[(dx, dy), ref others @ ..] = candidates {
            if closed_form(x - dx, y - dy) < self.remainder_moves {
                self.remainder = (x - dx, y - dy);
                self.remainder_moves -= 1;
                return Some((dx, dy));
            }
            candidates = others;
        }
        None
    }
}

crate::steps::iterate!(Leaps, (i32, i32));

#[cfg(test)]
mod tests {
    use super::leaps;

    /// These routes are too long to walk in a test. A run is a straight line, so its ends will do.
    #[test]
    fn routes_to_the_ends_of_i32_arrive_without_leaving_its_range() {
        let around = |centre: i32| (-8..=8).map(move |off| centre.saturating_add(off));
        let edges =
            || [i32::MIN, i32::MIN / 2, 0, i32::MAX / 2, i32::MAX].into_iter().flat_map(around);
        for (x, y) in edges().flat_map(|x| edges().map(move |y| (x, y))) {
            let route = leaps(x, y);
            let advance =
                |at, leap, count| i32::try_from(i64::from(at) + i64::from(leap) * i64::from(count));
            let end = route.runs.iter().try_fold(route.remainder, |at, &((dx, dy), count)| {
                advance(at.0, dx, count).ok().zip(advance(at.1, dy, count).ok())
            });
            assert_eq!(end, Some((x, y)));
        }
    }
}
