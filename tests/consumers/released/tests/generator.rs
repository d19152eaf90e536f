//! The released items of `knight-tables-codegen`.

#![allow(clippy::type_complexity, reason = "the types are what is under test")]
#![allow(dead_code, reason = "Rust 1.85 does not count a use in an unnamed constant")]

use std::fmt::Debug;
use std::path::PathBuf;

use knight_tables_codegen::{BoardSpec, DialerSpec, DistanceSpec, Error, FieldSpec, Map};

type Square = (usize, usize);
type Code = Result<String, Error>;

const _: fn(u64) -> DialerSpec = DialerSpec::new;
const _: fn(DialerSpec, &[&str]) -> DialerSpec = DialerSpec::keypad;
const _: fn(DialerSpec, &str) -> DialerSpec = DialerSpec::blocked;
const _: fn(DialerSpec, &str) -> DialerSpec = DialerSpec::start;
const _: fn(DialerSpec, &[(u32, u32)]) -> DialerSpec = DialerSpec::piece;
const _: fn(DialerSpec, u32) -> DialerSpec = DialerSpec::modulus;
const _: fn(DialerSpec, &str) -> DialerSpec = DialerSpec::crate_path;
const _: fn(&DialerSpec) -> Code = DialerSpec::generate;

const _: fn(u32) -> DistanceSpec = DistanceSpec::new;
const _: fn(DistanceSpec, &str) -> DistanceSpec = DistanceSpec::crate_path;
const _: fn(&DistanceSpec) -> Code = DistanceSpec::generate;

const _: fn(usize, usize) -> BoardSpec = BoardSpec::new;
const _: fn(&str) -> BoardSpec = BoardSpec::from_map;
const _: fn(PathBuf) -> BoardSpec = BoardSpec::from_file;
const _: fn(BoardSpec, &str) -> BoardSpec = BoardSpec::walls;
const _: fn(BoardSpec, &str) -> BoardSpec = BoardSpec::floor;
const _: fn(BoardSpec, &[Square]) -> BoardSpec = BoardSpec::blocked;
const _: fn(BoardSpec, &[(u32, u32)]) -> BoardSpec = BoardSpec::piece;
const _: fn(BoardSpec) -> BoardSpec = BoardSpec::horse;
const _: fn(BoardSpec, &[(i32, i32)]) -> BoardSpec = BoardSpec::moves;
const _: fn(BoardSpec, &str) -> BoardSpec = BoardSpec::crate_path;
const _: fn(&BoardSpec) -> Result<Map, Error> = BoardSpec::read;
const _: fn(&BoardSpec) -> Code = BoardSpec::generate;

const _: fn(BoardSpec) -> FieldSpec = FieldSpec::new;
const _: fn(FieldSpec, &[Square]) -> FieldSpec = FieldSpec::goals;
const _: fn(FieldSpec, char) -> FieldSpec = FieldSpec::goal_marker;
const _: fn(&FieldSpec) -> Code = FieldSpec::generate;

const _: [fn(&Map) -> usize; 2] = [Map::width, Map::height];
const _: fn(&Map, Square) -> bool = Map::is_blocked;
const _: fn(&Map, char) -> Option<Square> = Map::find;

const fn plain<T: Clone + Debug + Send + Sync + std::panic::UnwindSafe>() {}
const _: () = plain::<(DialerSpec, DistanceSpec, BoardSpec, FieldSpec, Map, Error)>();
const _: fn(Error) -> Box<dyn std::error::Error + Send + Sync> = Into::into;

#[test]
fn a_file_is_named_by_any_path() {
    let map = BoardSpec::from_file("map.txt").walls("x").floor("KG").read().unwrap();
    assert_eq!((map.width(), map.height(), map.find('G')), (4, 2, Some((3, 1))));
}

const _: fn(BoardSpec, usize) -> BoardSpec = BoardSpec::skip_lines;
const _: fn(BoardSpec, &[&str]) -> BoardSpec = BoardSpec::comments;
const _: fn(BoardSpec, &[&str]) -> BoardSpec = BoardSpec::wall_cells;
const _: fn(BoardSpec, &[&str]) -> BoardSpec = BoardSpec::floor_cells;
const _: fn(&BoardSpec) -> Result<Vec<Map>, Error> = BoardSpec::read_all;
const _: fn(FieldSpec, &[char]) -> FieldSpec = FieldSpec::goal_markers;
const _: fn(&FieldSpec) -> Code = FieldSpec::generate_all;
const _: fn(&Map, char) -> Vec<Square> = Map::find_all;
const _: fn(&Error) -> Option<(usize, usize)> = Error::position;
