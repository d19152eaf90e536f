//! The searches behind a `Grid`, as `const fn`s over a slice of bytes.
//!
//! A search uses no memory except the grid's own cells, one for each square. From the time that the
//! search reaches a square until it stores that square's distance, the cell would be idle, so it
//! holds a link to another square. Every queue is therefore a linked list through the cells, and a
//! paused search is only the heads of its lists. The price is that a cell must be wide enough for
//! an x and a y, even if every distance would fit a byte.
//!
//! [`lists`] has the cells and the links, and [`neighbours`] the step that every search shares.
//! [`breadth_first`] fills a whole field, and [`a_star`] stops at one target. This module picks
//! the width of the cells, and records what they hold between calls.

#![expect(
    clippy::inline_always,
    reason = "a constant piece or buffer size must discard unused code"
)]

mod a_star;
mod breadth_first;
mod guide;
mod lists;
mod neighbours;

use self::breadth_first::Frontier;
use self::lists::Lists;
use super::field_cells::FieldCells;
use super::size::Size;
use super::{FieldRoute, Piece};
use crate::FieldTable;
use crate::cells::Cells;
use crate::tuning::product;

/// The bytes in a cell. It must hold a square's x and y, and the largest of each is reserved for
/// sentinels.
#[inline]
pub(super) const fn cell_bytes(width: usize, height: usize) -> usize {
    if width <= 255 && height <= 255 { 2 } else { 4 }
}

/// The bytes of a 256x1 grid, which is the smallest with four-byte cells.
const SMALLEST_WIDE_GRID: usize = 1024;

/// Evaluates `$body` with `$lists` bound to the cells, at the width that they have.
macro_rules! with_lists {
    ($state:ident, $buffer:ident, |$lists:ident| $body:expr) => {
        if $state.cell_bytes($buffer) == 2 {
            let mut $lists = Lists::<2>::new($buffer, $state.size);
            $body
        } else {
            let mut $lists = Lists::<4>::new($buffer, $state.size);
            $body
        }
    };
}

/// All of a grid except its buffer, which each method borrows.
#[derive(Clone, Copy)]
pub(super) struct State {
    pub(super) size: Size,
    contents: Contents,
}

/// What the cells of the free squares hold. The `repr` makes `Leftovers` all zero bytes.
#[derive(Clone, Copy)]
#[repr(u8)]
enum Contents {
    /// They hold nothing of use, and must be cleared before a search.
    Leftovers,
    /// They hold a search that is paused.
    Paused(Piece, Frontier),
    /// They hold a whole field.
    Field { piece: Piece, max_moves: u32 },
    /// They hold only values above this ceiling, so the next route need not clear them.
    Routes { ceiling: u32 },
}

impl State {
    pub(super) const fn new(size: Size) -> Self {
        Self { size, contents: Contents::Leftovers }
    }

    /// The first test repeats the second, but it lets the compiler leave out the code for four-byte
    /// cells when the buffer is a small array.
    #[inline(always)]
    pub(super) const fn cell_bytes(&self, buffer: &[u8]) -> usize {
        if buffer.len() < SMALLEST_WIDE_GRID {
            2
        } else {
            cell_bytes(self.size.width(), self.size.height())
        }
    }

    #[inline(always)]
    pub(super) const fn squares<'a>(&self, buffer: &'a [u8]) -> FieldCells<'a> {
        let cell_bytes = self.cell_bytes(buffer);
        let bytes = match buffer.split_at_checked(product(self.size.squares(), cell_bytes)) {
            Some((bytes, _)) => bytes,
            None => &[],
        };
        FieldCells { cells: Cells { bytes, cell_bytes }, size: self.size }
    }

    #[inline(always)]
    pub(super) const fn field<'a>(&self, buffer: &'a [u8]) -> Option<FieldTable<'a>> {
        let Contents::Field { piece, max_moves } = self.contents else { return None };
        Some(FieldTable { squares: self.squares(buffer), piece, markers: &[], max_moves })
    }

    #[inline(always)]
    pub(super) const fn set_blocked(
        &mut self,
        buffer: &mut [u8],
        square: (usize, usize),
        blocked: bool,
    ) {
        let changed = with_lists!(self, buffer, |lists| lists.set_blocked(square, blocked));
        if changed && !matches!(self.contents, Contents::Routes { .. }) {
            self.contents = Contents::Leftovers;
        }
    }

    #[inline(always)]
    pub(super) const fn begin(
        &mut self,
        buffer: &mut [u8],
        piece: Piece,
        goals: &[(usize, usize)],
    ) {
        let frontier = with_lists!(self, buffer, |lists| lists.begin(goals));
        self.contents = Contents::Paused(piece, frontier);
    }

    #[inline(always)]
    pub(super) const fn resume(&mut self, buffer: &mut [u8], squares: usize) -> bool {
        let Contents::Paused(piece, mut frontier) = self.contents else { return false };
        let unfinished =
            with_lists!(self, buffer, |lists| lists.resume(&mut frontier, piece, squares));
        self.contents = if unfinished {
            Contents::Paused(piece, frontier)
        } else {
            Contents::Field { piece, max_moves: frontier.moves }
        };
        unfinished
    }

    #[inline(always)]
    pub(super) const fn search<'a>(
        &mut self,
        buffer: &'a mut [u8],
        piece: Piece,
        goals: &[(usize, usize)],
    ) -> FieldTable<'a> {
        let max_moves = with_lists!(self, buffer, |lists| {
            let mut frontier = lists.begin(goals);
            lists.resume(&mut frontier, piece, usize::MAX);
            frontier.moves
        });
        self.contents = Contents::Field { piece, max_moves };
        FieldTable { squares: self.squares(buffer), piece, markers: &[], max_moves }
    }

    #[inline(always)]
    pub(super) const fn route<'a>(
        &mut self,
        buffer: &'a mut [u8],
        piece: Piece,
        from: (usize, usize),
        to: (usize, usize),
    ) -> Option<FieldRoute<'a>> {
        let ceiling = if let Contents::Routes { ceiling } = self.contents { ceiling } else { 0 };
        let outcome = with_lists!(self, buffer, |lists| lists.route(ceiling, piece, from, to));
        let start_cell = outcome.goal_cell.saturating_sub(outcome.most_moves);
        self.contents = Contents::Routes { ceiling: start_cell.saturating_sub(1) };
        if !outcome.arrived {
            return None;
        }
        Some(FieldRoute::new(self.squares(buffer), piece, from, (start_cell, outcome.goal_cell)))
    }
}
