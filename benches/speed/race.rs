//! The loops that every entrant runs in.

use std::fmt::Debug;
use std::hint::black_box;

use divan::Bencher;
use fastrand::Rng;

/// Queries in a pass: too many for the branch predictor to learn.
pub(crate) const MANY: usize = 65_536;

/// Queries in a pass for rivals that take microseconds or more.
pub(crate) const FEW: usize = 256;

/// A query that can be made to wait for an earlier answer.
pub(crate) trait Query: Copy + Debug {
    /// `self`, since `zero` is 0; but the compiler does not know that.
    fn after(self, zero: u32) -> Self;
}

impl Query for u64 {
    fn after(self, zero: u32) -> Self {
        self ^ u64::from(zero)
    }
}

impl Query for (u8, u64) {
    fn after(self, zero: u32) -> Self {
        (self.0, self.1.after(zero))
    }
}

impl Query for (i32, i32) {
    fn after(self, zero: u32) -> Self {
        (self.0.wrapping_add_unsigned(zero), self.1)
    }
}

impl Query for [(i32, i32); 2] {
    fn after(self, zero: u32) -> Self {
        [self[0].after(zero), self[1]]
    }
}

impl Query for (u8, u8) {
    fn after(self, zero: u32) -> Self {
        (self.0 ^ zero.to_le_bytes()[0], self.1)
    }
}

impl Query for [u16; 4] {
    #[expect(clippy::cast_possible_truncation, reason = "it is zero")]
    fn after(self, zero: u32) -> Self {
        [self[0] ^ zero as u16, self[1], self[2], self[3]]
    }
}

impl<T: Copy + Debug> Query for (T, T, u64) {
    fn after(self, zero: u32) -> Self {
        (self.0, self.1, self.2.after(zero))
    }
}

/// How the queries of a pass relate.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Mode {
    /// They are independent, so the compiler may vectorize and the processor may overlap them.
    Throughput,
    /// They are independent, but the loop cannot be vectorized.
    Scalar,
    /// Each waits for the answer before it.
    Latency,
    /// A few independent queries follow other work, which has pushed the tables out of the caches.
    Cold,
}

pub(crate) const MODES: [Mode; 3] = [Mode::Throughput, Mode::Scalar, Mode::Latency];

/// The queries in a cold pass, and the bytes that other work passes over before each one. That is
/// more than most caches hold.
const COLD_QUERIES: usize = 64;
const OTHER_WORK: usize = 64 << 20;

/// Seeded random queries, and the library's answers to them.
pub(crate) struct Course<Q>(Vec<Q>, Vec<u32>);

impl<Q: Query> Course<Q> {
    pub(crate) fn new(len: usize, query: impl Fn(&mut Rng) -> Q, answer: fn(Q) -> u32) -> Self {
        let mut random = Rng::with_seed(1);
        let queries: Vec<_> = (0..len).map(|_| query(&mut random)).collect();
        let answers = queries.iter().map(|&query| answer(query)).collect();
        Self(queries, answers)
    }

    /// Checks that `entrant` gives the library's answers, then times it.
    pub(crate) fn run(
        &self,
        bencher: Bencher<'_, '_>,
        mode: Mode,
        entrant: impl Fn(Q) -> u32 + Copy,
    ) {
        let Self(queries, answers) = self;
        for (&query, &answer) in queries.iter().zip(answers) {
            assert_eq!(entrant(query), answer, "{query:?}");
        }
        let bencher = bencher.counter(queries.len());
        match mode {
            Mode::Cold => {
                let (mut memory, mut passes) =
                    (vec![0_u8; OTHER_WORK], queries.chunks(COLD_QUERIES).cycle());
                let other_work = || {
                    black_box(&mut memory).iter_mut().step_by(64).for_each(|byte| *byte ^= 1);
                    passes.next().unwrap().to_vec()
                };
                let bencher = bencher.counter(COLD_QUERIES).with_inputs(other_work);
                bencher.bench_local_refs(|queries| each(queries, entrant));
            }
            Mode::Throughput => bencher.bench_local(|| sum(black_box(queries), entrant)),
            Mode::Scalar => bencher.bench_local(|| each(black_box(queries), entrant)),
            Mode::Latency => {
                bencher.bench_local(|| chain(black_box(queries), black_box(0), entrant));
            }
        }
    }
}

#[inline(never)]
fn sum<Q: Query>(queries: &[Q], entrant: impl Fn(Q) -> u32) -> u32 {
    queries.iter().fold(0, |sum, &query| sum.wrapping_add(entrant(query)))
}

#[inline(never)]
fn each<Q: Query>(queries: &[Q], entrant: impl Fn(Q) -> u32) {
    for &query in queries {
        black_box(entrant(query));
    }
}

#[inline(never)]
fn chain<Q: Query>(queries: &[Q], mask: u32, entrant: impl Fn(Q) -> u32) -> u32 {
    queries.iter().fold(0, |last, &query| entrant(query.after(last & mask)))
}

/// Declares a module of benchmarks that all run on one course.
macro_rules! race {
    ($name:ident on $course:expr; $($entrants:tt)+) => {
        race! { $name in crate::race::MODES, on $course; $($entrants)+ }
    };
    ($name:ident in $modes:expr, on $course:expr; $($entrant:ident: $run:expr,)+) => {
        mod $name {
            $(
                #[divan::bench(
                    args = $modes, sample_count = 5, sample_size = 1, min_time = 3
                )]
                fn $entrant(bencher: divan::Bencher<'_, '_>, mode: crate::race::Mode) {
                    use super::*;
                    $course.run(bencher, mode, $run);
                }
            )+
        }
    };
}

pub(crate) use race;
