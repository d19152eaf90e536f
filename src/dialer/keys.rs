//! The keys of a pad, and the moves between them.

/// The keys that are not blocked. Bit i of a set stands for key i.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct Keys {
    /// Each key, with the set of keys one move away.
    pub(crate) moves: &'static [(char, u32)],
    /// The set of keys that a number may start with.
    pub(crate) starts: u32,
}

impl Keys {
    /// Finds the key with this code point. Returns its index, its moves, and whether it is in
    /// `set`.
    #[inline]
    pub(super) const fn find(&self, code: u32, set: u32) -> Option<(usize, u32, bool)> {
        let mut index = 0;
        while index < self.moves.len() {
            let (key, moves) = self.moves[index];
            if key as u32 == code {
                return Some((index, moves, set >> index & 1 == 1));
            }
            index += 1;
        }
        None
    }

    pub(super) const fn is_dialable(&self, number: &str) -> bool {
        let (mut bytes, mut allowed) = (number.as_bytes(), self.starts);
        while let Some((code, rest)) = split_first_char(bytes) {
            let Some((_, moves, true)) = self.find(code, allowed) else { return false };
            (bytes, allowed) = (rest, moves);
        }
        !number.is_empty()
    }
}

/// Splits the first code point off UTF-8 text, since `str::chars` is not `const`.
const fn split_first_char(bytes: &[u8]) -> Option<(u32, &[u8])> {
    let &[first, ref rest @ ..] = bytes else { return None };
    let (mut code, mut rest) = (first as u32, rest);
    // Each continuation byte adds six bits, and leaves one bit fewer in the first byte.
    let mut mask = 0x7f;
    while let &[later @ 0x80..0xc0, ref others @ ..] = rest {
        (code, rest) = (code << 6 | (later & 0x3f) as u32, others);
        mask = if mask == 0x7f { 0x7ff } else { mask << 5 | mask };
    }
    Some((code & mask, rest))
}
