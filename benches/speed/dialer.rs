//! Dialer counts.

use std::collections::HashMap;
use std::hint::black_box;

use knight_tables::{DialerTable, dialer, dialer_table};

use crate::race::{Course, FEW, MANY, race};

const MODULUS: u64 = 1_000_000_007;

const USER: DialerTable = dialer_table! { max_len: 5000 };
const BY_KEY: DialerTable = dialer_table! { max_len: 5000, by_key: true };

race! {
    in_table on Course::new(MANY, |random| random.u64(1..=5000), dialer::count);
    ours: dialer::count,
    ours_user_table: |len| USER.count(len),
    plain_array: plain_array(),
}

/// A race of `count_from`, for random digits and lengths up to `$max_len`.
macro_rules! by_digit_race {
    ($name:ident: $max_len:expr) => {
        race! {
            $name on Course::new(MANY, |random| (random.u8(..10), random.u64(1..=$max_len)), count_from);
            ours: count_from,
            ours_user_table: |(digit, len)| BY_KEY.get_from(char::from(b'0' + digit), len).unwrap(),
            ours_without_by_key: |(digit, len)| USER.count_from(char::from(b'0' + digit), len).unwrap(),
            plain_array: plain_array_by_digit(),
        }
    };
}

by_digit_race!(by_digit: 5000);
by_digit_race!(by_digit_short: 16);

#[inline]
fn count_from((digit, len): (u8, u64)) -> u32 {
    dialer::count_from(digit, len).unwrap()
}

#[expect(clippy::cast_possible_truncation, reason = "the lengths are small")]
fn plain_array_by_digit() -> impl Fn((u8, u64)) -> u32 + Copy {
    let row = |len| std::array::from_fn(|digit| count_from((digit as u8, len)));
    let rows = (0..=5000).map(row).collect::<Vec<_>>().leak();
    let counts: &[[u32; 10]; 5001] = (&*rows).try_into().unwrap();
    |(digit, len)| counts[len as usize][usize::from(digit)]
}

race! {
    in_table_slow on Course::new(FEW, |random| random.u64(1..=5000), dialer::count);
    memoised_dp: memoised_dp,
    rolling_dp: rolling_dp,
}

race! {
    any_u64 on Course::new(MANY, |random| random.u64(1..), dialer::count);
    ours: dialer::count,
    ours_user_table: |len| USER.count(len),
    matrix_power: matrix_power,
    order_2_by_squaring: |len| order_2_by_squaring(len, MODULUS),
}

/// A race of `count_modulo`, with a modulus that is hidden from the compiler anew for each query.
macro_rules! modulo_race {
    ($name:ident: $lengths:expr, $modulus:expr) => {
        race! {
            $name on Course::new(MANY, |random| random.u64($lengths), |len| count_modulo(len, $modulus));
            ours: |len| count_modulo(len, black_box($modulus)),
            order_2_by_squaring: |len| order_2_by_squaring(len, black_box($modulus)),
        }
    };
}

modulo_race!(modulo_short: 1..=5000, 998_244_353);
modulo_race!(modulo_short_even: 1..=5000, 1_000_000_000);
modulo_race!(modulo_any_u64: 1.., 998_244_353);
modulo_race!(modulo_any_u64_even: 1.., 1_000_000_000);

fn count_modulo(len: u64, modulus: u32) -> u32 {
    dialer::count_modulo(len, modulus).unwrap()
}

#[expect(clippy::cast_possible_truncation, reason = "the lengths are small")]
fn plain_array() -> impl Fn(u64) -> u32 + Copy {
    let counts: &[u32; 5001] =
        Box::leak(Box::new(std::array::from_fn(|len| dialer::count(len as u64))));
    |len| counts[len as usize]
}

const MOVES: [&[usize]; 10] =
    [&[4, 6], &[6, 8], &[7, 9], &[4, 8], &[0, 3, 9], &[], &[0, 1, 7], &[2, 6], &[1, 3], &[2, 4]];

fn residue(sum: u64) -> u32 {
    (sum % MODULUS) as u32
}

/// The textbook recursion, with a fresh memo for each query.
fn memoised_dp(len: u64) -> u32 {
    fn from(digit: usize, len: u64, memo: &mut HashMap<(usize, u64), u64>) -> u64 {
        if len == 1 {
            return 1;
        }
        if let Some(&count) = memo.get(&(digit, len)) {
            return count;
        }
        let count =
            MOVES[digit].iter().map(|&next| from(next, len - 1, memo)).sum::<u64>() % MODULUS;
        memo.insert((digit, len), count);
        count
    }
    let mut memo = HashMap::new();
    residue((0..10).map(|digit| from(digit, len, &mut memo)).sum())
}

/// Keys that no count can tell apart: the corners, 2 and 8, 4 and 6, and 0. Key 5 has no moves.
const CLASS_SIZES: [u64; 4] = [4, 2, 2, 1];

/// The textbook's best: bottom-up, over the four classes of key.
fn rolling_dp(len: u64) -> u32 {
    let ways = (1..len).fold([1; 4], |[corner, middle, side, zero], _| {
        [middle + side, 2 * corner, 2 * corner + zero, 2 * side].map(|sum| sum % MODULUS)
    });
    total(ways, len)
}

fn total(ways: [u64; 4], len: u64) -> u32 {
    residue(
        ways.iter().zip(CLASS_SIZES).map(|(ways, keys)| ways * keys).sum::<u64>()
            + u64::from(len == 1),
    )
}

/// Squares the 4x4 matrix of moves between classes, and reduces once for each entry.
fn matrix_power(len: u64) -> u32 {
    #[inline]
    fn times(row: [u64; 4], m: &[[u64; 4]; 4]) -> [u64; 4] {
        let entry = |j: usize| {
            (row[0] * m[0][j] + row[1] * m[1][j] + row[2] * m[2][j] + row[3] * m[3][j]) % MODULUS
        };
        [entry(0), entry(1), entry(2), entry(3)]
    }
    let mut m = [[0, 2, 2, 0], [1, 0, 0, 0], [1, 0, 0, 2], [0, 0, 1, 0]];
    let mut ways = [1; 4];
    let mut hops = len - 1;
    while hops != 0 {
        if hops & 1 == 1 {
            ways = times(ways, &m);
        }
        m = [times(m[0], &m), times(m[1], &m), times(m[2], &m), times(m[3], &m)];
        hops >>= 1;
    }
    total(ways, len)
}

/// Raises x to a power modulo x² − 6x + 4. It knows the recurrence, but has no skip-ahead table. It
/// would overflow with a modulus past 2³⁰.
#[inline]
#[expect(clippy::cast_possible_truncation, reason = "the result is below the modulus")]
fn order_2_by_squaring(len: u64, modulus: u64) -> u32 {
    let Some(ahead) = len.checked_sub(2) else { return 10 };
    let (mut low, mut high) = (1, 0);
    for bit in (1..u64::BITS - ahead.leading_zeros()).rev() {
        let top = high * high;
        let negated = 4 * (modulus * modulus - top);
        (low, high) = ((low * low + negated) % modulus, (2 * low * high + 6 * top) % modulus);
        if ahead >> bit & 1 == 1 {
            (low, high) = (4 * (modulus - high) % modulus, (low + 6 * high) % modulus);
        }
    }
    let (first, second) = if ahead % 2 == 0 { (20, 104) } else { (46, 240) };
    ((low * first + high * second) % modulus) as u32
}
