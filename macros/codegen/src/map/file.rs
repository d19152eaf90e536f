//! Reads a map's file as text.

use std::fs::File;
use std::io::Read;
use std::path::{self, Path};

use super::decide::lines;
use crate::Error;
use crate::error::Problem;

pub(super) const MAX_BYTES: usize = 16 << 20;

pub(super) fn load(path: &Path) -> Result<String, Error> {
    crate::watch::map_file(path);
    let text = decode(read(path)?)?;
    // No map has a NUL. It would otherwise be reported as an unknown square.
    match text.find('\0') {
        Some(nul) => Err(not_text_after(&text[..nul])),
        None => Ok(text),
    }
}

fn read(path: &Path) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    // A pipe or a device has no length to check beforehand.
    let read =
        File::open(path).and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    if let Err(error) = read {
        let tried = path::absolute(path).ok().filter(|absolute| absolute != path);
        return Err(Error::new("map", Problem::Unreadable { tried, cause: error.to_string() }));
    }
    if bytes.len() > MAX_BYTES {
        return Err(Error::new("map", Problem::TextTooLong));
    }
    Ok(bytes)
}

/// The bytes are UTF-8, unless they start with a byte-order mark of UTF-16.
fn decode(bytes: Vec<u8>) -> Result<String, Error> {
    match bytes[..] {
        [0xff, 0xfe, ..] if bytes.len() % 2 == 0 => decode_utf_16(&bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] if bytes.len() % 2 == 0 => decode_utf_16(&bytes, u16::from_be_bytes),
        _ => String::from_utf8(bytes).map_err(|error| {
            let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            not_text_after(&String::from_utf8_lossy(valid))
        }),
    }
}

fn decode_utf_16(bytes: &[u8], to_unit: fn([u8; 2]) -> u16) -> Result<String, Error> {
    let units: Vec<_> = bytes.chunks_exact(2).map(|pair| to_unit([pair[0], pair[1]])).collect();
    String::from_utf16(&units).map_err(|_| Error::new("map", Problem::NotText))
}

fn not_text_after(text: &str) -> Error {
    Error::in_map(lines::position_after(text), Problem::NotText)
}
