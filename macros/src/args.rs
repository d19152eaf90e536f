//! A macro's `key: value` list.

use knight_tables_codegen::{Error as Mistake, Site};
use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use syn::ext::IdentExt;
use syn::parse::{ParseStream, Parser};
use syn::{Error, Result, Token};

use crate::value::Value;

/// Runs one macro: parses `$crate` and then a list of `keys`, and hands them to `table`.
pub(crate) fn expand(
    input: proc_macro::TokenStream,
    keys: &[&str],
    table: fn(&Args) -> Result<TokenStream>,
) -> proc_macro::TokenStream {
    let args = (|input: ParseStream<'_>| Args::parse(input, keys)).parse(input);
    args.and_then(|args| table(&args)).unwrap_or_else(Error::into_compile_error).into()
}

pub(crate) struct Args {
    crate_path: TokenTree,
    entries: Vec<(Ident, Value)>,
}

impl Args {
    fn parse(input: ParseStream<'_>, keys: &[&str]) -> Result<Self> {
        let mut args = Self { crate_path: input.parse()?, entries: Vec::new() };
        while !input.is_empty() {
            let known = format!("the keys are `{}`", keys.join("`, `"));
            let key = Ident::parse_any(input).map_err(|error| {
                Error::new(error.span(), format!("expected `key: value`; {known}"))
            })?;
            let refuse = |message| Err(Error::new(key.span(), message));
            if !keys.iter().any(|known| key == known) {
                return refuse(format!("unknown key `{key}`; {known}"));
            }
            if args.key(&key.to_string()).is_some() {
                return refuse(format!("`{key}` is given twice; remove one"));
            }
            if input.parse::<Token![:]>().is_err() || input.is_empty() || input.peek(Token![,]) {
                return refuse(format!("`{key}` has no value; write `{key}: value`"));
            }
            args.entries.push((key, Value::parse_item(input)?));
        }
        Ok(args)
    }

    fn entry(&self, key: &str) -> Option<&(Ident, Value)> {
        self.entries.iter().find(|(name, _)| name == key)
    }

    pub(crate) fn key(&self, key: &str) -> Option<&Ident> {
        self.entry(key).map(|(name, _)| name)
    }

    pub(crate) fn get(&self, key: &str) -> Option<&Value> {
        self.entry(key).map(|(_, value)| value)
    }

    /// The value of a key that must be there; `example` shows how to add it.
    pub(crate) fn require(&self, key: &str, example: &str) -> Result<&Value> {
        self.get(key).ok_or_else(|| {
            Error::new(Span::call_site(), format!("`{key}` is missing; add it, as in {example}"))
        })
    }

    /// Runs the generator, and points its error at the token that caused it. `bulk` is the value
    /// that makes the table large.
    pub(crate) fn generate(
        &self,
        bulk: &Value,
        expand: impl FnOnce(&Site) -> std::result::Result<TokenStream, Mistake>,
    ) -> Result<TokenStream> {
        let site = Site { crate_path: self.crate_path.clone().into(), size_span: bulk.span };
        expand(&site).map_err(|error| {
            let (key, index) = error.culprit();
            Error::new(self.get(key).map_or(Span::call_site(), |value| value.blame(index)), error)
        })
    }
}
