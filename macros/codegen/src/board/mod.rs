//! Describes a bounded board and its piece.

mod pairs;

use std::path::Path;

use proc_macro2::TokenStream;

use crate::map::{self, Legend, Limit, Source};
use crate::piece::{Moves, Piece};
use crate::site::DEFAULT_CRATE_PATH;
use crate::{Error, Map, Site};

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
    source: Source,
    walls: String,
    floor: String,
    blocked: Vec<(usize, usize)>,
    pub(crate) moves: Moves,
    pub(crate) crate_path: String,
}

impl BoardSpec {
    /// An open board for a knight, of up to 1,024 squares, or 1,048,576 in a
    /// [`FieldSpec`](crate::FieldSpec).
    ///
    /// ```
    /// # use knight_tables_codegen::BoardSpec;
    /// assert!(BoardSpec::new(8, 8).generate().is_ok());
    /// ```
    pub fn new(width: usize, height: usize) -> Self {
        Self::with_source(Source::Size { width, height })
    }

    /// A board drawn one row to a line, with `.` for a free square and `#` for a blocked one.
    ///
    /// The first row is y = 0. The text is read as by [`from_file`](Self::from_file), except that
    /// **all indentation is ignored**, so that a map can stand in source code. If spaces draw
    /// squares, put a space in [`walls`](Self::walls) or [`floor`](Self::floor), or the rows will
    /// be shifted.
    ///
    /// ```
    /// # use knight_tables_codegen::BoardSpec;
    /// let drawn = BoardSpec::from_map("\u{feff}\r\n  ..#.\r\n  ....  \r\n");
    /// assert_eq!(drawn.generate()?, BoardSpec::new(4, 2).blocked(&[(2, 0)]).generate()?);
    /// # Ok::<(), knight_tables_codegen::Error>(())
    /// ```
    pub fn from_map(text: &str) -> Self {
        Self::with_source(Source::text(text))
    }

    /// A board drawn in a file of up to 16 MiB, which [`generate`](Self::generate) or
    /// [`read`](Self::read) opens. It prints nothing, so a build script should print its own
    /// `cargo::rerun-if-changed`.
    ///
    /// The file may have any line ends, separators between its cells, and a title or its size
    /// above the rows: see "Map files" in the manual of `knight-tables`. Errors name the file, and
    /// the line and column as an editor shows them.
    ///
    /// ```
    /// # use knight_tables_codegen::BoardSpec;
    /// let error = BoardSpec::from_file("no-such-maze.txt").generate().unwrap_err();
    /// assert!(error.to_string().contains("no-such-maze.txt"));
    /// ```
    pub fn from_file(path: impl AsRef<Path>) -> Self {
        Self::with_source(Source::File(path.as_ref().into()))
    }

    /// A map whose rows are taken as they stand, as the macro's are.
    #[doc(hidden)]
    pub fn from_rows(rows: Vec<String>) -> Self {
        Self::with_source(Source::Rows(rows))
    }

    fn with_source(source: Source) -> Self {
        Self {
            source,
            walls: String::new(),
            floor: String::new(),
            blocked: Vec::new(),
            moves: Moves::default(),
            crate_path: DEFAULT_CRATE_PATH.into(),
        }
    }

    /// Sets the characters of the map that are blocked, besides `#`. It may list `.`.
    ///
    /// ```
    /// # use knight_tables_codegen::BoardSpec;
    /// assert!(BoardSpec::from_map(".x*").walls("x*").read()?.is_blocked((1, 0)));
    /// # Ok::<(), knight_tables_codegen::Error>(())
    /// ```
    pub fn walls(self, characters: &str) -> Self {
        Self { walls: characters.into(), ..self }
    }

    /// Sets the characters of the map that are free, besides `.`. It may list `#`.
    ///
    /// ```
    /// # use knight_tables_codegen::BoardSpec;
    /// assert!(!BoardSpec::from_map("#K#").floor("K").read()?.is_blocked((1, 0)));
    /// # Ok::<(), knight_tables_codegen::Error>(())
    /// ```
    pub fn floor(self, characters: &str) -> Self {
        Self { floor: characters.into(), ..self }
    }

    /// Sets the `(x, y)` squares that the piece may not stand on, besides those of a map.
    ///
    /// ```
    /// # use knight_tables_codegen::BoardSpec;
    /// let ring = BoardSpec::new(3, 3).blocked(&[(1, 1)]);
    /// assert_eq!(ring.generate()?, BoardSpec::from_map("...\n.#.\n...").generate()?);
    /// # Ok::<(), knight_tables_codegen::Error>(())
    /// ```
    pub fn blocked(self, squares: &[(usize, usize)]) -> Self {
        Self { blocked: squares.into(), ..self }
    }

    /// Sets the leaps, each standing for all its reflections. The default is the knight's `(1, 2)`.
    /// Of `piece`, [`horse`](Self::horse) and [`moves`](Self::moves), the last call counts.
    ///
    /// ```
    /// # use knight_tables_codegen::BoardSpec;
    /// let with = |leap| BoardSpec::new(8, 8).piece(&[leap]).generate();
    /// assert_eq!(with((2, 1))?, BoardSpec::new(8, 8).generate()?);
    /// assert_ne!(with((1, 3))?, with((2, 1))?);
    /// # Ok::<(), knight_tables_codegen::Error>(())
    /// ```
    pub fn piece(self, leaps: &[(u32, u32)]) -> Self {
        Self { moves: Moves::Leaps(leaps.into()), ..self }
    }

    /// Makes the piece the xiangqi horse: a knight whose move is barred if the square one step
    /// along the move's long side is blocked.
    ///
    /// ```
    /// # use knight_tables_codegen::BoardSpec;
    /// let knight = BoardSpec::from_map(".#.\n...");
    /// assert_ne!(knight.clone().horse().generate()?, knight.generate()?);
    /// # Ok::<(), knight_tables_codegen::Error>(())
    /// ```
    pub fn horse(self) -> Self {
        Self { moves: Moves::Horse, ..self }
    }

    /// Gives the piece exactly these `(dx, dy)` moves, and none of their reflections.
    ///
    /// ```
    /// # use knight_tables_codegen::BoardSpec;
    /// let both_ways = BoardSpec::new(8, 1).moves(&[(1, 0), (-1, 0)]);
    /// assert_eq!(both_ways.generate()?, BoardSpec::new(8, 1).piece(&[(0, 1)]).generate()?);
    /// # Ok::<(), knight_tables_codegen::Error>(())
    /// ```
    pub fn moves(self, offsets: &[(i32, i32)]) -> Self {
        Self { moves: Moves::Exact(offsets.into()), ..self }
    }

    /// Sets the path by which the output names `knight-tables`. The default is `::knight_tables`.
    ///
    /// ```
    /// # use knight_tables_codegen::BoardSpec;
    /// assert!(BoardSpec::new(8, 8).crate_path("::knights").generate()?.contains("knights"));
    /// # Ok::<(), knight_tables_codegen::Error>(())
    /// ```
    pub fn crate_path(self, path: &str) -> Self {
        Self { crate_path: path.into(), ..self }
    }

    /// Reads the board, with its blocked squares, for a program that searches it at run time.
    ///
    /// # Errors
    ///
    /// If the map cannot be read, has a mistake, or has over 1,048,576 squares or 65,535 a side.
    ///
    /// ```
    /// # use knight_tables_codegen::BoardSpec;
    /// let map = BoardSpec::from_map("3 2\n0,0,1\n1,0,0").walls("1").floor("0").read()?;
    /// assert_eq!((map.width(), map.height(), map.find('1')), (3, 2, Some((2, 0))));
    /// # Ok::<(), knight_tables_codegen::Error>(())
    /// ```
    pub fn read(&self) -> Result<Map, Error> {
        self.map(&map::LARGEST, None)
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
        let (map, piece) = self.check(&pairs::LIMIT, None)?;
        Ok(pairs::emit(&pairs::solve(&map, piece), site))
    }

    /// `goal` is a character that is free unless the legend says otherwise.
    pub(crate) fn check(&self, limit: &Limit, goal: Option<char>) -> Result<(Map, Piece), Error> {
        let map = self.map(limit, goal)?;
        let piece = self.moves.check(map.width, map.height)?;
        Ok((map, piece))
    }

    fn map(&self, limit: &Limit, goal: Option<char>) -> Result<Map, Error> {
        let mut map = self.source.read(&Legend::new(&self.walls, &self.floor, goal)?, limit)?;
        for (item, &square) in self.blocked.iter().enumerate() {
            let index = map.check_square("the blocked square", square);
            map.free[index.map_err(|message| Error::at("blocked", item, message))?] = false;
        }
        Ok(map)
    }

    /// Says which file a mistake is about, if the map is in one.
    pub(crate) fn locate(&self, error: Error) -> Error {
        self.source.locate(error)
    }
}
