#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

// Data flows one way: a spec, a checked model, solved values, bytes, tokens.

mod board;
mod dialer;
mod distance;
mod emit;
mod error;
mod field;
mod map;
mod piece;
mod site;

pub use board::BoardSpec;
pub use dialer::DialerSpec;
pub use distance::DistanceSpec;
pub use error::Error;
pub use field::FieldSpec;
pub use map::Map;
#[doc(hidden)]
pub use {piece::named_piece, site::Site};
