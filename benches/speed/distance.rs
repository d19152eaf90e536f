//! Distances on a board without edges.

use std::collections::{HashSet, VecDeque};

use fastrand::Rng;
use knight_tables::distance::{self, Leaper};
use knight_tables::{DistanceTable, distance_table};

use crate::race::{Course, MANY, race};

const USER: DistanceTable = distance_table! { radius: 300 };

fn ours((x, y): (i32, i32)) -> u32 {
    distance::min_moves(x, y)
}

fn within<const RADIUS: i32>(random: &mut Rng) -> (i32, i32) {
    (random.i32(-RADIUS..=RADIUS), random.i32(-RADIUS..=RADIUS))
}

race! {
    within_300 in crate::race::MODES.into_iter().chain([crate::race::Mode::Cold]),
    on Course::new(MANY, within::<300>, ours);
    ours: |(x, y)| distance::min_moves(x, y),
    ours_user_table: |(x, y)| USER.min_moves(x, y),
    ours_closed_form: |(x, y)| distance::closed_form(x, y),
    plain_array: plain_array(),
    usual_closed_form: usual_closed_form,
}

race! {
    within_300_slow on Course::new(16, within::<300>, ours);
    hash_set_bfs: hash_set_bfs,
    pathfinding_bfs: pathfinding_bfs,
}

// Nearly half of these are outside the table, so the processor cannot predict which.
race! {
    within_400 on Course::new(MANY, within::<400>, ours);
    ours: |(x, y)| distance::min_moves(x, y),
    ours_closed_form: |(x, y)| distance::closed_form(x, y),
    usual_closed_form: usual_closed_form,
}

/// Finds the share of squares outside the table from which `closed_form` is the faster.
mod percent_beyond_300 {
    use super::{Course, MANY, Rng, distance, ours, within};
    use crate::race::Mode;

    const PERCENTS: [u8; 6] = [0, 4, 6, 8, 10, 15];

    fn course(percent: u8) -> Course<(i32, i32)> {
        let square = |random: &mut Rng| {
            let (x, y) = within::<300>(random);
            if random.u8(..100) < percent { (x + 601, y) } else { (x, y) }
        };
        // The branch predictor would learn where the few far squares are in a shorter pass.
        Course::new(16 * MANY, square, ours)
    }

    #[divan::bench(args = PERCENTS, sample_count = 5, sample_size = 1, min_time = 3)]
    fn min_moves(bencher: divan::Bencher<'_, '_>, percent: u8) {
        course(percent).run(bencher, Mode::Scalar, |(x, y)| distance::min_moves(x, y));
    }

    #[divan::bench(args = PERCENTS, sample_count = 5, sample_size = 1, min_time = 3)]
    fn closed_form(bencher: divan::Bencher<'_, '_>, percent: u8) {
        course(percent).run(bencher, Mode::Scalar, |(x, y)| distance::closed_form(x, y));
    }
}

race! {
    any_i32 on Course::new(MANY, within::<{ i32::MAX }>, ours);
    ours: |(x, y)| distance::min_moves(x, y),
    ours_closed_form: |(x, y)| distance::closed_form(x, y),
    usual_closed_form: usual_closed_form,
}

/// Two squares whose difference fits an `i32`, so that `closed_form` can take it.
fn pair(random: &mut Rng) -> [(i32, i32); 2] {
    [(); 2].map(|()| within::<{ i32::MAX / 2 }>(random))
}

race! {
    two_squares on Course::new(MANY, pair, |[from, to]| ours((to.0 - from.0, to.1 - from.1)));
    between: |[from, to]| distance::between(from, to),
    closed_form: |[from, to]| distance::closed_form(to.0 - from.0, to.1 - from.1),
}

const ZEBRA: Leaper = Leaper::new(2, 3);

#[expect(clippy::cast_possible_truncation, reason = "this leaper's answers fit")]
fn by_leaper(leaper: Leaper) -> impl Fn((i32, i32)) -> u32 + Copy {
    move |(x, y)| leaper.min_moves(x, y).unwrap() as u32
}

race! {
    zebra_any_i32 on Course::new(MANY, within::<{ i32::MAX }>, |at| by_leaper(ZEBRA)(at));
    ours_const: |at| by_leaper(ZEBRA)(at),
    ours_made_at_run_time: by_leaper(std::hint::black_box(ZEBRA)),
}

race! {
    zebra_within_300 on Course::new(16, within::<300>, |at| by_leaper(ZEBRA)(at));
    array_bfs: zebra_bfs,
}

/// BFS over an array of one octant, which stops at the target.
#[expect(clippy::cast_sign_loss, reason = "a folded square has no sign")]
fn zebra_bfs(target: (i32, i32)) -> u32 {
    let target = fold(target);
    let side = target.0 + 10;
    let mut seen = vec![false; (side * side) as usize];
    let mut queue = VecDeque::from([((0, 0), 0)]);
    loop {
        let (at, moves) = queue.pop_front().unwrap();
        if at == target {
            return moves;
        }
        for (x, y) in crate::pieces::ZEBRA.map(|(dx, dy)| fold((at.0 + dx, at.1 + dy))) {
            if x < side && !std::mem::replace(&mut seen[(x * side + y) as usize], true) {
                queue.push_back(((x, y), moves + 1));
            }
        }
    }
}

#[expect(clippy::cast_sign_loss, reason = "the offset makes both indices positive")]
fn plain_array() -> impl Fn((i32, i32)) -> u32 + Copy {
    let cell = |x, y| u8::try_from(distance::min_moves(x, y)).unwrap();
    let row =
        |x| <[u8; 601]>::try_from((-300..=300).map(|y| cell(x, y)).collect::<Vec<_>>()).unwrap();
    let moves: &[[u8; 601]; 601] =
        (*(-300..=300).map(row).collect::<Vec<_>>().leak()).try_into().unwrap();
    |(x, y)| moves[(x + 300) as usize][(y + 300) as usize].into()
}

/// The fastest spelling found. It overflows when both coordinates are near the ends of `i32`.
#[inline]
#[expect(clippy::manual_div_ceil, reason = "the usual form does not guard against overflow")]
pub(crate) fn usual_closed_form((x, y): (i32, i32)) -> u32 {
    let (x, y) = (x.unsigned_abs(), y.unsigned_abs());
    let (long, sum) = (x.max(y), x + y);
    let bound = ((long + 1) / 2).max((sum + 2) / 3);
    let exception = sum == 1 || (x == 2 && y == 2);
    bound + ((bound ^ sum) & 1) + 2 * u32::from(exception)
}

/// The squares one move away, folded into the octant x ≥ y ≥ 0 as the better textbook answers do.
fn folded_moves((x, y): (i32, i32)) -> [(i32, i32); 8] {
    crate::board::LEAPS.map(|(dx, dy)| fold((x + dx, y + dy)))
}

fn fold((x, y): (i32, i32)) -> (i32, i32) {
    (x.abs().max(y.abs()), x.abs().min(y.abs()))
}

fn hash_set_bfs(target: (i32, i32)) -> u32 {
    let mut seen = HashSet::from([(0, 0)]);
    let mut queue = VecDeque::from([((0, 0), 0)]);
    loop {
        let (square, moves) = queue.pop_front().unwrap();
        if square == fold(target) {
            return moves;
        }
        let fresh = folded_moves(square).into_iter().filter(|&next| seen.insert(next));
        queue.extend(fresh.map(|next| (next, moves + 1)));
    }
}

fn pathfinding_bfs(target: (i32, i32)) -> u32 {
    let route =
        pathfinding::prelude::bfs(&(0, 0), |&at| folded_moves(at), |&at| at == fold(target));
    u32::try_from(route.unwrap().len() - 1).unwrap()
}
