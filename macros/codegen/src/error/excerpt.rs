//! Draws numbered lines of a map, as rustc draws source code.

use std::fmt::Write;

use crate::characters::is_visible;

/// A longer line is cut down to this many characters.
const MAX_SHOWN: usize = 72;

/// The lines must be in order. A caret points to `column` of the line `fault`.
pub(super) fn draw<'a>(
    lines: impl Iterator<Item = (usize, &'a str)>,
    (fault, column): (usize, usize),
) -> String {
    let lines: Vec<_> = lines.collect();
    let margin = lines.last().map_or(0, |(number, _)| number.to_string().len());
    let (mut drawing, mut previous) = (String::new(), None);
    for (number, text) in lines {
        if previous.replace(number).is_some_and(|previous| previous + 1 < number) {
            drawing += "\n...";
        }
        // Each line that reaches a far column is cut at the same place, so that they line up.
        let is_far = column > MAX_SHOWN && text.chars().count() + 1 >= column;
        let skipped = if is_far { column - MAX_SHOWN / 2 } else { 0 };
        let part = |count| {
            let shown = text.chars().skip(skipped).take(count).map(escape);
            String::from(if is_far { "…" } else { "" }) + &shown.collect::<String>()
        };
        let end = if text.chars().nth(skipped + MAX_SHOWN).is_some() { "…" } else { "" };
        drawing += format!("\n{number:margin$} | {}{end}", part(MAX_SHOWN)).trim_end();
        if number == fault && !text.is_empty() {
            let indent = part(column - 1 - skipped).chars().count();
            _ = write!(drawing, "\n{:margin$} | {:indent$}^", "", "");
        }
    }
    drawing
}

/// A terminal could obey a character that draws nothing, and a reader would miss it.
fn escape(symbol: char) -> String {
    if symbol == ' ' || is_visible(symbol) {
        symbol.into()
    } else {
        symbol.escape_default().collect()
    }
}
