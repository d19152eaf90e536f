// Some build tools keep only the Rust sources, so only rustdoc may read the README.
#![cfg_attr(doc, doc = include_str!("../README.md"))]
#![cfg_attr(not(doc), doc = "The generator behind `knight-tables`.")]
#![forbid(unsafe_code)]

// Data flows one way: from a spec to a checked model, then to solved values, bytes and tokens.

mod board;
mod characters;
mod dialer;
mod distance;
mod emit;
mod error;
mod field;
mod limit;
mod map;
mod outside;
mod piece;
mod rectangle;
mod site;
mod watch;

pub use board::BoardSpec;
pub use dialer::DialerSpec;
pub use distance::DistanceSpec;
pub use error::Error;
pub use field::FieldSpec;
pub use map::Map;
#[doc(hidden)]
pub use {error::Syntax, piece::NAMED_PIECES, site::Site};
