//! Groups the lines of a text into levels, and reads each level.

use super::comments::Comments;
use super::header::{self, Size};
use super::input::Input;
use super::layout::Layout;
use super::lines::{self, Line};
use super::numbers::{self, Outline};
use super::{Map, diagnosis};
use crate::Error;
use crate::error::Problem;
use crate::limit::MAX_SIDE;

const MAX_LEVELS: usize = 10_000;

/// A level may have the most rows, and as many lines again above them.
const MAX_LINES: usize = 2 * MAX_SIDE;

struct Reader<'a> {
    input: &'a Input<'a>,
    maps: Vec<Map>,
    squares: usize,
    /// The last level, if it was one line that also reads as a size. If the next level has that
    /// size, the line was its header.
    lone_size: Option<Size>,
    /// One for each of `maps`.
    outlines: Vec<Outline<'a>>,
    /// How many comments stand above the end of the last level.
    comments: usize,
}

pub(super) fn read(input: &Input<'_>) -> Result<Vec<Map>, Error> {
    let &Input { text, format, parser, is_pack } = input;
    let legend = &parser.legend;
    let mut comments = Comments::new(&format.comments, legend)?;
    let mut reader = Reader {
        input,
        maps: Vec::new(),
        squares: 0,
        lone_size: None,
        outlines: Vec::new(),
        comments: 0,
    };
    let (mut level, mut has_rows) = (Vec::<Line<'_>>::new(), false);
    for line in lines::split(text, legend) {
        let is_blank = is_pack && legend.draws_spaces && line.text.trim().is_empty();
        if is_blank || line.number <= format.skip_lines.unwrap_or(0) {
            continue;
        }
        let Some(line) = comments.filter(line)? else { continue };
        let is_filler = line.is_filler(legend);
        if let Some(last) = level.last().filter(|_| has_rows && !is_filler) {
            let (gap, blanks) = (line.number - last.number - 1, line.row - last.row - 1);
            if is_pack && (gap > 0 || last.is_filler(legend)) {
                reader.add(&std::mem::take(&mut level))?;
                has_rows = false;
            } else if legend.draws_spaces && blanks > 0 && gap > blanks {
                // A blank line would be a row of spaces here, but not beside a comment.
                return Err(Error::in_map((last.number + 1, 1), Problem::SeveralLevels));
            }
        }
        has_rows = has_rows || !(is_filler || header::awaits_rows(&line, level.last(), legend));
        level.push(line);
        if level.len() > MAX_LINES {
            return Err(Error::new("map", parser.limit.side_too_long()));
        }
    }
    match (level.is_empty(), format.skip_lines) {
        (true, Some(1..)) => return Err(Error::new("skip_lines", Problem::NoRowsLeft)),
        (true, _) if comments.count > 0 => return Err(Error::new("comments", Problem::NoRowsLeft)),
        _ => reader.add(&level)?,
    }
    numbers::check(&reader.outlines).map(|()| reader.maps)
}

impl<'a> Reader<'a> {
    fn add(&mut self, lines: &[Line<'a>]) -> Result<(), Error> {
        let &Input { format, parser, is_pack, .. } = self.input;
        let (index, line) = (self.maps.len(), lines.first().map_or(1, |line| line.number));
        let in_level = |error: Error| if is_pack { error.in_level(index, line) } else { error };
        // `skip_lines` settles where a single map starts, and a level that follows those lines
        // directly.
        let is_settled = format.skip_lines.is_some_and(|skipped| !is_pack || line == skipped + 1);
        let layout = Layout::guess(lines, &parser.legend, !is_settled).map_err(in_level)?;
        let map = match parser.parse(lines, &layout) {
            Ok(map) => map,
            Err(error) => {
                return Err(in_level(diagnosis::explain(error, self.input, lines, layout)));
            }
        };

        let has_size = self.drop_lone_size(&map) || !layout.sizes.is_empty();
        self.lone_size = if let [line] = lines { Size::of(line) } else { None };
        let (first_row, last) = (lines[layout.rows.start], lines[lines.len() - 1]);
        let follows_a_comment = first_row.number - first_row.row > self.comments;
        let has_heading = has_size || layout.rows.start > 0 || follows_a_comment;
        let size = (map.width, map.height);
        self.outlines.push(Outline { first_line: line, first_row, size, has_size, has_heading });
        self.comments = last.number - last.row;

        self.squares += map.free.len();
        if self.maps.len() == MAX_LEVELS {
            return Err(in_level(Error::new("map", Problem::TooManyLevels(MAX_LEVELS))));
        }
        if self.squares > parser.limit.squares() {
            return Err(in_level(Error::new("map", Problem::TooManySquaresInAll(parser.limit))));
        }
        self.maps.push(map);
        Ok(())
    }

    /// A size line whose digits are in the legend is first read as a level of its own. This drops
    /// it, if it gives the size of the `next` level, and returns whether it did. A line that is as
    /// wide as that level is kept, since it could be a real level of the same width.
    fn drop_lone_size(&mut self, next: &Map) -> bool {
        let fits = self.lone_size.as_ref().is_some_and(|size| size.fits((next.width, next.height)));
        let is_size = fits && self.maps.last().is_some_and(|line| line.width != next.width);
        if is_size {
            self.maps.pop();
            self.outlines.pop();
        }
        is_size
    }
}
