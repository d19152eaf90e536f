//! The manual: one topic a page.
//!
//! Start with [`tables`] for what all the macros share, then [`keypads`] or [`boards`].

/// Each page is a file in `docs`, whose links name other files. The first definition of a link
/// wins, so those here point them at modules instead.
macro_rules! pages {
    ($($page:ident)*) => {$(
        #[doc = "\
[boards]: crate::manual::boards
[build times]: crate::manual::performance#build-times
[C]: crate::manual::c
[firmware]: crate::manual::firmware
[keypads]: crate::manual::keypads
[leapers]: crate::manual::leapers
[links]: crate::manual::tables#what-a-program-links
[map files]: crate::manual::maps
[pieces]: crate::manual::tables#pieces
[sizes and limits]: crate::manual::tables#sizes-and-limits

"]
        #[doc = include_str!(concat!("../docs/", stringify!($page), ".md"))]
        pub mod $page {}
    )*};
}

pages!(tables keypads boards maps leapers firmware c performance);

/// Tests the Rust code in the README.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
mod readme {}
