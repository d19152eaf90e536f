//! Characters that make doubtful keys.

/// Whether a character fills a cell of its own on screen.
pub(super) fn is_visible(symbol: char) -> bool {
    // Unicode counts these as letters or symbols, but they draw nothing: the Hangul fillers, the
    // blank Braille cell, the object placeholder, the Egyptian blanks and the null notehead.
    const BLANKS: &str =
        "\u{115f}\u{1160}\u{3164}\u{ffa0}\u{2800}\u{fffc}\u{13441}\u{13442}\u{1d159}";
    // Beyond ASCII, `escape_debug` escapes just what is unprintable or combines with a neighbour.
    symbol.is_ascii_graphic()
        || (!symbol.is_whitespace() && symbol.escape_debug().len() == 1 && !BLANKS.contains(symbol))
}

/// Whether a character is `*` or `#`, or is drawn in their place.
pub(super) fn is_star_or_hash(symbol: char) -> bool {
    const STARS: &str = "*＊﹡∗⁎⁕⋆⚹\u{66d}꙳⊛⧆✢✣✤✥✱✲✳✴✶✺✻✼✽❃❉❊❋";
    const HASHES: &str = "#＃﹟♯⌗⋕⧣ⵌ";
    STARS.contains(symbol) || HASHES.contains(symbol) || ('🞯'..='🞿').contains(&symbol)
}
