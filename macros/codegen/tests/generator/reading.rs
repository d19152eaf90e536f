//! Reads a map as text and as a file, and draws what was read.

use std::path::Path;
use std::{env, fs};

use knight_tables_codegen::{BoardSpec, Map};

pub(crate) const DOUBTS: [&str; 8] =
    ["comment", "title", "number", "empty_row", "indentation", "divider", "labels", "separator"];

/// The walls, and the floor.
pub(crate) type Legend<'a> = (&'a str, &'a str);

/// The board in `.` and `#` with a `/` between rows, or else the error.
pub(crate) type Reading = Result<String, String>;

pub(crate) fn picture(map: &Map) -> String {
    let square = |x, y| if map.is_blocked((x, y)) { '#' } else { '.' };
    let row = |y| (0..map.width()).map(|x| square(x, y)).collect::<String>();
    (0..map.height()).map(row).collect::<Vec<_>>().join("/")
}

pub(crate) fn one(spec: &BoardSpec) -> Reading {
    spec.read().map(|map| picture(&map)).map_err(|error| error.to_string())
}

/// Every level, with a space between two.
pub(crate) fn all(spec: &BoardSpec) -> Reading {
    let maps = spec.read_all().map_err(|error| error.to_string())?;
    Ok(maps.iter().map(picture).collect::<Vec<_>>().join(" "))
}

#[track_caller]
pub(crate) fn assert_refused(reading: Reading, cause: &str) {
    let message = reading.unwrap_err();
    assert!(message.contains(cause) && message.contains("; "), "{message}");
}

fn draw(spec: BoardSpec, (walls, floor): Legend<'_>) -> Reading {
    one(&spec.walls(walls).floor(floor))
}

pub(crate) fn text(text: &str, legend: Legend<'_>) -> Reading {
    draw(BoardSpec::from_map(text), legend)
}

/// Calls `read` with the path of a new file.
pub(crate) fn with_file<T>(bytes: impl AsRef<[u8]>, read: impl FnOnce(&Path) -> T) -> T {
    let file = tempfile::NamedTempFile::with_suffix(".txt").unwrap();
    fs::write(&file, bytes).unwrap();
    read(file.path())
}

/// An error must start with the file's name, which is left out of the result.
pub(crate) fn file(bytes: impl AsRef<[u8]>, legend: Legend<'_>) -> Reading {
    with_file(bytes, |path| {
        let name = format!("{}: ", path.display());
        draw(BoardSpec::from_file(path), legend)
            .map_err(|error| error.strip_prefix(&name).unwrap().into())
    })
}

pub(crate) fn utf_16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect()
}

/// How many of its cases a slow test tries. CI asks for fewer when it repeats the tests.
pub(crate) fn cases(all: u64) -> u64 {
    if env::var_os("FEWER_CASES").is_some() { all / 10 } else { all }
}
