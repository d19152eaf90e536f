//! Finds one shortest route by A*, without a heap.
//!
//! The search starts at the route's end and heads for its start, so that the route can afterwards
//! be walked forwards. A square's *total* is its distance from the end, plus an estimate of the
//! moves that are still needed. Each move changes the [estimate](super::guide) by at most one, so
//! it raises the total by 0, 1 or 2. A few lists can then replace the heap. A square is pushed onto
//! `open` when it is reached, which is always at the current total, and then gets three turns:
//!
//! 1. At its own total, it reaches the neighbours with a lower estimate, and joins `started`.
//! 2. When the total has risen by one, that list is `sideways`. The square reaches the neighbours
//!    with an equal estimate, and joins `waiting`.
//! 3. When the total has risen by two, that list is `due`. The square reaches the rest of its
//!    neighbours, and only then gives up its link to store its distance.
//!
//! A piece that changes colour with each move, as the knight does, has no neighbour with an equal
//! estimate. Its total rises by two at a time, and it skips the second turn.
//!
//! Clearing the cells would take far longer than most routes do, so they are not cleared. Distances
//! are stored counting down from a ceiling, and the next route gets a ceiling below all of them.
//! To that route they all read as "not reached". The cells are cleared only when the ceiling comes
//! down to the values that links need.

use super::guide::Guide;
use super::lists::Lists;
use crate::board::Piece;
use crate::moves;
use crate::tuning::IS_LARGE_CORE;

/// How many squares of `due` are taken in a row. They do not depend on each other, so a large core
/// overlaps their work. Taking all of them would waste work in the search's last round.
const BATCH: u8 = if IS_LARGE_CORE { 16 } else { 1 };

pub(super) struct Outcome {
    pub(super) arrived: bool,
    /// The cell of the route's end. Each other cell is lower by its square's distance.
    pub(super) goal_cell: u32,
    /// No stored distance is greater. If the search arrived, this is the length of the route.
    pub(super) most_moves: u32,
}

impl<const N: usize> Lists<'_, N> {
    /// `ceiling` must be below every free square's cell, or else 0.
    #[inline(always)]
    pub(super) const fn route(
        &mut self,
        ceiling: u32,
        piece: Piece,
        from: (usize, usize),
        to: (usize, usize),
    ) -> Outcome {
        // The search starts at the other end, so it would notice a trapped start last of all.
        let is_there = from.0 == to.0 && from.1 == to.1;
        if !self.is_free(from) || !self.is_free(to) || !(is_there || self.can_leave(piece, from)) {
            return Outcome { arrived: false, goal_cell: ceiling, most_moves: 0 };
        }
        self.ceiling = ceiling;
        // The lowest ceiling that will do is just above the highest link. A square that holds a
        // link has been reached, so no link may be above the ceiling. That value is also more than
        // the number of squares, so no distance can count down past 0.
        if ceiling < Self::link((0, self.size.height())) {
            self.clear();
            self.ceiling = Self::HIGHEST_CEILING;
        }
        // The unrolled code is large here, so only a large core gets it.
        let (origin, target) = (Self::link(to), Self::link(from));
        let (arrived, most_moves) = if IS_LARGE_CORE && Self::has_fast_path(piece) {
            self.explore::<true>(Piece::KNIGHT, origin, target)
        } else {
            self.explore::<false>(piece, origin, target)
        };
        Outcome { arrived, goal_cell: self.ceiling, most_moves }
    }

    /// Whether the piece has a legal move from `from` to another square.
    const fn can_leave(&mut self, piece: Piece, from: (usize, usize)) -> bool {
        let mut index = 0;
        while let Some(offset) = piece.offset(index) {
            if !matches!(offset, (0, 0))
                && self.is_free(moves::shift(from, offset))
                && (!piece.is_horse() || self.is_free(moves::shift(from, moves::leg_of(offset))))
            {
                return true;
            }
            index += 1;
        }
        false
    }

    /// Searches from `origin` until `target` is at the head of `open`, or every list is empty.
    /// Returns whether it arrived, and the last total.
    const fn explore<const FAST: bool>(
        &mut self,
        piece: Piece,
        origin: u32,
        target: u32,
    ) -> (bool, u32) {
        let (ceiling, buffer) = (self.ceiling, &mut None);
        let guide = if FAST { Guide::KNIGHT } else { Guide::new(piece, self.size) };
        let mut lists = self.with(ceiling, IS_LARGE_CORE);
        let moves = (piece.offsets(buffer), piece.is_horse());

        let [mut open, mut started, mut sideways, mut waiting, mut due] = [Self::END; 5];
        lists.push(&mut open, Self::square(origin));
        let mut total = guide.estimate(Self::gap(origin, target));
        while open != target {
            if open != Self::END || sideways != Self::END {
                // If the piece changes colour, `sideways` is empty, and a knight's code omits it.
                let is_first_turn = guide.changes_colour || open != Self::END;
                let link = if is_first_turn { open } else { sideways };
                let next = lists.replace(link, if is_first_turn { started } else { waiting });
                if is_first_turn {
                    (open, started) = (next, link);
                } else {
                    (sideways, waiting) = (next, link);
                }
                let gap = Self::gap(link, target);
                let heading = guide.heading(gap, guide.estimate(gap) - is_first_turn as u32);
                lists.reach::<FAST>(&mut open, link, moves, Some(&heading));
            } else if due != Self::END {
                let mut batch = BATCH;
                while batch > 0 && due != Self::END {
                    let link = due;
                    let distance = total - 2 - guide.estimate(Self::gap(link, target));
                    due = lists.replace(link, ceiling - distance);
                    lists.reach::<FAST>(&mut open, link, moves, None);
                    batch -= 1;
                }
            } else if started == Self::END && waiting == Self::END {
                break;
            } else if guide.changes_colour {
                (due, started, total) = (started, Self::END, total + 2);
            } else {
                (due, sideways, total) = (waiting, started, total + 1);
                (waiting, started) = (Self::END, Self::END);
            }
        }

        // Replace the links that are left with distances.
        let mut index = 0_u8;
        while index < 5 {
            let (mut link, rises) = match index {
                0 => (open, 0),
                1 => (started, 0),
                2 => (sideways, 1),
                3 => (waiting, 1),
                _ => (due, 2),
            };
            while link != Self::END {
                let distance = total - rises - guide.estimate(Self::gap(link, target));
                link = lists.replace(link, ceiling - distance);
            }
            index += 1;
        }
        (open == target, total)
    }

    #[inline(always)]
    #[expect(
        clippy::cast_possible_wrap,
        clippy::cast_possible_truncation,
        reason = "a side fits 16 bits"
    )]
    const fn gap(link: u32, target: u32) -> (i32, i32) {
        let (from, to) = (Self::square(link), Self::square(target));
        (from.0 as i32 - to.0 as i32, from.1 as i32 - to.1 as i32)
    }
}
