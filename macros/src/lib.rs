// Some build tools keep only the Rust sources, so only rustdoc may read the README.
#![cfg_attr(doc, doc = include_str!("../README.md"))]
#![cfg_attr(not(doc), doc = "The procedural macros behind `knight-tables`.")]
#![forbid(unsafe_code)]

mod args;
mod boards;
mod bounds;
mod piece;
mod tables;
mod value;

use proc_macro::TokenStream;

#[doc(hidden)]
#[proc_macro]
pub fn dialer_table(input: TokenStream) -> TokenStream {
    tables::DIALER.expand(input.into()).into()
}

#[doc(hidden)]
#[proc_macro]
pub fn distance_table(input: TokenStream) -> TokenStream {
    tables::DISTANCE.expand(input.into()).into()
}

#[doc(hidden)]
#[proc_macro]
pub fn board_table(input: TokenStream) -> TokenStream {
    boards::BOARD.expand(input.into()).into()
}

#[doc(hidden)]
#[proc_macro]
pub fn field_table(input: TokenStream) -> TokenStream {
    boards::FIELD.expand(input.into()).into()
}

#[doc(hidden)]
#[proc_macro]
pub fn field_tables(input: TokenStream) -> TokenStream {
    boards::FIELDS.expand(input.into()).into()
}
