//! Refuses a file that could mean two things. Each rule is a *doubt*: it sees what was decided, and
//! gives an error or nothing, so it cannot change a board.
//!
//! `allow` turns a doubt off, so a rule needs no exception for the rare file that it misjudges.

mod comments;
mod empty;
pub(super) mod labels;
mod numbers;
mod spacing;
mod titles;

use self::comments::Neighbours;
use super::Map;
use super::decide::arrangement::Arrangement;
use super::decide::comments::Comment;
use super::decide::finished::Finished;
use super::decide::level::Level;
use super::decide::lines::{self, Line};
use super::decide::{Rules, dialect};
use crate::Error;
use crate::error::{Doubt, Problem};

/// Applies the rules, and keeps what they need to know of earlier lines.
pub(super) struct Doubts<'a> {
    allow: &'a [String],
    pub(super) rules: &'a Rules,
    /// The last line that `skip_lines` drops.
    skipped: Option<Line<'a>>,
    /// The rows around the current comments, once one of those has needed them.
    neighbours: Option<Neighbours>,
    /// The first comment whose bracket never closes.
    unclosed_bracket: Option<Line<'a>>,
    /// A row that could divide the last level, if that is all that a pack has.
    inner_gap: Option<Error>,
}

impl<'a> Doubts<'a> {
    pub(super) fn new(text: &'a str, allow: &'a [String], rules: &'a Rules) -> Self {
        let is_skipped = |line: &Line<'_>| Some(line.number) <= rules.skip_lines;
        let skipped = lines::split(text, &rules.legend).take_while(is_skipped).last();
        Self { allow, rules, skipped, neighbours: None, unclosed_bracket: None, inner_gap: None }
    }

    /// `above` and `below` are the nearest lines that are not comments.
    pub(super) fn check_comment(
        &mut self,
        comment: &Comment<'a>,
        above: Option<&Line<'_>>,
        below: impl Fn() -> Option<Line<'a>>,
    ) -> Result<(), Error> {
        let legend = &self.rules.legend;
        let above_in_pack = above.filter(|_| self.rules.is_pack);
        self.raise(above_in_pack.and_then(|row| empty::row_above(&comment.line, row, legend)))?;
        self.unclosed_bracket = self.unclosed_bracket.or(comment.unclosed_bracket());
        let parts = [
            (Doubt::CommentLikeARow, comment.is_first_line.then_some(comment.line)),
            (Doubt::RowAfterBracket, comment.after_bracket()),
        ];
        for (doubt, part) in parts {
            if let Some(part) =
                part.filter(|it| !self.allows(doubt) && comments::is_like_a_row(it, legend))
            {
                let neighbours = self
                    .neighbours
                    .get_or_insert_with(|| Neighbours::new(above, below().as_ref(), legend));
                if comments::could_be_a_row(&part, neighbours, legend) {
                    return Err(part.doubt(doubt));
                }
            }
        }
        Ok(())
    }

    /// Takes each line that is not a comment.
    pub(super) fn check_line(&mut self, line: &Line<'_>) -> Result<(), Error> {
        self.neighbours = None;
        let is_drawn = || !line.is_white_space() && !dialect::is_filler(line, &self.rules.legend);
        let bracket = self.unclosed_bracket.filter(|_| is_drawn());
        self.raise(bracket.map(|comment| comment.doubt(Doubt::UnclosedBracket)))
    }

    pub(super) fn check_level(
        &mut self,
        level: &Level<'_>,
        arrangement: &Arrangement,
        map: &Map,
    ) -> Result<(), Error> {
        let Rules { legend, is_pack, .. } = self.rules;
        let header = &level.rows[..arrangement.rows.start];
        let rows = &level.rows[arrangement.rows.clone()];
        self.raise(empty::title_as_a_label(level, legend))?;
        self.raise(labels::in_a_sheet(level, legend))?;
        self.raise(titles::like_a_level(header, &rows[0], legend))?;
        self.raise(titles::quoted_row(header, legend))?;
        self.raise(empty::row_below(header, rows, legend))?;
        self.raise(
            self.skipped.and_then(|title| empty::row_below_skipped(&title, &rows[0], legend)),
        )?;
        self.raise(empty::cell_between_tabs(rows))?;
        self.raise(numbers::size_or_row(header, rows, arrangement, legend))?;
        self.raise(numbers::beside_a_wall(rows, legend))?;
        self.raise(spacing::indentation(rows, self.rules))?;
        self.raise(spacing::separator(map, &rows[0]))?;
        if *is_pack {
            self.inner_gap = empty::row_among(&level.rows, legend);
        } else {
            self.raise(spacing::dividing_comment(rows))?;
            self.raise(spacing::dividing_blank(rows, legend))?;
        }
        Ok(())
    }

    /// Raises the doubts that depend on all the levels.
    pub(super) fn check_pack(&self, finished: &Finished<'_>) -> Result<(), Error> {
        self.raise(self.inner_gap.clone().filter(|_| finished.maps.len() == 1))?;
        self.raise(numbers::among_levels(finished))
    }

    /// Fails with what a rule has found, unless that doubt is allowed.
    pub(super) fn raise(&self, found: Option<Error>) -> Result<(), Error> {
        let is_allowed =
            |error: &Error| matches!(error.0.problem, Problem::Doubt(it) if self.allows(it));
        found.filter(|error| !is_allowed(error)).map_or(Ok(()), Err)
    }

    fn allows(&self, doubt: Doubt) -> bool {
        self.allow.iter().any(|name| name == doubt.name())
    }
}
