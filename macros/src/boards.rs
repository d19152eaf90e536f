//! Passes the settings of `board_table!`, `field_table!` and `field_tables!` to the generator.

use std::env;
use std::path::{self, Path, PathBuf};

use knight_tables_codegen::{BoardSpec, Error as Mistake, FieldSpec, Site};
use proc_macro2::TokenStream;
use quote::quote;
use syn::{Error, Result};

use crate::args::{Args, Macro};
use crate::piece;
use crate::value::{Kind, Value};

const ONLY_FROM_A_FILE: &str = "the levels come from a `file`, so remove it, or use `field_table!`";

/// Each macro takes all of these, except for those that it redirects.
const SETTINGS: &[&str] = &[
    "goal",
    "width",
    "height",
    "map",
    "file",
    "walls",
    "floor",
    "skip_lines",
    "skip_columns",
    "comments",
    "allow",
    "outside",
    "blocked",
    "piece",
    "moves",
];

pub(crate) const BOARD: Macro = Macro {
    settings: SETTINGS,
    redirects: &[(
        "goal",
        "this table holds every pair of squares, so remove it, or use `field_table!`",
    )],
    table: |args| table(args, |board, site| board.expand(site)),
};

pub(crate) const FIELD: Macro =
    Macro { settings: SETTINGS, redirects: &[], table: |args| field(args, FieldSpec::expand) };

pub(crate) const FIELDS: Macro = Macro {
    settings: SETTINGS,
    redirects: &[
        ("width", ONLY_FROM_A_FILE),
        ("height", ONLY_FROM_A_FILE),
        ("map", ONLY_FROM_A_FILE),
        ("blocked", "remove it, and draw the walls in each level"),
    ],
    table: |args| {
        args.require("file", "`file: \"levels.txt\"`")?;
        field(args, FieldSpec::expand_all)
    },
};

type Expansion = std::result::Result<TokenStream, Mistake>;

fn field(args: &Args, expand: fn(&FieldSpec, &Site) -> Expansion) -> Result<TokenStream> {
    let goal = args.require("goal", "`goal: (0, 0)` or `goal: 'G'`")?;
    let items = if let Kind::List(items) = &goal.kind { items } else { std::slice::from_ref(goal) };
    match items.first().map(|first| &first.kind) {
        Some(Kind::Char(_)) => {
            let markers = items.iter().map(Value::character).collect::<Result<Vec<_>>>()?;
            table(args, |board, site| expand(&FieldSpec::new(board).goal_markers(&markers), site))
        }
        Some(Kind::Tuple(_)) | None => {
            let squares = items.iter().map(Value::square).collect::<Result<Vec<_>>>()?;
            table(args, |board, site| expand(&FieldSpec::new(board).goals(&squares), site))
        }
        Some(_) => {
            let forms = "a square such as (0, 0), a character of the map in single quotes such as \
                         'G', or a list of either kind";
            Err(items[0].expected(forms))
        }
    }
}

/// Reads the settings that all three macros share, and hands the board to `expand`.
fn table(args: &Args, expand: impl FnOnce(BoardSpec, &Site) -> Expansion) -> Result<TokenStream> {
    args.exclude("file", "the board", &["map", "width", "height"])?;
    args.exclude("map", "the board's size", &["width", "height"])?;
    args.exclude("moves", "every move of the piece", &["piece"])?;
    if let Some(file) = args.get("file") {
        let (path, tracker) = locate(file)?;
        let spec = settings(args, BoardSpec::from_file(path))?;
        let table = args.generate(file, |site| expand(spec, site))?;
        return Ok(quote!({ #tracker #table }));
    }
    let (spec, size) = if let Some(map) = args.get("map") {
        let rows = map.list(r#"["..#", "..."], or a path in the setting `file`"#, Value::string)?;
        (BoardSpec::from_rows(rows), map)
    } else {
        let example = "`width: 8, height: 8`, or give a `map` or a `file`";
        let (width, height) = (args.require("width", example)?, args.require("height", example)?);
        (BoardSpec::new(width.unsigned()? as usize, height.unsigned()? as usize), width)
    };
    let spec = settings(args, spec)?;
    args.generate(size, |site| expand(spec, site))
}

fn settings(args: &Args, mut spec: BoardSpec) -> Result<BoardSpec> {
    if let Some(walls) = args.get("walls") {
        spec = string_or_list(spec, walls, BoardSpec::walls, BoardSpec::wall_cells)?;
    }
    if let Some(floor) = args.get("floor") {
        spec = string_or_list(spec, floor, BoardSpec::floor, BoardSpec::floor_cells)?;
    }
    if let Some(comments) = args.get("comments") {
        let one = |spec: BoardSpec, prefix: &str| spec.comments(&[prefix]);
        spec = string_or_list(spec, comments, one, BoardSpec::comments)?;
    }
    if let Some(doubts) = args.get("allow") {
        spec = string_or_list(spec, doubts, |spec, doubt| spec.allow(&[doubt]), BoardSpec::allow)?;
    }
    if let Some(outside) = args.get("outside") {
        spec = match &outside.kind {
            Kind::Name(name) if name == "blocked" => spec.outside_blocked(true),
            Kind::Name(name) if name == "free" => spec.outside_blocked(false),
            _ => {
                return Err(Error::new(
                    outside.span,
                    "expected `blocked` or `free`, with no quotes",
                ));
            }
        };
    }
    if let Some(lines) = args.get("skip_lines") {
        spec = spec.skip_lines(lines.unsigned()? as usize);
    }
    if let Some(cells) = args.get("skip_columns") {
        spec = spec.skip_columns(cells.unsigned()? as usize);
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

/// Calls the setter for whichever form the value has.
fn string_or_list(
    spec: BoardSpec,
    value: &Value,
    set_string: fn(BoardSpec, &str) -> BoardSpec,
    set_list: fn(BoardSpec, &[&str]) -> BoardSpec,
) -> Result<BoardSpec> {
    match &value.kind {
        Kind::String(text) => Ok(set_string(spec, text)),
        Kind::List(items) => {
            let texts = items.iter().map(Value::string).collect::<Result<Vec<_>>>()?;
            Ok(set_list(spec, &texts.iter().map(String::as_str).collect::<Vec<_>>()))
        }
        _ => Err(value.expected("a string in double quotes, or a list of strings")),
    }
}

/// Returns the file's path, and an item that makes Cargo rebuild when the file changes. Nothing
/// reads the item, so its bytes do not end up in the program.
fn locate(file: &Value) -> Result<(PathBuf, TokenStream)> {
    let (name, refuse) = (file.string()?, |message: &str| Error::new(file.span, message));
    let (path, literal) = match env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from) {
        _ if Path::new(&name).is_absolute() => (PathBuf::from(&name), quote!(#name)),
        Some(folder) if folder.is_absolute() => {
            let literal = quote!(::core::concat!(::core::env!("CARGO_MANIFEST_DIR"), "/", #name));
            (folder.join(&name), literal)
        }
        // Other build tools may make it relative to the working directory, while `include_bytes!`
        // would take it as relative to the source file.
        Some(folder) => {
            let path = path::absolute(folder.join(&name))
                .map_err(|error| refuse(&format!("cannot find the file's full path: {error}")))?;
            let literal = path.to_string_lossy().into_owned();
            (path, quote!(#literal))
        }
        None => {
            let message = "the path is relative to `CARGO_MANIFEST_DIR`, which is not set; build \
                           with Cargo, or give an absolute path";
            return Err(refuse(message));
        }
    };
    Ok((
        path,
        quote!(
            const _: &[::core::primitive::u8] = ::core::include_bytes!(#literal);
        ),
    ))
}
