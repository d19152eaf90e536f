//! Groups the lines of a text into levels, reads each level, and raises the doubts.

use super::arrangement::Arrangement;
use super::comments::Comments;
use super::doubts::{self, Doubt, Outline};
use super::header::{self, StatedSize};
use super::lines::{self, Line};
use super::rows::{Origin, Parser};
use super::{Format, Map, context};
use crate::Error;
use crate::error::Problem;
use crate::limit::MAX_SIDE;

const MAX_LEVELS: usize = 10_000;

/// A level may have the most rows, and as many lines again above them.
const MAX_LINES: usize = 2 * MAX_SIDE;

struct Reader<'a> {
    format: &'a Format,
    parser: &'a Parser,
    /// Whether blank lines and comments divide levels. If not, the text is one map.
    is_pack: bool,
    /// The lines of the current level, and the comments below them that are like rows.
    level: Vec<Line<'a>>,
    suspects: Vec<Line<'a>>,
    maps: Vec<Map>,
    /// One for each of `maps`.
    outlines: Vec<Outline<'a>>,
    squares: usize,
    /// The last level, if it was one line that also reads as a size.
    lone_size: Option<StatedSize>,
}

pub(super) fn read(
    text: &str,
    format: &Format,
    parser: &Parser,
    is_pack: bool,
) -> Result<Vec<Map>, Error> {
    let (level, suspects, maps, outlines, squares, lone_size) = Default::default();
    let mut reader =
        Reader { format, parser, is_pack, level, suspects, maps, outlines, squares, lone_size };
    reader.read(text).map_err(|error| {
        let start = reader.level.first().map_or(usize::MAX, |line| line.number);
        context::show(error, text, &parser.legend, start)
    })?;
    Ok(reader.maps)
}

impl<'a> Reader<'a> {
    fn read(&mut self, text: &'a str) -> Result<(), Error> {
        let (format, is_pack, legend) = (self.format, self.is_pack, &self.parser.legend);
        let (mut comments, mut has_rows) = (Comments::new(text, &format.comments)?, false);
        for mut line in lines::split(text, legend) {
            let is_blank = is_pack && legend.draws_spaces && line.text.trim().is_empty();
            if is_blank || line.number <= format.skip_lines.unwrap_or(0) {
                continue;
            }
            line.uncommented -= comments.lines;
            if let Some(comment) = comments.take(line) {
                let above = self.level.last().filter(|_| is_pack);
                self.raise(Doubt::EmptyRow, doubts::empty_row_above(&comment, above, legend))?;
                self.suspects.extend(doubts::is_like_a_row(&comment, legend).then_some(comment));
                continue;
            }
            self.check_comments(Some(line))?;
            let is_filler = line.is_filler(legend);
            if let Some(last) = self.level.last().filter(|_| has_rows && !is_filler) {
                let gap = line.number - last.number - 1;
                let blanks = line.uncommented - last.uncommented - 1;
                if is_pack && (gap > 0 || last.is_filler(legend)) {
                    self.add_level()?;
                    (self.level, has_rows) = (Vec::new(), false);
                } else if legend.draws_spaces && blanks > 0 && gap > blanks {
                    // A blank line would be a row of spaces here, but not beside a comment.
                    return Err(Error::in_map((last.number + 1, 1), Problem::SeveralLevels));
                }
            }
            has_rows = has_rows || !(is_filler || header::awaits_rows(&line, legend));
            self.level.push(line);
            if self.level.len() > MAX_LINES {
                return Err(Error::new("map", self.parser.limit.side_too_long()));
            }
        }
        self.check_comments(None)?;
        if self.level.is_empty() && format.skip_lines > Some(0) {
            return Err(Error::new("skip_lines", Problem::NoRowsLeft));
        } else if self.level.is_empty() && comments.lines > 0 {
            return Err(Error::new("comments", Problem::NoRowsLeft));
        }
        self.add_level()?;
        if is_pack && self.maps.len() == 1 {
            self.raise(Doubt::EmptyRow, doubts::empty_row_among(&self.level, legend))?;
        }
        doubts::number_among_levels(&self.maps, &self.outlines).map_or(Ok(()), |index| {
            let Outline { first_line, first_row, .. } = self.outlines[index];
            self.raise(Doubt::Number, Some(first_row)).map_err(|it| it.in_level(index, first_line))
        })
    }

    /// Fails if there is a line in doubt, unless the doubt is allowed.
    fn raise(&self, doubt: Doubt, line: Option<Line<'_>>) -> Result<(), Error> {
        let line = line.filter(|_| !self.format.allow.iter().any(|name| name == doubt.name()));
        line.map_or(Ok(()), |line| Err(line.error(Problem::Doubt(doubt))))
    }

    /// Judges the comments since the last line, now that the line `below` them is known.
    fn check_comments(&mut self, below: Option<Line<'_>>) -> Result<(), Error> {
        if self.suspects.is_empty() {
            return Ok(());
        }
        let (suspects, above) = (std::mem::take(&mut self.suspects), self.level.last().copied());
        self.raise(Doubt::Comment, doubts::comment(&suspects, [above, below], &self.parser.legend))
    }

    fn add_level(&mut self) -> Result<(), Error> {
        let (index, line) = (self.maps.len(), self.level.first().map_or(1, |line| line.number));
        let result = self.parse_level(line);
        result.map_err(|error| if self.is_pack { error.in_level(index, line) } else { error })
    }

    fn parse_level(&mut self, first_line: usize) -> Result<(), Error> {
        let (lines, Parser { legend, limit, origin }) = (&self.level[..], self.parser);
        // `skip_lines` settles where a single map starts, and a level that follows those lines
        // directly.
        let is_settled = |skipped| !self.is_pack || first_line - 1 == skipped;
        let may_have_header = !self.format.skip_lines.is_some_and(is_settled);
        let (map, Arrangement { rows, sizes, .. }) = self.parser.read(lines, may_have_header)?;

        let (skipped, rows) = (&lines[..rows.start], &lines[rows]);
        self.raise(Doubt::Title, doubts::title(skipped, &rows[0], legend))?;
        self.raise(Doubt::Number, doubts::number_beside_a_wall(rows, legend))?;
        if !legend.has_lists {
            // In source code, a string's first line follows its quotation mark.
            let exempt = usize::from(*origin == Origin::String && rows[0].number == 1);
            self.raise(Doubt::Indentation, doubts::indentation(&rows[exempt..]))?;
        }

        // A size line whose digits are in the legend is first read as a level of its own. One that
        // is as wide as the level below it is kept, since it could be a real level of that width.
        let fits = self.lone_size.as_ref().is_some_and(|size| size.fits((map.width, map.height)));
        let follows_its_size = fits && self.maps.last().is_some_and(|size| size.width != map.width);
        if follows_its_size {
            self.maps.pop();
            self.outlines.pop();
        }
        self.lone_size = if let [line] = lines { StatedSize::of(line) } else { None };
        let has_size = follows_its_size || !sizes.is_empty();
        self.outlines.push(Outline { first_line, first_row: rows[0], has_size });
        self.squares += map.free.len();
        self.maps.push(map);
        if self.maps.len() > MAX_LEVELS {
            Err(Error::new("map", Problem::TooManyLevels(MAX_LEVELS)))
        } else if self.squares > limit.squares() {
            Err(Error::new("map", Problem::TooManySquaresInAll(*limit)))
        } else {
            Ok(())
        }
    }
}
