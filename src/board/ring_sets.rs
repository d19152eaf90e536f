//! Keeps every ring of a knight's search in two sets, so that a route can be walked through them.
//! A *ring* is all the squares at one distance from the route's end.

/// Which set holds the ring at this distance.
///
/// A knight changes colour with each move, so its neighbours are one move nearer the end or one
/// farther. Those two distances differ in bit 1, so they are never in the same set.
#[inline]
pub(super) const fn ring_set(moves: u32) -> usize {
    (moves >> 1 & 1) as usize
}
