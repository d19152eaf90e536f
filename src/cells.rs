//! Reads little-endian cells from a table's bytes, with no path that can panic.

/// Cell `index`, where each cell is `N` bytes.
#[inline]
pub(crate) const fn read<const N: usize>(bytes: &[u8], index: usize) -> Option<[u8; N]> {
    if index >= bytes.len() / N {
        return None;
    }
    match bytes.split_at_checked(index * N) {
        Some((_, rest)) => rest.first_chunk().copied(),
        None => None,
    }
}

/// Move counts of `size` bytes each: 1, 2 or 4.
#[derive(Clone, Copy)]
pub(crate) struct Cells<'a> {
    pub(crate) bytes: &'a [u8],
    pub(crate) size: usize,
}

impl Cells<'_> {
    #[inline]
    pub(crate) const fn get(self, index: usize) -> Option<u32> {
        match self.size {
            1 if index < self.bytes.len() => Some(self.bytes[index] as u32),
            1 => None,
            2 => match read(self.bytes, index) {
                Some(cell) => Some(u16::from_le_bytes(cell) as u32),
                None => None,
            },
            _ => match read(self.bytes, index) {
                Some(cell) => Some(u32::from_le_bytes(cell)),
                None => None,
            },
        }
    }
}

/// The largest value in a cell of `size` bytes.
#[inline]
pub(crate) const fn all_ones(size: usize) -> u32 {
    u32::MAX >> (32 - 8 * size)
}
