//! A macro's settings, which are a list of `name: value`.

use knight_tables_codegen::{Error as Mistake, Site, Syntax};
use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use syn::ext::IdentExt;
use syn::parse::{ParseStream, Parser};
use syn::{Error, LitInt, Result, Token};

use crate::bounds;
use crate::value::Value;

/// One of the macros.
pub(crate) struct Macro {
    /// It takes each of these that is not among `redirects`, so that macros can share one list.
    pub(crate) settings: &'static [&'static str],
    /// Settings that it does not take but that people try, each with what to do instead.
    pub(crate) redirects: &'static [(&'static str, &'static str)],
    pub(crate) table: fn(&Args) -> Result<TokenStream>,
}

impl Macro {
    /// Parses `$crate` and then a list of settings, and makes the table.
    pub(crate) fn expand(&self, input: TokenStream) -> TokenStream {
        let parse = |input: ParseStream<'_>| Args::parse(input, self);
        let args = bounds::check(input.clone()).and_then(|()| parse.parse2(input));
        args.and_then(|args| (self.table)(&args)).unwrap_or_else(Error::into_compile_error)
    }

    /// What to do in place of giving the setting `name`.
    fn redirect(&self, name: &str) -> Option<&'static str> {
        self.redirects.iter().find(|&&(other, _)| other == name).map(|&(_, fix)| fix)
    }

    fn settings_taken(&self) -> Vec<&'static str> {
        self.settings.iter().copied().filter(|name| self.redirect(name).is_none()).collect()
    }
}

pub(crate) struct Args {
    crate_path: TokenTree,
    entries: Vec<(Ident, Value)>,
}

impl Args {
    fn parse(input: ParseStream<'_>, called: &Macro) -> Result<Self> {
        let settings = called.settings_taken();
        let mut args = Self { crate_path: input.parse()?, entries: Vec::new() };
        while !input.is_empty() {
            let known = format!("the settings are `{}`", settings.join("`, `"));
            let name = Ident::parse_any(input).map_err(|error| {
                let expected =
                    || Error::new(error.span(), format!("expected `name: value`; {known}"));
                args.grouped_number(input).unwrap_or_else(expected)
            })?;
            let refuse = |message| Err(Error::new(name.span(), message));
            if !settings.iter().any(|known| name == known) {
                let fix = called.redirect(&name.to_string());
                return refuse(format!("unknown setting `{name}`; {}", fix.unwrap_or(&known)));
            }
            if args.name(&name.to_string()).is_some() {
                return refuse(format!("`{name}` is given twice; remove one"));
            }
            if input.parse::<Token![:]>().is_err() || input.is_empty() || input.peek(Token![,]) {
                return refuse(format!("`{name}` has no value; write `{name}: value`"));
            }
            args.entries.push((name, Value::parse_item(input)?));
        }
        Ok(args)
    }

    /// Returns the error for a number such as `5,000`, if `input` is at the digits after the comma.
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

    fn entry(&self, name: &str) -> Option<&(Ident, Value)> {
        self.entries.iter().find(|(given, _)| given == name)
    }

    pub(crate) fn name(&self, name: &str) -> Option<&Ident> {
        self.entry(name).map(|(given, _)| given)
    }

    pub(crate) fn get(&self, name: &str) -> Option<&Value> {
        self.entry(name).map(|(_, value)| value)
    }

    /// Refuses any of `others` beside `name`, which already gives `what`.
    pub(crate) fn exclude(&self, name: &str, what: &str, others: &[&str]) -> Result<()> {
        match self.name(name).and(others.iter().find_map(|other| self.name(other))) {
            Some(other) => Err(Error::new(
                other.span(),
                format!("`{name}` already gives {what}; remove `{other}`"),
            )),
            None => Ok(()),
        }
    }

    /// Returns the value of a required setting. `example` shows how to add it.
    pub(crate) fn require(&self, name: &str, example: &str) -> Result<&Value> {
        self.get(name).ok_or_else(|| {
            Error::new(Span::call_site(), format!("`{name}` is missing; add it, as in {example}"))
        })
    }

    /// Runs the generator, and points its error at the token that caused it. `size_value` is what
    /// to blame if the table is too large for the target.
    pub(crate) fn generate(
        &self,
        size_value: &Value,
        expand: impl FnOnce(&Site) -> std::result::Result<TokenStream, Mistake>,
    ) -> Result<TokenStream> {
        let site = Site { crate_path: self.crate_path.clone().into(), size_span: size_value.span };
        expand(&site).map_err(|error| {
            let (name, index) = error.culprit();
            let value = self.get(&Syntax::Macro.name(name));
            Error::new(
                value.map_or(Span::call_site(), |value| value.blame(index)),
                error.message(Syntax::Macro),
            )
        })
    }
}
