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

/// Move counts of one byte each, or two if `wide`.
#[derive(Clone, Copy)]
pub(crate) struct Cells {
    pub(crate) bytes: &'static [u8],
    pub(crate) wide: bool,
}

impl Cells {
    #[inline]
    pub(crate) const fn get(self, index: usize) -> Option<u32> {
        if self.wide {
            match read(self.bytes, index) {
                Some(cell) => Some(u16::from_le_bytes(cell) as u32),
                None => None,
            }
        } else if index < self.bytes.len() {
            Some(self.bytes[index] as u32)
        } else {
            None
        }
    }
}
