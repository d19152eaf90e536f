//! The edges of every table and every type, and a spread of values between them.

/// Well-mixed numbers, the same on every run.
fn scattered() -> impl Iterator<Item = u64> + Clone {
    (1..).map(|n: u64| {
        let mixed = n.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9).rotate_left(32)
    })
}

fn pairs<T: Copy>(values: impl Iterator<Item = T> + Clone) -> impl Iterator<Item = (T, T)> + Clone {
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

pub fn point_pairs() -> impl Iterator<Item = ((i32, i32), (i32, i32))> {
    let corners = pairs(pairs([i32::MIN, -1, 0, i32::MAX].into_iter()));
    corners.chain(points().zip(points().skip(7)))
}

pub fn lengths() -> impl Iterator<Item = u64> {
    let edges =
        [0, 1, 2, 3, 64, 65, 105, 106, 3131, 5000, 5001, (1 << 32) + 7, u64::MAX - 1, u64::MAX];
    edges.into_iter().chain(scattered().zip(0..64).map(|(bits, shift)| bits >> shift))
}

pub fn digits_and_lengths() -> impl Iterator<Item = (u8, u64)> {
    lengths().flat_map(|len| (0..=10).chain([u8::MAX]).map(move |digit| (digit, len)))
}

/// Indices on and just off a board of this many squares.
pub fn index_pairs(squares: usize) -> impl Iterator<Item = (usize, usize)> {
    let spread = (0..squares).step_by(squares / 16 + 1);
    pairs(spread.chain([squares - 1, squares, usize::MAX]))
}

pub fn square_pairs() -> impl Iterator<Item = ((usize, usize), (usize, usize))> {
    pairs(pairs([0, 1, 4, 7, 8, usize::MAX].into_iter()))
}

/// Two indices, with a quarter of the board blocked, none of it, or all of it.
pub fn positions() -> impl Iterator<Item = (usize, usize, u64)> {
    let quarters = scattered().zip(scattered().skip(1000)).map(|(a, b)| a & b);
    let sets = index_pairs(64).zip(quarters);
    sets.flat_map(|((from, to), quarter)| [quarter, 0, u64::MAX].map(|blocked| (from, to, blocked)))
}
