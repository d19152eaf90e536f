//! Classes of characters, most of which do not look like what they are.

/// The characters with which packs of levels draw a floor that has nothing on it.
pub(crate) const PLAIN_FLOOR: [char; 3] = [' ', '-', '_'];

/// The characters that may stand between the cells of a map, with the strongest first.
pub(crate) const DELIMITERS: &[char] = &[';', ',', '\t', ' '];

/// Those that make the map a *sheet*, which are all except the space.
pub(crate) const SHEET_DELIMITERS: &[char] = DELIMITERS.split_at(3).0;

/// Whether a character fills a cell of its own on screen.
pub(crate) fn is_visible(symbol: char) -> bool {
    // Unicode counts these as letters or symbols, but they draw nothing: the Hangul fillers, the
    // blank Braille cell, the object placeholder, the Egyptian blanks and the null notehead.
    const BLANKS: &str =
        "\u{115f}\u{1160}\u{3164}\u{ffa0}\u{2800}\u{fffc}\u{13441}\u{13442}\u{1d159}";
    // Beyond ASCII, `escape_debug` escapes exactly the unprintable and the combining characters.
    symbol.is_ascii_graphic()
        || (!symbol.is_whitespace() && symbol.escape_debug().len() == 1 && !BLANKS.contains(symbol))
}

/// Whether a character draws nothing of its own, and is not white space either.
pub(crate) fn is_combining(symbol: char) -> bool {
    !is_visible(symbol) && !symbol.is_whitespace()
}

/// Whether a character is `*` or `#`, or is drawn in their place.
pub(crate) fn is_star_or_hash(symbol: char) -> bool {
    const STARS: &str = "*＊﹡∗⁎⁕⋆⚹\u{66d}꙳⊛⧆✢✣✤✥✱✲✳✴✶✺✻✼✽❃❉❊❋";
    const HASHES: &str = "#＃﹟♯⌗⋕⧣ⵌ";
    STARS.contains(symbol) || HASHES.contains(symbol) || ('🞯'..='🞿').contains(&symbol)
}

/// Removes the two variation selectors that choose between an emoji's plain and coloured look.
/// Editors add and drop them unseen, and each would otherwise count as a square.
#[expect(
    clippy::collapsible_str_replace,
    reason = "unoptimised, one character is found far faster"
)]
pub(crate) fn without_emoji_selectors(text: &str) -> String {
    text.replace('\u{fe0f}', "").replace('\u{fe0e}', "")
}

pub(crate) fn is_variation_selector(symbol: char) -> bool {
    matches!(symbol, '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}')
}
