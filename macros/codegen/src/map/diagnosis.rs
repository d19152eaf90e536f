//! Looks for the likeliest cause of a parse error, so that following its advice gives the right
//! board.
//!
//! The parser reports the first thing that does not fit, which is often only a symptom: a header
//! that was not recognised shows up as unknown characters. What is guessed here changes only the
//! message, and never a board.

use super::layout::Layout;
use super::legend::Legend;
use super::lines::Line;
use super::rows::Parser;
use super::separator::Separator;
use crate::Error;
use crate::error::Problem;

/// A typical row, with which the other lines are compared.
struct Model<'a> {
    text: &'a str,
    legend: &'a Legend,
    /// The character that seems to separate its cells.
    mark: Option<char>,
    /// Whether the legend has most of it. If not, the legend says nothing about other lines either.
    is_known: bool,
}

/// Improves an error from parsing `lines` by `layout`.
pub(super) fn explain(
    error: Error,
    lines: &[Line<'_>],
    layout: Layout,
    parser: &Parser,
    is_pack: bool,
) -> Error {
    let rows = &lines[layout.rows.clone()];
    match error.0.problem {
        Problem::WrongSize { .. } => {
            // Packs number their levels as in `; 2`, which also reads as a size.
            let numbered =
                lines[..layout.rows.start].iter().find(|line| line.text.starts_with(';'));
            let error =
                numbered.map_or(error, |line| line.error(Problem::NotAHeader(Some(";".into()))));
            return error.or_skip(rows[0].number - 1);
        }
        _ if error.position().is_none() => return error,
        _ => {}
    }
    let model = Model::of(rows, &parser.legend);

    // Do the rows start with lines that are not rows?
    let body =
        rows.iter().position(|line| !model.differs(line) && (model.knows(line) || !model.is_known));
    let start = rows[..body.unwrap_or(0)]
        .iter()
        .rposition(|line| model.differs(line))
        .map_or(0, |last| last + 1);
    let is_set_apart =
        start == 1 && rows[1].row > rows[0].row + 1 && rows[0].width_as_row(model.legend).is_none();
    if is_set_apart || rows[..start].iter().any(|line| model.is_foreign(line)) {
        let covers = |prefix: &String| {
            rows[..start].iter().all(|line| line.text.trim_start().starts_with(prefix))
        };
        let problem = Problem::NotAHeader(model.comment_prefix(&rows[0]).filter(covers));
        return rows[0].error(problem).or_skip(rows[start].number - 1);
    }

    // Is there such a line further down, or one that stands alone as a level?
    if let Some(index) = rows.iter().position(|line| model.is_known && model.is_foreign(line)) {
        let has_rows_below = rows[index..].iter().any(|line| model.knows(line));
        if !(has_rows_below && matches!(error.0.problem, Problem::SeveralLevels)) {
            let prefix = model.comment_prefix(&rows[index]);
            return rows[index]
                .error(Problem::NotARow { prefix, may_divide_levels: has_rows_below && !is_pack });
        }
    }
    if is_pack
        && rows.len() == 1
        && !model.knows(&rows[0])
        && model.mark.is_none_or(|mark| mark == ' ')
    {
        let prefix = Model { text: "", ..model }.comment_prefix(&rows[0]);
        return rows[0].error(Problem::NotARow { prefix, may_divide_levels: false });
    }

    // The mistake is in the rows themselves, unless the first one is a title after all.
    let mixes_separators = model.mark.zip(layout.separator.mark()).is_some_and(|(a, b)| a != b)
        && rows[0].width_as_row(model.legend).is_some();
    let error = if model.legend.has_lists || mixes_separators {
        error
    } else {
        model.parse_again(error, lines, layout, parser)
    };
    let shares_a_letter =
        rows[0].text.contains(|c: char| c.is_alphanumeric() && model.text.contains(c));
    let could_be_a_title = model.is_known && !model.knows(&rows[0]) && !shares_a_letter;
    match start.max(could_be_a_title.into()) {
        0 => error,
        // One unbroken run of mostly known characters is a damaged row, and must not be skipped.
        1 if model.knows(&rows[0]) && !rows[0].text.contains(' ') => error,
        start => error.or_skip(rows[start].number - 1),
    }
}

impl<'a> Model<'a> {
    /// Picks the last mostly known line of the first block of lines that has one.
    fn of(rows: &[Line<'a>], legend: &'a Legend) -> Self {
        let blocks = || rows.chunk_by(|above, below| below.row == above.row + 1);
        let mut drawn =
            blocks().filter(|block| block.len() > 1 || block[0].width_as_row(legend).is_some());
        let known = drawn.find_map(|block| block.iter().rfind(|line| is_drawing(line, legend)));
        let row = known
            .or_else(|| blocks().rev().max_by_key(|block| block.len())?.last())
            .unwrap_or(&rows[0]);
        Self {
            text: row.text,
            legend,
            mark: apparent_mark(row.text, legend),
            is_known: known.is_some(),
        }
    }

    fn knows(&self, line: &Line<'_>) -> bool {
        is_drawing(line, self.legend)
    }

    /// Whether a line has another number of cells, or plainly has no cells at all.
    fn differs(&self, line: &Line<'_>) -> bool {
        // Separators at the end of a row may or may not stand for empty cells.
        let widths = |text: &str| match self.mark {
            Some(' ') => [text.split_whitespace().count(); 2],
            Some(mark) => [text, text.trim_end_matches(mark)].map(|text| text.split(mark).count()),
            None => [text.chars().count(); 2],
        };
        let ([a, b], [c, d]) = (widths(line.text), widths(self.text));
        let is_prose = (self.mark.is_none() || line.text.starts_with([';', '/', '%']))
            && line.text.contains(' ')
            && !line.text.contains(|c| self.text.contains(c) && c != ' ');
        let is_unknown = self.is_known && !self.knows(line);
        if self.legend.draws_spaces || (is_prose && is_unknown) {
            is_unknown
        } else {
            a != c && b != d
        }
    }

    /// Whether a line is too unlike the model to be a damaged row.
    fn is_foreign(&self, line: &Line<'_>) -> bool {
        let is_numbers = self.mark.is_none()
            && line.text.contains(char::is_numeric)
            && apparent_mark(line.text, self.legend) == Some(' ');
        let starts_alike =
            line.text.trim_start().starts_with(|c| !self.legend.has(c) && self.text.contains(c));
        let is_separated_alike =
            !self.is_known && self.mark.is_some_and(|mark| mark != ' ' && line.text.contains(mark));
        self.differs(line)
            && !line.is_filler(self.legend)
            && (is_numbers || !(self.knows(line) || starts_alike || is_separated_alike))
    }

    /// The start of a line, if it would serve as a prefix for comments: a word, or some
    /// punctuation.
    fn comment_prefix(&self, line: &Line<'_>) -> Option<String> {
        let text = line.text.trim_start();
        let first = text.chars().next().filter(|c| !c.is_numeric())?;
        let is_prefix =
            |c: &char| if first.is_alphabetic() { c.is_alphabetic() } else { *c == first };
        let mut prefix: String = text.chars().take_while(is_prefix).take(20).collect();
        prefix.extend(prefix.chars().all(|c| self.legend.has(c)).then_some(' '));
        (text.starts_with(&prefix) && !self.text.trim_start().starts_with(&prefix))
            .then_some(prefix)
    }

    /// Parses with the separator that a person would see, so that the error lists unknown cells,
    /// and never advises making a square of a separator.
    fn parse_again(
        &self,
        mut error: Error,
        lines: &[Line<'_>],
        mut layout: Layout,
        parser: &Parser,
    ) -> Error {
        layout.separator = self.mark.map_or(Separator::None, Separator::Fields);
        if let Some(mark) = self.mark {
            // Rows of words, as in `grass,wall`, may have been taken for titles.
            let first = lines[..layout.rows.start]
                .iter()
                .position(|line| mark != ' ' && !self.differs(line));
            (layout.rows.start, layout.padded_width) = (first.unwrap_or(layout.rows.start), None);
            let problem = if self.legend.draws_spaces {
                Problem::SeparatorBesideSpaces
            } else {
                Problem::UnevenSeparator
            };
            error.0.problem = problem(mark);
        }
        parser.parse(lines, &layout).err().unwrap_or(error)
    }
}

/// Whether a line has cells, and the legend has most of them.
fn is_drawing(line: &Line<'_>, legend: &Legend) -> bool {
    legend.knows_most_of(line.text) && !line.is_filler(legend)
}

/// The character that seems to separate a line's cells, whether or not the parser accepts it.
fn apparent_mark(line: &str, legend: &Legend) -> Option<char> {
    let is_cell = |field: &str| {
        field.chars().count() <= 1 || field.contains(|c: char| c.is_alphanumeric() || c == '"')
    };
    let has_drawn_spaces = line.contains("  ") && !line.contains(char::is_numeric);
    ";,\t ".chars().find(|&mark| {
        let is_unused =
            legend.separates(mark) || (legend.draws_spaces && !legend.has(mark) && mark != '\t');
        is_unused
            && line.contains(mark)
            && !(mark == ' ' && has_drawn_spaces)
            && line.split(mark).map(str::trim).all(is_cell)
    })
}
