//! Describes a bounded board and its piece.

mod pairs;

use std::path::Path;

use proc_macro2::TokenStream;

use crate::error::Problem;
use crate::limit::Limit;
use crate::map::{Format, Source};
use crate::outside::Outside;
use crate::piece::Moves;
use crate::site::DEFAULT_CRATE_PATH;
use crate::{Error, Map, Site};

/// Describes a `BoardTable`, as `board_table!` does.
///
/// A second call of a setter replaces the first.
///
/// ```
/// use knight_tables_codegen::BoardSpec;
///
/// // A build script can compute its walls. The table is the same as if they were drawn.
/// let diagonal: Vec<_> = (0..3).map(|i| (i, i)).collect();
/// let computed = BoardSpec::new(4, 3).blocked(&diagonal);
/// assert_eq!(computed.generate()?, BoardSpec::from_map("#...\n.#..\n..#.").generate()?);
/// # Ok::<(), knight_tables_codegen::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct BoardSpec {
    source: Source,
    format: Format,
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
    /// let map = BoardSpec::new(5, 4).read()?;
    /// assert!(!map.is_blocked((4, 3)) && map.is_blocked((3, 4))); // a square is (x, y)
    /// # Ok::<(), knight_tables_codegen::Error>(())
    /// ```
    pub fn new(width: usize, height: usize) -> Self {
        Self::with_source(Source::Size(width, height))
    }

    /// A board drawn one row to a line, with `.` for a free square and `#` for a blocked one.
    ///
    /// The first row is y = 0. The text is read as by [`from_file`](Self::from_file), except that
    /// its first line may be indented unlike the rest, so that a map can stand in source code.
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
    /// [`read`](Self::read) opens.
    ///
    /// In a build script, opening it prints a `rerun-if-changed` line for the map or a folder
    /// above it, so the script must name its other inputs too: see "When a script runs again" in
    /// the manual of `knight-tables`. Anywhere else it prints nothing.
    ///
    /// The file may have any line ends, separators between its cells, quoted cells, and a title or
    /// its size above the rows: see "Map files" in the manual of `knight-tables`. Errors name the
    /// file, and the line and column as an editor shows them.
    ///
    /// ```no_run
    /// # use knight_tables_codegen::BoardSpec;
    /// let code = BoardSpec::from_file("levels/maze.csv").walls("1").floor("0").generate()?;
    /// # Ok::<(), knight_tables_codegen::Error>(())
    /// ```
    pub fn from_file(path: impl AsRef<Path>) -> Self {
        Self::with_source(Source::File(path.as_ref().into()))
    }

    /// A map whose rows are taken exactly as written, as in a macro's `map`.
    #[doc(hidden)]
    pub fn from_rows(rows: Vec<String>) -> Self {
        Self::with_source(Source::Rows(rows))
    }

    fn with_source(source: Source) -> Self {
        Self {
            source,
            format: Format::default(),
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
        Self { format: Format { walls: characters.into(), ..self.format }, ..self }
    }

    /// Sets the characters of the map that are free, besides `.`. It may list `#`.
    ///
    /// ```
    /// # use knight_tables_codegen::BoardSpec;
    /// assert!(!BoardSpec::from_map("#K#").floor("K").read()?.is_blocked((1, 0)));
    /// # Ok::<(), knight_tables_codegen::Error>(())
    /// ```
    pub fn floor(self, characters: &str) -> Self {
        Self { format: Format { floor: characters.into(), ..self.format }, ..self }
    }

    /// Sets the cells of the map that are blocked, as `walls: ["17", "204"]` does in a macro.
    ///
    /// Once a cell is listed here or in [`floor_cells`](Self::floor_cells), a cell is the whole
    /// field between two separators, without the white space around it. The characters of
    /// [`walls`](Self::walls) and [`floor`](Self::floor) still count.
    ///
    /// ```
    /// # use knight_tables_codegen::BoardSpec;
    /// let tiles = BoardSpec::from_map("-1,204,-1\n17,-1,-1");
    /// let map = tiles.wall_cells(&["17", "204"]).floor_cells(&["-1"]).read()?;
    /// assert_eq!([0, 1, 2].map(|x| map.is_blocked((x, 0))), [false, true, false]);
    /// # Ok::<(), knight_tables_codegen::Error>(())
    /// ```
    pub fn wall_cells(self, cells: &[&str]) -> Self {
        Self { format: Format { wall_cells: owned(cells), ..self.format }, ..self }
    }

    /// Sets the cells of the map that are free, in the same way as
    /// [`wall_cells`](Self::wall_cells).
    ///
    /// In either list, `""` stands for an empty cell. Every separator then counts, even at the end
    /// of a row.
    ///
    /// ```
    /// # use knight_tables_codegen::BoardSpec;
    /// let map = BoardSpec::from_map(",,\n,x,").wall_cells(&["x"]).floor_cells(&[""]).read()?;
    /// assert_eq!((map.width(), map.height(), map.find('x')), (3, 2, Some((1, 1))));
    /// # Ok::<(), knight_tables_codegen::Error>(())
    /// ```
    pub fn floor_cells(self, cells: &[&str]) -> Self {
        Self { format: Format { floor_cells: owned(cells), ..self.format }, ..self }
    }

    /// Drops exactly this many lines from the top of the text, blank ones included. The reader then
    /// looks for no title, size or header there.
    ///
    /// ```
    /// # use knight_tables_codegen::BoardSpec;
    /// let map = BoardSpec::from_map("2 3 7\n0 0\n..#\n...").skip_lines(2).read()?;
    /// assert_eq!((map.width(), map.height()), (3, 2));
    /// # Ok::<(), knight_tables_codegen::Error>(())
    /// ```
    pub fn skip_lines(self, lines: usize) -> Self {
        Self { format: Format { skip_lines: Some(lines), ..self.format }, ..self }
    }

    /// Drops this many cells from the start of each row, whatever their text, such as the row
    /// numbers that pandas and R write. Errors still give the columns of the file.
    ///
    /// ```
    /// # use knight_tables_codegen::BoardSpec;
    /// let map = BoardSpec::from_map("9,.,.,#\n10,#,.,.").skip_columns(1).read()?;
    /// assert_eq!((map.width(), map.is_blocked((0, 1))), (3, true));
    /// # Ok::<(), knight_tables_codegen::Error>(())
    /// ```
    pub fn skip_columns(self, cells: usize) -> Self {
        Self { format: Format { skip_columns: Some(cells), ..self.format }, ..self }
    }

    /// Drops each line that starts with one of `prefixes`, after any indentation. A comment that
    /// starts with `(` or `/*` runs to its closing bracket, if it has one.
    ///
    /// ```
    /// # use knight_tables_codegen::BoardSpec;
    /// let map = BoardSpec::from_map("// Version 1.2\n..#\n...").comments(&["//"]).read()?;
    /// assert_eq!((map.width(), map.height()), (3, 2));
    /// # Ok::<(), knight_tables_codegen::Error>(())
    /// ```
    pub fn comments(self, prefixes: &[&str]) -> Self {
        Self { format: Format { comments: owned(prefixes), ..self.format }, ..self }
    }

    /// Turns off some *doubts*, which are checks that refuse a file that could mean two things.
    /// They are `comment`, `title`, `number`, `empty_row`, `indentation`, `divider`, `labels` and
    /// `separator`: see "Map files" in the manual of `knight-tables`.
    ///
    /// ```
    /// # use knight_tables_codegen::BoardSpec;
    /// let staircase = BoardSpec::from_map("\n..\n ..\n  ..");
    /// assert!(staircase.read().is_err()); // the spaces could be squares
    /// assert_eq!(staircase.allow(&["indentation"]).read()?.width(), 2);
    /// # Ok::<(), knight_tables_codegen::Error>(())
    /// ```
    pub fn allow(self, doubts: &[&str]) -> Self {
        Self { format: Format { allow: owned(doubts), ..self.format }, ..self }
    }

    /// Sets whether to block the *outside* of each level, which is every free square that steps
    /// along the axes can join to the edge. A goal there is then dropped.
    ///
    /// A table requires it if the map is a walled room with a floor of spaces, `-`, `_`, empty
    /// cells or `-1`, and the piece could take a short cut outside. [`read`](Self::read) has no
    /// piece, so it never does.
    ///
    /// ```
    /// # use knight_tables_codegen::BoardSpec;
    /// let map = BoardSpec::from_map(" ###\n # #\n ###").floor(" ").outside_blocked(true).read()?;
    /// assert!(map.is_blocked((0, 1)) && !map.is_blocked((2, 1)));
    /// # Ok::<(), knight_tables_codegen::Error>(())
    /// ```
    pub fn outside_blocked(self, blocked: bool) -> Self {
        Self { format: Format { outside_blocked: Some(blocked), ..self.format }, ..self }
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
    /// If `piece`, [`horse`](Self::horse) and [`moves`](Self::moves) are combined, only the last
    /// call counts.
    ///
    /// ```
    /// # use knight_tables_codegen::BoardSpec;
    /// let zebra = BoardSpec::new(8, 8).piece(&[(2, 3)]).generate()?;
    /// # Ok::<(), knight_tables_codegen::Error>(())
    /// ```
    pub fn piece(self, leaps: &[(u32, u32)]) -> Self {
        Self { moves: Moves::Leaps(leaps.into()), ..self }
    }

    /// Makes the piece the xiangqi horse: a knight whose move is barred if the square one step
    /// along the move's long side is blocked.
    ///
    /// ```
    /// # use knight_tables_codegen::{BoardSpec, FieldSpec};
    /// // A knight gets from (0, 0) to the goal in one move, but the wall bars the horse.
    /// let board = BoardSpec::from_map(".#.\n..G").horse();
    /// let code = FieldSpec::new(board).goal_marker('G').generate()?;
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
    /// // With `knights = { package = "knight-tables", … }` in Cargo.toml, only the paths change.
    /// let usual = BoardSpec::new(8, 8).generate()?;
    /// let renamed = BoardSpec::new(8, 8).crate_path("::knights").generate()?;
    /// assert_eq!(renamed, usual.replace("knight_tables", "knights"));
    /// # Ok::<(), knight_tables_codegen::Error>(())
    /// ```
    pub fn crate_path(self, path: &str) -> Self {
        Self { crate_path: path.into(), ..self }
    }

    /// Reads the board, with its blocked squares, for a program that searches it at run time.
    ///
    /// # Errors
    ///
    /// If the map cannot be read, has a mistake, or has over 2²⁴ squares or 65,535 a side.
    ///
    /// ```
    /// # use knight_tables_codegen::BoardSpec;
    /// let map = BoardSpec::from_map("3 2\n0,0,1\n1,0,0").walls("1").floor("0").read()?;
    /// assert_eq!((map.width(), map.height(), map.find('1')), (3, 2, Some((2, 0))));
    /// # Ok::<(), knight_tables_codegen::Error>(())
    /// ```
    pub fn read(&self) -> Result<Map, Error> {
        self.outside().apply(self.map(Limit::Read, &[])?).map_err(|error| self.locate(error))
    }

    /// Reads every level of the text, in order. Blank lines and [`comments`](Self::comments) divide
    /// the levels, and each may have a title or a size line.
    ///
    /// # Errors
    ///
    /// For the same causes as [`read`](Self::read), where the limit of 2²⁴ squares is for all
    /// levels together. Also if there are over 10,000 levels, or if [`blocked`](Self::blocked) is
    /// set.
    ///
    /// ```
    /// # use knight_tables_codegen::BoardSpec;
    /// let levels = BoardSpec::from_map("..\n.#\n\nLevel 2\n...\n#..").read_all()?;
    /// assert_eq!(levels.iter().map(|level| level.width()).collect::<Vec<_>>(), [2, 3]);
    /// # Ok::<(), knight_tables_codegen::Error>(())
    /// ```
    pub fn read_all(&self) -> Result<Vec<Map>, Error> {
        let enclose = |(index, map): (usize, Map)| {
            let line = map.line;
            self.outside().apply(map).map_err(|error| self.locate(error.in_level(index, line)))
        };
        self.levels(Limit::Read, &[])?.into_iter().enumerate().map(enclose).collect()
    }

    /// Solves the table, with one BFS a square, and returns it as one expression for `include!`.
    ///
    /// # Errors
    ///
    /// If the description has a mistake or passes a limit, for the same causes as the macro.
    ///
    /// ```
    /// # use knight_tables_codegen::BoardSpec;
    /// let error = BoardSpec::new(8, 8).blocked(&[(8, 0)]).generate().unwrap_err();
    /// assert!(error.to_string().starts_with("the blocked square (8, 0) is off the 8x8 board"));
    /// ```
    pub fn generate(&self) -> Result<String, Error> {
        Site::generate(&self.crate_path, |site| self.expand(site))
    }

    #[doc(hidden)]
    pub fn expand(&self, site: &Site) -> Result<TokenStream, Error> {
        let map = self
            .outside()
            .apply(self.map(Limit::Board, &[])?)
            .map_err(|error| self.locate(error))?;
        let piece = self.moves.check(map.width, map.height)?;
        let in_room = |map: &Map, room: &[usize]| pairs::among(map, &piece, room);
        self.outside().check(&map, &[], in_room).map_err(|error| self.locate(error))?;
        Ok(pairs::emit(&pairs::solve(&map, piece), site))
    }

    /// Reads the board. Each of `goals` is a character that is free by default.
    pub(crate) fn map(&self, limit: Limit, goals: &[char]) -> Result<Map, Error> {
        let mut map = self.source.read(&self.format, goals, limit, false)?.remove(0);
        for (item, &square) in self.blocked.iter().enumerate() {
            let index =
                map.index(square).map_err(|problem| Error::in_item("blocked", item, problem))?;
            map.free[index] = false;
        }
        Ok(map)
    }

    /// The same for every level.
    pub(crate) fn levels(&self, limit: Limit, goals: &[char]) -> Result<Vec<Map>, Error> {
        if !self.blocked.is_empty() {
            return Err(Error::new("blocked", Problem::BlockedInLevels));
        }
        self.source.read(&self.format, goals, limit, true)
    }

    pub(crate) fn outside(&self) -> Outside {
        match self.format.outside_blocked {
            None => Outside::NotStated,
            Some(true) => Outside::Blocked,
            Some(false) => Outside::Free,
        }
    }

    /// Adds the file's name to an error, if the map is in a file.
    pub(crate) fn locate(&self, error: Error) -> Error {
        self.source.locate(error)
    }
}

fn owned(texts: &[&str]) -> Vec<String> {
    texts.iter().map(|&text| text.into()).collect()
}
