//! Describes a field: the moves from each square of a board to the nearest goal.

mod table;

use std::collections::hash_map::{Entry, HashMap};

use proc_macro2::TokenStream;

use crate::error::Problem;
use crate::limit::Limit;
use crate::piece::FittedPiece;
use crate::{BoardSpec, Error, Map, Site};

/// The limit on squares times moves, which is what the search costs.
const MAX_WORK: usize = 1 << 25;

/// Describes a `FieldTable`, as `field_table!` does.
///
/// ```
/// use knight_tables_codegen::{BoardSpec, FieldSpec};
///
/// let level = BoardSpec::from_map("K.x.\n...G").walls("x").floor("K");
/// let by_marker = FieldSpec::new(level.clone()).goal_marker('G');
/// let by_square = FieldSpec::new(level.floor("KG")).goals(&[(3, 1)]);
/// assert_eq!(by_marker.generate()?, by_square.generate()?);
/// # Ok::<(), knight_tables_codegen::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct FieldSpec {
    board: BoardSpec,
    goal: Goal,
}

#[derive(Clone, Debug)]
enum Goal {
    Squares(Vec<(usize, usize)>),
    Markers(Vec<char>),
}

impl FieldSpec {
    /// A field on `board`, with its piece and its crate path. It still needs a goal.
    ///
    /// The board may have 1,048,576 squares and 65,535 a side. The number of squares, times the
    /// number of the piece's moves that fit on the board, may be up to 2²⁵.
    ///
    /// ```
    /// # use knight_tables_codegen::{BoardSpec, FieldSpec};
    /// // A board that is too large for a table of all pairs still makes a field.
    /// let board = BoardSpec::new(40, 40);
    /// let message = board.generate().unwrap_err().to_string();
    /// assert!(message.contains("past the limit of 1024 squares"));
    /// FieldSpec::new(board).goals(&[(0, 0)]).generate()?;
    /// # Ok::<(), knight_tables_codegen::Error>(())
    /// ```
    pub fn new(board: BoardSpec) -> Self {
        Self { board, goal: Goal::Squares(Vec::new()) }
    }

    /// Sets the goals, as `(x, y)`. If this, [`goal_marker`](Self::goal_marker) and
    /// [`goal_markers`](Self::goal_markers) are combined, only the last call counts.
    ///
    /// ```
    /// # use knight_tables_codegen::{BoardSpec, FieldSpec};
    /// // The table gives the moves to the nearer of two corners.
    /// let code = FieldSpec::new(BoardSpec::new(8, 8)).goals(&[(0, 0), (7, 7)]).generate()?;
    /// # Ok::<(), knight_tables_codegen::Error>(())
    /// ```
    pub fn goals(self, squares: &[(usize, usize)]) -> Self {
        Self { goal: Goal::Squares(squares.into()), ..self }
    }

    /// Makes a goal of every square of the map that has `marker`, which is then free without being
    /// in [`floor`](BoardSpec::floor).
    ///
    /// ```
    /// # use knight_tables_codegen::{BoardSpec, FieldSpec};
    /// let field = FieldSpec::new(BoardSpec::from_map("G.G").floor("G"));
    /// let listed = field.clone().goals(&[(0, 0), (2, 0)]);
    /// assert_eq!(field.goal_marker('G').generate()?, listed.generate()?);
    /// # Ok::<(), knight_tables_codegen::Error>(())
    /// ```
    pub fn goal_marker(self, marker: char) -> Self {
        self.goal_markers(&[marker])
    }

    /// The same for several characters. The map, or each level of it, must have at least one of
    /// them.
    ///
    /// ```
    /// # use knight_tables_codegen::{BoardSpec, FieldSpec};
    /// let sokoban = FieldSpec::new(BoardSpec::from_map("@ .*").floor("@ *"));
    /// let listed = sokoban.clone().goals(&[(2, 0), (3, 0)]);
    /// assert_eq!(sokoban.goal_markers(&['.', '*', '+']).generate()?, listed.generate()?);
    /// # Ok::<(), knight_tables_codegen::Error>(())
    /// ```
    pub fn goal_markers(self, markers: &[char]) -> Self {
        Self { goal: Goal::Markers(markers.into()), ..self }
    }

    /// Solves the field, with one BFS, and returns it as one expression for `include!`.
    ///
    /// # Errors
    ///
    /// If the description has a mistake or passes a limit, for the same causes as the macro.
    ///
    /// ```
    /// # use knight_tables_codegen::{BoardSpec, FieldSpec};
    /// let error = FieldSpec::new(BoardSpec::new(8, 8)).generate().unwrap_err();
    /// assert!(error.to_string().starts_with("there is no goal"));
    /// ```
    pub fn generate(&self) -> Result<String, Error> {
        Site::generate(&self.board.crate_path, |site| self.expand(site))
    }

    /// Solves every level that [`BoardSpec::read_all`] would read, as `field_tables!` does. It
    /// returns one expression for `include!`, of type `&'static [FieldTable<'static>]`.
    ///
    /// # Errors
    ///
    /// If a level has a mistake, or if the levels together pass the limits of one field. The
    /// message gives the level's number and its line.
    ///
    /// ```
    /// # use knight_tables_codegen::{BoardSpec, FieldSpec};
    /// let levels = FieldSpec::new(BoardSpec::from_map(".G\n..\n\n..\n.#")).goal_marker('G');
    /// let message = levels.generate_all().unwrap_err().to_string();
    /// let cause = "level 2, which starts on line 4: the goal 'G' is on no square";
    /// assert!(message.starts_with(cause));
    /// ```
    pub fn generate_all(&self) -> Result<String, Error> {
        Site::generate(&self.board.crate_path, |site| self.expand_all(site))
    }

    #[doc(hidden)]
    pub fn expand(&self, site: &Site) -> Result<TokenStream, Error> {
        let map = self.board.map(Limit::Field, self.goal.markers())?;
        let piece = self.board.moves.check(map.width, map.height)?;
        let (map, goals) = self.check(map, &piece, &mut 0).map_err(|it| self.board.locate(it))?;
        Ok(table::emit_one(&table::solve(&map, piece, &goals), site))
    }

    #[doc(hidden)]
    pub fn expand_all(&self, site: &Site) -> Result<TokenStream, Error> {
        let maps = self.board.levels(Limit::Field, self.goal.markers())?;
        // Every level is checked before any is solved, so that a mistake is reported quickly.
        let (mut checked, mut pieces, mut work) = (Vec::new(), HashMap::new(), 0);
        for (index, map) in maps.into_iter().enumerate() {
            let piece: &FittedPiece = match pieces.entry((map.width, map.height)) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => new.insert(self.board.moves.check(map.width, map.height)?),
            };
            let line = map.line;
            let locate = |error: Error| self.board.locate(error.in_level(index, line));
            checked.push((self.check(map, piece, &mut work).map_err(locate)?, piece.clone()));
        }
        let solve = |((map, goals), piece): ((_, Vec<_>), _)| table::solve(&map, piece, &goals);
        Ok(table::emit_all(&checked.into_iter().map(solve).collect::<Vec<_>>(), site))
    }

    /// Fails as a field with these goals would, if the map needs `outside`. It is for a program
    /// that searches a map that [`BoardSpec::read`] gave.
    #[doc(hidden)]
    pub fn check_outside(&self, map: &Map, goals: &[(usize, usize)]) -> Result<(), Error> {
        let goals: Vec<_> = goals.iter().filter_map(|&goal| map.index(goal).ok()).collect();
        let piece = self.board.moves.fit(map.width, map.height)?;
        self.check_short_cuts(map, &piece, &goals).map_err(|error| self.board.locate(error))
    }

    /// Adds the cost of one search to `work`. Returns the map as `outside` leaves it, and the index
    /// of each goal.
    fn check(
        &self,
        map: Map,
        piece: &FittedPiece,
        work: &mut usize,
    ) -> Result<(Map, Vec<usize>), Error> {
        let (squares, moves) = (map.free.len(), piece.offsets.len());
        *work = work.saturating_add(squares.saturating_mul(moves));
        if *work > MAX_WORK {
            let problem = Problem::TooMuchWork { squares, moves, limit: MAX_WORK };
            return Err(Error::new(self.board.moves.setting(), problem));
        }
        let mut goals = self.goal.check(&map)?;
        let map = self.board.outside().apply(map)?;
        goals.retain(|&goal| map.free[goal]);
        if goals.is_empty() {
            return Err(Error::new("outside_blocked", Problem::WallNotClosed("goal")));
        }
        self.check_short_cuts(&map, piece, &goals)?;
        Ok((map, goals))
    }

    fn check_short_cuts(
        &self,
        map: &Map,
        piece: &FittedPiece,
        goals: &[usize],
    ) -> Result<(), Error> {
        self.board.outside().check(map, goals, |map, room| {
            let moves = table::distances(map, piece, goals);
            room.iter().map(|&at| moves[at]).collect()
        })
    }
}

impl Goal {
    fn markers(&self) -> &[char] {
        if let Self::Markers(markers) = self { markers } else { &[] }
    }

    /// Returns the index of each goal.
    fn check(&self, map: &Map) -> Result<Vec<usize>, Error> {
        let if_free = |index: usize| {
            if map.free[index] { Ok(index) } else { Err(Problem::GoalBlocked(map.square(index))) }
        };
        let goals: Vec<_> = match self {
            Self::Squares(squares) => {
                let check = |(item, &square)| {
                    map.index(square)
                        .and_then(if_free)
                        .map_err(|problem| Error::in_item("goal", item, problem))
                };
                squares.iter().enumerate().map(check).collect::<Result<_, _>>()?
            }
            Self::Markers(markers) => {
                let goals = map.indices_of(markers).into_iter().map(if_free);
                goals.collect::<Result<_, _>>().map_err(|problem| Error::new("goal", problem))?
            }
        };
        match (&goals[..], self.markers()) {
            ([], []) => Err(Error::new("goal", Problem::NoGoal)),
            ([], markers) => Err(Error::new("goal", Problem::GoalNotOnMap(markers.into()))),
            _ => Ok(goals),
        }
    }
}
