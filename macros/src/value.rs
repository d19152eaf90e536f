//! The literals that a macro takes as values.

use std::str::FromStr;

use proc_macro2::{Ident, Span};
use syn::ext::IdentExt;
use syn::parse::ParseStream;
use syn::token::{Bracket, Paren};
use syn::{Error, Lit, LitInt, Result, Token, bracketed, parenthesized};

const USE_A_BUILD_SCRIPT: &str =
    "write a literal, or make the table in a build script with knight-tables-codegen";

pub(crate) struct Value {
    pub(crate) span: Span,
    kind: Kind,
}

enum Kind {
    Integer(LitInt),
    String(String),
    Name(Ident),
    Tuple(Vec<Value>),
    List(Vec<Value>),
    /// A literal of a type that no key takes.
    Other,
}

impl Value {
    /// Parses one value and the comma after it, if anything follows.
    pub(crate) fn parse_item(input: ParseStream<'_>) -> Result<Self> {
        let value = Self::parse(input)?;
        if input.is_empty() || input.parse::<Option<Token![,]>>()?.is_some() {
            return Ok(value);
        }
        let is_operator = input.cursor().punct().is_some() && !input.peek(Token![;]);
        let is_call = matches!(value.kind, Kind::Name(_)) && input.peek(Paren);
        if is_operator || is_call || input.peek(Token![as]) {
            Err(not_a_literal(value.span))
        } else {
            Err(input.error("expected `,` after the value"))
        }
    }

    fn parse(input: ParseStream<'_>) -> Result<Self> {
        let (inner, mut span);
        span = input.span();
        let kind = if input.peek(Bracket) {
            span = bracketed!(inner in input).span.join();
            Kind::List(Self::parse_items(&inner)?)
        } else if input.peek(Paren) {
            span = parenthesized!(inner in input).span.join();
            Kind::Tuple(Self::parse_items(&inner)?)
        } else if input.peek(Token![-]) {
            let message = "a value cannot be negative; remove the `-`, since squares count from 0 \
                           and a leap stands for all its reflections";
            return Err(Error::new(span, message));
        } else if input.peek(Token![&]) {
            return Err(Error::new(span, "a value is not a reference; remove the `&`"));
        } else if input.peek(Token![,]) {
            return Err(Error::new(span, "expected a value; remove the extra `,`"));
        } else if input.peek(Lit) {
            // A token's own span leads past any `$fragment` to where the user wrote it.
            let literal: Lit = input.parse()?;
            span = literal.span();
            match literal {
                Lit::Int(integer) if is_integer_suffix(integer.suffix()) => Kind::Integer(integer),
                Lit::Str(string) if string.suffix().is_empty() => Kind::String(string.value()),
                _ => Kind::Other,
            }
        } else {
            let name = Ident::parse_any(input).map_err(|_| not_a_literal(span))?;
            span = name.span();
            Kind::Name(name)
        };
        Ok(Self { span, kind })
    }

    fn parse_items(input: ParseStream<'_>) -> Result<Vec<Self>> {
        let mut items = Vec::new();
        while !input.is_empty() {
            items.push(Self::parse_item(input)?);
        }
        Ok(items)
    }

    /// The span of item `index` if this is a list, else of the whole value.
    pub(crate) fn blame(&self, index: Option<usize>) -> Span {
        match (&self.kind, index) {
            (Kind::List(items), Some(index)) => items.get(index).unwrap_or(self).span,
            _ => self.span,
        }
    }

    fn expected(&self, what: &str) -> Error {
        let message = match &self.kind {
            Kind::Name(name) => format!(
                "expected {what}, but a macro cannot see the value of `{name}`; \
                 {USE_A_BUILD_SCRIPT}"
            ),
            _ => format!("expected {what}"),
        };
        Error::new(self.span, message)
    }

    /// An integer, or `None` if it is too large for `T`.
    pub(crate) fn integer<T: FromStr>(&self) -> Result<Option<T>> {
        match &self.kind {
            Kind::Integer(integer) => Ok(integer.base10_digits().parse().ok()),
            _ => Err(self.expected("a whole number, such as 8")),
        }
    }

    /// An integer that fits a `u32`.
    pub(crate) fn word(&self) -> Result<u32> {
        self.integer()?.ok_or_else(|| {
            let message = format!("this number is past the limit of {}; lower it", u32::MAX);
            Error::new(self.span, message)
        })
    }

    pub(crate) fn string(&self) -> Result<String> {
        match &self.kind {
            Kind::String(string) => Ok(string.clone()),
            _ => Err(self.expected("a string in double quotes")),
        }
    }

    pub(crate) fn pair(&self) -> Result<(u32, u32)> {
        match &self.kind {
            Kind::Tuple(items) if items.len() == 2 => Ok((items[0].word()?, items[1].word()?)),
            _ => Err(self.expected("a pair of numbers, such as (1, 2)")),
        }
    }

    pub(crate) fn list<T>(&self, example: &str, item: fn(&Self) -> Result<T>) -> Result<Vec<T>> {
        match &self.kind {
            Kind::List(items) => items.iter().map(item).collect(),
            _ => Err(self.expected(&format!("a list, such as {example}"))),
        }
    }

    /// `knight`, `king`, a leap, or a list of leaps.
    pub(crate) fn piece(&self) -> Result<Vec<(u32, u32)>> {
        const PIECE: &str = "`knight`, `king`, a leap such as (1, 3), or a list of leaps";
        let name = match &self.kind {
            Kind::Tuple(_) => return Ok(vec![self.pair()?]),
            Kind::List(items) => return items.iter().map(Self::leap).collect(),
            Kind::Name(name) => name.to_string(),
            Kind::String(name) => format!("{name:?}"),
            _ => return Err(self.expected(PIECE)),
        };
        if let Some(leaps) = knight_tables_codegen::named_piece(&name) {
            return Ok(leaps.into());
        }
        let plain = name.trim_matches('"').to_lowercase();
        let fix = if knight_tables_codegen::named_piece(&plain).is_some() {
            format!("write `{plain}`")
        } else {
            format!("write {PIECE}. For a named constant, use a build script")
        };
        Err(Error::new(self.span, format!("unknown piece `{name}`; {fix}")))
    }

    fn leap(&self) -> Result<(u32, u32)> {
        if let Kind::Name(name) = &self.kind {
            if let Some(leaps) = knight_tables_codegen::named_piece(&name.to_string()) {
                let leaps: Vec<_> = leaps.iter().map(|leap| format!("{leap:?}")).collect();
                let message =
                    format!("a list takes only leaps; write {} for `{name}`", leaps.join(", "));
                return Err(Error::new(self.span, message));
            }
        }
        self.pair()
    }
}

fn not_a_literal(span: Span) -> Error {
    let message = format!("a macro cannot evaluate constants or expressions; {USE_A_BUILD_SCRIPT}");
    Error::new(span, message)
}

fn is_integer_suffix(suffix: &str) -> bool {
    let bits = suffix.strip_prefix(['u', 'i']);
    suffix.is_empty() || matches!(bits, Some("8" | "16" | "32" | "64" | "128" | "size"))
}
