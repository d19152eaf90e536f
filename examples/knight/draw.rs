//! Boards and distance fields as text.

use std::collections::HashSet;
use std::env;
use std::io::{self, Write};

use anstyle::{Ansi256Color, Style};
use knight_tables::FieldTable;

/// Once round the colour wheel, in shades light enough for black text.
const PALETTE: [u8; 12] = [217, 223, 229, 193, 157, 158, 159, 153, 147, 183, 219, 218];
const BLACK: Ansi256Color = Ansi256Color(16);

/// The width to assume for output that is not a terminal.
const COLUMNS: usize = 132;

/// The number of moves, and the name of each square, the first included.
pub(crate) fn route(out: &mut impl Write, names: impl Iterator<Item = String>) -> io::Result<()> {
    let names: Vec<_> = names.collect();
    let plural = if names.len() == 2 { "" } else { "s" };
    writeln!(out, "{} move{plural}: {}", names.len() - 1, names.join(" "))
}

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

/// The distance to each square, with the origin in the middle.
pub(crate) fn around_origin(
    out: &mut impl Write,
    radius: i32,
    moves: impl Fn(i32, i32) -> Option<u64>,
) -> io::Result<()> {
    let octant = (0..=radius).flat_map(|x| (0..=x).map(move |y| (x, y)));
    let longest = octant.filter_map(|(x, y)| moves(x, y)).max().unwrap_or(0);
    let width = longest.to_string().len() + 1;
    for y in (-radius..=radius).rev() {
        for x in -radius..=radius {
            cell(out, width, moves(x, y), false)?;
        }
        writeln!(out)?;
    }
    Ok(())
}

/// The distance from each square, with `#` for a wall and a `*` on each square of `route`.
pub(crate) fn field(
    out: &mut impl Write,
    field: FieldTable<'_>,
    route: &[(usize, usize)],
) -> io::Result<()> {
    let width = field.max_moves().to_string().len() + 2;
    let terminal = || Some(terminal_size::terminal_size_of(io::stdout())?.0.0.into());
    let columns = env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    let (needed, columns) = (width * field.width(), columns.or_else(terminal).unwrap_or(COLUMNS));
    if needed > columns {
        return writeln!(
            out,
            "the field is left out, because it needs {needed} columns and you have {columns}"
        );
    }
    let route: HashSet<_> = route.iter().collect();
    for y in 0..field.height() {
        for at in (0..field.width()).map(|x| (x, y)) {
            if field.is_blocked(at) {
                write!(out, "{:>width$}", '#')?;
            } else {
                cell(out, width, field.min_moves(at).map(u64::from), route.contains(&at))?;
            }
        }
        writeln!(out)?;
    }
    Ok(())
}

/// A distance in its own colour, or `.` for no route.
fn cell(out: &mut impl Write, width: usize, moves: Option<u64>, marked: bool) -> io::Result<()> {
    let shade = |moves| PALETTE[usize::try_from(moves % PALETTE.len() as u64).unwrap_or(0)];
    let style = moves.map_or(Style::new(), |moves| BLACK.on(Ansi256Color(shade(moves))));
    let (style, mark) = if marked { (style.invert().bold(), "*") } else { (style, "") };
    let text = moves.map_or(format!("{mark}."), |moves| format!("{mark}{moves}"));
    write!(out, "{style}{text:>width$}{style:#}")
}
