//! Turns a query, as people type it, into words that the argument parser accepts.

use std::ffi::OsString;

const TAKE_ANY_TEXT: [&str; 5] =
    ["--walls", "--floor", "--wall-cells", "--floor-cells", "--comments"];

/// The words of a line, up to any `#` that starts a comment.
pub(crate) fn split(line: &str) -> Vec<OsString> {
    let mut words: Vec<OsString> = Vec::new();
    for word in line.split_whitespace() {
        // In a maze, `#` may be part of a legend or of a file's name.
        let is_value = words.first().is_some_and(|query| query.eq_ignore_ascii_case("maze"))
            && (!word.starts_with('#')
                || words.last().is_some_and(|last| TAKE_ANY_TEXT.iter().any(|flag| last == flag)));
        match word.split_once('#').filter(|_| !is_value) {
            Some((last, _)) => {
                words.extend((!last.is_empty()).then(|| last.into()));
                break;
            }
            None => words.push(word.into()),
        }
    }
    words
}

/// Normalises case, minus signs, brackets and commas.
pub(crate) fn tidy(mut words: Vec<OsString>) -> Vec<OsString> {
    let Some(query) = words.first_mut() else { return words };
    query.make_ascii_lowercase();
    if query == "maze" {
        for at in 1..words.len() {
            let word = words[at].to_string_lossy();
            if words[at - 1] == "--level" || word.starts_with("--level=") {
                words[at] = ungroup(&word).into();
            }
        }
        return words;
    }
    let line = words.iter().map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
    let line = line.replace(['−', '–'], "-").replace(['(', ')'], " ");
    let comma = if words[0] == "route" { " " } else { "," };
    let line = line.split(',').map(str::trim).collect::<Vec<_>>().join(comma);
    let mut words: Vec<_> = line.split_whitespace().collect();

    // If the square is one word, its comma divides x from y. If it is two, commas group digits.
    let is_side = |&i: &usize| !words[i].starts_with("--") && words[i - 1] != "--leap";
    let sides: Vec<_> = (1..words.len()).filter(is_side).collect();
    if let (Some(&"moves"), &[only]) = (words.first(), &sides[..]) {
        if let Some((x, y)) = words[only].split_once(',').filter(|(_, y)| is_alone(y)) {
            words.splice(only..=only, [x, y]);
        }
    }
    let is_leap =
        |at: usize| words[at].starts_with("--leap") || at > 0 && words[at - 1] == "--leap";
    let plain = |at| if is_leap(at) { words[at].into() } else { ungroup(words[at]) };
    (0..words.len()).map(plain).map(OsString::from).collect()
}

/// Whether digits after a comma are a number of their own, unlike those of `1,000`.
fn is_alone(digits: &str) -> bool {
    !digits.contains(',') && (digits == "0" || !digits.starts_with('0'))
}

/// Joins the groups of a number's digits, as in `3_131` or `3,131`. Other commas stay, so that the
/// parser refuses them.
fn ungroup(word: &str) -> String {
    let mut groups =
        word.rsplit('=').next().unwrap_or(word).trim_start_matches(['-', '+']).split(',');
    let is_grouped = groups.next().is_some_and(|first| matches!(first.len(), 1..=3))
        && groups.all(|group| group.len() == 3);
    word.replace(if is_grouped { &[',', '_'][..] } else { &['_'] }, "")
}

/// Parses `A,B`, with or without brackets.
pub(crate) fn pair<T: std::str::FromStr>(text: &str) -> Option<(T, T)> {
    let (a, b) = text.trim_matches(['(', ')']).split_once(',')?;
    a.trim().parse().ok().zip(b.trim().parse().ok())
}
