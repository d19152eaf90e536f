//! The cells of a grid, and the linked lists that run through them.
//!
//! | A cell holds | Meaning |
//! |---|---|
//! | all ones | The square is blocked. No search changes such a cell. |
//! | any other value above the ceiling | The search has not reached the square. |
//! | a value up to the ceiling | The search has reached it. The value is a link, or else a distance. |
//!
//! A link is a square's y in the high half of the cell, and its x in the low half. Nothing in a
//! cell tells a link from a distance, because a search reads a cell as a link only while the square
//! is on one of its lists.

use crate::board::size::Size;
use crate::cells::all_ones;
use crate::tuning::product;

/// A grid's cells, each of `N` bytes, during a search.
pub(super) struct Lists<'a, const N: usize> {
    bytes: &'a mut [u8],
    pub(super) size: Size,
    pub(super) ceiling: u32,
    /// Whether a push stores to the cell even if nothing changes. That avoids a branch, which a
    /// large core cannot predict in a maze.
    is_branchless: bool,
}

impl<'a, const N: usize> Lists<'a, N> {
    pub(super) const BLOCKED: u32 = all_ones(N);
    const CLEARED: u32 = Self::BLOCKED - 1;
    pub(super) const HIGHEST_CEILING: u32 = Self::CLEARED - 1;

    /// The bits in half a cell.
    pub(super) const HALF: usize = 4 * N;

    /// The link that ends a list. No square has its x.
    pub(super) const END: u32 = all_ones(N / 2);

    #[inline(always)]
    pub(super) const fn new(buffer: &'a mut [u8], size: Size) -> Self {
        let bytes = match buffer.split_at_mut_checked(size.squares() * N) {
            Some((bytes, _)) => bytes,
            None => &mut [],
        };
        Self { bytes, size, ceiling: Self::HIGHEST_CEILING, is_branchless: false }
    }

    /// Returns a copy whose fields the compiler can keep in registers, or fold into the code.
    #[inline(always)]
    pub(super) const fn with(&mut self, ceiling: u32, is_branchless: bool) -> Lists<'_, N> {
        Lists { bytes: self.bytes, size: self.size, ceiling, is_branchless }
    }

    /// Returns the cells from two rows and two columns before `square` to as many after it, if
    /// they are all on the board. In the result, the square is at (2, 2).
    #[inline(always)]
    pub(super) const fn around(&mut self, (x, y): (usize, usize)) -> Option<Lists<'_, N>> {
        let width = self.size.width();
        if x.wrapping_sub(2) >= width.saturating_sub(4) {
            return None;
        }
        let start = ((product(y, width) + x) * N).wrapping_sub((2 * width + 2) * N);
        let Some((_, bytes)) = self.bytes.split_at_mut_checked(start) else { return None };
        let Some((bytes, _)) = bytes.split_at_mut_checked((4 * width + 5) * N) else { return None };
        Some(Lists {
            bytes,
            size: self.size,
            ceiling: self.ceiling,
            is_branchless: self.is_branchless,
        })
    }

    /// Marks every free square as not reached, under any ceiling. Returns how many are blocked.
    pub(super) const fn clear(&mut self) -> u32 {
        let (mut bytes, mut walls) = (&mut *self.bytes, 0);
        let cleared = const { *Self::CLEARED.to_le_bytes().first_chunk::<N>().unwrap() };
        while let Some((cell, rest)) = bytes.split_first_chunk_mut::<N>() {
            let is_blocked = matches!(Self::read(cell), Some(cell) if cell == Self::BLOCKED);
            // Storing the whole cell at once lets the compiler vectorize this loop.
            *cell = if is_blocked { [u8::MAX; N] } else { cleared };
            (bytes, walls) = (rest, walls + is_blocked as u32);
        }
        walls
    }

    /// Returns whether the square has changed.
    pub(super) const fn set_blocked(&mut self, square: (usize, usize), blocked: bool) -> bool {
        match self.size.index(square) {
            Some(index) if self.is_free(square) == blocked => {
                Self::write(self.up_to(index * N), Self::CLEARED + blocked as u32);
                true
            }
            _ => false,
        }
    }

    /// Whether a square is on the board and not blocked.
    #[inline(always)]
    pub(super) const fn is_free(&mut self, square: (usize, usize)) -> bool {
        let Some(index) = self.size.index(square) else { return false };
        matches!(Self::read(self.up_to(index * N)), Some(cell) if cell != Self::BLOCKED)
    }

    /// Puts a square at the head of `list`, if it is free and has not been reached.
    #[inline(always)]
    pub(super) const fn push(&mut self, list: &mut u32, square: (usize, usize)) {
        if let Some(index) = self.size.index(square) {
            self.push_if(true, list, index * N, Self::link(square));
        }
    }

    /// The same if `wanted` is true, for the square that has this `link` and whose cell starts at
    /// `offset`. An offset outside the cells is ignored.
    #[inline(always)]
    pub(super) const fn push_if(&mut self, wanted: bool, list: &mut u32, offset: usize, link: u32) {
        let Self { ceiling, is_branchless, .. } = *self;
        let cell = self.up_to(offset);
        let Some(old) = Self::read(cell) else { return };
        let is_new = wanted & (old.wrapping_sub(ceiling + 1) < Self::CLEARED - ceiling);
        if is_branchless {
            let (new, head) = if is_new { (*list, link) } else { (old, *list) };
            Self::write(cell, new);
            *list = head;
        } else if is_new {
            Self::write(cell, *list);
            *list = link;
        }
    }

    /// Stores `value` in the cell of the square at the head of a list, and returns the rest of that
    /// list.
    #[inline(always)]
    pub(super) const fn replace(&mut self, head: u32, value: u32) -> u32 {
        let (x, y) = Self::square(head);
        let cell = self.up_to((product(y, self.size.width()) + x) * N);
        let rest = if let Some(link) = Self::read(cell) { link } else { Self::END };
        Self::write(cell, value);
        rest
    }

    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "a square on the board fits a link")]
    pub(super) const fn link((x, y): (usize, usize)) -> u32 {
        ((y as u32) << Self::HALF) + x as u32
    }

    #[inline(always)]
    pub(super) const fn square(link: u32) -> (usize, usize) {
        ((link & Self::END) as usize, (link >> Self::HALF) as usize)
    }

    /// Returns the bytes that end with the cell at `offset`, or none if there is no such cell.
    #[inline(always)]
    const fn up_to(&mut self, offset: usize) -> &mut [u8] {
        match self.bytes.split_at_mut_checked(offset.wrapping_add(N)) {
            Some((bytes, _)) => bytes,
            None => &mut [],
        }
    }

    /// Reads the last cell of `bytes`. This and [`write`](Self::write) use patterns, because each
    /// call of a slice method would count against the compiler's limit on const evaluation.
    #[inline(always)]
    const fn read(bytes: &[u8]) -> Option<u32> {
        match *bytes {
            [.., a, b] if N == 2 => Some(u16::from_le_bytes([a, b]) as u32),
            [.., a, b, c, d] => Some(u32::from_le_bytes([a, b, c, d])),
            _ => None,
        }
    }

    #[inline(always)]
    const fn write(bytes: &mut [u8], value: u32) {
        match bytes {
            [.., a, b] if N == 2 => [*a, *b, _, _] = value.to_le_bytes(),
            [.., a, b, c, d] => [*a, *b, *c, *d] = value.to_le_bytes(),
            _ => {}
        }
    }
}
