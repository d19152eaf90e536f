//! Picks the lines that an error shows, so that its reader can judge what they are.

use std::collections::BTreeMap;

use crate::Error;
use crate::error::Problem;
use crate::map::decide::dialect::split_alone;
use crate::map::decide::legend::Legend;
use crate::map::decide::lines::{self, Line};

/// How many lines are shown of a level's start, and of each end of those with unknown cells.
const FEW: usize = 3;

/// Adds the lines of `text` that bear on an error. Unless the error names a level, the level starts
/// on line `start`.
pub(super) fn show(error: Error, text: &str, legend: &Legend, start: usize) -> Error {
    let Some((fault, _)) = error.position() else { return error };
    let start = error.level_line().unwrap_or(start).clamp(1, fault);
    let wanted = wanted_lines(&error, start, fault);
    let last_wanted = wanted.iter().copied().max().unwrap_or(fault);

    // A line that is wanted and never comes is blank, or is past the end.
    let mut shown: BTreeMap<_, _> = wanted.into_iter().map(|number| (number, "")).collect();
    let (mut first_row, mut last_seen) = (FirstRow::default(), fault);
    for line in lines::split(text, legend).skip_while(|line| line.number < start - 1) {
        let may_start_the_rows = line.number >= start && first_row.could_be(&line, legend);
        if may_start_the_rows || shown.contains_key(&line.number) {
            shown.insert(line.number, line.untrimmed);
        }
        last_seen = last_seen.max(line.number);
        if first_row.is_found && line.number >= last_wanted {
            break;
        }
    }
    error.showing(shown.into_iter().filter(|&(number, _)| number <= last_seen))
}

/// The first lines of the level, the line at fault with its neighbours and any related line, and
/// the lines that bring unknown cells.
fn wanted_lines(error: &Error, start: usize, fault: usize) -> Vec<usize> {
    let mut wanted: Vec<_> = (start..start + FEW).chain((fault - 1).max(1)..=fault + 1).collect();
    wanted.extend(error.0.related_line);
    if let Problem::UnknownCells { lines, .. } = &error.0.problem {
        wanted.extend(lines.iter().take(FEW).chain(lines.iter().rev().take(FEW)));
    }
    wanted
}

/// The search for where a level's rows start. It picks the first line that is wholly cells, and the
/// first before it that has three cells running.
#[derive(Default)]
struct FirstRow {
    is_found: bool,
    has_near_miss: bool,
}

impl FirstRow {
    /// Takes each line in turn, and returns whether it is one of those two.
    fn could_be(&mut self, line: &Line<'_>, legend: &Legend) -> bool {
        if self.is_found {
            return false;
        }
        let is_near_miss = !self.has_near_miss && has_three_cells_running(line.text, legend);
        self.has_near_miss |= is_near_miss;
        self.is_found = line.text.contains(|c| c != ' ' && !legend.separates(c))
            && (legend.has_lists || line.text.starts_with(|c| c == '"' || legend.has(c)))
            && split_alone(line, legend).is_sound(legend);
        is_near_miss || self.is_found
    }
}

/// Whether there are three cells running near the start of a line.
fn has_three_cells_running(text: &str, legend: &Legend) -> bool {
    let are_cells: Vec<_> = text.chars().take(40).map(|c| c != ' ' && legend.has(c)).collect();
    are_cells.windows(3).any(|three| three == [true; 3])
}
