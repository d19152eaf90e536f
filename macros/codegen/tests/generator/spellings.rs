//! Seeded random boards, in random spellings.

use fastrand::Rng;

use crate::reading;
use crate::reading::{Legend, Reading};

const LEGENDS: [Legend<'_>; 7] =
    [("#", "."), ("x*", ".KG"), ("1", "0"), ("0", "1"), ("█", "·"), ("X", "O"), ("#x", " K")];

struct Saved {
    legend: Legend<'static>,
    header: String,
    /// With their separators.
    rows: Vec<Vec<char>>,
    /// The characters from one cell to the next.
    pitch: usize,
    margins: (&'static str, &'static str),
    line_end: &'static str,
    encoding: u8,
}

impl Saved {
    fn new(random: &mut Rng, least_side: usize) -> Self {
        let legend = random.choice(LEGENDS).unwrap();
        let (width, height) = (random.usize(least_side..9), random.usize(least_side..9));
        let spaces = legend.1.contains(' ');
        let mut pick =
            |choices: &[&'static str]| if spaces { "" } else { *random.choice(choices).unwrap() };
        let separator = pick(&["", "", " ", "\t", ",", ";", ", "]);
        // A tab before a lone cell, or before a row that has others, ends an empty cell.
        let indent = if separator == "\t" || width == 1 { " " } else { "\t" };
        let margins = (pick(&["", "", "  ", indent]), pick(&["", "", " ", " \t"]));
        let symbols: Vec<_> = legend.0.chars().chain(legend.1.chars()).map(String::from).collect();
        let mut row = |_| {
            let cells: Vec<_> =
                (0..width).map(|_| random.choice(&symbols).unwrap().as_str()).collect();
            cells.join(separator).chars().collect()
        };
        let rows = (0..height).map(&mut row).collect();
        let mut headers = vec![
            String::new(),
            "\n\n".into(),
            format!("{width} {height}\n"),
            format!("The long way round\n\n{height} {width}\n"),
            format!("type octile\nheight {height}\nwidth {width}\nmap\n"),
        ];
        headers.extend((width == height && width > 1).then(|| format!("{width}\n")));
        Self {
            legend,
            header: random.choice(headers).unwrap(),
            rows,
            pitch: separator.len() + 1,
            margins,
            line_end: random.choice(["\n", "\r\n", "\r"]).unwrap(),
            encoding: random.u8(..5),
        }
    }

    fn read(&self) -> Reading {
        let (left, right) = self.margins;
        let rows =
            self.rows.iter().map(|row| [left, &String::from_iter(row), right, "\n"].concat());
        let text = (self.header.clone() + &rows.collect::<String>()).replace('\n', self.line_end);
        match self.encoding {
            0 => reading::text(&text, self.legend),
            1 => reading::file(text, self.legend),
            2 => reading::file(format!("\u{feff}{text}"), self.legend),
            3 => reading::file(reading::utf_16(&text, u16::to_le_bytes), self.legend),
            _ => reading::file(reading::utf_16(&text, u16::to_be_bytes), self.legend),
        }
    }

    fn board(&self) -> String {
        let square = |&cell| if cell == '#' || self.legend.0.contains(cell) { '#' } else { '.' };
        let rows = self.rows.iter().map(|row| row.iter().step_by(self.pitch).map(square).collect());
        rows.collect::<Vec<String>>().join("/")
    }
}

#[test]
fn every_spelling_gives_the_board_back() {
    for seed in 0..2000 {
        let saved = Saved::new(&mut Rng::with_seed(seed), 1);
        match saved.read() {
            // A column of two digits that starts with 1 is also a 1x1 board under its size.
            Err(error) if saved.rows.concat().len() == 2 && saved.rows[0] == ['1'] => {
                assert!(error.contains("could be the size"), "seed {seed}: {error}");
            }
            reading => assert_eq!(reading, Ok(saved.board()), "seed {seed}"),
        }
    }
}

#[test]
fn one_changed_character_changes_its_square_or_is_an_error() {
    let strays: Vec<_> = "..##xxKGXO0011239█· \t,;Zé-\u{a0}\u{feff}".chars().collect();
    let mut accepted = 0;
    let cases = reading::cases(6000);
    for seed in 0..cases {
        let random = &mut Rng::with_seed(seed);
        // On a narrower board, a change can give a sound spelling of another one.
        let mut saved = Saved::new(random, 3);
        let row = random.choice(&mut saved.rows).unwrap();
        *random.choice(row).unwrap() = *random.choice(&strays).unwrap();
        if let Ok(board) = saved.read() {
            assert_eq!(board, saved.board(), "seed {seed}");
            accepted += 1;
        }
    }
    assert!((cases / 6..cases * 5 / 6).contains(&accepted), "{accepted} changes were accepted");
}
