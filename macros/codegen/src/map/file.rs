//! From a path to text.

use std::fs::File;
use std::io::Read;
use std::path::{self, Path};

use super::lines;
use crate::Error;

pub(super) const MAX_BYTES: usize = 16 << 20;

pub(super) fn too_long() -> Error {
    Error::new("map", "the map's text is past the limit of 16 MiB; use a smaller map")
}

pub(super) fn load(path: &Path) -> Result<String, Error> {
    let mut bytes = Vec::new();
    // A pipe or a device has no length to ask for.
    let read =
        File::open(path).and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    if let Err(error) = read {
        let tried = path::absolute(path).ok().filter(|whole| whole != path);
        let tried = tried.map_or("the file".into(), |whole| whole.display().to_string());
        return Err(Error::new("map", format!("cannot read {tried}: {error}; check the path")));
    }
    if bytes.len() > MAX_BYTES {
        return Err(too_long());
    }
    let (text, whole) = decode(&bytes);
    // A NUL is the sign of a binary file, of UTF-32, or of UTF-16 without its mark.
    match text.find('\0').or((!whole).then_some(text.len())) {
        None => Ok(text),
        Some(end) => {
            let (line, column) = lines::position_after(&text[..end]);
            let message = format!(
                "the bytes at line {line}, column {column} are not text in UTF-8, or in UTF-16 \
                 with its mark; save the file as UTF-8"
            );
            Err(Error::new("map", message))
        }
    }
}

/// The text up to the first fault in its encoding, and whether that is all of it.
fn decode(bytes: &[u8]) -> (String, bool) {
    let unit = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => {
            let text = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
            return (text.into(), text.len() == bytes.len());
        }
    };
    let mut units = vec![0; bytes.len() / 2];
    let (mut index, slots) = (0, &mut units[..]);
    // Macros run unoptimised, where this is several times faster than iterators.
    while index < slots.len() {
        slots[index] = unit([bytes[2 * index], bytes[2 * index + 1]]);
        index += 1;
    }
    match String::from_utf16(&units) {
        Ok(text) => (text, bytes.len() % 2 == 0),
        Err(_) => (char::decode_utf16(units).map_while(Result::ok).collect(), false),
    }
}
