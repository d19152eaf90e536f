//! Distances between all squares of a bounded board.

mod pairs;
mod shape;

use proc_macro2::TokenStream;

use self::shape::{Board, Shape};
use crate::piece::{KNIGHT, Piece};
use crate::site::DEFAULT_CRATE_PATH;
use crate::{Error, Site};

/// Describes a `BoardTable`, as `board_table!` does.
///
/// A second call of a setter replaces the first.
///
/// ```
/// use knight_tables_codegen::BoardSpec;
///
/// let code = BoardSpec::new(5, 4).piece(&[(1, 3)]).blocked(&[(2, 1), (3, 3)]).generate()?;
/// assert!(code.contains("board_table"));
/// # Ok::<(), knight_tables_codegen::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct BoardSpec {
    shape: Shape,
    blocked: Vec<(usize, usize)>,
    piece: Vec<(u32, u32)>,
    crate_path: String,
}

impl BoardSpec {
    /// An open board for a knight, of 1 to 1,024 squares.
    ///
    /// ```
    /// # use knight_tables_codegen::BoardSpec;
    /// assert!(BoardSpec::new(8, 8).generate().is_ok());
    /// ```
    pub fn new(width: usize, height: usize) -> Self {
        Self::with_shape(Shape::Size { width, height })
    }

    /// A board drawn one row to a line, with `.` for a free square and `#` for a blocked one.
    ///
    /// The first row is y = 0. Lines may end in LF or CRLF. A byte-order mark, indentation,
    /// trailing spaces and blank lines around the map are ignored. Errors give the row and column
    /// in `text` as an editor shows them.
    ///
    /// ```
    /// # use knight_tables_codegen::BoardSpec;
    /// let drawn = BoardSpec::from_map("\u{feff}\r\n  ..#.\r\n  ....  \r\n");
    /// assert_eq!(drawn.generate()?, BoardSpec::new(4, 2).blocked(&[(2, 0)]).generate()?);
    /// # Ok::<(), knight_tables_codegen::Error>(())
    /// ```
    pub fn from_map(text: &str) -> Self {
        Self::with_shape(Shape::File(text.into()))
    }

    /// A map whose rows are taken as they stand, as the macro's are.
    #[doc(hidden)]
    pub fn from_rows(rows: Vec<String>) -> Self {
        Self::with_shape(Shape::Rows(rows))
    }

    fn with_shape(shape: Shape) -> Self {
        let crate_path = DEFAULT_CRATE_PATH.into();
        Self { shape, blocked: Vec::new(), piece: KNIGHT.into(), crate_path }
    }

    /// Sets the `(x, y)` squares that the piece may not stand on, besides those of a map.
    ///
    /// ```
    /// # use knight_tables_codegen::BoardSpec;
    /// let ring = BoardSpec::new(3, 3).blocked(&[(1, 1)]);
    /// ```
    pub fn blocked(self, squares: &[(usize, usize)]) -> Self {
        Self { blocked: squares.into(), ..self }
    }

    /// Sets the leaps, each standing for all its reflections. The default is the knight's `(1, 2)`.
    ///
    /// ```
    /// # use knight_tables_codegen::BoardSpec;
    /// let camel = BoardSpec::new(8, 8).piece(&[(1, 3)]);
    /// ```
    pub fn piece(self, leaps: &[(u32, u32)]) -> Self {
        Self { piece: leaps.into(), ..self }
    }

    /// Sets the path by which the output names `knight-tables`. The default is `::knight_tables`.
    ///
    /// ```
    /// # use knight_tables_codegen::BoardSpec;
    /// let spec = BoardSpec::new(8, 8).crate_path("::knights");
    /// ```
    pub fn crate_path(self, path: &str) -> Self {
        Self { crate_path: path.into(), ..self }
    }

    /// Solves the table, with one BFS a square, and returns it as one expression for `include!`.
    ///
    /// # Errors
    ///
    /// If the description has a mistake or passes a limit, for the same causes as the macro.
    ///
    /// ```
    /// # use knight_tables_codegen::BoardSpec;
    /// assert!(BoardSpec::new(8, 8).blocked(&[(8, 0)]).generate().is_err());
    /// ```
    pub fn generate(&self) -> Result<String, Error> {
        Ok(self.expand(&Site::included(&self.crate_path)?)?.to_string())
    }

    #[doc(hidden)]
    pub fn expand(&self, site: &Site) -> Result<TokenStream, Error> {
        let board = Board::new(&self.shape, &self.blocked)?;
        let piece = Piece::new(&self.piece, board.width, board.height)?;
        Ok(pairs::emit(&pairs::solve(&board, piece), site))
    }
}
