//! The profiles that programs are built with. Each is the manual's, with some settings changed.

use std::fmt;

#[derive(Clone, Copy)]
pub struct Profile {
    pub opt_level: &'static str,
    pub has_lto: bool,
    /// Otherwise the number of codegen units is not set. To name the default, 16, is not the same,
    /// since the compiler then does not merge small units.
    pub has_one_unit: bool,
    pub has_overflow_checks: bool,
}

impl Profile {
    /// The profile that the manual gives.
    pub const MANUAL: Self =
        Self { opt_level: "s", has_lto: true, has_one_unit: true, has_overflow_checks: false };

    pub const WITHOUT_LTO: Self = Self { has_lto: false, has_one_unit: false, ..Self::MANUAL };

    /// This profile at each opt-level that firmware uses.
    pub fn at_each_level(self) -> [Self; 3] {
        ["s", "z", "3"].map(|opt_level| Self { opt_level, ..self })
    }

    /// Its lines of a `Cargo.toml`.
    pub fn settings(self) -> impl Iterator<Item = String> {
        let Self { opt_level, has_lto, has_one_unit, has_overflow_checks } = self;
        let quote = if matches!(opt_level, "s" | "z") { "\"" } else { "" };
        let settings = [
            Some(format!("opt-level = {quote}{opt_level}{quote}")),
            has_lto.then(|| "lto = true".into()),
            has_one_unit.then(|| "codegen-units = 1".into()),
            Some("panic = \"abort\"".into()),
            has_overflow_checks.then(|| "overflow-checks = true".into()),
        ];
        settings.into_iter().flatten()
    }

    /// Cargo's arguments for it.
    pub fn arguments(self) -> impl Iterator<Item = String> {
        self.settings().map(|setting| format!("--config=profile.release.{setting}"))
    }
}

impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lto = if self.has_lto { "" } else { " without LTO" };
        let units = if self.has_one_unit && !self.has_lto { " in one codegen unit" } else { "" };
        let checks = if self.has_overflow_checks { " with overflow checks" } else { "" };
        write!(f, "opt-level {}{lto}{units}{checks}", self.opt_level)
    }
}
