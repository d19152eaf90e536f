//! Measures how much more the manual's picks cost in other profiles than its own.

use anyhow::{Context, Result};

use crate::call::Measure;
use crate::costs::Case;
use crate::figures::{Figures, picks};
use crate::profile::Profile;

const PROFILES: [(&str, &[Profile]); 3] = [
    ("Cargo's default release profile", &[Profile { opt_level: "3", ..Profile::WITHOUT_LTO }]),
    (
        "`opt-level = \"z\"`, with or without LTO",
        &[
            Profile { opt_level: "z", ..Profile::MANUAL },
            Profile { opt_level: "z", ..Profile::WITHOUT_LTO },
        ],
    ),
    ("`overflow-checks = true`", &[Profile { has_overflow_checks: true, ..Profile::MANUAL }]),
];

/// A rise of at most this much is left out. It would be the largest in percent only because a
/// lookup costs so little.
const SMALL_RISE: u32 = 40;

const MEASURES: [Measure; 3] =
    [Measure::Flash, Measure::Stack(Case::Any), Measure::Work(Case::Any)];

/// The manual's table of the largest rises over `base`. Each is rounded up to a multiple of 10%,
/// because without LTO a program's size moves by a few bytes with the path of the checkout.
pub fn table(base: &Figures) -> Result<String> {
    let mut lines = vec![
        "| Largest rise with | Flash | Stack | Most instructions |\n| --- | --: | --: | --: |"
            .into(),
    ];
    for (label, profiles) in PROFILES {
        let others = profiles.iter().map(|&profile| Figures::of_picks(base.core, profile));
        let others = others.collect::<Result<Vec<_>>>()?;
        let mut cells = Vec::new();
        for measure in MEASURES {
            let mut rises = Vec::new();
            for (other, call) in others.iter().flat_map(|it| picks().map(move |call| (it, call))) {
                let (from, to) =
                    base.of(call, measure).zip(other.of(call, measure)).context(call.name)?;
                if to > from + SMALL_RISE {
                    rises.push((10 * to).div_ceil(from) * 10 - 100);
                }
            }
            cells.push(format!("{}%", rises.into_iter().max().unwrap_or(0)));
        }
        lines.push(format!("| {label} | {} |", cells.join(" | ")));
    }
    Ok(lines.join("\n"))
}
