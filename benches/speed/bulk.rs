//! Distances in bulk: a loop that reads two slices of `i16`, and writes a third of `u16`.

use std::hint::black_box;

use divan::Bencher;
use fastrand::Rng;
use knight_tables::distance;

use crate::race::MANY;

/// Checks that `entrant` gives the table's answers within ±300, then times it.
fn run(bencher: Bencher<'_, '_>, entrant: impl Fn(i16, i16) -> u16 + Copy) {
    let mut random = Rng::with_seed(1);
    let [xs, ys] = [(); 2].map(|()| (0..MANY).map(|_| random.i16(-300..=300)).collect::<Vec<_>>());
    let (mut moves, mut expected) = (vec![0; MANY], vec![0; MANY]);
    fill(&mut expected, &xs, &ys, narrowed(distance::min_moves));
    fill(&mut moves, &xs, &ys, entrant);
    assert_eq!(moves, expected);
    bencher.counter(MANY).bench_local(|| fill(black_box(&mut moves), &xs, &ys, entrant));
}

#[inline(never)]
fn fill(moves: &mut [u16], xs: &[i16], ys: &[i16], entrant: impl Fn(i16, i16) -> u16) {
    for ((moves, &x), &y) in moves.iter_mut().zip(xs).zip(ys) {
        *moves = entrant(x, y);
    }
}

#[expect(clippy::cast_possible_truncation, reason = "the answer fits")]
fn narrowed(query: impl Fn(i32, i32) -> u32 + Copy) -> impl Fn(i16, i16) -> u16 + Copy {
    move |x, y| query(x.into(), y.into()) as u16
}

/// The usual form as a user would write it in 16 bits. It overflows near the ends of `i16`.
#[inline]
#[expect(clippy::manual_div_ceil, reason = "the usual form does not guard against overflow")]
fn usual_in_16_bits(x: i16, y: i16) -> u16 {
    let (x, y) = (x.unsigned_abs(), y.unsigned_abs());
    let (long, sum) = (x.max(y), x + y);
    let bound = ((long + 1) / 2).max((sum + 2) / 3);
    let exception = sum == 1 || (x == 2 && y == 2);
    bound + ((bound ^ sum) & 1) + 2 * u16::from(exception)
}

macro_rules! entrants {
    ($($name:ident: $entrant:expr,)+) => {$(
        #[divan::bench(sample_count = 5, sample_size = 1, min_time = 3)]
        fn $name(bencher: Bencher<'_, '_>) {
            run(bencher, $entrant);
        }
    )+};
}

entrants! {
    closed_form_i16: distance::closed_form_i16,
    closed_form: narrowed(distance::closed_form),
    min_moves: narrowed(distance::min_moves),
    usual_closed_form: narrowed(|x, y| crate::distance::usual_closed_form((x, y))),
    usual_closed_form_in_16_bits: usual_in_16_bits,
}
