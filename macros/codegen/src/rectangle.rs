//! The check, shared by keypads and maps, that rows form a rectangle.

use std::collections::BTreeMap;

use crate::error::Problem;

/// Takes the number and length of each row. It fails with the number of the first row that does not
/// have the commonest length.
pub(crate) fn check(
    rows: &[(usize, usize)],
    spaces_may_be_squares: bool,
) -> Result<(), (usize, Problem)> {
    let mut counts = BTreeMap::new();
    for (_, length) in rows {
        *counts.entry(length).or_insert(0) += 1;
    }
    let Some(&usual) = rows.iter().rev().max_by_key(|(_, length)| counts[length]) else {
        return Ok(());
    };
    rows.iter().find(|(_, length)| *length != usual.1).map_or(Ok(()), |&(row, length)| {
        Err((row, Problem::UnevenRows { row, length, usual, spaces_may_be_squares }))
    })
}
