//! Lines of UTF-8, or of UTF-16 with its mark, that end in LF, CRLF or CR.

use std::io::{self, BufRead};

const LF: u16 = b'\n' as u16;
const CR: u16 = b'\r' as u16;

/// Hands over each line with its number as soon as it ends, so that a person can type them.
pub(crate) fn each(
    mut input: impl BufRead,
    mut line: impl FnMut(u64, &str) -> io::Result<()>,
) -> io::Result<()> {
    let utf_16: Option<fn([u8; 2]) -> u16> = match input.fill_buf()? {
        [0xff, 0xfe, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] => Some(u16::from_be_bytes),
        _ => None,
    };
    let decode = |units: &[u16]| {
        let bytes = || units.iter().map(|unit| unit.to_le_bytes()[0]).collect::<Vec<_>>();
        match utf_16 {
            Some(_) => String::from_utf16_lossy(units),
            None => String::from_utf8_lossy(&bytes()).into(),
        }
    };
    let (mut bytes, mut units, mut number, mut last) = (input.bytes(), Vec::new(), 1, 0);
    while let Some(byte) = bytes.next().transpose()? {
        let unit = match utf_16 {
            Some(join) => bytes.next().transpose()?.map_or(0xfffd, |second| join([byte, second])),
            None => byte.into(),
        };
        match (std::mem::replace(&mut last, unit), unit) {
            (CR, LF) => {}
            (_, LF | CR) => {
                line(number, decode(&units).trim_start_matches('\u{feff}'))?;
                units.clear();
                number += 1;
            }
            _ => units.push(unit),
        }
    }
    line(number, decode(&units).trim_start_matches('\u{feff}'))
}
