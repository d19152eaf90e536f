//! The value of `piece`.

use knight_tables_codegen::{BoardSpec, NAMED_PIECES};
use syn::{Error, Result};

use crate::value::{Kind, Value};

/// The one named piece that is not a list of leaps, and that only a board takes.
const HORSE: &str = "horse";

/// What differs between the macros that take a piece.
struct Choices {
    names: Vec<&'static str>,
    /// The advice to give if a leap has a minus sign.
    fix_for_signs: &'static str,
}

pub(crate) fn on_board(piece: &Value, spec: BoardSpec) -> Result<BoardSpec> {
    let fix_for_signs =
        "for exactly these signed moves, write `moves: [(1, 2), (-1, 2)]` in place of `piece`";
    let names = leaper_names().chain([HORSE]).collect();
    match &piece.kind {
        Kind::Name(name) if name == HORSE => Ok(spec.horse()),
        _ => Ok(spec.piece(&leaps(piece, &Choices { names, fix_for_signs })?)),
    }
}

pub(crate) fn on_keypad(piece: &Value) -> Result<Vec<(u32, u32)>> {
    if piece.plain_name().as_deref() == Some(HORSE) {
        let message = "nothing is in a piece's way on a keypad, so it has no `horse`; use `knight`";
        return Err(Error::new(piece.span, message));
    }
    let fix_for_signs = "write each leap once without signs, since only boards take signed `moves`";
    leaps(piece, &Choices { names: leaper_names().collect(), fix_for_signs })
}

fn leaper_names() -> impl Iterator<Item = &'static str> {
    NAMED_PIECES.iter().map(|&(name, _)| name)
}

fn named_leaps(name: &str) -> Option<&'static [(u32, u32)]> {
    NAMED_PIECES.iter().find(|&&(known, _)| known == name).map(|&(_, leaps)| leaps)
}

/// Reads a name, a leap, or a list of leaps.
fn leaps(piece: &Value, choices: &Choices) -> Result<Vec<(u32, u32)>> {
    let names = choices.names.join("`, `");
    let forms = format!("`{names}`, a leap such as (1, 3), or a list of leaps");
    let name = match &piece.kind {
        Kind::Tuple(_) => return Ok(vec![leap(piece, choices)?]),
        Kind::List(items) => return items.iter().map(|item| leap(item, choices)).collect(),
        Kind::Name(name) => name.to_string(),
        Kind::String(name) => format!("{name:?}"),
        _ => return Err(piece.expected(&forms)),
    };
    if let Some(leaps) = named_leaps(&name) {
        return Ok(leaps.into());
    }
    let fix = match piece.plain_name() {
        Some(plain) if choices.names.contains(&&*plain) => format!("write `{plain}`"),
        _ => format!("write {forms}. For a named constant, use a build script"),
    };
    Err(Error::new(piece.span, format!("unknown piece `{name}`; {fix}")))
}

fn leap(item: &Value, choices: &Choices) -> Result<(u32, u32)> {
    if let Some(name) = item.plain_name().filter(|name| choices.names.contains(&&**name)) {
        let fix = named_leaps(&name).map_or(format!("write `piece: {name}` alone"), |leaps| {
            let leaps: Vec<_> = leaps.iter().map(|leap| format!("{leap:?}")).collect();
            format!("write {} for `{name}`", leaps.join(", "))
        });
        return Err(Error::new(item.span, format!("a list takes only leaps; {fix}")));
    }
    item.pair(|side| {
        if side.is_negative() {
            let message =
                format!("a leap stands for all its reflections; {}", choices.fix_for_signs);
            return Err(Error::new(side.span, message));
        }
        side.unsigned()
    })
}
