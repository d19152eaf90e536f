//! Seeded random packs of levels, with comments and lists of cells, whole and damaged.

use fastrand::Rng;
use knight_tables_codegen::BoardSpec;

use crate::reading;

/// The walls and the floor. The first three are characters, and the others are lists of cells.
const LEGENDS: [[&[&str]; 2]; 7] = [
    [&["#"], &[".", "K"]],
    [&["1"], &["0"]],
    [&["x", "T"], &["o", "G"]],
    [&["17", "204"], &["-1", "K"]],
    [&["1.0"], &["0.0"]],
    [&["wall"], &["grass", "door"]],
    [&["x"], &[""]],
];

struct Pack {
    legend: usize,
    separator: &'static str,
    /// For each level, the text above its rows, and the cells of each row.
    levels: Vec<(String, Vec<Vec<String>>)>,
}

impl Pack {
    fn new(random: &mut Rng, count: usize, least_side: usize) -> Self {
        let legend = random.usize(..LEGENDS.len());
        let separators: &[_] = match legend {
            ..3 => &["", "", " ", ",", "\t"],
            6 => &[",", ";", "\t"],
            _ => &[",", ", ", ";", "\t", " "],
        };
        let (separator, cells) = (*random.choice(separators).unwrap(), LEGENDS[legend].concat());
        let level = |index| {
            let (width, height) = (random.usize(least_side..9), random.usize(least_side..9));
            let divider = random.choice(["\n", " \n\n", "// A note\n", "\n% 1.5 #\n\n"]).unwrap();
            let headers = [
                String::new(),
                format!("A level with a name of many words and number {index}\n"),
                format!("{width} {height}\n"),
                "Here is a level with a name of many words in it\n\n".into(),
            ];
            let header =
                [if index == 0 { "" } else { divider }, &random.choice(headers).unwrap()].concat();
            let mut row =
                |_| (0..width).map(|_| random.choice(&cells).unwrap().to_string()).collect();
            (header, (0..height).map(&mut row).collect())
        };
        Self { legend, separator, levels: (0..count).map(level).collect() }
    }

    fn spec(&self) -> BoardSpec {
        let level = |(header, rows): &(String, Vec<Vec<String>>)| {
            rows.iter().fold(header.clone(), |text, row| text + &row.join(self.separator) + "\n")
        };
        let text: String = self.levels.iter().map(level).collect();
        let (spec, [walls, floor]) =
            (BoardSpec::from_map(&text).comments(&["//", "%"]), LEGENDS[self.legend]);
        if self.legend < 3 {
            spec.walls(&walls.concat()).floor(&floor.concat())
        } else {
            // A random row may have only empty cells.
            spec.wall_cells(walls).floor_cells(floor).allow(&["empty_row"])
        }
    }

    fn boards(&self) -> String {
        let square =
            |cell: &String| if LEGENDS[self.legend][0].contains(&&**cell) { '#' } else { '.' };
        let board = |(_, rows): &(_, Vec<Vec<String>>)| {
            rows.iter()
                .map(|row| row.iter().map(square).collect())
                .collect::<Vec<String>>()
                .join("/")
        };
        self.levels.iter().map(board).collect::<Vec<_>>().join(" ")
    }
}

#[test]
fn every_pack_gives_its_levels_back() {
    for seed in 0..1500 {
        let random = &mut Rng::with_seed(seed);
        let count = random.usize(1..5);
        let pack = Pack::new(random, count, 2);
        assert_eq!(reading::all(&pack.spec()), Ok(pack.boards()), "seed {seed}");
        let single = (count == 1).then(|| pack.boards());
        assert_eq!(reading::one(&pack.spec()).ok(), single, "seed {seed}");
        assert_eq!(
            reading::one(&pack.spec().allow(&["empty_row", "divider"])).ok(),
            single.or_else(|| merged(&pack)),
            "seed {seed}"
        );
    }
}

/// As a single map with `divider` allowed, levels are one board only if nothing but comments stands
/// between rows of one width.
fn merged(pack: &Pack) -> Option<String> {
    let (first, later) = pack.levels.split_first()?;
    let joins = |(header, rows): &(String, Vec<Vec<String>>)| {
        header == "// A note\n" && rows[0].len() == first.1[0].len()
    };
    (!first.0.starts_with(char::is_numeric) && later.iter().all(joins))
        .then(|| pack.boards().replace(' ', "/"))
}

#[test]
fn damage_changes_its_own_squares_or_is_an_error() {
    let strays = ["i", "Z", "é", "\u{200b}", "\u{ad}", "\u{feff}", ""];
    let mut accepted = 0;
    let cases = reading::cases(12_000);
    for seed in 0..cases {
        let random = &mut Rng::with_seed(seed);
        let count = random.usize(1..3);
        // A row must keep half of its cells. With fewer, nothing would tell it from a title.
        let mut pack = Pack::new(random, count, 6);
        let cells = LEGENDS[pack.legend].concat();
        let rows = &mut random.choice(&mut pack.levels).unwrap().1;
        let y = if random.bool() { 0 } else { random.usize(..rows.len()) };
        for _ in 0..random.usize(1..4) {
            let x = if random.bool() { 0 } else { random.usize(..rows[y].len()) };
            let choices = if random.u8(..3) == 0 { &cells[..] } else { &strays };
            let stray = *random.choice(choices).unwrap();
            match random.u8(..4) {
                0 => rows[y].insert(x, stray.into()),
                1 => _ = rows[y].remove(x),
                2 => rows[y][x].insert_str(0, stray),
                _ => rows[y][x] = stray.into(),
            }
        }
        // Write the damaged row down as a person would now read it.
        let spec = pack.spec();
        for row in pack.levels.iter_mut().flat_map(|level| &mut level.1) {
            for cell in &mut *row {
                *cell = cell.replace('\u{feff}', "");
            }
            if pack.separator.is_empty() {
                *row = row.concat().chars().map(String::from).collect();
            } else if pack.legend != 6 {
                row.retain(|cell| !cell.is_empty());
            }
        }
        let mut readings = vec![reading::all(&spec)];
        readings.extend((count == 1).then(|| reading::one(&spec)));
        for boards in readings.into_iter().flatten() {
            assert_eq!(boards, pack.boards(), "seed {seed}");
            accepted += 1;
        }
    }
    assert!((cases / 40..cases / 4).contains(&accepted), "{accepted} damaged packs were read");
}
