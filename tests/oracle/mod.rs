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
