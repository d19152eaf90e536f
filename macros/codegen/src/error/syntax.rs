//! Writes a setting in the way that the reader of an error would type it.

/// Who is reading an error.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub enum Syntax {
    /// The caller of a macro, who writes `walls: "x"`.
    Macro,
    /// The author of a build script, who writes `.walls("x")`.
    BuildScript,
    /// The user of the `knight` example, who writes `--walls "x"`.
    CommandLine,
}

impl Syntax {
    /// A setting's name. `wall_cells` and `floor_cells` are the list forms of `walls` and `floor`.
    #[must_use]
    pub fn name(self, setting: &str) -> String {
        match (self, setting) {
            (Self::Macro, "wall_cells") => "walls".into(),
            (Self::Macro, "floor_cells") => "floor".into(),
            (Self::Macro, "outside_blocked") => "outside".into(),
            (Self::CommandLine, "outside_blocked") => "--outside".into(),
            (Self::CommandLine, _) => format!("--{}", setting.replace('_', "-")),
            _ => setting.into(),
        }
    }

    /// The setting that blocks a level's outside, and the one that leaves it free.
    pub(super) fn outside(self) -> [&'static str; 2] {
        match self {
            Self::Macro => ["outside: blocked", "outside: free"],
            Self::BuildScript => [".outside_blocked(true)", ".outside_blocked(false)"],
            Self::CommandLine => ["--outside blocked", "--outside free"],
        }
    }

    /// The way to read a file of several levels.
    pub(super) fn levels(self) -> &'static str {
        match self {
            Self::Macro => "read them all with `field_tables!`",
            Self::BuildScript => {
                "read them all with `read_all` or `generate_all`, as `field_tables!` does"
            }
            Self::CommandLine => "choose one with `--level 1`, `--level 2` and so on",
        }
    }
}

/// Escapes each character that a terminal would obey rather than show.
pub(super) fn printable(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let show = |c: char| {
        if c.is_control() || reorders(c) { c.escape_default().to_string() } else { c.into() }
    };
    text.chars().map(show).collect()
}
