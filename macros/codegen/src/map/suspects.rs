//! Holds the comments that are like rows, until the line below them is known and can judge them.

use super::lines::Line;
use crate::error::Doubt;

#[derive(Default)]
pub(super) struct Suspects<'a>(Vec<Suspect<'a>>);

/// A file may have millions of these, so each keeps only a third of a [`Line`].
struct Suspect<'a> {
    doubt: Doubt,
    text: &'a str,
    number: u32,
    uncommented: u32,
    column: u32,
}

impl<'a> Suspects<'a> {
    #[expect(clippy::cast_possible_truncation, reason = "a text has at most 2²⁴ characters")]
    pub(super) fn push(&mut self, doubt: Doubt, line: &Line<'a>) {
        let (number, uncommented) = (line.number as u32, line.uncommented as u32);
        // A repeat could only raise a doubt that the line before it has raised.
        let is_repeat = self
            .0
            .last()
            .is_some_and(|last| last.text == line.text && last.uncommented == uncommented);
        if !is_repeat {
            let column = line.column(line.text) as u32;
            self.0.push(Suspect { doubt, text: line.text, number, uncommented, column });
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn into_lines(self) -> impl Iterator<Item = (Doubt, Line<'a>)> {
        self.0.into_iter().map(|suspect| {
            let mut line = Line::new(suspect.text, suspect.number as usize);
            line.uncommented = suspect.uncommented as usize;
            line.offset = suspect.column as usize - 1;
            (suspect.doubt, line)
        })
    }
}
