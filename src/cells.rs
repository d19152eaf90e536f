//! Reads little-endian cells from a table's bytes, with no path that can panic.

/// Returns cell `index`, where each cell is `N` bytes.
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

/// Returns cell `index` of four bytes, which the caller has checked to be in the table.
///
/// It is written for a debug build, where each method of a slice is a call, and each `+` and `*` is
/// checked. Those would take most of a lookup's time.
#[inline(always)]
#[expect(clippy::inline_always, reason = "the caller's check must make this one needless")]
pub(crate) const fn read_u32(bytes: &[u8], index: usize) -> u32 {
    let at = index << 2;
    if at | 3 < bytes.len() {
        u32::from_le_bytes([bytes[at], bytes[at | 1], bytes[at | 2], bytes[at | 3]])
    } else {
        0
    }
}

/// An array of move counts, each of which takes `cell_bytes` bytes: 1, 2 or 4.
#[derive(Clone, Copy)]
pub(crate) struct Cells<'a> {
    pub(crate) bytes: &'a [u8],
    pub(crate) cell_bytes: usize,
}

impl Cells<'_> {
    #[inline]
    pub(crate) const fn get(self, index: usize) -> Option<u32> {
        match self.cell_bytes {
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

/// The largest value that fits in a cell of this many bytes.
#[inline]
pub(crate) const fn all_ones(cell_bytes: usize) -> u32 {
    u32::MAX >> (32 - 8 * cell_bytes)
}
