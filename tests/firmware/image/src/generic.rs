//! Calls whose arguments depend on the caller's types: closures with large captures, and buffers
//! that are passed by value. Each is made twice, because LLVM inlines a function that has one
//! caller.

#![expect(clippy::inline_always, reason = "a helper here must not take the large arguments itself")]

use core::cell::Cell;
use core::hint::black_box;

use knight_tables::board::{self, Grid, Piece};
use knight_tables::{dialer, distance};

use crate::{Square, several};

type Bitboards = (u64, u64);

/// For each kind of closure, the walls that it gives to an 8x4 grid and to a 4x8 one.
#[inline(never)]
pub fn loads((a, b): Bitboards) -> [[u32; 2]; 4] {
    let both = u128::from(a) << 64 | u128::from(b);
    let halves = black_box([a, b]);
    [
        load_twice(move |(x, y)| (a | b) >> (8 * y + x) & 1 == 1),
        load_twice(|(x, y)| (a | b) >> (8 * y + x) & 1 == 1),
        load_twice(move |(x, y)| (both >> 64 | both) >> (8 * y + x) & 1 == 1),
        load_twice(
            #[inline(never)]
            |(x, y)| (halves[0] | halves[1]) >> (8 * y + x) & 1 == 1,
        ),
    ]
}

#[inline(always)]
fn load_twice(is_blocked: impl Fn(Square) -> bool + Copy) -> [u32; 2] {
    let [mut wide, mut tall] = [Grid::<[u8; 64]>::EMPTY; 2];
    let (long, short) = black_box((8, 4));
    let loaded = if cfg!(feature = "stack-arguments") {
        load_by_value(&mut wide, (long, short), is_blocked)
            && load_by_value(&mut tall, (short, long), is_blocked)
    } else {
        wide.load(long, short, is_blocked) && tall.load(short, long, is_blocked)
    };
    if loaded { [walls(&wide), walls(&tall)] } else { [0; 2] }
}

/// The control. It takes its closure as `Grid::load` does on other targets.
#[inline(never)]
fn load_by_value(
    grid: &mut Grid<[u8; 64]>,
    (width, height): Square,
    is_blocked: impl Fn(Square) -> bool,
) -> bool {
    grid.load(width, height, is_blocked)
}

/// A bit for each square, in reading order from the lowest bit.
#[inline(never)]
fn walls(grid: &Grid<[u8; 64]>) -> u32 {
    let mut walls = 0;
    for y in (0..grid.height()).rev() {
        for x in (0..grid.width()).rev() {
            walls = walls << 1 | u32::from(grid.is_blocked((x, y)));
        }
    }
    walls
}

/// A buffer that is passed as two numbers, where an array is passed by address.
#[repr(C)]
struct TwoWords(u64, u64);

impl AsRef<[u8]> for TwoWords {
    fn as_ref(&self) -> &[u8] {
        // SAFETY: it is 16 bytes with no padding, and any bytes are a valid value.
        unsafe { &*(&raw const *self).cast::<[u8; 16]>() }
    }
}

impl AsMut<[u8]> for TwoWords {
    fn as_mut(&mut self) -> &mut [u8] {
        // SAFETY: as in `as_ref`.
        unsafe { &mut *(&raw mut *self).cast::<[u8; 16]>() }
    }
}

/// For each kind of buffer, a king's moves from corner to corner of a 4x2 grid and of a 1x8 one.
#[inline(never)]
pub fn buffers((a, b): Bitboards) -> [[Option<u32>; 2]; 3] {
    [
        [cross((4, 2), TwoWords(a, b)), cross((1, 8), TwoWords(b, a))],
        [cross((4, 2), [a.to_le_bytes()[0]; 16]), cross((1, 8), [b.to_le_bytes()[0]; 16])],
        [cross((4, 2), [a.to_le_bytes()[0]; 200]), cross((1, 8), [b.to_le_bytes()[0]; 200])],
    ]
}

#[inline(always)]
fn cross(size: Square, buffer: impl AsRef<[u8]> + AsMut<[u8]>) -> Option<u32> {
    let (width, height) = black_box(size);
    let mut grid = Grid::new(width, height, buffer)?;
    let corner = (grid.width().wrapping_sub(1), grid.height().wrapping_sub(1));
    grid.set_blocked((1, 0), !grid.is_blocked((1, 0)));
    let by_route = grid.route(Piece::KING, (0, 0), corner)?.remaining();
    let by_search = grid.search(Piece::KING, &[corner]).min_moves((0, 0))?;
    (by_route == by_search).then_some(grid.field()?.min_moves((0, 0))?)
}

/// What [`consume`] gives for each of the library's iterators.
#[inline(never)]
pub fn folds(bitboards: Bitboards) -> Option<[[u32; 3]; 7]> {
    let (from, to) = black_box(((0, 0), (4, 4)));
    Some([
        consume(&distance::leaps(black_box(9), 0), bitboards),
        consume(&board::rings(black_box(1), 0), bitboards),
        consume(&board::route_avoiding(black_box(0), 63, 0)?, bitboards),
        consume(&board::route_through(from, to, &[u32::MAX; 5], 5)?, bitboards),
        consume(&several::KNIGHT_BOARD.route(from, to)?, bitboards),
        consume(&several::KNIGHT_FIELD.route(from)?, bitboards),
        consume(&dialer::TABLE.next_keys(black_box('4')), bitboards),
    ])
}

/// Adds `a ^ b` for each item of two passes, in three ways: by `fold` with a `u64` and with a
/// `u128`, and by `for_each`. It gives the low 32 bits of each total.
#[inline(always)]
#[expect(clippy::cast_possible_truncation, reason = "only the low bits are wanted")]
fn consume(items: &(impl Iterator + Clone), (a, b): Bitboards) -> [u32; 3] {
    let narrow = move |total: u64, _| total.wrapping_add(a ^ b);
    let wide = |total: u128, _| total.wrapping_add((a ^ b).into());
    let total = Cell::new(0_u64);
    let add = |_| total.set(total.get().wrapping_add(a ^ b));
    items.clone().for_each(add);
    items.clone().for_each(add);
    [
        items.clone().fold(items.clone().fold(black_box(0), narrow), narrow) as u32,
        items.clone().fold(items.clone().fold(black_box(0), wide), wide) as u32,
        total.get() as u32,
    ]
}

/// The number of squares that a knight can reach from a1, and from h8, by `sum`.
#[inline(never)]
pub fn sums((a, b): Bitboards) -> [u32; 2] {
    let first: u64 = board::rings(1, a & b).sum();
    let last: u64 = board::rings(1 << 63, a & b).sum();
    [first.count_ones(), last.count_ones()]
}

/// LLVM may pass a short array as its items. This is only compiled, for the check of arguments.
pub fn short_boards<const H: usize>() -> impl Sized {
    let (from, to, free, width) = black_box(((0, 0), (0, 0), [0; H], 0));
    (
        board::min_moves_through(from, to, &free, width),
        board::next_move_through(from, to, &free, width),
        board::route_through(from, to, &free, width),
    )
}
