//! Reads standard input one line at a time.

use std::io::{self, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

const MAX_LINE_BYTES: usize = 64 << 10;

/// Passes on each line with its number as soon as it ends, so that a person can type the lines.
/// The input is UTF-8, or UTF-16 with a byte-order mark. A line may end in LF, CRLF or CR.
pub(crate) fn each(
    input: impl Read,
    mut handle: impl FnMut(u64, &str) -> io::Result<()>,
) -> io::Result<()> {
    let input = BufReader::new(DecodeReaderBytesBuilder::new().build(input));
    // Files that were joined together have a byte-order mark at the start of each part.
    let mut finish = |number, line: &[u8]| {
        handle(number, String::from_utf8_lossy(line).trim_start_matches('\u{feff}'))
    };
    let (mut line, mut number, mut previous) = (Vec::new(), 1, 0);
    for byte in input.bytes() {
        let byte = byte?;
        match (std::mem::replace(&mut previous, byte), byte) {
            (b'\r', b'\n') => {}
            (_, b'\n' | b'\r') => {
                finish(number, &std::mem::take(&mut line))?;
                number += 1;
            }
            _ if line.len() == MAX_LINE_BYTES => {
                let message =
                    format!("line {number} is past the limit of 64 KiB; give one query a line");
                return Err(io::Error::other(message));
            }
            _ => line.push(byte),
        }
    }
    finish(number, &line)
}
