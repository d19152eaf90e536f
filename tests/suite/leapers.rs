//! Any leaper without edges, against known values, plain BFS and the step property.

use knight_tables::distance::{self, Leaper};
use proptest::prelude::*;

use crate::oracle::distance::{leaper_by_bfs, reflections};
use crate::{oracle, property};

#[test]
fn known_distances() {
    const KNOWN: [(Leaper, i32, i32, Option<u64>); 10] = [
        (Leaper::new(2, 3), 1, 0, Some(5)),
        (Leaper::new(2, 3), 1_000_000, 1, Some(333_335)),
        (Leaper::new(4, 5), 43, 33, Some(12)),
        (Leaper::new(3, 8), 77, 35, Some(14)),
        (Leaper::new(65_534, 65_535), 1, 0, Some(131_069)),
        (Leaper::new(0, 1), i32::MIN, i32::MIN, Some(1 << 32)),
        (Leaper::new(1, 1), i32::MIN, i32::MIN, Some(1 << 31)),
        (Leaper::new(1, 3), 1, 0, None),
        (Leaper::new(0, 0), 0, 0, Some(0)),
        (Leaper::new(0, 0), i32::MIN, 0, None),
    ];
    for (leaper, x, y, moves) in KNOWN {
        assert_eq!(leaper.min_moves(x, y), moves, "{leaper:?} to ({x}, {y})");
    }
}

/// The answers take their final pattern where P and S are 4b from the axes, within 5b². A leaper
/// with a common factor, or with both sides odd, is a smaller one on a coarser board.
#[test]
fn every_leaper_to_12_equals_plain_bfs() {
    for (a, b) in oracle::some_of((0..=12).flat_map(|b| (0..=b).map(move |a| (a, b)))) {
        let factor = (1..=b).rfind(|factor| a % factor == 0 && b % factor == 0).unwrap_or(1);
        let radius = i32::from(5 * b * b / factor + 2);
        let moves = leaper_by_bfs(a.into(), b.into(), radius);
        let (leaper, swapped) = (Leaper::new(a, b), Leaper::new(b, a));
        for (x, y) in (0..=radius).flat_map(|x| (0..=x).map(move |y| (x, y))) {
            let answer =
                if x % 2 == 0 { leaper.min_moves(x, -y) } else { swapped.min_moves(-y, x) };
            assert_eq!(answer, moves(x, y).map(u64::from), "{leaper:?} to ({x}, {y})");
        }
    }
}

#[test]
fn a_leaper_describes_itself() {
    for (a, b) in [(0, 0), (2, 3), (6, 10), (4, 6), (7, 7), (65_533, 65_535)] {
        assert_eq!(format!("{:?}", Leaper::new(b, a)), format!("Leaper({a}, {b})"));
    }
}

/// Leaps of every size, with a near 1 or near b well covered.
fn leap() -> impl Strategy<Value = (u16, u16)> {
    let long =
        prop_oneof![(any::<u16>(), 0..15).prop_map(|(b, shift)| b >> shift), 65_530..=u16::MAX];
    long.prop_flat_map(|b| {
        let b = b.max(3);
        (prop_oneof![0..=b, 0..=3_u16, b - 3..=b], Just(b))
    })
}

/// Targets near the axes, the diagonal and the leap's own ray: within b², anywhere, and at the
/// ends of `i32`.
fn leap_and_target() -> impl Strategy<Value = (u16, u16, i64, i64)> {
    leap().prop_flat_map(|(a, b)| {
        let (short, long) = (i64::from(a), i64::from(b));
        let reach = prop_oneof![
            0..=(long * long).min(1 << 31),
            0..=4 * long,
            property::coordinate().prop_map(i64::from),
        ];
        let slope = prop_oneof![Just(0), Just(long), Just(short), 0..=long];
        let off = prop_oneof![-3..=3_i64, -2 * long..=2 * long];
        (reach, slope, off).prop_map(move |(x, slope, off)| (a, b, x, x * slope / long + off))
    })
}

proptest! {
    #![proptest_config(property::seeded(20_000))]

    #[test]
    fn the_knight_equals_the_closed_form((x, y) in property::square()) {
        prop_assert_eq!(Leaper::new(1, 2).min_moves(x, y), Some(distance::closed_form(x, y).into()));
    }

    #[test]
    fn a_square_is_one_move_past_its_nearest_neighbour((a, b, x, y) in leap_and_target()) {
        // As near to the ends of `i32` as leaves every neighbour inside.
        let range = (i64::from(i32::MIN) + i64::from(b), i64::from(i32::MAX) - i64::from(b));
        let [x, y] = [x, y].map(|side| i32::try_from(side.clamp(range.0, range.1)).unwrap());
        let leaper = Leaper::new(a, b);
        let around = reflections(a.into(), b.into()).map(|(dx, dy)| leaper.min_moves(x + dx, y + dy));
        let moves = leaper.min_moves(x, y);
        prop_assert!(around.iter().all(|near| near.is_some() == moves.is_some()));
        let nearest = around.into_iter().flatten().min();
        prop_assert_eq!(moves, if (x, y) == (0, 0) { Some(0) } else { nearest.map(|near| near + 1) });
    }

    #[test]
    fn a_sum_of_leaps_is_reachable((a, b) in leap(), counts in any::<[u8; 8]>()) {
        let leaps = reflections(a.into(), b.into()).into_iter().zip(counts.map(i32::from));
        let (x, y) = leaps.fold((0, 0), |(x, y), ((dx, dy), count)| (x + count * dx, y + count * dy));
        let moves = Leaper::new(a, b).min_moves(x, y);
        prop_assert!(moves.is_some_and(|moves| moves <= counts.into_iter().map(u64::from).sum()));
    }
}
