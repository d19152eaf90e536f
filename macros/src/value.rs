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
    pub(crate) kind: Kind,
}

pub(crate) enum Kind {
    Integer(LitInt),
    String(String),
    Char(char),
    Name(Ident),
    Tuple(Vec<Value>),
    List(Vec<Value>),
    /// A literal of a type that no setting takes.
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
        } else if input.peek(Token![&]) {
            return Err(Error::new(span, "a value is not a reference; remove the `&`"));
        } else if input.peek(Token![,]) {
            return Err(Error::new(span, "expected a value; remove the extra `,`"));
        } else if input.cursor().literal().is_some() || input.peek(Token![-]) {
            // The literal's own span points to where the user wrote it, even through a `$fragment`.
            // A negative number is blamed by its sign, since only some compilers can span both
            // tokens.
            let sign = input.cursor().punct().map(|(minus, _)| minus.span());
            let literal: Lit = input.parse().map_err(|_| not_a_literal(span))?;
            span = sign.unwrap_or(literal.span());
            match literal {
                Lit::Int(integer) if is_integer_suffix(integer.suffix()) => Kind::Integer(integer),
                Lit::Str(string) if string.suffix().is_empty() => Kind::String(string.value()),
                Lit::Char(symbol) if symbol.suffix().is_empty() => Kind::Char(symbol.value()),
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

    pub(crate) fn expected(&self, what: &str) -> Error {
        let message = match &self.kind {
            Kind::Name(name) if name != "true" && name != "false" => format!(
                "expected {what}, but a macro cannot see the value of `{name}`; \
                 {USE_A_BUILD_SCRIPT}"
            ),
            _ => format!("expected {what}"),
        };
        Error::new(self.span, message)
    }

    /// The text in lower case, if this is a name or a string. It serves to suggest a correction.
    pub(crate) fn plain_name(&self) -> Option<String> {
        match &self.kind {
            Kind::Name(name) => Some(name.to_string().to_lowercase()),
            Kind::String(name) => Some(name.to_lowercase()),
            _ => None,
        }
    }

    pub(crate) fn is_negative(&self) -> bool {
        matches!(&self.kind, Kind::Integer(integer) if integer.base10_digits().starts_with('-'))
    }

    /// An integer that fits an `i32`.
    pub(crate) fn signed(&self) -> Result<i32> {
        let Kind::Integer(integer) = &self.kind else {
            return Err(self.expected("a whole number, such as -2"));
        };
        integer.base10_parse().map_err(|_| {
            Error::new(self.span, "this number is past the limits of an `i32`; use a shorter move")
        })
    }

    /// An integer from 0 up, or `None` if it is too large for `T`.
    pub(crate) fn integer<T: FromStr>(&self) -> Result<Option<T>> {
        match &self.kind {
            _ if self.is_negative() => {
                let message = "this cannot be negative; sizes and squares count from 0";
                Err(Error::new(self.span, message))
            }
            Kind::Integer(integer) => Ok(integer.base10_digits().parse().ok()),
            _ => Err(self.expected("a whole number, such as 8")),
        }
    }

    /// An integer that fits a `u32`.
    pub(crate) fn unsigned(&self) -> Result<u32> {
        self.integer()?.ok_or_else(|| {
            let message = format!("this number is past the limit of {}; lower it", u32::MAX);
            Error::new(self.span, message)
        })
    }

    pub(crate) fn boolean(&self) -> Result<bool> {
        match &self.kind {
            Kind::Name(name) if name == "true" || name == "false" => Ok(name == "true"),
            _ => Err(self.expected("`true` or `false`")),
        }
    }

    pub(crate) fn string(&self) -> Result<String> {
        match &self.kind {
            Kind::String(string) => Ok(string.clone()),
            _ => Err(self.expected("a string in double quotes")),
        }
    }

    pub(crate) fn character(&self) -> Result<char> {
        match self.kind {
            Kind::Char(symbol) => Ok(symbol),
            _ => Err(self.expected("a character in single quotes, such as 'G'")),
        }
    }

    pub(crate) fn pair<T>(&self, item: impl Fn(&Self) -> Result<T>) -> Result<(T, T)> {
        match &self.kind {
            Kind::Tuple(items) if items.len() == 2 => Ok((item(&items[0])?, item(&items[1])?)),
            _ => Err(self.expected("a pair of numbers, such as (1, 2)")),
        }
    }

    pub(crate) fn square(&self) -> Result<(usize, usize)> {
        self.pair(|side| Ok(side.unsigned()? as usize))
    }

    pub(crate) fn list<T>(&self, example: &str, item: fn(&Self) -> Result<T>) -> Result<Vec<T>> {
        match &self.kind {
            Kind::List(items) => items.iter().map(item).collect(),
            _ => Err(self.expected(&format!("a list, such as {example}"))),
        }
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
