//! The queries, and their answers.

use std::fmt;
use std::io::{self, Write};
use std::str::FromStr;

use clap::{Subcommand, value_parser};
use knight_tables::{board, dialer, distance};

use crate::draw;

#[derive(Subcommand)]
pub(crate) enum Query {
    /// Count the numbers of LEN digits that a knight can dial, modulo 1,000,000,007
    #[command(allow_negative_numbers = true)]
    Dial { len: u64 },
    /// Count the fewest moves from (0, 0) to (X, Y) on a board without edges
    #[command(allow_negative_numbers = true)]
    Moves { x: i32, y: i32 },
    /// Draw a shortest route on a chessboard, as in `route b1 h7 c3 d2`
    Route {
        from: Square,
        to: Square,
        /// Squares that the knight may not land on
        #[arg(value_delimiter = ',')]
        blocked: Vec<Square>,
    },
    /// Draw the distance to every square within RADIUS, up to 1000
    #[command(allow_negative_numbers = true)]
    Map {
        #[arg(value_parser = value_parser!(i32).range(0..=1000))]
        radius: i32,
    },
}

impl Query {
    pub(crate) fn answer(&self, out: &mut impl Write) -> io::Result<()> {
        match *self {
            Self::Dial { len } => writeln!(out, "{}", dialer::count(len)),
            Self::Moves { x, y } => writeln!(out, "{}", distance::min_moves(x, y)),
            Self::Map { radius } => draw::field(out, radius),
            Self::Route { from, to, ref blocked } => {
                let blocked = blocked.iter().fold(0, |bits, square| bits | 1 << square.0);
                let mut squares = vec![from.0];
                if let Some(route) = board::route_avoiding(from.0, to.0, blocked) {
                    let moves = route.remaining();
                    squares.extend(route);
                    let names: Vec<_> = squares.iter().map(|&at| Square(at).to_string()).collect();
                    let plural = if moves == 1 { "" } else { "s" };
                    writeln!(out, "{moves} move{plural}: {}", names.join(" "))?;
                } else {
                    writeln!(out, "no route from {from} to {to}")?;
                }
                draw::chessboard(out, &squares, blocked)
            }
        }
    }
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
