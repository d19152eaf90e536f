//! Reads a map at run time, and searches it.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::{Args, ValueEnum, value_parser};
use knight_tables::board::{self, Grid, Piece};
use knight_tables_codegen::{BoardSpec, FieldSpec, Map, Syntax};

use crate::query::refusal;
use crate::{draw, words};

type Square = (usize, usize);

#[derive(Args)]
pub(crate) struct Maze {
    file: PathBuf,
    /// The start: a character of the map, or X,Y counted from 0 at the top left
    #[arg(long, value_parser = place)]
    from: Place,
    /// The goal, in the same forms. If several squares have its character, the nearest counts
    #[arg(long, value_parser = place)]
    to: Place,
    /// Characters that are blocked, besides #
    #[arg(long, value_name = "CHARS", default_value = "", allow_hyphen_values = true)]
    walls: String,
    /// Characters that are free, besides . and those of --from and --to
    #[arg(long, value_name = "CHARS", default_value = "", allow_hyphen_values = true)]
    floor: String,
    /// Whole cells that are blocked, as in 17,204. Write \, for a comma inside a cell
    #[arg(long, value_name = "CELLS", allow_hyphen_values = true)]
    wall_cells: Vec<String>,
    /// Whole cells that are free, as in -1,0. An empty entry stands for an empty cell
    #[arg(long, value_name = "CELLS", allow_hyphen_values = true)]
    floor_cells: Vec<String>,
    /// Drop each line that starts with this text. It may be given several times
    #[arg(long, value_name = "PREFIX", allow_hyphen_values = true)]
    comments: Vec<String>,
    /// Drop this many lines from the top of the file
    #[arg(long, value_name = "LINES")]
    skip_lines: Option<usize>,
    /// Drop this many cells from the start of each row
    #[arg(long, value_name = "CELLS")]
    skip_columns: Option<usize>,
    /// Turn off a doubt, which an error names. It may be given several times
    #[arg(long, value_name = "DOUBT", value_delimiter = ',')]
    allow: Vec<String>,
    /// What the free squares outside a level's wall are
    #[arg(long)]
    outside: Option<Outside>,
    /// Read this level, counted from 1, of a file that has several
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=10_000))]
    level: Option<u16>,
    /// knight, king, horse, or a leap A,B
    #[arg(long, default_value = "knight", value_parser = mover)]
    piece: Mover,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Outside {
    Blocked,
    Free,
}

#[derive(Clone, Copy)]
enum Mover {
    Leaper(u16, u16),
    King,
    Horse,
}

#[derive(Clone, Copy)]
enum Place {
    Marker(char),
    Square(Square),
}

impl Maze {
    pub(crate) fn solve(&self, out: &mut impl Write) -> io::Result<()> {
        let (piece, spec) = match (self.piece, self.spec()) {
            (Mover::Leaper(a, b), spec) => {
                (Piece::leaper(a, b), spec.piece(&[(a.into(), b.into())]))
            }
            (Mover::King, spec) => (Piece::KING, spec.piece(&[(0, 1), (1, 1)])),
            (Mover::Horse, spec) => (Piece::HORSE, spec.horse()),
        };
        let map = self.read(&spec)?;
        let (from, to) = (locate(&map, "--from", self.from)?, locate(&map, "--to", self.to)?);
        let goals = match self.to {
            Place::Marker(marker) => map.find_all(marker),
            Place::Square(square) => vec![square],
        };
        FieldSpec::new(spec).check_outside(&map, &goals).map_err(|error| explain(&error))?;

        let (width, height) = (map.width(), map.height());
        let buffer = vec![0; board::grid_bytes(width, height)];
        let mut grid = Grid::new(width, height, buffer).expect("a grid can hold any map");
        assert!(grid.load(width, height, |square| map.is_blocked(square)), "the size is the same");
        let field = grid.search(piece, &goals);

        let name = |&(x, y): &Square| format!("{x},{y}");
        let mut route = vec![from];
        if let Some(steps) = field.route(from) {
            route.extend(steps);
            draw::route(out, route.iter().map(name))?;
        } else {
            writeln!(out, "no route from {} to {}", name(&from), name(&to))?;
        }
        draw::field(out, field, &route)
    }

    fn spec(&self) -> BoardSpec {
        let (wall_cells, floor_cells) = (cells(&self.wall_cells), cells(&self.floor_cells));
        let is_wall =
            |c: char| c == '#' || self.walls.contains(c) || wall_cells.contains(&c.into());
        let markers = [self.from, self.to].into_iter().filter_map(|place| match place {
            Place::Marker(marker) if !is_wall(marker) => Some(marker),
            _ => None,
        });
        let mut spec = BoardSpec::from_file(&self.file)
            .walls(&self.walls)
            .floor(&self.floor.chars().chain(markers).collect::<String>())
            .wall_cells(&borrowed(&wall_cells))
            .floor_cells(&borrowed(&floor_cells))
            .comments(&borrowed(&self.comments))
            .allow(&borrowed(&self.allow));
        if let Some(lines) = self.skip_lines {
            spec = spec.skip_lines(lines);
        }
        if let Some(cells) = self.skip_columns {
            spec = spec.skip_columns(cells);
        }
        if let Some(outside) = self.outside {
            spec = spec.outside_blocked(outside == Outside::Blocked);
        }
        spec
    }

    fn read(&self, spec: &BoardSpec) -> io::Result<Map> {
        let Some(level) = self.level else { return spec.read().map_err(|error| explain(&error)) };
        let levels = spec.read_all().map_err(|error| explain(&error))?;
        let count = levels.len();
        let missing =
            || refusal(format!("--level: there is no level {level}; the last is {count}"));
        levels.into_iter().nth(usize::from(level) - 1).ok_or_else(missing)
    }
}

fn explain(error: &knight_tables_codegen::Error) -> io::Error {
    refusal(error.message(Syntax::CommandLine))
}

/// Splits lists of cells at each comma that has no backslash before it.
fn cells(lists: &[String]) -> Vec<String> {
    // No cell can hold a line end, so one stands in for an escaped comma.
    let escaped: Vec<_> = lists.iter().map(|list| list.replace(r"\,", "\n")).collect();
    escaped.iter().flat_map(|list| list.split(',')).map(|cell| cell.replace('\n', ",")).collect()
}

fn borrowed(texts: &[String]) -> Vec<&str> {
    texts.iter().map(String::as_str).collect()
}

fn locate(map: &Map, flag: &str, place: Place) -> io::Result<Square> {
    let (x, y) = match place {
        Place::Square(square) => square,
        Place::Marker(marker) => {
            let squares = map.find_all(marker).into_iter();
            squares.min_by_key(|&square| map.is_blocked(square)).ok_or_else(|| {
                refusal(format!("{flag}: the map has no marker {marker:?}; give another, or X,Y"))
            })?
        }
    };
    if map.is_blocked((x, y)) {
        let size = format!("{}x{}", map.width(), map.height());
        return Err(refusal(format!(
            "{flag}: {x},{y} is blocked, or off the {size} map; choose a free square"
        )));
    }
    Ok((x, y))
}

fn place(text: &str) -> Result<Place, &'static str> {
    let place = text.parse().map(Place::Marker).ok().or(words::pair(text).map(Place::Square));
    place.ok_or("expected one character of the map, or X,Y")
}

fn mover(text: &str) -> Result<Mover, &'static str> {
    match &*text.to_lowercase() {
        "knight" => Ok(Mover::Leaper(1, 2)),
        "king" => Ok(Mover::King),
        "horse" => Ok(Mover::Horse),
        _ => words::pair(text)
            .map(|(a, b)| Mover::Leaper(a, b))
            .ok_or("expected knight, king, horse, or a leap such as 1,3"),
    }
}
