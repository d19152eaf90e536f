//! Puts notes, which are lines that are not part of the map, around maps of every style. Following
//! the errors must then drop each note and no row, whether or not the legend is given at first.

mod following;
mod reading;

use following::{Settings, calls};

/// The notes, with `|` between them.
const NOTES: &str = "\
    Level 1|Level 10|Map|Cave #1|Version 1.2|The end.|#2|2.|# The moat|; 1|// 10 min|% x|```|\
    -----|[level]|7 3 4|7 3 4\n2 2|width=4|rows: 3\ncols: 4|P1\n# A bitmap|sep=,|A,B,C,D|5,6,7,8|\
    <data encoding=csv>";

/// The wall, the floor and the separator of each way to write a map.
const STYLES: [[&str; 3]; 12] = [
    ["#", ".", ""],
    ["#", ".", " "],
    ["x", "o", ""],
    ["x", "", ","],
    ["1", "0", ""],
    ["1", "0", " "],
    ["1", "0", ","],
    ["1", "0", "\t"],
    ["17", "-1", ","],
    ["17", "-1", " "],
    ["1.0", "0.0", ";"],
    ["wall", "lawn", ","],
];

/// A person who knows which lines of a file are notes, and which cells its map has.
struct Author<'a> {
    saved: &'a str,
    note: &'a str,
    cells: [&'a str; 2],
}

impl Author<'_> {
    fn legend(&self) -> Settings {
        let listed = self.cells.map(String::from).into();
        match self.cells {
            ["#", _] => Settings::default(),
            [_, floor] if floor.len() == 1 => {
                Settings { characters: listed, ..Settings::default() }
            }
            _ => Settings { cells: listed, ..Settings::default() },
        }
    }

    /// The line that a message offers to drop, if it is a note.
    fn note_to_drop(&self, message: &str) -> Option<&str> {
        let before = if message.contains("drop it with") { ": line " } else { "drop line " };
        let number: usize = message.split_once(before)?.1.split_once(' ')?.0.parse().ok()?;
        self.saved
            .lines()
            .nth(number - 1)
            .filter(|&line| self.note.lines().any(|note| note == line))
    }

    fn follow(&self, settings: &mut Settings, message: &str) {
        let (dropping, listing): (Vec<_>, Vec<_>) = calls(message)
            .partition(|call| call.starts_with("skip_") || call.starts_with("comments"));
        match (self.note_to_drop(message), &dropping[..], &listing[..]) {
            (Some(_), [call, ..], _) | (None, _, [call, ..]) => settings.apply(call),
            (Some(note), [], _) => settings.comments.push(note.into()),
            (None, _, []) => settings.is_pack |= message.contains("`read_all`"),
        }
        settings.characters.retain(|cell| self.cells.contains(&&**cell));
        settings.cells.retain(|cell| self.cells.contains(&&**cell));
    }
}

#[test]
fn advice_drops_every_note_and_no_row() {
    for ([wall, floor, separator], width) in
        STYLES.into_iter().flat_map(|s| [3, 4, 5, 7].map(|w| (s, w)))
    {
        let board = [".#..#..", "#...#..", "..#...#"].map(|row| &row[..width]);
        let cell = |square| if square == '#' { wall } else { floor };
        let rows = board.map(|row| row.chars().map(cell).collect::<Vec<_>>().join(separator));
        let (rows, board) = (rows.join("\n"), board.join("/"));
        for note in NOTES.split('|') {
            let files = [
                (format!("{note}\n{rows}"), 1),
                (format!("{note}\n\n{rows}"), 1),
                (format!("{rows}\n{note}"), 1),
                (format!("{note}\n{rows}\n\n{note}\n{rows}"), 2),
            ];
            for (saved, levels) in files {
                let author = Author { saved: &saved, note, cells: [wall, floor] };
                for start in [Settings::default(), author.legend()] {
                    let read =
                        start.settle(&saved, |settings, error| author.follow(settings, error));
                    assert_eq!(read, Ok([&*board; 2][..levels].join(" ")), "{saved:?}");
                }
            }
        }
    }
}

#[test]
fn a_note_between_rows_may_divide_levels() {
    for divider in ["---", "-----", "Level 2"] {
        let message =
            reading::text(&format!("..#\n#..\n{divider}\n.#.\n..."), ("", "")).unwrap_err();
        assert!(message.contains("and if it divides two levels, read them all"), "{message}");
    }
}
