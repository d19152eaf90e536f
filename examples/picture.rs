//! Draws the README's picture: `cargo run --example picture > docs/distance.svg`.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use knight_tables::distance;

const XS: RangeInclusive<i32> = -7..=13;
const YS: RangeInclusive<i32> = -3..=5;
const TARGET: (i32, i32) = (11, 4);
const CELL: i32 = 32;

/// A shade for each distance, from the origin outwards.
const SHADES: [&str; 9] = [
    "#ffffff", "#ffd166", "#f6ef9e", "#c9ebab", "#9bdfc0", "#86cfdc", "#8fb4ea", "#aaa1e6",
    "#cf9fdc",
];

/// The centre of a square in the picture, where y points down.
fn centre((x, y): (i32, i32)) -> (i32, i32) {
    ((x - XS.start()) * CELL + CELL / 2, (YS.end() - y) * CELL + CELL / 2)
}

fn main() -> io::Result<()> {
    let mut out = io::stdout().lock();
    let squares = || YS.flat_map(|y| XS.map(move |x| (x, y)));
    let mut route = vec![(0, 0)];
    for (dx, dy) in distance::leaps(TARGET.0, TARGET.1) {
        let (x, y) = route[route.len() - 1];
        route.push((x + dx, y + dy));
    }

    let (right, bottom) = centre((*XS.end(), *YS.start()));
    let (width, height) = (right + CELL / 2, bottom + CELL / 2);
    writeln!(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" font-family=\"sans-serif\" font-size=\"14\" \
         text-anchor=\"middle\">"
    )?;
    writeln!(out, "<title>Knight distances from (0, 0), and a route to {TARGET:?}</title>")?;

    for (moves, shade) in (0..).zip(SHADES) {
        write!(out, r#"<path fill="{shade}" stroke="white" d=""#)?;
        for (x, y) in squares().filter(|&(x, y)| distance::min_moves(x, y) == moves).map(centre) {
            write!(out, "M{} {}h{CELL}v{CELL}h-{CELL}z", x - CELL / 2, y - CELL / 2)?;
        }
        writeln!(out, r#""/>"#)?;
    }

    write!(out, r#"<polyline fill="none" stroke="navy" stroke-width="3" points=""#)?;
    for (x, y) in route.iter().copied().map(centre) {
        write!(out, " {x},{y}")?;
    }
    writeln!(out, r#""/>"#)?;

    for square in squares() {
        let ((x, y), moves) = (centre(square), distance::min_moves(square.0, square.1));
        let mut ink = "";
        if route.contains(&square) {
            writeln!(out, r#"<circle cx="{x}" cy="{y}" r="12" fill="navy"/>"#)?;
            ink = r#" fill="white""#;
        }
        writeln!(out, r#"<text x="{x}" y="{}"{ink}>{moves}</text>"#, y + 5)?;
    }
    writeln!(out, "</svg>")
}
