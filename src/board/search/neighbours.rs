//! The step that every search shares: from one square, reach each square that has a move onto it.

use super::guide::Heading;
use super::lists::Lists;
use crate::board::Piece;
use crate::moves;
use crate::tuning::{IS_LARGE_CORE, product};

impl<const N: usize> Lists<'_, N> {
    /// Whether this piece gets the knight's unrolled code. On a small core, a second copy of that
    /// for four-byte cells would not be worth its flash.
    #[inline(always)]
    pub(super) const fn has_fast_path(piece: Piece) -> bool {
        piece.has_knight_moves() && !piece.is_horse() && (N == 2 || IS_LARGE_CORE)
    }

    /// Pushes onto `list` each new square that has a move onto the square `link`, and that
    /// `heading` allows. With `FAST` the piece is the knight, and `offsets` and `is_horse` are not
    /// read.
    #[inline(always)]
    pub(super) const fn reach<const FAST: bool>(
        &mut self,
        list: &mut u32,
        link: u32,
        (mut offsets, is_horse): (&[(i32, i32)], bool),
        heading: Option<&Heading>,
    ) {
        if FAST {
            return self.reach_knights(list, link, heading);
        }
        while let &[(dx, dy), ref others @ ..] = offsets {
            let backwards = (dx.wrapping_neg(), dy.wrapping_neg());
            let from = moves::shift(Self::square(link), backwards);
            if Heading::allows(heading, backwards)
                && (!is_horse || self.is_free(moves::shift(from, moves::leg_of((dx, dy)))))
            {
                self.push(list, from);
            }
            offsets = others;
        }
    }

    #[inline(always)]
    const fn reach_knights(&mut self, list: &mut u32, link: u32, heading: Option<&Heading>) {
        if IS_LARGE_CORE {
            if let Some(mut nearby) = self.around(Self::square(link)) {
                return nearby.reach_from_centre(list, link, heading);
            }
        }
        // The knight's moves lie in four columns, with two in each.
        self.reach_column(list, link, (-2, 1), heading);
        self.reach_column(list, link, (-1, 2), heading);
        self.reach_column(list, link, (1, 2), heading);
        self.reach_column(list, link, (2, 1), heading);
    }

    /// Reaches the neighbours of (2, 2), in cells from [`around`](Self::around). The compiler
    /// unrolls the loop, and proves that no move needs a bounds check. On x86-64, searches and
    /// routes take about a quarter longer if every square goes through `reach_column`.
    #[inline(always)]
    #[expect(clippy::cast_sign_loss, reason = "no move goes more than two squares back")]
    const fn reach_from_centre(&mut self, list: &mut u32, link: u32, heading: Option<&Heading>) {
        let (mut offsets, width) = (moves::KNIGHT.as_slice(), self.size.width());
        while let &[(dx, dy), ref others @ ..] = offsets {
            let offset = ((2 + dy) as usize * width + (2 + dx) as usize) * N;
            let link = link.wrapping_add_signed((dy << Self::HALF) + dx);
            self.push_if(Heading::allows(heading, (dx, dy)), list, offset, link);
            offsets = others;
        }
    }

    /// Reaches the squares at (`dx`, −`dy`) and (`dx`, `dy`). Only x is checked here, because a
    /// square above or below the board has an offset outside the cells.
    #[inline(always)]
    const fn reach_column(
        &mut self,
        list: &mut u32,
        link: u32,
        (dx, dy): (i8, u8),
        heading: Option<&Heading>,
    ) {
        let ((x, y), width) = (Self::square(link), self.size.width());
        let x = x.wrapping_add_signed(dx as isize);
        if x >= width {
            return;
        }
        let (offset, rows) = ((product(y, width) + x) * N, dy as usize * width * N);
        let (link, link_rows) = (link.wrapping_add_signed(dx as i32), (dy as u32) << Self::HALF);
        let above = Heading::allows(heading, (dx as i32, -(dy as i32)));
        let below = Heading::allows(heading, (dx as i32, dy as i32));
        self.push_if(above, list, offset.wrapping_sub(rows), link.wrapping_sub(link_rows));
        self.push_if(below, list, offset + rows, link.wrapping_add(link_rows));
    }
}
