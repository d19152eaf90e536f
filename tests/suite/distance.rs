//! Distances on a board without edges, against known values, plain BFS and the step property.

use knight_tables::{DistanceTable, distance, distance_table};
use proptest::prelude::*;

use crate::oracle::distance::{LEAPS, by_bfs, by_formula};
use crate::property;

/// Answers every square but the origin by the fallback.
const BARE: DistanceTable = distance_table! { radius: 0 };

/// Asks in every way that the library offers.
#[track_caller]
fn assert_moves(x: i32, y: i32, moves: u32) {
    let answers = [
        distance::min_moves(x, y),
        BARE.min_moves(x, y),
        distance::closed_form(x, y),
        distance::between((0, 0), (x, y)),
        distance::between((x, y), (0, 0)),
        distance::leaps(x, y).remaining(),
    ];
    assert_eq!(answers, [moves; 6], "({x}, {y})");
    if let (Ok(x), Ok(y)) = (x.try_into(), y.try_into()) {
        assert_eq!(u32::from(distance::closed_form_i16(x, y)), moves, "({x}, {y})");
    }
}

#[test]
fn known_distances_in_every_mirror_image() {
    let known = [
        (0, 0, 0),
        (1, 1, 2),
        (0, 2, 2),
        (1, 0, 3),
        (2, 2, 4),
        (5, 5, 4),
        (300, 300, 200),
        (300, 299, 201),
        (i32::MAX, 0, 1_073_741_825),
        (i32::MIN, i32::MIN, 1_431_655_766),
    ];
    for (x, y, moves) in known {
        for x in [x, x.wrapping_neg()] {
            for y in [y, y.wrapping_neg()] {
                assert_moves(x, y, moves);
                assert_moves(y, x, moves);
            }
        }
    }
}

#[test]
fn the_edges_of_i16() {
    let centres = [0, 1 << 14, (1 << 16) / 3, 1 << 15];
    let sides = || centres.into_iter().flat_map(|at| at - 9..=at + 9).flat_map(|at| [at, -at]);
    for (x, y) in sides().flat_map(|x| sides().map(move |y| (x, y))) {
        assert_moves(x, y, by_formula(x.into(), y.into()));
    }
}

#[test]
fn between_opposite_corners_of_i32() {
    let (low, high) = (i32::MIN, i32::MAX);
    for (a, b) in [((low, low), (high, high)), ((low, high), (high, low))] {
        assert_eq!([distance::between(a, b), distance::between(b, a)], [2_863_311_530; 2]);
    }
}

#[test]
fn between_is_exact_around_every_carry() {
    // Pairs of these sides have sums near 2³², on both sides of the line where the limits cross.
    let thirds = (0..=3).map(|thirds| (1_i64 << 32) * thirds / 3);
    let sides = thirds.chain([1 << 30, 1 << 31, 3 << 30]).flat_map(|side| side - 9..=side + 9);
    let sides: Vec<_> = sides.filter_map(|side| u32::try_from(side).ok()).collect();
    let from = (i32::MIN, i32::MAX);
    for (&x, &y) in sides.iter().flat_map(|x| sides.iter().map(move |y| (x, y))) {
        let to = (from.0.wrapping_add_unsigned(x), from.1.wrapping_sub_unsigned(y));
        let answers = [distance::between(from, to), distance::between(to, from)];
        assert_eq!(answers, [by_formula(x.into(), y.into()); 2], "a gap of ({x}, {y})");
    }
}

#[test]
fn every_square_within_320_equals_plain_bfs() {
    let moves = by_bfs(320);
    for x in -320..=320 {
        for y in -320..=320 {
            assert_moves(x, y, moves(x, y));
            assert_eq!(by_formula(x.into(), y.into()), moves(x, y), "the oracles differ");
            let inside = x.abs() <= 300 && y.abs() <= 300;
            assert_eq!(distance::TABLE.get(x, y), inside.then(|| moves(x, y)));
        }
    }
}

#[test]
fn tables_are_right_on_both_sides_of_the_two_byte_boundary() {
    let moves = by_bfs(308);
    let tables = [
        (BARE, 0_u32, 1),
        (distance_table! { radius: 1 }, 1, 1),
        (distance_table! { radius: 2 }, 2, 1),
        (distance_table! { radius: 3 }, 3, 1),
        (distance_table! { radius: 15 }, 15, 1),
        (distance_table! { radius: 300 }, 300, 1),
        (distance_table! { radius: 305 }, 305, 1),
        (distance_table! { radius: 306 }, 306, 2),
    ];
    for (table, radius, cell_bytes) in tables {
        assert_eq!(table.radius(), radius);
        assert_eq!(table.size_bytes(), ((2 * radius + 8) * cell_bytes) as usize);
        let edge = i32::try_from(radius).unwrap();
        for x in -edge - 2..=edge + 2 {
            for y in -edge - 2..=edge + 2 {
                let inside = x.abs() <= edge && y.abs() <= edge;
                assert_eq!(table.get(x, y), inside.then(|| moves(x, y)), "({x}, {y}) in {table:?}");
                assert_eq!(table.min_moves(x, y), moves(x, y), "({x}, {y}) in {table:?}");
            }
        }
    }
}

proptest! {
    #![proptest_config(property::seeded(20_000))]

    #[test]
    fn a_square_is_one_move_past_its_nearest_neighbour((x, y) in property::square()) {
        let (x, y) = (x.clamp(i32::MIN + 2, i32::MAX - 2), y.clamp(i32::MIN + 2, i32::MAX - 2));
        let nearest = LEAPS.iter().map(|(dx, dy)| BARE.min_moves(x + dx, y + dy)).min().unwrap();
        assert_moves(x, y, if (x, y) == (0, 0) { 0 } else { nearest + 1 });
    }

    #[test]
    fn far_squares_equal_the_wide_formula((x, y) in property::square()) {
        assert_moves(x, y, by_formula(x.into(), y.into()));
        let inside = x.unsigned_abs() <= 300 && y.unsigned_abs() <= 300;
        prop_assert_eq!(distance::TABLE.get(x, y).is_some(), inside);
    }

    #[test]
    fn between_does_not_overflow(from in property::square(), to in property::square()) {
        let gap = |a, b| i64::from(a) - i64::from(b);
        let moves = by_formula(gap(to.0, from.0), gap(to.1, from.1));
        prop_assert_eq!(distance::between(from, to), moves);
    }
}

#[test]
fn the_table_describes_itself() {
    let size = if cfg!(target_pointer_width = "64") { 90_601 } else { 608 };
    assert_eq!((distance::TABLE.radius(), distance::TABLE.size_bytes()), (300, size));
    assert_eq!(format!("{:?}", distance::TABLE), "DistanceTable { radius: 300, .. }");
}
