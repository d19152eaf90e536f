//! The queries, and their answers.

use std::fmt;
use std::io::{self, Write};
use std::str::FromStr;

use clap::{Subcommand, value_parser};
use knight_tables::distance::{self, Leaper};
use knight_tables::{DialerTable, board, dialer, dialer_table};

use crate::draw;
use crate::maze::Maze;
use crate::words;

#[derive(Subcommand)]
pub(crate) enum Query {
    /// Count the numbers of LEN digits that a knight can dial, modulo 1,000,000,007
    #[command(allow_negative_numbers = true)]
    Dial {
        len: u64,
        /// Count only those that start with this digit
        #[arg(long, value_name = "DIGIT", value_parser = value_parser!(u8).range(0..=9))]
        from: Option<u8>,
        /// Count with no modulus
        #[arg(long)]
        exact: bool,
    },
    /// Count the fewest moves from (0, 0) to (X, Y) on a board without edges
    Moves {
        #[arg(allow_hyphen_values = true)]
        x: i32,
        #[arg(allow_hyphen_values = true)]
        y: i32,
        /// Leap A squares one way and B the other, in place of the knight's 1,2
        #[arg(long, value_name = "A,B", value_parser = leaper)]
        leap: Option<Leaper>,
    },
    /// Draw a shortest route on a chessboard, as in `route b1 h7 c3 d2`
    Route {
        from: Square,
        to: Square,
        /// Squares that the knight may not land on
        blocked: Vec<Square>,
    },
    /// Draw the distance to every square within RADIUS, up to 1000
    #[command(allow_negative_numbers = true)]
    Map {
        #[arg(value_parser = value_parser!(i32).range(0..=1000))]
        radius: i32,
        /// Leap A squares one way and B the other, in place of the knight's 1,2
        #[arg(long, value_name = "A,B", value_parser = leaper)]
        leap: Option<Leaper>,
    },
    /// Read a map file, and draw a shortest route through it
    Maze(Box<Maze>),
}

impl Query {
    pub(crate) fn answer(&self, out: &mut impl Write) -> io::Result<()> {
        match *self {
            Self::Dial { len, from, exact } => writeln!(out, "{}", dial(len, from, exact)?),
            Self::Moves { x, y, leap } => match moves(leap, x, y) {
                Some(moves) => writeln!(out, "{moves}"),
                None => writeln!(out, "no route from 0,0 to {x},{y}"),
            },
            Self::Map { radius, leap } => {
                draw::around_origin(out, radius, |x, y| moves(leap, x, y))
            }
            Self::Maze(ref maze) => maze.solve(out),
            Self::Route { from, to, ref blocked } => {
                let blocked = blocked.iter().fold(0, |bits, square| bits | 1 << square.0);
                let mut squares = vec![from.0];
                if let Some(route) = board::route_avoiding(from.0, to.0, blocked) {
                    squares.extend(route);
                    draw::route(out, squares.iter().map(|&at| Square(at).to_string()))?;
                } else {
                    writeln!(out, "no route from {from} to {to}")?;
                }
                draw::chessboard(out, &squares, blocked)
            }
        }
    }
}

/// An error in one query, after which other queries can still be answered.
pub(crate) fn refusal(message: impl fmt::Display) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidInput, format!("{message}"))
}

fn dial(len: u64, from: Option<u8>, exact: bool) -> io::Result<u128> {
    macro_rules! starting_with {
        ($($digit:literal)*) => { [$(dialer_table! { max_len: 1, start: $digit }),*] };
    }
    const BY_DIGIT: [DialerTable; 10] = starting_with!("0" "1" "2" "3" "4" "5" "6" "7" "8" "9");

    let count = match (from, exact) {
        (None, false) => Some(dialer::count(len).into()),
        (None, true) => dialer::count_exact(len),
        (Some(digit), false) => dialer::count_from(digit, len).map(u128::from),
        (Some(digit), true) => BY_DIGIT[usize::from(digit)].count_exact(len),
    };
    count.ok_or_else(|| refusal("the count overflows 128 bits; leave out --exact"))
}

fn moves(leaper: Option<Leaper>, x: i32, y: i32) -> Option<u64> {
    leaper.map_or_else(|| Some(distance::min_moves(x, y).into()), |leaper| leaper.min_moves(x, y))
}

fn leaper(text: &str) -> Result<Leaper, &'static str> {
    let (a, b) = words::pair(text).ok_or("expected two numbers from 0 to 65535, as in 2,3")?;
    Ok(Leaper::new(a, b))
}

/// An index on the chessboard, written as `e4`.
#[derive(Clone, Copy)]
pub(crate) struct Square(usize);

impl FromStr for Square {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match *name.to_ascii_lowercase().as_bytes() {
            [file @ b'a'..=b'h', rank @ b'1'..=b'8'] => {
                Ok(Self(usize::from(8 * (rank - b'1') + (file - b'a'))))
            }
            _ => Err("expected a square from a1 to h8"),
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b"abcdefgh"[self.0 % 8]), self.0 / 8 + 1)
    }
}
