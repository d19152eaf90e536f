//! How large a board may be.

/// Tables and grids hold a side in a `u16`.
pub(crate) const MAX_SIDE: usize = u16::MAX as usize;

/// What a board is read for, which decides how many squares it may have.
#[derive(Clone, Copy)]
pub(crate) enum Limit {
    /// A table of every pair of squares, which then takes 2 MB at most.
    Board,
    Field,
    /// No table at all.
    Read,
}

impl Limit {
    pub(crate) const fn squares(self) -> usize {
        match self {
            Self::Board => 1 << 10,
            Self::Field => 1 << 20,
            Self::Read => 1 << 24,
        }
    }

    /// Returns the number of squares, if it is allowed.
    pub(crate) fn check(self, size @ (width, height): (usize, usize)) -> Result<usize, BadSize> {
        match width.saturating_mul(height) {
            0 => Err(BadSize::Empty),
            squares if squares > self.squares() => Err(BadSize::TooManySquares(self, Some(size))),
            _ if width.max(height) > MAX_SIDE => Err(BadSize::SideTooLong(Some(size))),
            squares => Ok(squares),
        }
    }

    /// The fault of a map that has too many rows or columns to be worth reading to its end.
    pub(crate) fn side_too_long(self) -> BadSize {
        match self {
            Self::Board => BadSize::TooManySquares(self, None),
            _ => BadSize::SideTooLong(None),
        }
    }
}

/// Why a board's size is refused. The size is `None` if reading stopped before it was known.
#[derive(Clone, Copy)]
pub(crate) enum BadSize {
    Empty,
    TooManySquares(Limit, Option<(usize, usize)>),
    SideTooLong(Option<(usize, usize)>),
}
