//! The edges of every table and every type, and a spread of values between them.

use image::{Scratch, Text};

type Square = (usize, usize);

/// Well-mixed numbers, the same on every run.
fn scattered() -> impl Iterator<Item = u64> + Clone {
    (1..).map(|n: u64| {
        let mixed = n.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9).rotate_left(32)
    })
}

pub fn pairs<T: Copy>(
    values: impl Iterator<Item = T> + Clone,
) -> impl Iterator<Item = (T, T)> + Clone {
    values.clone().flat_map(move |a| values.clone().map(move |b| (a, b)))
}

#[expect(clippy::cast_possible_truncation, reason = "any bits will do")]
pub fn points() -> impl Iterator<Item = (i32, i32)> {
    let edges = [0, 1, -2, 3, 5, 15, -15, 16, 299, 300, -300, -301, 65_536, i32::MAX, i32::MIN];
    let spread = scattered().zip(0..300).map(|(bits, n)| {
        let shift = n % 30;
        (bits as i32 >> shift, (bits >> 32) as i32 >> shift)
    });
    pairs(edges.into_iter()).chain(spread)
}

pub fn narrow_points() -> impl Iterator<Item = (i16, i16)> {
    pairs([0, 1, -2, 3, 5, 299, -300, 16_384, -21_845, i16::MAX, i16::MIN].into_iter())
}

pub fn points_within(radius: i32) -> impl Iterator<Item = (i32, i32)> {
    pairs(-radius..=radius)
}

/// All of a large set of inputs, or a sample of it on AVR, whose simulator is slow.
pub fn thinned<T>(inputs: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
    inputs.step_by(if cfg!(target_arch = "avr") { 23 } else { 1 })
}

pub fn point_pairs() -> impl Iterator<Item = ((i32, i32), (i32, i32))> {
    let corners = pairs(pairs([i32::MIN, -1, 0, i32::MAX].into_iter()));
    corners.chain(points().zip(points().skip(7)))
}

/// They include the lengths for which every bit of the number of steps is set.
pub fn lengths() -> impl Iterator<Item = u64> {
    let short = [0_u16, 1, 2, 3, 64, 65, 105, 106, 3131, 5000, 5001].into_iter().map(u64::from);
    let long = [(1 << 32) + 7, (1 << 63) + 1, u64::MAX - 1, u64::MAX];
    short.chain(long).chain(thinned(scattered().zip(0..64).map(|(bits, shift)| bits >> shift)))
}

/// A digit changes only the seeds, and the time that it takes to find its key. 0 is found last.
pub fn digits_and_lengths() -> impl Iterator<Item = (u8, u64)> {
    let digits = (0..=10).chain([u8::MAX]);
    let edges = digits.clone().flat_map(|digit| [0, 1, 2, 65].map(|len| (digit, len)));
    edges.chain(digits.cycle().zip(lengths())).chain([(0, u64::MAX)])
}

/// The keys of the 4x4 pad and of the one with far keys, and some characters that are on neither.
pub fn keys() -> impl Iterator<Item = char> + Clone {
    "123A456B789C*0#Da♞🙂\0\"+E\u{10031}".chars()
}

/// The last key to be found also gets far lengths.
pub fn keys_and_lengths() -> impl Iterator<Item = (char, u64)> {
    let near = keys().flat_map(|key| (0..=11).map(move |len| (key, len)));
    near.chain([(1 << 16) + 7, (1 << 32) + 7, u64::MAX].map(|len| ('D', len)))
}

pub fn lengths_and_moduli() -> impl Iterator<Item = (u64, u32)> {
    let moduli = [0, 1, 2, 10, 1_000_000_007, 1 << 31, u32::MAX - 4, u32::MAX];
    moduli.into_iter().flat_map(|modulus| lengths().map(move |len| (len, modulus)))
}

/// Every length up to 5,000 with one of the largest moduli, and the longest of them with many.
#[expect(clippy::cast_possible_truncation, reason = "any bits will do")]
pub fn short_lengths_and_moduli() -> impl Iterator<Item = (u64, u32)> {
    let large = scattered().map(|bits| bits as u32 | 0xf000_0000);
    (0..=5000).chain((4096..=5000).cycle().take(10_000)).zip(large)
}

/// Indices on and just off a board of this many squares.
pub fn index_pairs(squares: usize) -> impl Iterator<Item = (usize, usize)> {
    let spread = (0..squares).step_by(squares / 16 + 1);
    pairs(spread.chain([squares - 1, squares, usize::MAX]))
}

pub fn square_pairs() -> impl Iterator<Item = (Square, Square)> {
    pairs(pairs([0, 1, 4, 7, 8, usize::MAX].into_iter()))
}

/// Two indices, with a quarter of the board blocked, none of it, or all of it.
pub fn positions() -> impl Iterator<Item = (usize, usize, u64)> {
    let quarters = scattered().zip(scattered().skip(1000)).map(|(a, b)| a & b);
    let sets = index_pairs(64).zip(quarters);
    sets.flat_map(|((from, to), quarter)| [quarter, 0, u64::MAX].map(|blocked| (from, to, blocked)))
}

pub fn bitboards() -> impl Iterator<Item = (u64, u64)> {
    scattered().zip(scattered().skip(1000)).take(8)
}

pub fn sets() -> impl Iterator<Item = (u64, u64)> {
    let bit = |index: usize| if index < 64 { 1 << index } else { 0 };
    positions().step_by(5).map(move |(a, b, blocked)| (bit(a) | bit(b), blocked))
}

pub fn leaps_and_points() -> impl Iterator<Item = ((u16, u16), (i32, i32))> {
    let leaps = [
        (0, 0),
        (0, 1),
        (5, 5),
        (3, 1),
        (7, 6),
        (6, 10),
        (1, 65_534),
        (46_368, 28_657),
        (65_534, 65_535),
    ];
    leaps.into_iter().flat_map(|leap| points().step_by(7).map(move |point| (leap, point)))
}

pub fn numbers() -> impl Iterator<Item = Text> {
    let short = ["", "5", "55", "06", "672", "673", "6 7", "6é", "６", "1🐴"];
    // 0 is the last key to be found, and a character that is no key is compared with them all.
    short.into_iter().chain(["0618349272", "0606060606", "060606060🐴"]).map(Text)
}

pub fn field_squares() -> impl Iterator<Item = Square> {
    pairs([0, 1, 2, 13, 20, 21, 22, 39, 40, usize::MAX].into_iter())
}

pub fn field_walks() -> impl Iterator<Item = (Square, usize)> {
    field_squares().flat_map(|from| [1, 5, usize::MAX].map(|steps| (from, steps)))
}

/// Narrow boards, where the edges matter, and the longest side that every core can count.
pub fn boards_and_squares() -> impl Iterator<Item = (Square, Square, Square)> {
    let sizes = [(1, 4), (9, 2), (3, 3), (3, 4), (4, 9), (65_535, 65_535)].into_iter();
    sizes.flat_map(|(width, height)| {
        let squares = [(0, 0), (1, 1), (1, 2), (3, 0), (width - 1, height - 1), (width, 0)];
        pairs(squares.into_iter()).map(move |(from, to)| ((width, height), from, to))
    })
}

/// Every pair of squares on every board of up to 5x5, which has each case that the edges cause.
pub fn small_boards() -> impl Iterator<Item = (Square, Square, Square)> {
    // Nested iterators would not fit the flash of an ATmega328P.
    (0..5_usize.pow(6)).map(|number| {
        let [width, height, x0, y0, x1, y1] =
            [1, 5, 25, 125, 625, 3125].map(|place| number / place % 5);
        ((width + 1, height + 1), (x0, y0), (x1, y1))
    })
}

/// Grids with both sizes of cell, and some that are refused.
pub fn grids() -> impl Iterator<Item = (Square, Square, Scratch)> {
    static mut BUFFER: [u8; 3200] = [0; 3200];
    // SAFETY: each caller is done with its inputs before the next asks for them.
    let scratch = Scratch::new(unsafe { (&raw mut BUFFER).as_mut().unwrap_unchecked() });
    let sizes = [
        (1, 1),
        (3, 3),
        (40, 40),
        (255, 3),
        (3, 256),
        (41, 40),
        (0, 5),
        (256, 256),
        (usize::MAX, 2),
    ];
    sizes.into_iter().flat_map(move |(width, height): Square| {
        let goals = [(0, 0), (2, 1), (width.wrapping_sub(1), height - 1), (usize::MAX, 0)];
        goals.map(|goal| ((width, height), goal, scratch))
    })
}
