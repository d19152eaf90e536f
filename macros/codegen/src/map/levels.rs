//! Groups the lines of a text into levels, has each level parsed, and raises the doubts.

use std::mem;

use super::columns::{self, Columns};
use super::comments::{Classified, Comment, Comments};
use super::doubts::{self, Divider, Neighbours, Outline};
use super::finished::Finished;
use super::header;
use super::lines::{self, Line};
use super::parser::{Origin, Parser};
use super::suspects::Suspects;
use super::{Format, Map, context, labels, quotes};
use crate::Error;
use crate::error::{Doubt, Labels, Problem};
use crate::limit::MAX_SIDE;

/// A level may have the most rows, and as many lines again above them.
const MAX_LINES: usize = 2 * MAX_SIDE;

/// The text is first read as it is written, and only if that fails, without its quotation marks. In
/// this order, a line of quoted names above rows that have no such marks is still a title.
pub(super) fn read(
    text: &str,
    format: &Format,
    parser: &Parser,
    is_pack: bool,
) -> Result<Vec<Map>, Error> {
    let read = |version: &str| {
        let mut reader = Reader::new(format, parser, is_pack);
        reader.read(version).map_err(|error| {
            let start = reader.level.first().map_or(usize::MAX, |line| line.number);
            context::show(error, text, &parser.legend, start)
        })?;
        Ok(reader.finished.maps)
    };
    read(text).or_else(|error: Error| {
        // Allowing this doubt gives the first reading, so the second must not hide it.
        if matches!(error.0.problem, Problem::Doubt(Doubt::Labels(_))) {
            return Err(error);
        }
        let comments = Comments::new(text, &format.comments)?;
        quotes::remove(text, |line| comments.has_prefix(line.trim_start()), &parser.legend)
            .map_or(Err(error), |bare| read(&bare))
    })
}

struct Reader<'a> {
    format: &'a Format,
    parser: &'a Parser,
    /// Whether blank lines and comments divide levels. If not, the text is one map.
    is_pack: bool,
    /// The lines of the current level so far, without its comments.
    level: Vec<Line<'a>>,
    /// Whether one of those must be a row. Until then, nothing ends the level.
    has_rows: bool,
    /// The parts of comments since the last of those lines that are like rows.
    suspects: Suspects<'a>,
    /// The first comment whose bracket never closes.
    unclosed_bracket: Option<Line<'a>>,
    finished: Finished<'a>,
}

impl<'a> Reader<'a> {
    fn new(format: &'a Format, parser: &'a Parser, is_pack: bool) -> Self {
        Self {
            format,
            parser,
            is_pack,
            level: Vec::new(),
            has_rows: false,
            suspects: Suspects::default(),
            unclosed_bracket: None,
            finished: Finished::default(),
        }
    }

    fn read(&mut self, text: &'a str) -> Result<(), Error> {
        let mut comments = Comments::new(text, &self.format.comments)?;
        for line in lines::split(text, &self.parser.legend) {
            if self.ignores(&line) {
                continue;
            }
            match comments.classify(line) {
                Classified::Comment(comment) => self.add_comment(&comment)?,
                Classified::Other(line) => self.add_line(line)?,
            }
        }
        self.check_suspects(None)?;
        if self.level.is_empty() && self.format.skip_lines > Some(0) {
            return Err(Error::new("skip_lines", Problem::NoRowsLeft));
        } else if self.level.is_empty() && comments.were_found() {
            return Err(Error::new("comments", Problem::NoRowsLeft));
        }
        self.finish_level()?;
        self.check_pack()
    }

    /// In a pack, a line of white space is blank even where spaces are squares.
    fn ignores(&self, line: &Line<'_>) -> bool {
        line.number <= self.format.skip_lines.unwrap_or(0)
            || (self.is_pack && self.parser.legend.draws_spaces && line.is_white_space())
    }

    fn add_comment(&mut self, comment: &Comment<'a>) -> Result<(), Error> {
        let legend = &self.parser.legend;
        let above = self.level.last().filter(|_| self.is_pack);
        self.raise(Doubt::EmptyRow, doubts::empty_row_above(&comment.line, above, legend))?;
        if comment.is_first_line && doubts::is_like_a_row(&comment.line, legend) {
            self.suspects.push(Doubt::CommentLikeARow, &comment.line);
        }
        if let Some(rest) = comment.after_bracket().filter(|it| doubts::is_like_a_row(it, legend)) {
            self.suspects.push(Doubt::RowAfterBracket, &rest);
        }
        if self.unclosed_bracket.is_none() {
            self.unclosed_bracket = comment.unclosed_bracket();
        }
        Ok(())
    }

    fn add_line(&mut self, line: Line<'a>) -> Result<(), Error> {
        let legend = &self.parser.legend;
        self.check_suspects(Some(&line))?;
        if !line.is_filler(legend) {
            self.divide_above(&line)?;
            self.has_rows = self.has_rows
                || !header::awaits_rows(&line, legend)
                || columns::is_labelled_row(&line, self.format.skip_columns.unwrap_or(0), legend);
            if self.has_rows && !line.is_white_space() {
                self.raise(Doubt::UnclosedBracket, self.unclosed_bracket)?;
            }
        }
        self.level.push(line);
        if self.level.len() > MAX_LINES {
            return Err(Error::map_size(self.parser.limit.side_too_long()));
        }
        Ok(())
    }

    /// Ends the current level, if what stands above `line` divides two levels.
    fn divide_above(&mut self, line: &Line<'_>) -> Result<(), Error> {
        let legend = &self.parser.legend;
        let Some(last) = self.level.last().filter(|_| self.has_rows) else { return Ok(()) };
        let blank = line.dropped.first_blank;
        let has_comment = line.dropped.first_comment.is_some();
        if self.is_pack && (blank.is_some() || has_comment || last.is_filler(legend)) {
            self.finish_level()?;
            self.level.clear();
            self.has_rows = false;
        } else if let Some(blank) = blank.filter(|_| legend.draws_spaces && has_comment) {
            // A blank line would be a row of spaces here, but not beside a comment.
            return Err(Error::between_rows(blank, line.number, Problem::SeveralLevels));
        }
        Ok(())
    }

    fn finish_level(&mut self) -> Result<(), Error> {
        let index = self.finished.maps.len();
        let first_line = self.level.first().map_or(1, |line| line.number);
        let result = self.parse_level(first_line);
        result.map_err(|error| if self.is_pack { error.in_level(index, first_line) } else { error })
    }

    fn parse_level(&mut self, first_line: usize) -> Result<(), Error> {
        let legend = &self.parser.legend;
        if let Some(count @ 1..) = self.format.skip_columns {
            let columns = Columns::of(&self.level, legend);
            self.raise(Doubt::EmptyRow, doubts::title_as_a_label(&self.level, &columns, legend))?;
            columns.skip(&mut self.level, count, legend)?;
        }

        // `skip_lines` settles where a single map starts, and a level that follows those lines
        // directly.
        let is_settled = |skipped| !self.is_pack || first_line - 1 == skipped;
        let may_have_header = !self.format.skip_lines.is_some_and(is_settled);
        let parsed = self.parser.read(&self.level, may_have_header);
        if let Some((doubt, line)) = labels::find(&self.level, parsed.is_err(), legend) {
            self.raise(doubt, Some(line))?;
        }
        let (map, arrangement) = parsed?;

        let header = &self.level[..arrangement.rows.start];
        let rows = &self.level[arrangement.rows];
        self.check_level(header, rows)?;
        let has_size = !arrangement.sizes.is_empty();
        let outline = Outline { first_line, first_row: rows[0], has_size };
        self.finished.push(map, outline, &self.level);
        self.finished.check_limits(self.parser.limit)
    }

    /// Judges the comments since the last line, now that the line `below` them is known.
    fn check_suspects(&mut self, below: Option<&Line<'_>>) -> Result<(), Error> {
        if self.suspects.is_empty() {
            return Ok(());
        }
        let legend = &self.parser.legend;
        let neighbours = Neighbours::new(self.level.last(), below, legend);
        mem::take(&mut self.suspects).into_lines().try_for_each(|(doubt, suspect)| {
            self.raise(doubt, doubts::comment(suspect, &neighbours, legend))
        })
    }

    /// Raises the doubts about a level whose rows are known.
    fn check_level(&self, header: &[Line<'_>], rows: &[Line<'_>]) -> Result<(), Error> {
        let legend = &self.parser.legend;
        self.raise(Doubt::Title, doubts::title(header, &rows[0], legend))?;
        let quoted = doubts::quoted_labels(header, &rows[0], legend);
        self.raise(Doubt::Labels(Labels::QuotedLine), quoted)?;
        self.raise(Doubt::EmptyRow, doubts::empty_row_below(header, rows, legend))?;
        self.raise(Doubt::Number, doubts::number_beside_a_wall(rows, legend))?;
        if !legend.has_lists {
            // In source code, a string's first line follows its quotation mark.
            let exempt = usize::from(self.parser.origin == Origin::String && rows[0].number == 1);
            self.raise(Doubt::Indentation, doubts::indentation(&rows[exempt..]))
                // Tabs that pass for indentation may end empty cells.
                .map_err(|doubt| self.parser.sheet_error(&doubt, rows).unwrap_or(doubt))?;
        }
        if !self.is_pack {
            self.raise_divider(Doubt::DividingComment, doubts::dividing_comment(rows))?;
            self.raise_divider(Doubt::DividingBlank, doubts::dividing_blank(rows, legend))?;
        }
        Ok(())
    }

    /// Raises the doubts that depend on all the levels.
    fn check_pack(&self) -> Result<(), Error> {
        let Finished { maps, outlines, .. } = &self.finished;
        if self.is_pack && maps.len() == 1 {
            self.raise(Doubt::EmptyRow, doubts::empty_row_among(&self.level, &self.parser.legend))?;
        }
        let Some(index) = doubts::number_among_levels(maps, outlines) else { return Ok(()) };
        let Outline { first_line, first_row, .. } = outlines[index];
        let result = self.raise(Doubt::Number, Some(first_row));
        result.map_err(|error| error.in_level(index, first_line))
    }

    /// Fails if there is a line in doubt, unless the doubt is allowed.
    fn raise(&self, doubt: Doubt, line: Option<Line<'_>>) -> Result<(), Error> {
        match line {
            Some(line) if !self.format.allows(doubt) => Err(line.error(Problem::Doubt(doubt))),
            _ => Ok(()),
        }
    }

    /// The same for a line that is not among the level's own.
    fn raise_divider(&self, doubt: Doubt, divider: Option<Divider>) -> Result<(), Error> {
        match divider {
            Some(Divider { line, next_row }) if !self.format.allows(doubt) => {
                Err(Error::between_rows(line, next_row, Problem::Doubt(doubt)))
            }
            _ => Ok(()),
        }
    }
}
