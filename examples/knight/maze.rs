//! Reads a map at run time, and searches it.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use knight_tables::board::{self, Grid, Piece};
use knight_tables_codegen::{BoardSpec, Map};

use crate::query::refusal;
use crate::{draw, words};

type Square = (usize, usize);

#[derive(Args)]
pub(crate) struct Maze {
    file: PathBuf,
    /// The start: a character of the map, or X,Y counted from 0 at the top left
    #[arg(long, value_parser = place)]
    from: Place,
    /// The goal, likewise. Of several squares with its character, the nearest counts
    #[arg(long, value_parser = place)]
    to: Place,
    /// Characters that are blocked, besides #
    #[arg(long, value_name = "CHARS", default_value = "", allow_hyphen_values = true)]
    walls: String,
    /// Characters that are free, besides . and those of --from and --to
    #[arg(long, value_name = "CHARS", default_value = "", allow_hyphen_values = true)]
    floor: String,
    /// knight, king, horse, or a leap A,B
    #[arg(long, default_value = "knight", value_parser = piece)]
    piece: Piece,
}

#[derive(Clone, Copy)]
enum Place {
    Marker(char),
    Square(Square),
}

impl Maze {
    pub(crate) fn solve(&self, out: &mut impl Write) -> io::Result<()> {
        let map = self.read("")?;
        let (width, height) = (map.width(), map.height());
        let squares = || (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        let (from, to) = (locate(&map, "--from", self.from)?, locate(&map, "--to", self.to)?);
        let mut goals = vec![to];
        // A marker's squares are those that close when it is a wall. A pipe cannot be read again.
        if let (Place::Marker(marker), true) = (self.to, self.file.is_file()) {
            let walled = self.read(&marker.to_string())?;
            goals = squares().filter(|&at| walled.is_blocked(at) != map.is_blocked(at)).collect();
        }

        let buffer = vec![0; board::grid_bytes(width, height)];
        let mut grid = Grid::new(width, height, buffer).expect("a grid can hold any map");
        squares().for_each(|at| grid.set_blocked(at, map.is_blocked(at)));
        let field = grid.search(self.piece, &goals);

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

    /// The map, with the characters of `closed` as walls.
    fn read(&self, closed: &str) -> io::Result<Map> {
        let markers = [self.from, self.to].into_iter().filter_map(|place| match place {
            Place::Marker(marker) if marker != '#' && !self.walls.contains(marker) => Some(marker),
            _ => None,
        });
        let floor: String =
            self.floor.chars().chain(markers).filter(|&c| !closed.contains(c)).collect();
        let spec = BoardSpec::from_file(&self.file).walls(&format!("{}{closed}", self.walls));
        // The library's errors name the macros' keys.
        let flags = |error: String| {
            ["walls", "floor"].iter().fold(error, |error, key| {
                error
                    .replace(&format!("`{key}:"), &format!("`--{key}"))
                    .replace(&format!("`{key}`"), &format!("`--{key}`"))
            })
        };
        spec.floor(&floor).read().map_err(|error| refusal(flags(error.to_string())))
    }
}

fn locate(map: &Map, flag: &str, place: Place) -> io::Result<Square> {
    let (x, y) = match place {
        Place::Square(square) => square,
        Place::Marker(marker) => map.find(marker).ok_or_else(|| {
            refusal(format!("{flag}: the map has no marker {marker:?}; give another, or X,Y"))
        })?,
    };
    if map.is_blocked((x, y)) {
        let size = format!("{}x{}", map.width(), map.height());
        return Err(refusal(format!("{flag}: {x},{y} is blocked, or off the {size} map")));
    }
    Ok((x, y))
}

fn place(text: &str) -> Result<Place, &'static str> {
    let place = text.parse().map(Place::Marker).ok().or(words::pair(text).map(Place::Square));
    place.ok_or("expected one character of the map, or X,Y")
}

fn piece(text: &str) -> Result<Piece, &'static str> {
    match &*text.to_lowercase() {
        "knight" => Ok(Piece::KNIGHT),
        "king" => Ok(Piece::KING),
        "horse" => Ok(Piece::HORSE),
        _ => {
            let (a, b) =
                words::pair(text).ok_or("expected knight, king, horse, or a leap such as 1,3")?;
            Ok(Piece::leaper(a, b))
        }
    }
}
