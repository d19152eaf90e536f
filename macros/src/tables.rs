//! Passes the settings of `dialer_table!` and `distance_table!` to the generator.

use knight_tables_codegen::{DialerSpec, DistanceSpec};
use proc_macro2::TokenStream;
use syn::{Error, Result};

use crate::args::{Args, Macro};
use crate::piece;
use crate::value::Value;

pub(crate) const DIALER: Macro = Macro {
    settings: &["max_len", "keypad", "blocked", "piece", "start", "modulus", "by_key"],
    redirects: &[("moves", "on a keypad every move works both ways, so list leaps in `piece`")],
    table: dialer,
};

fn dialer(args: &Args) -> Result<TokenStream> {
    let max_len = args.require("max_len", "`max_len: 64`")?;
    // A number that overflows is also past the generator's limit, whose message is the more useful.
    let mut spec = DialerSpec::new(max_len.integer()?.unwrap_or(u64::MAX));
    if let Some(keypad) = args.get("keypad") {
        let rows = keypad.list(r#"["123", "456"]"#, Value::string)?;
        spec = spec.keypad(&rows.iter().map(String::as_str).collect::<Vec<_>>());
    }
    if let Some(blocked) = args.get("blocked") {
        spec = spec.blocked(&blocked.string()?);
    }
    if let Some(piece) = args.get("piece") {
        spec = spec.piece(&piece::on_keypad(piece)?);
    }
    if let Some(start) = args.get("start") {
        spec = spec.start(&start.string()?);
    }
    if let Some(modulus) = args.get("modulus") {
        if matches!(modulus.plain_name().as_deref(), Some("none" | "no" | "false" | "exact")) {
            let message = "a table always has a modulus; remove `modulus`, and call `count_exact` \
                           for counts without one";
            return Err(Error::new(modulus.span, message));
        }
        spec = spec.modulus(modulus.unsigned()?);
    }
    if let Some(by_key) = args.get("by_key") {
        spec = spec.by_key(by_key.boolean()?);
    }
    args.generate(max_len, |site| spec.expand(site))
}

const USE_A_LEAPER: &str = "this table is always the knight's, so for another leap use \
                            `distance::Leaper::new(a, b)`, which needs no table";

pub(crate) const DISTANCE: Macro = Macro {
    settings: &["radius"],
    redirects: &[("piece", USE_A_LEAPER), ("moves", USE_A_LEAPER)],
    table: distance,
};

fn distance(args: &Args) -> Result<TokenStream> {
    let radius = args.require("radius", "`radius: 15`")?;
    let spec = DistanceSpec::new(radius.integer()?.unwrap_or(u32::MAX));
    args.generate(radius, |site| spec.expand(site))
}
