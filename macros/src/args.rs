//! A macro's `key: value` list.

use knight_tables_codegen::{Error as Mistake, Site};
use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use quote::quote_spanned;
use syn::ext::IdentExt;
use syn::parse::{ParseStream, Parser};
use syn::{Error, LitInt, Result, Token};

use crate::bounds;
use crate::value::Value;

/// One of the macros.
pub(crate) struct Macro {
    pub(crate) keys: &'static [&'static str],
    /// Keys that it does not take but people try, each with what to do instead.
    pub(crate) elsewhere: &'static [(&'static str, &'static str)],
    pub(crate) table: fn(&Args) -> Result<TokenStream>,
}

impl Macro {
    /// Parses `$crate` and then a list of keys, and makes the table.
    pub(crate) fn expand(&self, input: TokenStream) -> TokenStream {
        let parse = |input: ParseStream<'_>| Args::parse(input, self);
        let args = bounds::check(input.clone()).and_then(|()| parse.parse2(input));
        args.and_then(|args| (self.table)(&args)).unwrap_or_else(|error| {
            // Not `into_compile_error`, whose `::core` is no path in edition 2015.
            let message = error.to_string();
            quote_spanned!(error.span()=> compile_error! { #message })
        })
    }
}

pub(crate) struct Args {
    pub(crate) crate_path: TokenTree,
    entries: Vec<(Ident, Value)>,
}

impl Args {
    fn parse(input: ParseStream<'_>, Macro { keys, elsewhere, .. }: &Macro) -> Result<Self> {
        let mut args = Self { crate_path: input.parse()?, entries: Vec::new() };
        while !input.is_empty() {
            let known = format!("the keys are `{}`", keys.join("`, `"));
            let key = Ident::parse_any(input).map_err(|error| {
                let expected =
                    || Error::new(error.span(), format!("expected `key: value`; {known}"));
                args.grouped_number(input).unwrap_or_else(expected)
            })?;
            let refuse = |message| Err(Error::new(key.span(), message));
            if !keys.iter().any(|known| key == known) {
                let fix = elsewhere.iter().find(|(name, _)| key == name).map(|&(_, fix)| fix);
                return refuse(format!("unknown key `{key}`; {}", fix.unwrap_or(&known)));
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

    /// The error for `5,000`, if `input` is at its `000`.
    fn grouped_number(&self, input: ParseStream<'_>) -> Option<Error> {
        let (_, value) = self.entries.last()?;
        let mut groups = vec![value.integer::<u16>().ok()??.to_string()];
        while let Some(group) = input.parse::<LitInt>().ok().filter(|n| n.to_string().len() == 3) {
            groups.push(group.to_string());
            input.parse::<Option<Token![,]>>().ok()?;
        }
        let message = format!("a `,` ends a value; write `{}`", groups.join("_"));
        (groups.len() > 1).then(|| Error::new(value.span, message))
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

    /// Refuses any of `others` beside `key`, which already gives `what`.
    pub(crate) fn exclude(&self, key: &str, what: &str, others: &[&str]) -> Result<()> {
        match self.key(key).and(others.iter().find_map(|other| self.key(other))) {
            Some(other) => Err(Error::new(
                other.span(),
                format!("`{key}` already gives {what}; remove `{other}`"),
            )),
            None => Ok(()),
        }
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
