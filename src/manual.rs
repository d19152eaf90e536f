//! The manual, with one topic on each page.
//!
//! | To | Read |
//! |---|---|
//! | make a table of your own | [`tables`], and then [`keypads`], or [`boards`] and [`maps`] |
//! | use another piece on a board without edges | [`leapers`] |
//! | compute in `const` code or in a build script | [`constants`] |
//! | run on a microcontroller or in WebAssembly | [`firmware`], [`avr`] and [`c`] |
//! | look up a cost | [`performance`] and [`firmware_figures`] |
//!
//! The guide for contributors is only in the source, as `docs/contributing.md`.

/// Each page is a file in `docs`, and its links point to other files. In Markdown the first
/// definition of a link wins, so the definitions here redirect those links to modules.
///
/// The modules exist in every build, though they are empty. When another crate re-exports one of
/// our items, rustdoc resolves its links against an ordinary build of this one.
macro_rules! pages {
    ($($page:ident)*) => {$(
        #[doc = "\
[AVR]: crate::manual::avr
[binary size]: crate::manual::tables#binary-size
[boards]: crate::manual::boards
[build times]: crate::manual::performance#build-times
[C]: crate::manual::c
[constants]: crate::manual::constants
[firmware]: crate::manual::firmware
[firmware figures]: crate::manual::firmware_figures
[keypads]: crate::manual::keypads
[leapers]: crate::manual::leapers
[map files]: crate::manual::maps
[performance]: crate::manual::performance
[pieces]: crate::manual::tables#pieces
[sizes and limits]: crate::manual::tables#sizes-and-limits

"]
        #[cfg_attr(
            any(doc, doctest),
            doc = include_str!(concat!("../docs/", stringify!($page), ".md"))
        )]
        pub mod $page {}
    )*};
}

pages!(tables keypads boards maps leapers constants);
pages!(firmware avr c);
pages!(performance firmware_figures);

/// Tests the Rust code in the README.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
mod readme {}
