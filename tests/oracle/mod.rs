//! Slow, plain answers that share no code or method with the library.

#![allow(dead_code, reason = "each test crate uses its own part")]

pub(crate) mod board;
pub(crate) mod dialer;
pub(crate) mod distance;

pub(crate) const KNIGHT: &[(u32, u32)] = &[(1, 2)];
pub(crate) const KING: &[(u32, u32)] = &[(0, 1), (1, 1)];

/// Whether one of `leaps`, turned or mirrored, joins two squares.
fn is_leap(leaps: &[(u32, u32)], from: (usize, usize), to: (usize, usize)) -> bool {
    let gap = (from.0.abs_diff(to.0), from.1.abs_diff(to.1));
    leaps
        .iter()
        .map(|&(a, b)| (a as usize, b as usize))
        .any(|(a, b)| gap == (a, b) || gap == (b, a))
}

/// How many of its cases a slow test tries. CI asks for fewer when it repeats the tests.
pub(crate) fn cases(all: usize) -> usize {
    if std::env::var_os("FEWER_CASES").is_some() { all.div_ceil(10) } else { all }
}

/// That many of `all`, evenly spread.
pub(crate) fn some_of<T>(all: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
    all.step_by(10 / cases(10))
}
