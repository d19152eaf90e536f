//! Every input of `closed_form_i16`. It needs an optimised build, so `cargo test` leaves it out,
//! and `.ci/run exhaustive` runs it.

#[expect(dead_code, reason = "only the formula is fast enough")]
#[path = "../oracle/distance.rs"]
mod oracle;

use knight_tables::distance::closed_form_i16;

#[test]
fn every_square_of_16_bits() {
    let mut checked = 0_u64;
    // The oracle is the slow part, so the four mirror images of a square share its answer.
    for x in 0..=1 << 15 {
        let row: Vec<_> = (0..=1 << 15).map(|y| oracle::by_formula(x, y)).collect();
        let signs: &[_] = if x == 0 { &[1] } else { &[1, -1] };
        for x in signs.iter().filter_map(|sign| i16::try_from(sign * x).ok()) {
            let is_right =
                |y: i16| u32::from(closed_form_i16(x, y)) == row[usize::from(y.unsigned_abs())];
            let right = (i16::MIN..=i16::MAX).filter(|&y| is_right(y)).count();
            assert_eq!(right, 1 << 16, "some square in column {x} is wrong");
            checked += right as u64;
        }
    }
    assert_eq!(checked, 1 << 32);
}
