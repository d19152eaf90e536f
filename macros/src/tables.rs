//! From each macro's keys to the generator's settings.

use knight_tables_codegen::{BoardSpec, DialerSpec, DistanceSpec};
use proc_macro2::TokenStream;
use syn::{Error, Result};

use crate::args::Args;
use crate::value::Value;

pub(crate) const DIALER_KEYS: &[&str] =
    &["max_len", "keypad", "blocked", "piece", "start", "modulus"];

pub(crate) fn dialer(args: &Args) -> Result<TokenStream> {
    let max_len = args.require("max_len", "`max_len: 64`")?;
    // A size too large for its type is past the limit too, and the generator words that best.
    let mut spec = DialerSpec::new(max_len.integer()?.unwrap_or(u64::MAX));
    if let Some(keypad) = args.get("keypad") {
        let rows = keypad.list(r#"["123", "456"]"#, Value::string)?;
        spec = spec.keypad(&rows.iter().map(String::as_str).collect::<Vec<_>>());
    }
    if let Some(blocked) = args.get("blocked") {
        spec = spec.blocked(&blocked.string()?);
    }
    if let Some(piece) = args.get("piece") {
        spec = spec.piece(&piece.piece()?);
    }
    if let Some(start) = args.get("start") {
        spec = spec.start(&start.string()?);
    }
    if let Some(modulus) = args.get("modulus") {
        spec = spec.modulus(modulus.word()?);
    }
    args.generate(max_len, |site| spec.expand(site))
}

pub(crate) const DISTANCE_KEYS: &[&str] = &["radius"];

pub(crate) fn distance(args: &Args) -> Result<TokenStream> {
    let radius = args.require("radius", "`radius: 15`")?;
    let spec = DistanceSpec::new(radius.integer()?.unwrap_or(u32::MAX));
    args.generate(radius, |site| spec.expand(site))
}

pub(crate) const BOARD_KEYS: &[&str] = &["width", "height", "map", "blocked", "piece"];

pub(crate) fn board(args: &Args) -> Result<TokenStream> {
    let (mut spec, size) = if let Some(map) = args.get("map") {
        if let Some(key) = args.key("width").or(args.key("height")) {
            let message = format!("`map` already gives the board's size; remove `{key}`");
            return Err(Error::new(key.span(), message));
        }
        (BoardSpec::from_rows(map.list(r#"["..#", "..."]"#, Value::string)?), map)
    } else {
        let example = "`width: 8, height: 8`, or give a `map`";
        let (width, height) = (args.require("width", example)?, args.require("height", example)?);
        (BoardSpec::new(width.word()? as usize, height.word()? as usize), width)
    };
    if let Some(blocked) = args.get("blocked") {
        let squares = blocked.list("[(2, 1), (3, 3)]", Value::pair)?.into_iter();
        spec = spec.blocked(&squares.map(|(x, y)| (x as usize, y as usize)).collect::<Vec<_>>());
    }
    if let Some(piece) = args.get("piece") {
        spec = spec.piece(&piece.piece()?);
    }
    args.generate(size, |site| spec.expand(site))
}
