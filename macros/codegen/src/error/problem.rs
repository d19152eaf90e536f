//! Every kind of mistake, with the facts that its message needs.

use std::path::PathBuf;

use super::Doubt;
use crate::limit::{BadSize, Limit};

type Square = (usize, usize);

/// A row and a column of a keypad, counted from 1.
#[derive(Clone, Copy)]
pub(crate) struct Place(pub(crate) usize, pub(crate) usize);

/// A size as a file states it.
#[derive(Clone, Copy)]
pub(crate) enum Sides {
    /// One number gives both.
    Equal(usize),
    InEitherOrder(usize, usize),
    Named {
        width: usize,
        height: usize,
    },
}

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
    /// The length of the row at fault, and the number and length of a usual one.
    UnevenRows {
        row: usize,
        length: usize,
        usual: (usize, usize),
        spaces_may_be_squares: bool,
    },

    // Keypads.
    NoLengths,
    TooManyCountsByKey {
        keys: usize,
        limit: usize,
    },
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
    BadSize(BadSize),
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
    OutsideNotStated,
    /// What is missing once the outside is blocked.
    WallNotClosed(&'static str),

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
    NotADoubt(String),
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
        stated: Sides,
        actual: Square,
    },
    SizeOrRow,
    Doubt(Doubt),
    BlankRow,
    /// A row has no more than this many cells, which `skip_columns` drops.
    NoCellsLeft(usize),
    SeveralLevels,
    UnevenSeparator(char),
    /// This separates the cells, but the legend has a space.
    SpaceInASheet(char),
    StrayQuotationMark,
    PaddedTitle,
    NamedRows,
    UnknownCells {
        /// They are in order of appearance.
        cells: Vec<String>,
        /// The lines on which they first appear.
        lines: Vec<usize>,
        /// Whether they were read as whole fields.
        has_lists: bool,
        /// The first of `lines`, if it would be a title but is as long as the rows.
        long_title: Option<usize>,
    },
}
