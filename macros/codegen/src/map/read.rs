//! Takes a text through the three parts of the reader, one level at a time.

use super::decide::Rules;
use super::decide::arrangement::Arrangement;
use super::decide::comments::{self, Classified};
use super::decide::finished::Finished;
use super::decide::level::Level;
use super::decide::levels::Grouper;
use super::decide::lines::Line;
use super::decide::squares;
use super::refuse::Doubts;
use super::{Format, Map, explain};
use crate::Error;
use crate::error::Problem;

pub(super) fn levels(text: &str, format: &Format, rules: &Rules) -> Result<Vec<Map>, Error> {
    let mut reader = Reader {
        rules,
        level: Grouper::default(),
        finished: Finished::default(),
        doubts: Doubts::new(text, &format.allow, rules),
    };
    reader.read(text, &format.comments).map_err(|error| {
        let start = reader.level.lines.first().map(|line| line.number);
        explain::in_text(error, text, start, &rules.legend)
    })?;
    Ok(reader.finished.maps)
}

struct Reader<'a> {
    rules: &'a Rules,
    level: Grouper<'a>,
    finished: Finished<'a>,
    doubts: Doubts<'a>,
}

impl<'a> Reader<'a> {
    fn read(&mut self, text: &'a str, prefixes: &'a [String]) -> Result<(), Error> {
        let mut lines = comments::classify(text, prefixes, self.rules)?;
        let mut has_comments = false;
        while let Some(line) = lines.next() {
            match line {
                Classified::Comment(comment) => {
                    has_comments = true;
                    let below = || lines.clone().find_map(Classified::other);
                    self.doubts.check_comment(&comment, self.level.lines.last(), below)?;
                }
                Classified::Other(line) => {
                    if let Some(ended) = self.level.push(line, self.rules)? {
                        self.read_level(&ended)?;
                    }
                    self.doubts.check_line(&line)?;
                }
            }
        }
        let last = self.level.lines.clone();
        if last.is_empty() && self.rules.skip_lines > Some(0) {
            return Err(Error::new("skip_lines", Problem::NoRowsLeft));
        } else if last.is_empty() && has_comments {
            return Err(Error::new("comments", Problem::NoRowsLeft));
        }
        self.read_level(&last)?;
        self.doubts.check_pack(&self.finished)
    }

    fn read_level(&mut self, lines: &[Line<'a>]) -> Result<(), Error> {
        let (index, first_line) =
            (self.finished.maps.len(), lines.first().map_or(1, |it| it.number));
        self.add_level(lines).map_err(|error| {
            if self.rules.is_pack { error.in_level(index, first_line) } else { error }
        })
    }

    fn add_level(&mut self, lines: &[Line<'a>]) -> Result<(), Error> {
        let level = Level::split(lines, self.finished.has_quoted_rows, self.rules)?;
        let arrangement = Arrangement::guess(&level, &self.rules.legend)?;
        let map = squares::parse(&level.rows, &arrangement, self.rules)
            .map_err(|error| explain::cause(error, &level, &arrangement, &self.doubts))?;
        self.doubts.check_level(&level, &arrangement, &map)?;
        self.finished.push(map, &level.rows, &arrangement);
        self.finished.check_limits(self.rules.limit)
    }
}
