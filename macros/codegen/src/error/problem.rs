//! Every kind of mistake, with the facts that its message needs.

use std::path::PathBuf;

use crate::limit::Limit;

type Square = (usize, usize);

/// A row and a column of a keypad, counted from 1.
#[derive(Clone, Copy)]
pub(crate) struct Place(pub(crate) usize, pub(crate) usize);

#[derive(Clone)]
pub(crate) enum Problem {
    // Any table.
    NotACratePath(String),
    /// `method` also answers outside the table.
    TableTooLarge {
        limit: usize,
        method: &'static str,
    },
    NoMoves,
    MoveGoesNowhere,
    /// The length of the row at fault, and the number and length of the first row.
    UnevenRows {
        row: usize,
        length: usize,
        first: (usize, usize),
        spaces_may_be_squares: bool,
    },

    // Keypads.
    NoLengths,
    ModulusTooSmall(u32),
    KeypadTooLarge {
        cells: usize,
        limit: usize,
    },
    NoKeys,
    TooManyKeys {
        key: char,
        place: Place,
        limit: usize,
    },
    InvisibleKey(char, Place),
    RepeatedKey(char, Place, Place),
    RowOfGaps(usize),
    ColumnOfGaps(usize),
    NotOnKeypad(char),
    /// The first key that is `*`, `#` or a look-alike, and all such keys.
    BlockedNotStated(char, Place, String),
    AllKeysBlocked,
    NoStartKeys,
    StartKeyBlocked(char),

    // Boards and fields.
    EmptyBoard,
    /// The size is `None` if reading stopped before it was known.
    TooManySquares(Limit, Option<Square>),
    SideTooLong(Option<Square>),
    TooManySquaresInAll(Limit),
    TooManyLevels(usize),
    TooMuchWork {
        squares: usize,
        moves: usize,
        limit: usize,
    },
    OffTheBoard {
        square: Square,
        size: Square,
    },
    NoGoal,
    GoalNotOnMap(Vec<char>),
    GoalBlocked(Square),

    // The settings for reading a map.
    NeedsAMap,
    NeedsText,
    BlockedInLevels,
    LineEndInLegend(char),
    SelectorInLegend(char),
    CombiningSquare(char),
    WallAndFloor(String),
    PaddedCell(String),
    EmptyComment,
    NoRowsLeft,

    // A map's text.
    Unreadable {
        tried: Option<PathBuf>,
        cause: String,
    },
    TextTooLong,
    NotText,
    NotASquareGrid,
    WrongSize {
        stated: Square,
        is_width_first: bool,
        actual: Square,
    },
    SizeOrRow,
    SizeAmongRows {
        is_pack: bool,
    },
    CommentOrRow {
        unused_prefix: &'static str,
    },
    /// The width of a level that has one row.
    NumberOrLevel(usize),
    NotAHeader,
    NotARow,
    BlankRow,
    SeveralLevels,
    QuotedRows,
    BarsBetweenCells,
    UnevenSeparator(char),
    SeparatorBesideSpaces(char),
    /// The line and column at which the first row starts.
    UnevenIndentation(Square),
    /// In order of appearance. `as_list` if the advice needs the list form.
    UnknownCells {
        cells: Vec<String>,
        as_list: bool,
        may_have_notes: bool,
    },
}
