//! Describes a field: the moves from each square of a board to the nearest goal.

mod table;

use proc_macro2::TokenStream;

use crate::piece::Piece;
use crate::{BoardSpec, Error, Map, Site, map};

/// The most squares times moves, which is what the search costs.
const MAX_WORK: usize = 1 << 25;

/// Describes a `FieldTable`, as `field_table!` does.
///
/// ```
/// use knight_tables_codegen::{BoardSpec, FieldSpec};
///
/// let level = BoardSpec::from_map("K.x.\n...G").walls("x").floor("K");
/// assert!(FieldSpec::new(level).goal_marker('G').generate()?.contains("field_table"));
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
    Marker(char),
}

impl FieldSpec {
    /// A field on `board`, with its piece and its crate path. It still needs a goal.
    ///
    /// The board may have 1,048,576 squares and 65,535 a side. Its squares times the moves that
    /// fit on it may be 2²⁵.
    ///
    /// ```
    /// # use knight_tables_codegen::{BoardSpec, FieldSpec};
    /// assert!(FieldSpec::new(BoardSpec::new(40, 40)).goals(&[(0, 0)]).generate().is_ok());
    /// ```
    pub fn new(board: BoardSpec) -> Self {
        Self { board, goal: Goal::Squares(Vec::new()) }
    }

    /// Sets the goals, as `(x, y)`. Of this and [`goal_marker`](Self::goal_marker), the last call
    /// counts.
    ///
    /// ```
    /// # use knight_tables_codegen::{BoardSpec, FieldSpec};
    /// let to = |goal| FieldSpec::new(BoardSpec::from_map("..#")).goals(&[goal]).generate();
    /// assert!(to((1, 0)).is_ok() && to((2, 0)).is_err());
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
        Self { goal: Goal::Marker(marker), ..self }
    }

    /// Solves the field, with one BFS, and returns it as one expression for `include!`.
    ///
    /// # Errors
    ///
    /// If the description has a mistake or passes a limit, for the same causes as the macro.
    ///
    /// ```
    /// # use knight_tables_codegen::{BoardSpec, FieldSpec};
    /// assert!(FieldSpec::new(BoardSpec::new(8, 8)).generate().is_err()); // it has no goal
    /// ```
    pub fn generate(&self) -> Result<String, Error> {
        Ok(self.expand(&Site::included(&self.board.crate_path)?)?.to_string())
    }

    #[doc(hidden)]
    pub fn expand(&self, site: &Site) -> Result<TokenStream, Error> {
        let (map, piece, goals) = self.check()?;
        Ok(table::emit(&table::solve(&map, piece, goals), site))
    }

    fn check(&self) -> Result<(Map, Piece, Vec<usize>), Error> {
        let marker = if let Goal::Marker(marker) = self.goal { Some(marker) } else { None };
        let (map, piece) = self.board.check(&map::LARGEST, marker)?;
        let (squares, moves) = (map.free.len(), piece.offsets.len());
        if squares.saturating_mul(moves) > MAX_WORK {
            let message = format!(
                "{squares} squares times {moves} moves is past the limit of {MAX_WORK}; use fewer \
                 moves or a smaller board, or search a `board::Grid` at run time"
            );
            return Err(Error::new(self.board.moves.key(), message));
        }
        let goals = self.goal.check(&map).map_err(|error| self.board.locate(error))?;
        Ok((map, piece, goals))
    }
}

impl Goal {
    /// The index of each goal.
    fn check(&self, map: &Map) -> Result<Vec<usize>, Error> {
        let (squares, if_none) = match self {
            Self::Squares(squares) => (squares.clone(), "there is no goal".into()),
            Self::Marker(marker) => {
                (map.squares_with(*marker), format!("the goal {marker:?} is on no square of a map"))
            }
        };
        if squares.is_empty() {
            let fix = "give a square such as (0, 0), or a character that the map has";
            return Err(Error::new("goal", format!("{if_none}; {fix}")));
        }
        let free_index = |square| match map.check_square("the goal", square)? {
            index if map.free[index] => Ok(index),
            _ => Err(format!("the goal {square:?} is blocked; free it, or choose another")),
        };
        let numbered = squares.into_iter().enumerate();
        numbered
            .map(|(item, at)| free_index(at).map_err(|why| Error::at("goal", item, why)))
            .collect()
    }
}
