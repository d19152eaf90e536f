//! Refuses input that would overflow the parser's stack, or keep it busy for seconds.

use proc_macro2::{TokenStream, TokenTree};
use syn::{Error, Result};

/// A value needs two levels. Each macro that passes it on may add an invisible one.
const MAX_DEPTH: usize = 32;

/// Room for any `u64` in binary, with separators.
const MAX_NUMBER_LEN: usize = 200;

pub(crate) fn check(tokens: TokenStream, depth: usize) -> Result<()> {
    for token in tokens {
        let message = match &token {
            TokenTree::Group(group) if depth < MAX_DEPTH => {
                check(group.stream(), depth + 1)?;
                continue;
            }
            TokenTree::Group(_) => format!(
                "these brackets are past the limit of {MAX_DEPTH} deep; no value needs more than \
                 two, as in [(1, 2)]"
            ),
            TokenTree::Literal(literal) if is_long_number(&literal.to_string()) => {
                format!("this number is past the limit of {MAX_NUMBER_LEN} characters; shorten it")
            }
            _ => continue,
        };
        return Err(Error::new(token.span(), message));
    }
    Ok(())
}

fn is_long_number(literal: &str) -> bool {
    literal.len() > MAX_NUMBER_LEN && literal.starts_with(|c: char| c == '-' || c.is_ascii_digit())
}
