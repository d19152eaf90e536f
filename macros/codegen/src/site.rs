//! Where generated code is going.

use proc_macro2::{Span, TokenStream};

use crate::Error;

pub(crate) const DEFAULT_CRATE_PATH: &str = "::knight_tables";

/// What generated code must know about the place that it is pasted into.
#[doc(hidden)]
#[derive(Debug)]
pub struct Site {
    /// The path of `knight-tables`, as seen from there.
    pub crate_path: TokenStream,
    /// The token to blame if the table is too large for the target.
    pub size_span: Span,
}

impl Site {
    /// The site of an `include!`.
    pub(crate) fn included(crate_path: &str) -> Result<Self, Error> {
        match crate_path.parse() {
            Ok(tokens) if is_path(crate_path) => {
                Ok(Self { crate_path: tokens, size_span: Span::call_site() })
            }
            _ => {
                let message = format!(
                    "`crate_path` is {crate_path:?}, which is not a Rust path; write one such as \
                     {DEFAULT_CRATE_PATH:?}, with `_` for any `-` in the crate's name"
                );
                Err(Error::new("crate_path", message))
            }
        }
    }
}

fn is_path(text: &str) -> bool {
    let text = text.trim();
    text.strip_prefix("::").unwrap_or(text).split("::").all(|segment| {
        let name = segment.trim().trim_start_matches("r#");
        name.starts_with(|c: char| c == '_' || c.is_alphabetic())
            && name.chars().all(|c| c == '_' || c.is_alphanumeric())
            && name != "_"
    })
}
