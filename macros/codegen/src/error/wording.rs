//! The text of every error. Each message gives the cause, a semicolon, and then the fix. For a map
//! in a file, it goes on to show some lines, and to name the settings that could apply. It proposes
//! no value for those, since only the user can tell what a line or a cell means.

use std::fmt::{self, Write};

use super::syntax::{Syntax, printable};
use super::{Details, Doubt, Place, Problem, Sides};
use crate::characters::is_visible;
use crate::limit::{BadSize, Limit, MAX_SIDE};

/// A message lists this many unknown cells, and counts the rest.
const MAX_LISTED: usize = 101;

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
    _ = write!(message, "{cause}; {fix}{}", details.excerpt);
    let may_not_be_a_row = matches!(
        details.problem,
        Problem::UnknownCells { .. }
            | Problem::UnevenRows { .. }
            | Problem::UnevenSeparator(_)
            | Problem::WrongSize { .. }
            | Problem::SeveralLevels
            | Problem::NoCellsLeft(_)
            | Problem::PaddedTitle
            | Problem::StrayQuotationMark
            | Problem::Doubt(Doubt::Number)
    );
    if may_not_be_a_row && !details.excerpt.is_empty() {
        let [skip_lines, comments] = ["skip_lines", "comments"].map(|name| syntax.name(name));
        _ = write!(
            message,
            "\nnote: if some lines are not part of the map, `{skip_lines}` drops a number of lines \
             from the top, and `{comments}` drops each line that starts with a given text"
        );
        if details.level.is_some() {
            message += "\nnote: only a blank line or a comment divides two levels";
        } else if matches!(details.problem, Problem::UnknownCells { .. }) {
            _ = write!(
                message,
                "\nnote: if there are several levels or layers, {}",
                syntax.levels()
            );
        }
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
    let [setting, walls, floor, comments, skip_lines, skip_columns, allow] =
        [details.setting, "walls", "floor", "comments", "skip_lines", "skip_columns", "allow"]
            .map(|name| syntax.name(name));
    let (line, column) = details.position.unwrap_or_default();
    let unit = if details.path.is_some() || details.level.is_some() { "line" } else { "row" };
    let at = format!("{unit} {line}, column {column}");
    let levels = syntax.levels();
    let is_later_level = details.level.is_some_and(|(level, _)| level > 1);
    // Only the first level is at the top of the file.
    let drop_line = if is_later_level { &comments } else { &skip_lines };
    let board = |size: &Option<(usize, usize)>| {
        size.map_or("the map".into(), |(width, height)| format!("a {width}x{height} board"))
    };
    let noun = if details.setting == "moves" { "move" } else { "leap" };

    match &details.problem {
        Problem::NotACratePath(path) => {
            let path = quoted_text(path);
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
        Problem::UnevenRows { row, length, usual: (usual, expected), .. }
            if setting == "keypad" =>
        say!(
            "row {row} of the keypad has length {length}, but row {usual} has length {expected}",
            "fill the gaps with spaces, as in \" 0 \"",
        ),
        Problem::UnevenRows { row, length, usual: (usual, expected), spaces_may_be_squares } => {
            let or_spaces =
                format!(", or add a space to `{walls}` or `{floor}` if spaces are squares");
            let or_spaces = if *spaces_may_be_squares { &or_spaces } else { "" };
            say!(
                "{unit} {row} of the map has length {length}, but {unit} {usual} has length \
                 {expected}",
                "give every row the same number of squares{or_spaces}",
            )
        }

        Problem::NoLengths => {
            say!("`max_len` is 0, and lengths start at 1", "use 1 for the smallest table")
        }
        Problem::TooManyCountsByKey { keys, limit } => {
            let longest = limit / keys;
            say!(
                "with `by_key`, `max_len` times the number of keys, which is {keys}, is past the \
                 limit of {limit}",
                "lower it to at most {longest}, since `count_from` also answers outside the table",
            )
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
            "set `blocked` to {keys:?} to keep such keys from being dialed, or to \"\" to dial \
             them",
        ),
        Problem::AllKeysBlocked => say!("`blocked` leaves no key to dial", "unblock at least one"),
        Problem::NoStartKeys => {
            say!("`start` is empty", "name a key, or leave `start` out to start anywhere")
        }
        Problem::StartKeyBlocked(key) => {
            say!("the `start` key {key:?} is blocked", "remove it from `start` or from `blocked`")
        }

        Problem::BadSize(BadSize::Empty) => {
            say!("the board is empty", "give it at least one row and column")
        }
        Problem::BadSize(BadSize::TooManySquares(limit, size)) => {
            let (board, squares) = (board(size), limit.squares());
            let fix = match limit {
                Limit::Board => "use `field_table!` (`FieldSpec`) for the moves to fixed goals, or \
                                 `board::min_moves_within` for a knight on an empty board",
                Limit::Field => "use a smaller one, or load and search a `board::Grid` at run time",
                Limit::Read => "use a smaller one",
            };
            say!("{board} is past the limit of {squares} squares", "{fix}")
        }
        Problem::BadSize(BadSize::SideTooLong(size)) => {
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
            let with_earlier =
                if details.level.is_some() { ", with any earlier levels," } else { "" };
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
        Problem::NoGoal => say!(
            "there is no goal",
            "give a square such as (0, 0), or a character that the map has",
        ),
        Problem::GoalNotOnMap(markers) => {
            let markers: Vec<_> = markers.iter().map(|marker| format!("{marker:?}")).collect();
            let markers = markers.join(" or ");
            say!(
                "the goal {markers} is on no square of the board",
                "draw it on the map, or give a square such as (0, 0)",
            )
        }
        Problem::GoalBlocked(square) => {
            say!("the goal {square:?} is blocked", "free it, or choose another")
        }

        Problem::OutsideNotStated => {
            let [blocked, free] = syntax.outside();
            say!(
                "the piece can jump the wall, and take a short cut through the free squares \
                 outside it",
                "use `{blocked}` to keep it inside, or `{free}` if those squares are part of the \
                 level",
            )
        }
        Problem::WallNotClosed(what) => {
            let [blocked, _] = syntax.outside();
            say!(
                "`{blocked}` leaves no {what}, because no closed wall is around one",
                "close the wall, or leave the outside free",
            )
        }

        Problem::NeedsAMap => say!(
            "`{setting}` is for a board that is drawn as a map, and this one is not",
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
        Problem::LineEndInLegend(end) => {
            say!("`{setting}` has {end:?}, which ends a line", "remove it")
        }
        Problem::SelectorInLegend(selector) => say!(
            "`{setting}` has the variation selector {selector:?}, which only changes the look of \
             the character before it",
            "remove it, here and from the map",
        ),
        Problem::CombiningSquare(symbol) => say!(
            "`{walls}` or `{floor}` has the invisible or combining character {symbol:?}, which \
             counts as a square of its own",
            "replace each symbol that contains it with a single character, there and in the map",
        ),
        Problem::WallAndFloor(cell) => {
            let cell = quoted(cell);
            say!("`{setting}` has {cell}, which is also in `{walls}`", "remove it from one of them")
        }
        Problem::PaddedCell(cell) => {
            let (cell, trimmed) = (quoted_text(cell), quoted_text(cell.trim()));
            say!(
                "`{setting}` has {cell}, but a cell is read without the white space around it",
                "write {trimmed}",
            )
        }
        Problem::EmptyComment => say!(
            "`{comments}` has a blank entry, which every line would match",
            "give the text that starts a comment, such as \";\"",
        ),
        Problem::NotADoubt(name) => {
            let (name, names) = (quoted_text(name), Doubt::NAMES.join("\", \""));
            say!("`{allow}` has {name}, which is not a doubt", "the doubts are \"{names}\"")
        }
        Problem::NoRowsLeft => say!(
            "`{setting}` leaves the board empty",
            "change it so that it drops only lines that are not part of the map",
        ),

        Problem::Unreadable { tried, cause } => {
            let tried = tried.as_ref().map(|path| printable(&path.to_string_lossy()));
            let tried = tried.as_deref().unwrap_or("the file");
            say!("cannot read {tried}: {cause}", "check the path")
        }
        Problem::TextTooLong => {
            say!("the map's text is past the limit of 16 MiB", "use a smaller map")
        }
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
        Problem::WrongSize { stated: Sides::Named { width, height }, actual: (x, y) } => say!(
            "the header from line {line} gives width {width} and height {height}, but the rows are \
             {x} by {y}",
            "correct the header or the rows",
        ),
        Problem::WrongSize { stated: Sides::Equal(side), actual: (x, y) } => say!(
            "line {line} gives {side} as the size of both sides, but the rows are {x} by {y}",
            "correct the size or the rows",
        ),
        Problem::WrongSize { stated: Sides::InEitherOrder(first, second), actual: (x, y) } => say!(
            "line {line} gives {first} and {second} as the size, but the rows are {x} by {y}",
            "correct the size or the rows",
        ),
        Problem::SizeOrRow if is_later_level => say!(
            "line {line} could be the size of the map, or its first row",
            "delete it if it is the size, or else put the size on a line above it",
        ),
        Problem::SizeOrRow => say!(
            "line {line} could be the size of the map, or its first row",
            "set `{skip_lines}` to the number of lines above the first row, even if that is 0",
        ),
        Problem::Doubt(doubt) => {
            let (cause, fix) = match doubt {
                Doubt::CommentLikeARow => say!(
                    "line {line} starts like a comment, but it could be a row of the map",
                    "if it is a row, change `{comments}` so that no row matches. If it is a \
                     comment",
                ),
                Doubt::RowAfterBracket => say!(
                    "line {line} starts like a comment, but what follows its closing bracket could \
                     be a row of the map",
                    "if it is a row, give it a line of its own. If it is part of the comment",
                ),
                Doubt::UnclosedBracket => say!(
                    "line {line} opens a bracket that never closes, so the rows below it could be \
                     part of the comment",
                    "if they are, close the bracket below them. If the comment is one line",
                ),
                Doubt::Title => say!(
                    "the lines from line {line} on read as titles, but they could be a level whose \
                     cells are not in the legend",
                    "if they are rows, add their cells to `{walls}` or `{floor}`. If they are \
                     titles",
                ),
                Doubt::Number => say!(
                    "line {line} reads as a row of squares, but it could be a number or a header",
                    "if it is not a row, drop it. If it is a row",
                ),
                Doubt::RowLikeASize => say!(
                    "line {line} could be the size of the map, or its first row",
                    "if it is the size, drop it with `{drop_line}`. If it is a row",
                ),
                Doubt::SizeLikeARow => empty_cell_or("first line is the size of the map", &at, syntax),
                Doubt::LeadingTabs => empty_cell_or("map's tabs only indent its rows", &at, syntax),
                Doubt::Separator => say!(
                    "every second square of the rows from line {line} on is one character that \
                     often separates cells, so the map could be twice as wide as was meant",
                    "if it separates them, remove it from `{walls}` and `{floor}`. If it is a \
                     square",
                ),
                Doubt::EmptyRow => say!(
                    "line {line} reads as a row of empty cells, but it could be a gap between \
                     levels or below a heading",
                    "if it is a gap, drop it, or replace it with a blank line. If it is a row",
                ),
                Doubt::Indentation => say!(
                    "line {line} is not indented like the rows above it, so the spaces could be \
                     squares",
                    "if they are, add a space to `{walls}` or `{floor}`. If they mean nothing",
                ),
                Doubt::DividingComment => say!(
                    "line {line} is a comment between two rows, so it could divide two levels or \
                     layers",
                    "if it does, {levels}. If all the rows are one map",
                ),
                Doubt::DividingBlank => say!(
                    "line {line} reads as a row of spaces between two walls, but it could divide \
                     two levels",
                    "if it does, {levels}. If all the rows are one map",
                ),
                Doubt::LabelsAcross => say!(
                    "the cells of line {line} are consecutive numbers, so they could be the labels \
                     of the columns",
                    "if they are, drop that line with `{drop_line}`. If they are squares",
                ),
                Doubt::LabelsDown => say!(
                    "the first cells of the rows from line {line} on are consecutive numbers, so \
                     they could be the labels of the rows",
                    "if they are, drop that column with `{skip_columns}`. If they are squares",
                ),
                Doubt::LabelsBothWays => say!(
                    "line {line} and the first column could be labels, since at least one of \
                     them has consecutive numbers",
                    "if they are, drop the line with `{drop_line}`, and the column with \
                     `{skip_columns}`. If they are squares",
                ),
                Doubt::QuotedRow => say!(
                    "line {line} has cells in quotation marks, but the rows below it have none, so \
                     it could be a row or the names of the columns",
                    "if it is a row, remove its quotation marks. If it names the columns",
                ),
            };
            (cause, format!("{fix}, add {:?} to `{allow}`", doubt.name()))
        }
        Problem::BlankRow => say!("{unit} {line} of the map is blank", "remove each blank {unit}"),
        Problem::NoCellsLeft(count) => say!(
            "{unit} {line} has no cell left once `{skip_columns}` drops {count}",
            "correct that {unit}, or change the setting so that it drops only the rows' labels",
        ),
        Problem::SeveralLevels => {
            say!(
                "{unit} {line} of the map is blank, which ends a level",
                "if there are several levels, {levels}, and keep the rows of each level together",
            )
        }
        Problem::UnevenSeparator(delimiter) => say!(
            "the map's cells have {delimiter:?} between them, but the one at {at} is spaced \
             otherwise",
            "put the same separator between all cells, or add it to `{walls}` or `{floor}` if it \
             is a square",
        ),
        Problem::SpaceInASheet(delimiter) => {
            let separators = match delimiter { ',' => "commas", ';' => "semicolons", _ => "tabs" };
            let [wall_cells, floor_cells] = ["wall_cells", "floor_cells"].map(|it| syntax.name(it));
            say!(
                "{separators} separate the map's cells, as at {at}, but with a space in the legend \
                 every character is read as a square",
                "give the cells to `{wall_cells}` and `{floor_cells}` as lists, in which \"\" is a \
                 blank cell",
            )
        }
        Problem::StrayQuotationMark => say!(
            "the quotation mark at {at} cannot be removed",
            "the reader removes only a pair of `\"` around a whole cell, on one line, in a row that \
             has separators. A square may not be a separator, or hold a quotation mark",
        ),
        Problem::PaddedTitle => say!(
            "line {line} has text in its first cell and nothing in the others, so it could be a \
             title",
            "if it is a title, drop it with `{drop_line}`. If it is a row, list its cells as \
             blocked or free",
        ),
        Problem::NamedRows => say!(
            "each row from line {line} on starts with a different name that is not in the legend, \
             so those could be the labels of the rows",
            "if they are, drop that column with `{skip_columns}`, and any header with \
             `{drop_line}`. If they are squares, list them as blocked or free",
        ),
        Problem::UnknownCells { cells, has_lists, long_title: Some(title), .. } => {
            let (cause, fix) = unknown_cells(cells, *has_lists, &at, syntax);
            say!(
                "line {title} would be a title, but it is as long as the rows, so it is read as a \
                 row, and {cause}",
                "if it is a title, change its length or drop it. If it is a row, {fix}",
            )
        }
        Problem::UnknownCells { cells, has_lists, .. } => {
            unknown_cells(cells, *has_lists, &at, syntax)
        }
    }
}

/// The usual error for an empty cell, which goes on to say what else the file could mean.
fn empty_cell_or(meaning: &str, at: &str, syntax: Syntax) -> (String, String) {
    let (cause, fix) = unknown_cells(&[String::new()], true, at, syntax);
    (cause, format!("{fix}. If instead the {meaning}"))
}

fn unknown_cells(cells: &[String], has_lists: bool, at: &str, syntax: Syntax) -> (String, String) {
    if let Some(hidden) = cells[0].chars().find(|&c| c != ' ' && !is_visible(c)) {
        return say!(
            "the map has the invisible or combining character {hidden:?} at {at}",
            "delete it, or replace it with the square that it stands for",
        );
    }
    let listed: Vec<_> = cells.iter().take(MAX_LISTED).map(|cell| quoted(cell)).collect();
    let mut found = format!("{} at {at}", listed[0]);
    if listed.len() > 1 {
        _ = write!(found, ", and also {}", listed[1..].join(", "));
    }
    if cells.len() > MAX_LISTED {
        _ = write!(found, " and {} more", cells.len() - MAX_LISTED);
    }
    let needs_lists = has_lists && cells.iter().any(|cell| cell.parse::<char>().is_err());
    let settings = if needs_lists { ["wall_cells", "floor_cells"] } else { ["walls", "floor"] };
    let [walls, floor] = settings.map(|setting| syntax.name(setting));
    let form = match (needs_lists, cells.iter().any(String::is_empty)) {
        (true, true) => ", each as a list, in which \"\" is an empty cell",
        (true, false) => ", each as a list",
        (false, _) => "",
    };
    say!(
        "the map has {found}, which you have not listed as blocked or free",
        "`{walls}` takes the cells that are blocked, and `{floor}` those that are free{form}",
    )
}

/// A cell as a Rust literal: a character if it is one, and else a string.
fn quoted(cell: &str) -> String {
    if cell.is_empty() {
        return "an empty cell".into();
    }
    cell.parse::<char>().map_or_else(|_| quoted_text(cell), |symbol| format!("{symbol:?}"))
}

/// A text as a Rust literal, or only its start if it is long.
fn quoted_text(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTED) {
        Some((end, _)) => format!("{:?}…", &text[..end]),
        None => format!("{text:?}"),
    }
}
