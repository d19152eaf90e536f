#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod args;
mod tables;
mod value;

use proc_macro::TokenStream;

#[doc(hidden)]
#[proc_macro]
pub fn dialer_table(input: TokenStream) -> TokenStream {
    args::expand(input, tables::DIALER_KEYS, tables::dialer)
}

#[doc(hidden)]
#[proc_macro]
pub fn distance_table(input: TokenStream) -> TokenStream {
    args::expand(input, tables::DISTANCE_KEYS, tables::distance)
}

#[doc(hidden)]
#[proc_macro]
pub fn board_table(input: TokenStream) -> TokenStream {
    args::expand(input, tables::BOARD_KEYS, tables::board)
}
