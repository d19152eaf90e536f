//! The nearest of many knights to a target, by a loop that does not vectorize and by two that do.

use std::hint::black_box;

use divan::Bencher;
use fastrand::Rng;
use knight_tables::distance;

use crate::race::MANY;

/// The knights in one search. A pass makes as many searches as give [`MANY`] distances.
const KNIGHTS: usize = 1024;

type Target = (i16, i16);

/// Checks that `entrant` finds the same knights as the table does, then times it.
fn run(bencher: Bencher<'_, '_>, mut entrant: impl FnMut(&[i16], &[i16], Target) -> Option<usize>) {
    let mut random = Rng::with_seed(1);
    let [xs, ys] = [(); 2].map(|()| (0..MANY).map(|_| random.i16(-290..=290)).collect::<Vec<_>>());
    let (searches, target) = (xs.chunks(KNIGHTS).zip(ys.chunks(KNIGHTS)), black_box((7, -4)));
    for (xs, ys) in searches.clone() {
        assert_eq!(entrant(xs, ys, target), by_key(xs, ys, target, by_table));
    }
    bencher.counter(MANY).bench_local(|| {
        for (xs, ys) in searches.clone() {
            black_box(entrant(black_box(xs), ys, target));
        }
    });
}

fn by_table(x: i16, y: i16) -> u32 {
    distance::min_moves(x.into(), y.into())
}

#[inline(never)]
fn by_key<T: Ord>(
    xs: &[i16],
    ys: &[i16],
    target: Target,
    moves: impl Fn(i16, i16) -> T,
) -> Option<usize> {
    let knights = xs.iter().zip(ys).enumerate();
    knights.min_by_key(|&(_, (x, y))| moves(x - target.0, y - target.1)).map(|(index, _)| index)
}

/// The manual's way.
#[inline(never)]
fn by_buffer(xs: &[i16], ys: &[i16], target: Target, moves: &mut [u16]) -> Option<usize> {
    for ((moves, x), y) in moves.iter_mut().zip(xs).zip(ys) {
        let (dx, dy) = (x.saturating_sub(target.0), y.saturating_sub(target.1));
        *moves = distance::closed_form_i16(dx, dy);
    }
    let fewest = moves.iter().copied().min()?;
    moves.iter().position(|&moves| moves == fewest)
}

#[divan::bench(sample_count = 5, sample_size = 1, min_time = 3)]
fn fill_then_scan(bencher: Bencher<'_, '_>) {
    let mut moves = [0; KNIGHTS];
    run(bencher, |xs, ys, target| by_buffer(xs, ys, target, &mut moves));
}

#[divan::bench(sample_count = 5, sample_size = 1, min_time = 3)]
fn min_by_key_of_min_moves(bencher: Bencher<'_, '_>) {
    run(bencher, |xs, ys, target| by_key(xs, ys, target, by_table));
}

#[divan::bench(sample_count = 5, sample_size = 1, min_time = 3)]
fn min_by_key_of_closed_form_i16(bencher: Bencher<'_, '_>) {
    run(bencher, |xs, ys, target| by_key(xs, ys, target, distance::closed_form_i16));
}
