//! From the keys of `board_table!` and `field_table!` to the generator's settings.

use std::env;
use std::path::{Path, PathBuf};

use knight_tables_codegen::{BoardSpec, Error as Mistake, FieldSpec, Site};
use proc_macro2::TokenStream;
use quote::quote;
use syn::{Error, Result};

use crate::args::{Args, Macro};
use crate::piece;
use crate::value::{Kind, Value};

/// A board takes all but the first.
const KEYS: &[&str] =
    &["goal", "width", "height", "map", "file", "walls", "floor", "blocked", "piece", "moves"];

pub(crate) const BOARD: Macro = Macro {
    keys: KEYS.split_at(1).1,
    elsewhere: &[(
        "goal",
        "this table holds every pair of squares, so remove it, or use `field_table!`",
    )],
    table: |args| table(args, |board, site| board.expand(site)),
};

pub(crate) const FIELD: Macro = Macro { keys: KEYS, elsewhere: &[], table: field };

fn field(args: &Args) -> Result<TokenStream> {
    let goal = args.require("goal", "`goal: (0, 0)` or `goal: 'G'`")?;
    let squares = match &goal.kind {
        &Kind::Char(marker) => {
            return table(args, |board, site| {
                FieldSpec::new(board).goal_marker(marker).expand(site)
            });
        }
        Kind::Tuple(_) => vec![goal.square()?],
        Kind::List(items) => items.iter().map(Value::square).collect::<Result<_>>()?,
        _ => {
            let forms = "a square such as (0, 0), a list of squares, or a character of the map in \
                         single quotes, such as 'G'";
            return Err(goal.expected(forms));
        }
    };
    table(args, |board, site| FieldSpec::new(board).goals(&squares).expand(site))
}

/// Reads the keys that both macros take, and hands the board to `expand`.
fn table(
    args: &Args,
    expand: impl FnOnce(BoardSpec, &Site) -> std::result::Result<TokenStream, Mistake>,
) -> Result<TokenStream> {
    args.exclude("file", "the board", &["map", "width", "height"])?;
    args.exclude("map", "the board's size", &["width", "height"])?;
    args.exclude("moves", "every move of the piece", &["piece"])?;
    if let Some(file) = args.get("file") {
        let (path, tracker) = locate(file, args)?;
        let spec = settings(args, BoardSpec::from_file(path))?;
        let table = args.generate(file, |site| expand(spec, site))?;
        return Ok(quote!({ #tracker #table }));
    }
    let (spec, size) = if let Some(map) = args.get("map") {
        let rows = map.list(r#"["..#", "..."], or a path under the key `file`"#, Value::string)?;
        (BoardSpec::from_rows(rows), map)
    } else {
        let example = "`width: 8, height: 8`, or give a `map` or a `file`";
        let (width, height) = (args.require("width", example)?, args.require("height", example)?);
        (BoardSpec::new(width.word()? as usize, height.word()? as usize), width)
    };
    let spec = settings(args, spec)?;
    args.generate(size, |site| expand(spec, site))
}

fn settings(args: &Args, mut spec: BoardSpec) -> Result<BoardSpec> {
    if let Some(walls) = args.get("walls") {
        spec = spec.walls(&walls.string()?);
    }
    if let Some(floor) = args.get("floor") {
        spec = spec.floor(&floor.string()?);
    }
    if let Some(blocked) = args.get("blocked") {
        spec = spec.blocked(&blocked.list("[(2, 1), (3, 3)]", Value::square)?);
    }
    if let Some(moves) = args.get("moves") {
        spec = spec.moves(&moves.list("[(1, 2), (-1, 2)]", |pair| pair.pair(Value::signed))?);
    }
    match args.get("piece") {
        Some(piece) => piece::on_board(piece, spec),
        None => Ok(spec),
    }
}

/// The file's path, and an item that makes rustc rebuild when it changes. Nothing reads the item,
/// so its bytes are not linked.
fn locate(file: &Value, args: &Args) -> Result<(PathBuf, TokenStream)> {
    let (name, crate_path) = (file.string()?, &args.crate_path);
    let core = quote!(#crate_path::__private::v3::core);
    let (path, literal) = if Path::new(&name).is_absolute() {
        (PathBuf::from(&name), quote!(#name))
    } else {
        let folder = env::var_os("CARGO_MANIFEST_DIR").ok_or_else(|| {
            let message = "the path is relative to `CARGO_MANIFEST_DIR`, which is not set; build \
                           with Cargo, or give an absolute path";
            Error::new(file.span, message)
        })?;
        let literal = quote!(#core::concat!(#core::env!("CARGO_MANIFEST_DIR"), "/", #name));
        (Path::new(&folder).join(&name), literal)
    };
    let tracker = quote!(const _: &[#core::primitive::u8] = #core::include_bytes!(#literal););
    Ok((path, tracker))
}
