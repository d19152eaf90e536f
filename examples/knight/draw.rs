//! Boards and distance fields as text.

use std::io::{self, Write};

use anstyle::Ansi256Color;
use knight_tables::distance;

/// Once round the colour wheel, in shades light enough for black text.
const PALETTE: [u8; 12] = [217, 223, 229, 193, 157, 158, 159, 153, 147, 183, 219, 218];
const BLACK: Ansi256Color = Ansi256Color(16);

/// Numbers the squares of `route` from 0, and marks blocked ones with `#`.
pub(crate) fn chessboard(out: &mut impl Write, route: &[usize], blocked: u64) -> io::Result<()> {
    for rank in (0..8).rev() {
        write!(out, "{} |", rank + 1)?;
        for index in 8 * rank..8 * rank + 8 {
            match route.iter().position(|&square| square == index) {
                Some(step) => write!(out, "{step:3}")?,
                None if blocked >> index & 1 == 1 => write!(out, "  #")?,
                None => write!(out, "  .")?,
            }
        }
        writeln!(out)?;
    }
    writeln!(out, "     a  b  c  d  e  f  g  h")
}

/// The distance to each square, with the origin in the middle and a colour for each distance.
pub(crate) fn field(out: &mut impl Write, radius: i32) -> io::Result<()> {
    let side = || -radius..=radius;
    let longest = side().map(|y| distance::min_moves(radius, y)).max().unwrap_or(0);
    let width = longest.to_string().len() + 1;
    for y in side().rev() {
        for moves in side().map(|x| distance::min_moves(x, y)) {
            let style = BLACK.on(Ansi256Color(PALETTE[moves as usize % PALETTE.len()]));
            write!(out, "{style}{moves:width$}{style:#}")?;
        }
        writeln!(out)?;
    }
    Ok(())
}
