//! Each query of the library, as a function that takes one value and gives a number or `None`.

#![no_std]
#![allow(clippy::must_use_candidate, reason = "only the two programs call these")]

mod const_room;
pub mod generic;
mod inputs;
pub mod several;
mod sixteen_bit;

use core::hint::black_box;

use knight_tables::board::{self, CHESS, Grid, Piece};
use knight_tables::distance::{self, Leaper};
use knight_tables::{BoardTable, DialerTable, DistanceTable, FieldTable, dialer};
use knight_tables::{board_table, dialer_table, distance_table, field_table};

pub use crate::inputs::{Rows, Scratch, StaticGrid, Text};

const NEAR: DistanceTable = distance_table! { radius: 15 };
const SHORT: DialerTable = dialer_table! { max_len: 64 };
const KING: DialerTable = dialer_table! { max_len: 16, piece: king };

/// A king on a 4x4 pad, with and without the counts from each key.
const BY_KEY: DialerTable = dialer_table! {
    max_len: 10, keypad: ["123A", "456B", "789C", "*0#D"], blocked: "", piece: king, by_key: true,
};
const NOT_BY_KEY: DialerTable = dialer_table! {
    max_len: 10, keypad: ["123A", "456B", "789C", "*0#D"], blocked: "", piece: king,
};

/// Its keys are too far apart to index, and only some are start keys.
const FAR_KEYS: DialerTable =
    dialer_table! { max_len: 10, keypad: ["a♞🙂"], piece: king, start: "♞🙂", by_key: true };

/// The largest order and the largest modulus: the most work and stack that a query can need.
const LOPSIDED: DialerTable = dialer_table! {
    max_len: 1,
    keypad: ["abcd e", "f  ghi", "jklm n", "opqrst", "uvwxyz", "ABCDEF"],
    piece: king,
    modulus: 4_294_967_295,
};

const MAZE: BoardTable = board_table! { map: ["..#..", ".....", "#...#"] };

/// Its cells take two bytes, so byte order matters.
#[cfg(not(target_pointer_width = "16"))]
const CORRIDOR: BoardTable = board_table! { width: 256, height: 1, piece: (0, 1) };

const LEVEL: FieldTable<'static> =
    field_table! { width: 40, height: 40, blocked: [(1, 2), (2, 1), (21, 22)], goal: (20, 20) };

const ZEBRA: Leaper = Leaper::new(2, 3);

// In an array, a level with two markers costs this much besides its 64 cells.
#[cfg(target_pointer_width = "32")]
const _: () = {
    let level = field_table! {
        map: ["K.......", "........", "........", "........", "........", "........", "........", ".......G"],
        floor: "K",
        goal: 'G',
    };
    assert!(size_of_val(&level) + level.size_bytes() - 64 == 56);
};

// A grid that the address space cannot hold has no size.
#[cfg(target_pointer_width = "32")]
const _: () =
    assert!(board::grid_bytes(32_768, 32_767) > 0 && board::grid_bytes(32_769, 32_768) == 0);
#[cfg(target_pointer_width = "16")]
const _: () = assert!(board::grid_bytes(255, 128) == 65_280 && board::grid_bytes(255, 129) == 0);

// The manual gives this size beside the Uno's figures.
#[cfg(target_arch = "avr")]
const _: () = assert!(size_of::<Grid<[u8; 512]>>() == 535);

/// The manual's recipe for data in a section of the user's choice.
#[cfg_attr(target_os = "none", unsafe(link_section = ".rodata.placed"))]
static PLACED: [u32; 65] = {
    let (mut counts, mut len) = ([0; 65], 0);
    while len < counts.len() {
        counts[len] = dialer::count(len as u64);
        len += 1;
    }
    counts
};

type Point = (i32, i32);
type Square = (usize, usize);

/// A board, and the two ends of a route.
pub type Trip = (Rows, (Square, Square));

/// The same, and a grid to load the board into.
pub type GridInput = (Trip, StaticGrid);

macro_rules! calls {
    ($(
        $(#[$cfg:meta])? $(($prepare:ident))?
        fn $name:ident($input:pat => $in:ty) -> $out:ty $body:block
    )*) => {
        $(
            $(#[$cfg])?
            #[inline(never)]
            pub fn $name($input: $in) -> $out $body
        )*

        /// Each call by name, on input that the compiler cannot see. A function that is named in
        /// brackets before a call prepares for it, and counts towards its flash.
        pub const CALLS: &[(&str, fn())] = &[$(
            $(#[$cfg])?
            (stringify!($name), || {
                $($prepare(black_box(Default::default()));)?
                black_box(&$name(black_box(Default::default())));
            }),
        )*];
    };
}

calls! {
    fn closed_form((x, y) => Point) -> u32 {
        #[cfg(feature = "deep-stack")]
        black_box(&mut [0_u8; 2000]);
        distance::closed_form(x, y) + u32::from(cfg!(feature = "wrong-answer") && x == i32::MIN)
    }
    fn closed_form_i16((x, y) => (i16, i16)) -> u16 { distance::closed_form_i16(x, y) }
    fn near_get((x, y) => Point) -> Option<u32> { NEAR.get(x, y) }
    fn near_min_moves((x, y) => Point) -> u32 { NEAR.min_moves(x, y) }
    fn distance_get((x, y) => Point) -> Option<u32> { distance::TABLE.get(x, y) }
    fn distance_min_moves((x, y) => Point) -> u32 { distance::min_moves(x, y) }
    fn between((from, to) => (Point, Point)) -> u32 { distance::between(from, to) }

    // Walks 16 leaps at most, then adds what remains. `None` if the route goes astray.
    fn leaps((x, y) => Point) -> Option<u32> {
        let (mut route, mut left, mut moves) = (distance::leaps(x, y), (x, y), 0);
        for (dx, dy) in route.by_ref().take(16) {
            left = (left.0 - dx, left.1 - dy);
            moves += u32::from(dx * dx + dy * dy == 5);
        }
        let remaining = route.remaining();
        (remaining == distance::closed_form(left.0, left.1)).then_some(moves + remaining)
    }

    fn const_leaper((x, y) => Point) -> Option<u64> { ZEBRA.min_moves(x, y) }
    fn any_leaper(((a, b), (x, y)) => ((u16, u16), Point)) -> Option<u64> {
        Leaper::new(a, b).min_moves(x, y)
    }

    fn short_get(len => u64) -> Option<u32> { SHORT.get(len) }
    fn short_count(len => u64) -> u32 { SHORT.count(len) }
    // The compiler cannot tell which table this is, as if a task had been given it.
    fn shared_count(len => u64) -> u32 { black_box(&SHORT).count(len) }
    fn short_count_from((digit, len) => (u8, u64)) -> Option<u32> {
        SHORT.count_from(b'0'.wrapping_add(digit).into(), len)
    }
    fn short_count_exact(len => u64) -> Option<u128> { SHORT.count_exact(len) }
    fn short_is_dialable(number => Text) -> u8 { SHORT.is_dialable(number.0).into() }
    fn king_count(len => u64) -> u32 { KING.count(len) }
    fn count_modulo((len, modulus) => (u64, u32)) -> Option<u32> { dialer::count_modulo(len, modulus) }
    fn placed(len => u64) -> Option<u32> { PLACED.get(usize::try_from(len).ok()?).copied() }
    fn dialer_get(len => u64) -> Option<u32> { dialer::TABLE.get(len) }
    fn dialer_count(len => u64) -> u32 { dialer::count(len) }
    fn lopsided_count(len => u64) -> u32 { LOPSIDED.count(len) }
    fn count_exact(len => u64) -> Option<u128> { dialer::count_exact(len) }
    fn count_from((digit, len) => (u8, u64)) -> Option<u32> { dialer::count_from(digit, len) }
    fn king_get_from((key, len) => (char, u64)) -> Option<u32> { BY_KEY.get_from(key, len) }
    fn king_count_from((key, len) => (char, u64)) -> Option<u32> { BY_KEY.count_from(key, len) }
    fn king_count_from_slowly((key, len) => (char, u64)) -> Option<u32> {
        NOT_BY_KEY.count_from(key, len)
    }
    fn far_get_from((key, len) => (char, u64)) -> Option<u32> { FAR_KEYS.get_from(key, len) }
    // Mixes the keys in their order.
    fn next_keys(key => char) -> u32 {
        let mut mix = 0_u32;
        for next in NOT_BY_KEY.next_keys(key) {
            mix = mix.rotate_left(3) ^ u32::from(next);
        }
        mix
    }

    fn chess_by_index((from, to) => (usize, usize)) -> Option<u32> {
        CHESS.min_moves_by_index(from, to)
    }
    fn chess_min_moves((from, to) => (Square, Square)) -> Option<u32> { CHESS.min_moves(from, to) }
    fn maze_by_index((from, to) => (usize, usize)) -> Option<u32> {
        MAZE.min_moves_by_index(from, to)
    }
    #[cfg(not(target_pointer_width = "16"))]
    fn corridor_by_index((from, to) => (usize, usize)) -> Option<u32> {
        CORRIDOR.min_moves_by_index(from, to)
    }
    fn min_moves_avoiding((from, to, blocked) => (usize, usize, u64)) -> Option<u32> {
        board::min_moves_avoiding(from, to, blocked)
    }
    fn min_moves_within((size, from, to) => (Square, Square, Square)) -> Option<u32> {
        board::min_moves_within(size, from, to)
    }
    // Mixes the rings in their order.
    fn rings((from, blocked) => (u64, u64)) -> u64 {
        let mut mix = 0_u64;
        for ring in board::rings(from, blocked) {
            mix = mix.rotate_left(1) ^ ring;
        }
        mix
    }

    fn field_min_moves(from => Square) -> Option<u32> { LEVEL.min_moves(from) }
    // Gives the index that it stands on after some steps, or after the last.
    fn field_route((from, steps) => (Square, usize)) -> Option<usize> {
        let (x, y) = LEVEL.route(from)?.take(steps).fold(from, |_, at| at);
        Some(40 * y + x)
    }

    fn knight_search((size, goal, scratch) => (Square, Square, Scratch)) -> Option<u32> {
        scratch.lend(|buffer| {
            Some(Grid::new(size.0, size.1, buffer)?.search(Piece::KNIGHT, &[goal]).max_moves())
        })
    }
    // Counts the steps from (0, 0) to the goal.
    fn horse_search((size, goal, scratch) => (Square, Square, Scratch)) -> Option<usize> {
        scratch.lend(|buffer| {
            let mut grid = Grid::new(size.0, size.1, buffer)?;
            grid.set_blocked((1, 0), true);
            Some(grid.search(Piece::HORSE, &[goal]).route((0, 0))?.count())
        })
    }

    fn min_moves_through((rows, (from, to)) => Trip) -> Option<u32> {
        rows.lend(|free| board::min_moves_through(from, to, free, 16))
    }
    // These two give the index of the first square landed on.
    fn next_move_through((rows, (from, to)) => Trip) -> Option<usize> {
        let (x, y) = rows.lend(|free| board::next_move_through(from, to, free, 16))?;
        Some(16 * y + x)
    }
    fn route_through((rows, (from, to)) => Trip) -> Option<usize> {
        let (x, y) = rows.lend(|free| board::route_through(from, to, free, 16)?.step())?;
        Some(16 * y + x)
    }

    fn grid_load(((rows, _), grid) => GridInput) -> u8 {
        let (width, height) = black_box((16, 16));
        let is_wall = |(x, y): Square| rows.lend(|free| free[y % 16] >> (x % 32) & 1 == 0);
        grid.lend(|grid| grid.load(width, height, is_wall)).into()
    }
    (load) fn grid_search(((_, (_, goal)), grid) => GridInput) -> u32 {
        grid.lend(|grid| grid.search(Piece::KNIGHT, &[goal]).max_moves())
    }
    (load) fn grid_route(((_, (from, to)), grid) => GridInput) -> Option<usize> {
        grid.lend(|grid| Some(grid.route(Piece::KNIGHT, from, to)?.count()))
    }
    (load) fn king_route(((_, (from, to)), grid) => GridInput) -> Option<usize> {
        grid.lend(|grid| Some(grid.route(black_box(Piece::KING), from, to)?.count()))
    }
    (load) fn grid_begin(((_, (_, goal)), grid) => GridInput) -> u8 {
        grid.lend(|grid| {
            grid.begin(Piece::KNIGHT, &[goal]);
            grid.field().is_some().into()
        })
    }
    // Gives the longest distance, if this instalment is the last.
    (load_and_begin) fn grid_resume(((_, grid), _) => (GridInput, usize)) -> Option<u32> {
        grid.lend(|grid| if grid.resume(32) { None } else { Some(grid.field()?.max_moves()) })
    }

    fn chess_route((from, to) => (Square, Square)) -> Option<u128> {
        Some(digits(CHESS.route(from, to)?.map(|(x, y)| 8 * y + x)))
    }
    fn route_avoiding((from, to, blocked) => (usize, usize, u64)) -> Option<u128> {
        Some(digits(board::route_avoiding(from, to, blocked)?))
    }
}

pub fn load(input: GridInput) {
    grid_load(input);
}

/// Starts a search, and runs this many of its instalments.
pub fn load_and_begin((input, instalments): (GridInput, usize)) {
    grid_load(input);
    grid_begin(input);
    for _ in 0..instalments {
        grid_resume((input, 0));
    }
}

/// A route's indices plus one, as the digits of a number in base 128.
fn digits(route: impl Iterator<Item = usize>) -> u128 {
    let mut digits = 0;
    for index in route {
        digits = digits << 7 | (index + 1) as u128;
    }
    digits
}

/// The source passes 10 bytes. LLVM replaces the reference with the two fields, and passes 20.
#[cfg(feature = "stack-arguments")]
#[inline(never)]
fn takes_arguments_on_the_stack(pair: &(u64, u32), number: u64) -> u32 {
    (pair.0 ^ number).rotate_left(pair.1).trailing_zeros()
}

/// The control for the check that no path to a panic remains.
///
/// # Panics
///
/// If the compiler cannot tell that it does not.
pub fn panicking() {
    assert!(black_box(true));
}

/// Every call, and every method on handles whose contents the compiler cannot see.
pub fn everything() {
    fn keep<T>(value: T) {
        black_box(value);
    }
    fn any<T: Default>() -> T {
        black_box(T::default())
    }
    fn fold(items: impl Iterator) -> u32 {
        items.fold(any(), |count, _| count.wrapping_add(1))
    }
    #[cfg(feature = "stack-arguments")]
    keep(takes_arguments_on_the_stack(&any(), any()));
    keep((several::counts(any()), several::distances(any()), several::routes(any())));
    keep((generic::loads(any()), generic::buffers(any())));
    keep((generic::folds(any()), generic::sums(any())));
    keep((generic::short_boards::<1>(), generic::short_boards::<2>()));
    for (_, call) in CALLS {
        black_box(call)();
    }
    let table = black_box(SHORT);
    keep((table.get(any()), table.count(any())));
    keep((table.count_from(any(), any()), table.count_exact(any()), table.is_dialable(any())));
    keep((table.max_len(), table.modulus(), table.size_bytes()));
    keep((table.get_from(any(), any()), fold(table.start_keys())));
    let mut keys = black_box(table.next_keys(any()));
    keep((keys.size_hint(), keys.step()));
    let table = black_box(NEAR);
    keep((table.get(any(), any()), table.min_moves(any(), any())));
    keep((table.radius(), table.size_bytes()));
    let table = black_box(MAZE);
    keep((table.min_moves(any(), any()), table.min_moves_by_index(any(), any())));
    keep((table.max_moves(), table.width(), table.height(), table.size_bytes()));
    keep(black_box(table.route(any(), any())).map(|mut route| (route.size_hint(), route.step())));
    let table = black_box(LEVEL);
    keep((table.min_moves(any()), table.is_blocked(any()), table.find(any())));
    keep((table.max_moves(), table.width(), table.height(), table.size_bytes()));
    keep(black_box(table.route(any())).map(|mut route| (route.size_hint(), route.step())));
    if let Some(mut grid) = black_box(Grid::new(any(), any(), any::<&mut [u8]>())) {
        grid.set_blocked(any(), any());
        keep((grid.is_blocked(any()), grid.field(), board::grid_bytes(any(), any())));
        keep(grid.search(black_box(Piece::KING), any()));
        keep(grid.load(any(), any(), |_| any()));
        keep(grid.route(black_box(Piece::KING), any(), any()));
        grid.begin(black_box(Piece::KING), any());
        keep(black_box(grid).resume(any()));
    }
    let solved = Grid::<[u8; 1024]>::solved(any(), any(), any(), black_box(Piece::KING), any());
    keep(black_box(&solved).as_ref().map(Grid::table));
    keep(black_box(board::rings(any(), any())).step());
    // `fold` takes the iterator itself as an argument.
    keep((fold(board::rings(any(), any())), fold(distance::leaps(any(), any()))));
    keep((board::route_avoiding(any(), any(), any()).map(fold), LEVEL.route(any()).map(fold)));
    keep(MAZE.route(any(), any()).map(fold));
    keep(black_box(ZEBRA).min_moves(any(), any()));
    let route = black_box(board::route_avoiding(any(), any(), any()));
    keep(route.map(|mut route| (route.size_hint(), route.step())));
    let route = black_box(board::route_through(any(), any(), &any::<[u32; 16]>(), any()));
    keep(route.map(|mut route| (route.size_hint(), route.step(), fold(route))));
    keep(board::min_moves_through(any(), any(), &[], any()));
    keep(board::next_move_through(any(), any(), &any::<[u32; 16]>(), any()));
    let mut route = black_box(distance::leaps(any(), any()));
    keep((route.size_hint(), route.step()));
}
