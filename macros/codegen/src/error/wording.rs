//! The text of every error. Each message gives the cause, a semicolon, and then the fix. It
//! ends with the lines of a map that it talks about.

use std::fmt::{self, Write};

use super::syntax::{Syntax, printable};
use super::{Details, Place, Problem, Removal};
use crate::characters::is_visible;
use crate::limit::{Limit, MAX_SIDE};

/// A message lists this many unknown cells, and counts the rest.
const MAX_LISTED: usize = 101;

/// The same for the cells of lines that are probably not rows.
const MAX_LISTED_OF_NOTES: usize = 8;

/// A message quotes at most this many characters of any one text.
const MAX_QUOTED: usize = 40;

pub(super) fn message(details: &Details, syntax: Syntax) -> String {
    let mut message = String::new();
    if let Some(path) = &details.path {
        _ = write!(message, "{}: ", printable(&path.to_string_lossy()));
    }
    if let Some((level, line)) = details.level {
        _ = write!(message, "level {level}, which starts on line {line}: ");
    }
    let (cause, fix) = cause_and_fix(details, syntax);
    _ = write!(message, "{cause}; {fix}");
    for (index, (number, text)) in details.quotes.iter().enumerate() {
        let start = match index {
            0 => ". Line",
            _ if index + 1 == details.quotes.len() => ", and line",
            _ => ", line",
        };
        _ = write!(message, "{start} {number} is {text}");
    }
    message
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.0, self.1)
    }
}

macro_rules! say {
    ($cause:literal, $fix:literal $(,)?) => {
        (format!($cause), format!($fix))
    };
}

#[rustfmt::skip]
#[expect(clippy::too_many_lines, reason = "it is one table, with a row for each kind of mistake")]
fn cause_and_fix(details: &Details, syntax: Syntax) -> (String, String) {
    let [setting, walls, floor, comments] =
        [details.setting, "walls", "floor", "comments"].map(|name| syntax.name(name));
    let (line, column) = details.position.unwrap_or_default();
    let unit = if details.path.is_some() || details.level.is_some() { "line" } else { "row" };
    let at = format!("{unit} {line}, column {column}");
    let levels = syntax.levels();
    let or_drop = details.removal.as_ref().map_or(String::new(), |removal| or_drop(removal, details, syntax));
    let board = |size: &Option<(usize, usize)>| {
        size.map_or("the map".into(), |(width, height)| format!("a {width}x{height} board"))
    };
    let noun = if details.setting == "moves" { "move" } else { "leap" };

    match &details.problem {
        Problem::NotACratePath(path) => {
            let path = excerpt(path);
            say!(
                "`crate_path` is {path}, which is not a Rust path",
                "write one such as \"::knight_tables\", with `_` for any `-` in the crate's name",
            )
        }
        Problem::TableTooLarge { limit, method } => say!(
            "`{setting}` is past the limit of {limit}",
            "lower it, since `{method}` also answers outside the table",
        ),
        Problem::NoMoves => say!("`{setting}` has no {noun}s", "give at least one, such as (1, 2)"),
        Problem::MoveGoesNowhere => {
            say!("the {noun} (0, 0) goes nowhere", "remove it, or use one such as (1, 2)")
        }
        Problem::UnevenRows { row, length, first: (first, expected), .. } if setting == "keypad" => say!(
            "row {row} of the keypad has length {length}, but row {first} has length {expected}",
            "fill the gaps with spaces, as in \" 0 \"",
        ),
        Problem::UnevenRows { row, length, first: (first, expected), spaces_may_be_squares } => {
            let or_spaces = format!(", or add a space to `{walls}` or `{floor}` if spaces are squares");
            let or_spaces = if *spaces_may_be_squares { &or_spaces } else { "" };
            say!(
                "{unit} {row} of the map has length {length}, but {unit} {first} has length {expected}",
                "give every row the same number of squares{or_spaces}{or_drop}",
            )
        }

        Problem::NoLengths => {
            say!("`max_len` is 0, and lengths start at 1", "use 1 for the smallest table")
        }
        Problem::ModulusTooSmall(modulus) => say!(
            "`modulus` is {modulus}",
            "use one from 2 to 4294967295, or call `count_exact` for counts without a modulus",
        ),
        Problem::KeypadTooLarge { cells, limit } => say!(
            "the keypad has {cells} keys and gaps, which is past the limit of {limit}",
            "use a smaller keypad",
        ),
        Problem::NoKeys => say!("the keypad has no key to dial", "add rows such as \"123\""),
        Problem::TooManyKeys { key, place, limit } => say!(
            "the key {key:?} at {place} is past the limit of {limit} keys, blocked ones included",
            "remove keys, or turn blocked ones into spaces",
        ),
        Problem::InvisibleKey(key, place) => {
            let key = key.escape_default();
            say!(
                "the keypad has the invisible or combining character '{key}' at {place}",
                "use one visible character for a key and a plain space for a gap",
            )
        }
        Problem::RepeatedKey(key, first, second) => say!(
            "the key {key:?} is at {first} and again at {second}",
            "give each key its own character, and use a space for a gap",
        ),
        Problem::RowOfGaps(row) => {
            say!("row {row} of the keypad is all gaps, and lies between keys", "remove it")
        }
        Problem::ColumnOfGaps(column) => say!(
            "column {column} of the keypad is all gaps, and lies between keys",
            "write keys side by side, as in \"123\"",
        ),
        Problem::NotOnKeypad(key) => say!(
            "`{setting}` names {key:?}, which is not on the keypad",
            "list only the keypad's keys, with nothing between them",
        ),
        Problem::BlockedNotStated(key, place, keys) => say!(
            "the keypad has {key:?} at {place}, and `blocked` is not stated",
            "set `blocked` to {keys:?} to keep such keys from being dialed, or to \"\" to dial them",
        ),
        Problem::AllKeysBlocked => say!("`blocked` leaves no key to dial", "unblock at least one"),
        Problem::NoStartKeys => {
            say!("`start` is empty", "name a key, or leave `start` out to start anywhere")
        }
        Problem::StartKeyBlocked(key) => {
            say!("the `start` key {key:?} is blocked", "remove it from `start` or from `blocked`")
        }

        Problem::EmptyBoard => say!("the board is empty", "give it at least one row and column"),
        Problem::TooManySquares(limit, size) => {
            let (board, squares) = (board(size), limit.squares());
            let fix = match limit {
                Limit::Board => "use `field_table!` (`FieldSpec`) for the moves to fixed goals, or \
                                 `board::min_moves_within` for a knight on an empty board",
                Limit::Field => "use a smaller one, or load and search a `board::Grid` at run time",
                Limit::Read => "use a smaller one",
            };
            say!("{board} is past the limit of {squares} squares", "{fix}")
        }
        Problem::SideTooLong(size) => {
            let board = board(size);
            say!("{board} is past the limit of {MAX_SIDE} squares a side", "use a smaller one")
        }
        Problem::TooManySquaresInAll(limit) => {
            let squares = limit.squares();
            say!(
                "the levels up to this one are past the limit of {squares} squares in all",
                "divide them among several files",
            )
        }
        Problem::TooManyLevels(limit) => {
            say!("this is past the limit of {limit} levels", "divide them among several files")
        }
        Problem::TooMuchWork { squares, moves, limit } => {
            let with_earlier = if details.level.is_some() { ", with any earlier levels," } else { "" };
            say!(
                "{squares} squares times {moves} moves{with_earlier} is past the limit of {limit}",
                "use fewer moves or fewer squares, or search a `board::Grid` at run time",
            )
        }
        Problem::OffTheBoard { square, size: (width, height) } => {
            let what = if details.setting == "goal" { "goal" } else { "blocked square" };
            let last = (width - 1, height - 1);
            say!(
                "the {what} {square:?} is off the {width}x{height} board",
                "squares run from (0, 0) to {last:?}",
            )
        }
        Problem::NoGoal => {
            say!("there is no goal", "give a square such as (0, 0), or a character that the map has")
        }
        Problem::GoalNotOnMap(markers) => {
            let markers = markers.iter().map(|marker| format!("{marker:?}")).collect::<Vec<_>>().join(" or ");
            say!(
                "the goal {markers} is on no square of the board",
                "draw it on the map, or give a square such as (0, 0)",
            )
        }
        Problem::GoalBlocked(square) => {
            say!("the goal {square:?} is blocked", "free it, or choose another")
        }

        Problem::NeedsAMap => say!(
            "`{setting}` lists characters of a map, and this board has no map",
            "remove it, or list squares in `blocked`",
        ),
        Problem::NeedsText => {
            let form = if matches!(&*setting, "walls" | "floor") { " as a list" } else { "" };
            say!(
                "`{setting}`{form} is for a map in a file, and this board is not in one",
                "remove it, or move the board to a file",
            )
        }
        Problem::BlockedInLevels => say!(
            "`blocked` cannot tell which level a square is in",
            "remove it, and draw the walls in each level",
        ),
        Problem::LineEndInLegend(end) => say!("`{setting}` has {end:?}, which ends a line", "remove it"),
        Problem::SelectorInLegend(selector) => say!(
            "`{setting}` has the variation selector {selector:?}, which only changes the look of the \
             character before it",
            "remove it, here and from the map",
        ),
        Problem::CombiningSquare(symbol) => say!(
            "`{walls}` or `{floor}` has the invisible or combining character {symbol:?}, which counts \
             as a square of its own",
            "replace each symbol that contains it with a single character, there and in the map",
        ),
        Problem::WallAndFloor(cell) => {
            let cell = quoted(cell);
            say!("`{setting}` has {cell}, which is also in `{walls}`", "remove it from one of them")
        }
        Problem::PaddedCell(cell) => {
            let (cell, trimmed) = (excerpt(cell), excerpt(cell.trim()));
            say!(
                "`{setting}` has {cell}, but a cell is read without the white space around it",
                "write {trimmed}",
            )
        }
        Problem::EmptyComment => say!(
            "`{comments}` has a blank entry, which every line would match",
            "give the text that starts a comment, such as \";\"",
        ),
        Problem::NoRowsLeft => say!(
            "`{setting}` leaves the board empty",
            "change it so that it drops only lines that are not part of the map",
        ),

        Problem::Unreadable { tried, cause } => {
            let tried = tried.as_ref().map_or("the file".into(), |path| printable(&path.to_string_lossy()));
            say!("cannot read {tried}: {cause}", "check the path")
        }
        Problem::TextTooLong => say!("the map's text is past the limit of 16 MiB", "use a smaller map"),
        Problem::NotText => {
            let at = if details.position.is_some() { format!(" at {at}") } else { String::new() };
            say!(
                "the bytes{at} are not text in UTF-8, or in UTF-16 with a byte-order mark",
                "save the file as UTF-8",
            )
        }
        Problem::NotASquareGrid => say!(
            "line {line} gives a type that is not a grid of squares",
            "use a map of type \"octile\"",
        ),
        Problem::WrongSize { stated: (width, height), is_width_first: true, actual: (x, y) } => say!(
            "the header from line {line} gives width {width} and height {height}, but the rows are \
             {x} by {y}",
            "correct the header or the rows",
        ),
        Problem::WrongSize { stated: (first, second), actual: (x, y), .. } => say!(
            "line {line} gives {first} and {second} as the size, but the rows are {x} by {y}",
            "correct the size or the rows, give the line the others' length if it is a row{or_drop}",
        ),
        Problem::SizeOrRow => {
            let fix = match details.removal.as_ref().and_then(|removal| removal.lines_to_skip) {
                Some(lines) => {
                    let [as_size, as_row] = [lines, lines - 1].map(|n| syntax.number("skip_lines", n));
                    format!("use {as_size} if it is the size, or {as_row} if it is a row")
                }
                None => "delete it if it is the size, or else put the size on a line above it".into(),
            };
            say!("line {line} could be the size of the map, or its first row", "{fix}")
        }
        Problem::SizeAmongRows { is_pack } => {
            let and_read = if *is_pack { String::new() } else { format!(", and then {levels}") };
            say!(
                "line {line} gives the size of another level, but a size line does not divide levels",
                "put a blank line above every size line in the file{and_read}",
            )
        }
        Problem::CommentOrRow { unused_prefix: prefix } => {
            let with_prefix = syntax.comments(&[(*prefix).into()]);
            say!(
                "line {line} starts like a comment, but it could be a row of the map",
                "if it is a comment, add a word to it, and if it is a row, start each comment in the \
                 file with {prefix:?} and use {with_prefix}",
            )
        }
        Problem::NumberOrLevel(width) => say!(
            "line {line} could be a number or a size, or a whole level",
            "delete it, or if it is a level, put its size, \"{width} 1\", on a line above it",
        ),
        Problem::NotAHeader => say!(
            "line {line} is not a title, a size, or a row like those below it",
            "correct it if it is a row{or_drop}",
        ),
        Problem::NotARow => say!("line {line} is not a row like the others", "correct it if it is a row{or_drop}"),
        Problem::BlankRow => say!("{unit} {line} of the map is blank", "remove each blank {unit}"),
        Problem::SeveralLevels => {
            say!(
                "{unit} {line} of the map is blank, which ends a level",
                "if there are several levels, {levels}, and keep the rows of each level together",
            )
        }
        Problem::QuotedRows => say!(
            "the map's rows are in quotation marks, starting at {at}",
            "remove the quotation marks, and any comma after them",
        ),
        Problem::BarsBetweenCells => say!(
            "the map's cells have '|' between them, starting on {unit} {line}, and that is not a separator",
            "replace it with a comma, unless it is a square that belongs in `{walls}` or `{floor}`",
        ),
        Problem::UnevenSeparator(mark) => say!(
            "the map's cells have {mark:?} between them, but the one at {at} is spaced otherwise",
            "put the same separator between all cells{or_drop}",
        ),
        Problem::SeparatorBesideSpaces(mark) => say!(
            "the map has {mark:?} at {at}, which cannot separate cells while a space is a square",
            "remove the space from `{walls}` or `{floor}`",
        ),
        Problem::UnevenIndentation((first, first_column)) => {
            let (as_wall, as_floor) = (syntax.string("walls", " "), syntax.string("floor", " "));
            say!(
                "the indentation is uneven: line {line} starts at column {column}, but line {first} \
                 at column {first_column}",
                "if the spaces are squares, use {as_wall} or {as_floor}, and if not, line the rows up",
            )
        }
        Problem::UnknownCells { cells, as_list, may_have_notes } => {
            let (cause, fix) = unknown_cells(cells, *as_list, &at, syntax);
            let or_note = ". A line that is not part of the map can be dropped instead: delete it, or make it a comment";
            (cause, fix + if or_drop.is_empty() && *may_have_notes { or_note } else { &or_drop })
        }
    }
}

/// The end of a fix, for the case that some lines are not part of the map.
fn or_drop(removal: &Removal, details: &Details, syntax: Syntax) -> String {
    let (lines, they_are) = match removal.lines {
        (first, last) if first == last => (format!("line {first}"), "it is"),
        (first, last) => (format!("lines {first} to {last}"), "they are"),
    };
    let as_comments = removal.comments.as_ref().map(|prefixes| syntax.comments(prefixes));
    let by_skipping = removal.lines_to_skip.map(|lines| syntax.number("skip_lines", lines));
    let ways: Vec<_> = as_comments.into_iter().chain(by_skipping).collect();
    let fix = match (&ways[..], removal.divides_rows) {
        ([], false) => format!("delete {lines}"),
        ([], true) => format!("replace {lines} with a blank line"),
        _ => format!("drop {lines} with {}", ways.join(" or ")),
    };
    // In a pack, a comment or a blank line divides levels anyway.
    let several = if removal.divides_rows && details.level.is_none() {
        let levels = syntax.levels();
        format!(". The file then has several blocks of rows, so unless they are one map, {levels}")
    } else {
        String::new()
    };
    let has_listed_them = matches!(details.problem, Problem::UnknownCells { .. });
    let or_list = if removal.unlisted.is_empty() || has_listed_them {
        String::new()
    } else {
        let [walls, floor] = ["walls", "floor"].map(|name| syntax.name(name));
        let cells = list(&removal.unlisted, MAX_LISTED_OF_NOTES);
        format!(". To keep a row, add its cells to `{walls}` or `{floor}`, which lack {cells}")
    };
    format!(", or {fix} if {they_are} not part of the map{several}{or_list}")
}

fn unknown_cells(cells: &[String], as_list: bool, at: &str, syntax: Syntax) -> (String, String) {
    let first = quoted(&cells[0]);
    if let Some(hidden) = cells[0].chars().find(|&c| c != ' ' && !is_visible(c)) {
        return say!(
            "the map has the invisible or combining character {hidden:?} at {at}",
            "delete it, or replace it with the square that it stands for",
        );
    }
    let listed = &cells[..cells.len().min(MAX_LISTED)];
    let others = match &cells[1..] {
        [] => String::new(),
        others => format!(", and also {}", list(others, MAX_LISTED - 1)),
    };
    // A cell that was cut short would not work as a value.
    let whole: Vec<_> =
        listed.iter().filter(|cell| cell.chars().nth(MAX_QUOTED).is_none()).cloned().collect();
    let [as_wall, as_floor] = if as_list {
        ["wall_cells", "floor_cells"].map(|setting| syntax.list(setting, &whole))
    } else {
        ["walls", "floor"].map(|setting| syntax.string(setting, &cells[0]))
    };
    let example =
        if whole.is_empty() { String::new() } else { format!(", as in {as_wall} or {as_floor}") };
    say!(
        "the map has {first} at {at}{others}, which you have not listed as blocked or free",
        "add each to one of the two lists{example}",
    )
}

/// Quotes the first `most` cells, and counts the rest.
fn list(cells: &[String], most: usize) -> String {
    let (listed, rest) = cells.split_at(cells.len().min(most));
    let listed = listed.iter().map(|cell| quoted(cell)).collect::<Vec<_>>().join(", ");
    if rest.is_empty() { listed } else { format!("{listed} and {} more", rest.len()) }
}

/// A cell as a Rust literal: a character if it is one, and else a string.
fn quoted(cell: &str) -> String {
    if cell.is_empty() {
        return "an empty cell".into();
    }
    cell.parse::<char>().map_or_else(|_| excerpt(cell), |symbol| format!("{symbol:?}"))
}

/// A text as a Rust literal, or only its start if it is long.
pub(super) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTED) {
        Some((end, _)) => format!("{:?}…", &text[..end]),
        None => format!("{text:?}"),
    }
}
