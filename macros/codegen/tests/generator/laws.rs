//! The five laws of a sheet, on seeded random grids that the `csv` crate saves in nine dialects.

use csv::{QuoteStyle, Terminator, WriterBuilder};
use fastrand::Rng;
use knight_tables_codegen::BoardSpec;

use crate::reading::{self, DOUBTS, Reading, one};

/// The walls and the floor. Any grid may also have empty cells, which are floor.
const LEGENDS: [[&[&str]; 2]; 9] = [
    [&["#"], &[".", "K"]],
    [&["x"], &["K", "G"]],
    [&["1"], &["0"]],
    [&["1", "3"], &["0", "2"]],
    [&["W", "1"], &["K", "0"]],
    [&["17", "204"], &["-1", "2"]],
    [&["1.0"], &["0.0"]],
    [&["deep water", "wall"], &["grass", "K"]],
    [&["1,5", "a;b"], &["0", "é"]],
];

/// A `{}` stands for the number of the row or the column.
const LABELS: [&str; 10] =
    ["{}", "V{}", "row {}", "north, {}", "a;{}", "a\t{}", "1, 0, {}", "the \"{}\"", "#{}.", ""];

type Cells = Vec<Vec<String>>;

struct Sheet {
    legend: [&'static [&'static str]; 2],
    /// Whether the legend is given as lists, and not as characters.
    has_lists: bool,
    grid: Cells,
    /// The grid with its header and its column of labels.
    labelled: Option<Cells>,
    line_end: Terminator,
}

impl Sheet {
    fn new(seed: u64) -> Self {
        let random = &mut Rng::with_seed(seed);
        let legend = random.choice(LEGENDS).unwrap();
        let cells = legend.concat();
        let (width, height) = (random.usize(2..6), random.usize(1..6));
        let blanks_in_8 = random.choice([0, 0, 1, 4, 6]).unwrap();
        let (blank_row, blank_column) = (random.usize(..3 * height), random.usize(..3 * width));
        let mut cell = |x, y| {
            let is_blank = y == blank_row || x == blank_column || random.u8(..8) < blanks_in_8;
            String::from(if is_blank { "" } else { random.choice(&cells).unwrap() })
        };
        let grid: Cells = (0..height).map(|y| (0..width).map(|x| cell(x, y)).collect()).collect();
        Self {
            legend,
            has_lists: cells.iter().any(|cell| cell.chars().count() > 1) || random.bool(),
            labelled: random.bool().then(|| with_labels(&grid, random)),
            grid,
            line_end: random.choice([Terminator::CRLF, Terminator::Any(b'\n')]).unwrap(),
        }
    }

    /// The text in each dialect, except where a quoted line stands above rows that have no marks.
    fn texts(&self) -> Vec<String> {
        let styles = [QuoteStyle::Necessary, QuoteStyle::NonNumeric, QuoteStyle::Always];
        let dialects = styles.into_iter().flat_map(|style| b",;\t".map(|it| (it, style)));
        let save = |(delimiter, style)| {
            let mut builder = WriterBuilder::new();
            builder.delimiter(delimiter).quote_style(style).terminator(self.line_end);
            let mut writer = builder.from_writer(Vec::new());
            for row in self.labelled.as_ref().unwrap_or(&self.grid) {
                writer.write_record(row).unwrap();
            }
            String::from_utf8(writer.into_inner().unwrap()).unwrap()
        };
        dialects.map(save).filter(|text| !self.is_the_exception(text)).collect()
    }

    fn is_the_exception(&self, text: &str) -> bool {
        let is_blank = |line: &&str| line.chars().all(|c| ",;\t\"".contains(c));
        let mut lines = text.lines().skip_while(is_blank).peekable();
        let is_letter = |cell: &str| cell.len() == 3 && cell.as_bytes()[1].is_ascii_alphabetic();
        let is_quoted = lines.next().is_some_and(|top| top.split([',', ';', '\t']).any(is_letter));
        self.labelled.is_none()
            && is_quoted
            && lines.peek().is_some()
            && lines.all(|line| !line.contains('"'))
    }

    fn read(&self, text: &str, lists_the_empty_cell: bool, allow: &[&str]) -> Reading {
        let [walls, floor] = self.legend;
        let mut spec = BoardSpec::from_map(text).allow(allow);
        spec = match (lists_the_empty_cell, self.has_lists) {
            (true, _) => spec.wall_cells(walls).floor_cells(&[floor, &[""]].concat()),
            (false, true) => spec.wall_cells(walls).floor_cells(floor),
            (false, false) => spec.walls(&walls.concat()).floor(&floor.concat()),
        };
        if self.labelled.is_some() {
            spec = spec.skip_lines(1).skip_columns(1);
        }
        one(&spec)
    }

    /// The grid without the blank rows above and below it, and the blank columns on its right.
    fn without_margins(&self) -> Cells {
        let extent = |row: &Vec<String>| row.iter().rposition(|it| !it.is_empty()).map(|x| x + 1);
        let Some(width) = self.grid.iter().filter_map(extent).max() else {
            return self.grid.clone();
        };
        let top = self.grid.iter().position(|row| extent(row).is_some()).unwrap();
        let bottom = self.grid.iter().rposition(|row| extent(row).is_some()).unwrap();
        self.grid[top..=bottom].iter().map(|row| row[..width].to_vec()).collect()
    }

    /// The board that the sheet stands for. It has none if it has an empty cell that is not listed.
    fn board(&self, lists_the_empty_cell: bool) -> Option<String> {
        let grid = if lists_the_empty_cell { self.grid.clone() } else { self.without_margins() };
        let square = |cell: &String| if self.legend[0].contains(&&**cell) { '#' } else { '.' };
        let rows: Vec<String> = grid.iter().map(|row| row.iter().map(square).collect()).collect();
        let is_known = lists_the_empty_cell || !grid.concat().contains(&String::new());
        is_known.then(|| rows.join("/"))
    }
}

fn with_labels(grid: &Cells, random: &mut Rng) -> Cells {
    let [across, down] = [(); 2].map(|()| random.choice(LABELS).unwrap());
    let first = random.usize(..3);
    let label = |form: &str, index: usize| form.replace("{}", &(first + index).to_string());
    let corner = random.choice(["", "", "y"]).unwrap().to_owned();
    let header = [vec![corner], (0..grid[0].len()).map(|x| label(across, x)).collect()].concat();
    let rows = grid.iter().enumerate().map(|(y, row)| [vec![label(down, y)], row.clone()].concat());
    [header].into_iter().chain(rows).collect()
}

/// Calls `check` with each sheet and its texts, both with and without `""` in the legend.
fn for_each_sheet(mut check: impl FnMut(&Sheet, &[String], bool)) {
    for seed in 0..reading::cases(1500) {
        let sheet = Sheet::new(seed);
        let texts = sheet.texts();
        check(&sheet, &texts, false);
        check(&sheet, &texts, true);
    }
}

#[test]
fn no_other_board() {
    for_each_sheet(|sheet, texts, lists_empty| {
        for text in texts {
            if let Ok(board) = sheet.read(text, lists_empty, &[]) {
                assert_eq!(Some(board), sheet.board(lists_empty), "{text:?}");
            }
        }
    });
}

#[test]
fn the_right_settings_open_it() {
    for_each_sheet(|sheet, texts, lists_empty| {
        let Some(board) = sheet.board(lists_empty) else { return };
        for text in texts {
            assert_eq!(sheet.read(text, lists_empty, &DOUBTS), Ok(board.clone()), "{text:?}");
        }
    });
}

#[test]
fn an_empty_cell_is_named() {
    for_each_sheet(|sheet, texts, lists_empty| {
        for text in texts.iter().filter(|_| sheet.board(lists_empty).is_none()) {
            // Cells that count up would be a second trouble.
            let message = sheet.read(text, lists_empty, &["labels"]).unwrap_err();
            assert!(message.starts_with("the map has an empty cell at "), "{text:?}: {message}");
            assert!(message.contains(r#"in which "" is an empty cell"#), "{text:?}: {message}");
        }
    });
}

#[test]
fn the_dialect_makes_no_difference() {
    for_each_sheet(|sheet, texts, lists_empty| {
        let board = |text| sheet.read(text, lists_empty, &[]).ok();
        for pair in texts.windows(2) {
            assert_eq!(board(&pair[0]), board(&pair[1]), "{pair:?}");
        }
    });
}

#[test]
fn allow_changes_no_board() {
    let mut random = Rng::with_seed(0);
    for_each_sheet(|sheet, texts, lists_empty| {
        // This law is for any file, so a line of another dialect joins in.
        let mut line = || random.choice(texts).unwrap().split_inclusive('\n').next().unwrap();
        for text in [texts[0].clone(), [line(), &texts[0]].concat(), [line(), line()].concat()] {
            let Ok(board) = sheet.read(&text, lists_empty, &[]) else { continue };
            for allow in DOUBTS.chunks(1).chain([&DOUBTS[..]]) {
                assert_eq!(sheet.read(&text, lists_empty, allow), Ok(board.clone()), "{text:?}");
            }
        }
    });
}
