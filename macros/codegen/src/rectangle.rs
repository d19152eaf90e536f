//! The check, shared by keypads and maps, that rows form a rectangle.

use crate::error::Problem;

/// Takes the number and length of each row. It fails with the number of the first row whose length
/// differs from the first row's.
pub(crate) fn check(
    rows: impl IntoIterator<Item = (usize, usize)>,
    spaces_may_be_squares: bool,
) -> Result<(), (usize, Problem)> {
    let mut rows = rows.into_iter();
    let Some(first) = rows.next() else { return Ok(()) };
    rows.find(|&(_, length)| length != first.1).map_or(Ok(()), |(row, length)| {
        Err((row, Problem::UnevenRows { row, length, first, spaces_may_be_squares }))
    })
}
