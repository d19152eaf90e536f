//! Refuses input that would overflow the parser's stack, or keep it busy for seconds.

use proc_macro2::{TokenStream, TokenTree};
use syn::{Error, Result};

/// A value needs two levels. Each macro that passes it on may add an invisible one.
const MAX_DEPTH: usize = 32;

/// This is enough for any `u64` in binary, with underscores.
const MAX_NUMBER_LEN: usize = 200;

/// The limit on the characters of all literals, as written. It is over twice the largest map.
const MAX_TEXT_LEN: usize = 2_500_000;

pub(crate) fn check(tokens: TokenStream) -> Result<()> {
    check_at(tokens, 0, &mut 0)
}

fn check_at(tokens: TokenStream, depth: usize, text_len: &mut usize) -> Result<()> {
    for token in tokens {
        let message = match &token {
            TokenTree::Group(group) if depth < MAX_DEPTH => {
                check_at(group.stream(), depth + 1, text_len)?;
                continue;
            }
            TokenTree::Group(_) => format!(
                "these brackets are past the limit of {MAX_DEPTH} deep; no value needs more than \
                 two, as in [(1, 2)]"
            ),
            TokenTree::Literal(literal) => {
                let text = literal.to_string();
                *text_len += text.chars().count();
                if text.len() > MAX_NUMBER_LEN
                    && text.starts_with(|c: char| c == '-' || c.is_ascii_digit())
                {
                    format!(
                        "this number is past the limit of {MAX_NUMBER_LEN} characters; shorten it"
                    )
                } else if *text_len > MAX_TEXT_LEN {
                    format!(
                        "the values up to here are past the limit of {MAX_TEXT_LEN} characters; \
                         use a smaller board, or draw it in a `file`"
                    )
                } else {
                    continue;
                }
            }
            _ => continue,
        };
        return Err(Error::new(token.span(), message));
    }
    Ok(())
}
