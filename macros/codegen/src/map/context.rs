//! Picks the lines that an error shows, so that its reader can judge what they are.

use std::collections::BTreeMap;

use super::legend::Legend;
use super::lines;
use crate::Error;
use crate::error::Problem;

/// How many lines are shown of a level's start, and of each end of those with unknown cells.
const FEW: usize = 3;

/// Adds the line at fault with its neighbours and any related line, the first lines of its level,
/// and the lines that bring unknown cells. To show where the rows start, it also adds the first
/// line from there on that is wholly cells, and any earlier one that has three cells running.
///
/// Unless the error names a level, the level starts on line `start`.
pub(super) fn show(error: Error, text: &str, legend: &Legend, start: usize) -> Error {
    let Some((fault, _)) = error.position() else { return error };
    let start = error.level_line().unwrap_or(start).clamp(1, fault);
    let mut wanted: Vec<_> = (start..start + FEW).chain((fault - 1).max(1)..=fault + 1).collect();
    wanted.extend(error.0.related_line);
    if let Problem::UnknownCells { lines, .. } = &error.0.problem {
        wanted.extend(lines.iter().take(FEW).chain(lines.iter().rev().take(FEW)));
    }
    let end = wanted.iter().copied().max().unwrap_or(fault);
    // A line that is wanted and never comes is blank, or is past the end.
    let mut shown: BTreeMap<_, _> = wanted.into_iter().map(|number| (number, "")).collect();
    let (mut last, mut has_run, mut has_whole) = (fault, false, false);
    for line in lines::split(text, legend).skip_while(|line| line.number < start - 1) {
        let is_open = line.number >= start && !has_whole;
        let is_run = is_open && !has_run && has_three_cells_running(line.text, legend);
        let is_whole = is_open
            && line.text.contains(|c| c != ' ' && !legend.separates(c))
            && line.width_as_row(legend).is_some();
        if is_run || is_whole || shown.contains_key(&line.number) {
            shown.insert(line.number, line.untrimmed);
        }
        (last, has_run, has_whole) =
            (last.max(line.number), has_run | is_run, has_whole | is_whole);
        if has_whole && line.number >= end {
            break;
        }
    }
    error.showing(shown.into_iter().filter(|&(number, _)| number <= last))
}

/// Whether there are three cells running near the start of a line.
fn has_three_cells_running(text: &str, legend: &Legend) -> bool {
    let are_cells: Vec<_> = text.chars().take(40).map(|c| c != ' ' && legend.has(c)).collect();
    are_cells.windows(3).any(|three| three == [true; 3])
}
