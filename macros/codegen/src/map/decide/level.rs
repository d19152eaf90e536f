//! Splits the lines of one level into cells, once, and drops those of `skip_columns`.

use super::Rules;
use super::dialect::{self, Dialect};
use super::header;
use super::lines::Line;
use super::row::Row;
use crate::Error;
use crate::error::Problem;
use crate::limit::{BadSize, MAX_SIDE};

pub(crate) struct Level<'a> {
    /// Every line, with the titles and sizes. Those keep their first cells.
    pub(crate) rows: Vec<Row<'a>>,
    pub(crate) dialect: Dialect,
    /// The first line from which labels were dropped, as it was, if it could be a heading instead.
    pub(crate) first_labelled: Option<Line<'a>>,
    /// If not, `skip_lines` has settled where the rows start.
    pub(super) may_have_header: bool,
    /// Whether an earlier level has rows with quotation marks.
    pub(super) follows_quoted_rows: bool,
}

impl<'a> Level<'a> {
    pub(crate) fn split(
        lines: &[Line<'a>],
        follows_quoted_rows: bool,
        rules: &Rules,
    ) -> Result<Self, Error> {
        let Rules { legend, skip_columns, limit, .. } = rules;
        // `skip_lines` settles where a single map starts, and a level that follows those lines
        // directly.
        let follows = |skipped| lines.first().is_some_and(|line| line.number - 1 == skipped);
        let may_have_header = !rules.skip_lines.is_some_and(|it| !rules.is_pack || follows(it));
        let first_row = dialect::first_sure_row(lines, legend);
        let dialect = Dialect::of_level(lines, first_row, *skip_columns, legend);
        let has_headings = may_have_header && *skip_columns > 0;
        let headings = if has_headings { count_headings(lines, dialect, rules) } else { 0 };

        let (mut rows, mut cells) = (Vec::with_capacity(lines.len()), 0);
        for (index, line) in lines.iter().enumerate() {
            let line = if index < headings { *line } else { without_labels(line, dialect, rules)? };
            let row = dialect.split(line, legend);
            if index >= first_row && row.delimiter.is_some() {
                cells += row.cells().len() - row.indent;
            }
            // This stops a huge file early. `squares` has the exact check.
            if cells > limit.squares() + 2 * MAX_SIDE {
                return Err(Error::map_size(BadSize::TooManySquares(*limit, None)));
            }
            rows.push(row);
        }
        let first_labelled = lines.get(headings).copied().filter(|_| has_headings);
        Ok(Self { rows, dialect, first_labelled, may_have_header, follows_quoted_rows })
    }
}

/// How many titles and sizes stand above rows that have labels.
fn count_headings(lines: &[Line<'_>], dialect: Dialect, rules: &Rules) -> usize {
    let legend = &rules.legend;
    let Some(last) = lines.iter().rfind(|line| !dialect::is_filler(line, legend)) else { return 0 };
    let columns = Row::split(*last, dialect.after_label, legend).columns();
    let is_heading = |&(index, line): &(usize, &Line<'_>)| {
        let row = Row::split(*line, dialect.after_label, legend);
        // Where empty cells are squares, `1,,,` may be a row that has nothing but its label.
        let below = (columns.saturating_sub(rules.skip_columns), lines.len() - index - 1);
        let is_a_label = legend.has_empty_cell
            && row.columns() == columns
            && !header::StatedSize::of(&row).is_some_and(|size| size.fits(below));
        header::is_above_the_columns(&row, columns, legend) && !is_a_label
    };
    lines.iter().enumerate().take_while(is_heading).count()
}

fn without_labels<'a>(line: &Line<'a>, dialect: Dialect, rules: &Rules) -> Result<Line<'a>, Error> {
    let Rules { legend, skip_columns, .. } = rules;
    match dialect.without_labels(line, *skip_columns, legend) {
        Some(rest) => Ok(rest),
        None if dialect::is_filler(line, legend) || line.is_white_space() => Ok(*line),
        // The label holds a line end.
        None if line.text.matches('"').count() % 2 == 1 => {
            Err(line.error(Problem::StrayQuotationMark))
        }
        None => Err(line.error(Problem::NoCellsLeft(*skip_columns))),
    }
}
