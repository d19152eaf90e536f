//! The profiles that programs are built with. Each is the manual's, with some settings changed.

use std::fmt;

#[derive(Clone, Copy)]
pub struct Profile {
    pub opt_level: &'static str,
    /// Without LTO, the number of codegen units is Cargo's default too.
    pub has_lto: bool,
    pub has_overflow_checks: bool,
}

impl Profile {
    /// The release profile in `Cargo.toml`, which is the one that the manual gives.
    pub const MANUAL: Self = Self { opt_level: "s", has_lto: true, has_overflow_checks: false };

    pub const WITHOUT_LTO: Self = Self { has_lto: false, ..Self::MANUAL };

    /// This profile at each opt-level that firmware uses.
    pub fn at_each_level(self) -> [Self; 3] {
        ["s", "z", "3"].map(|opt_level| Self { opt_level, ..self })
    }

    /// Cargo's arguments for it.
    pub fn arguments(self) -> impl Iterator<Item = String> {
        let Self { opt_level, has_lto, has_overflow_checks } = self;
        let quote = if matches!(opt_level, "s" | "z") { "'" } else { "" };
        let settings = [
            Some(format!("opt-level={quote}{opt_level}{quote}")),
            (!has_lto).then(|| "lto=false".into()),
            (!has_lto).then(|| "codegen-units=16".into()),
            has_overflow_checks.then(|| "overflow-checks=true".into()),
        ];
        settings.into_iter().flatten().map(|setting| format!("--config=profile.release.{setting}"))
    }
}

impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lto = if self.has_lto { "" } else { " without LTO" };
        let checks = if self.has_overflow_checks { " with overflow checks" } else { "" };
        write!(f, "opt-level {}{lto}{checks}", self.opt_level)
    }
}
