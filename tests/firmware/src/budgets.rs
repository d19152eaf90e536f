//! Holds each call to its own budgets, which are in [`CALLS`], and to those that all calls share.

use anyhow::{Result, ensure};

use crate::call::{Budget, Call, Measure};
use crate::calls::CALLS;
use crate::costs::Case;
use crate::figures::Figures;
use crate::profile::Profile;
use crate::size;
use crate::target::UNO;

/// These hold for every call on each of the three 32-bit cores.
const ON_EVERY_CORE: [(Measure, u32); 2] = [(Measure::Ram, 0), (Measure::Stack(Case::Any), 1024)];
const IN_A_TABLE: (Measure, u32) = (Measure::Stack(Case::InTable), 64);

fn limits(call: &Call, part: &str) -> Vec<(Measure, u32)> {
    let own = call.budgets.iter().filter(|budget| budget.part == part);
    let mut limits: Vec<_> = own.map(|&Budget { measure, limit, .. }| (measure, limit)).collect();
    if part != UNO.name {
        limits.extend(ON_EVERY_CORE.into_iter().chain(call.lookup.map(|_| IN_A_TABLE)));
    }
    limits
}

/// Holds a build in another profile to the budgets of static RAM.
pub fn check_ram_on_uno(profile: Profile) -> Result<()> {
    for call in &*CALLS {
        for (measure, limit) in limits(call, UNO.name) {
            if let Measure::Ram = measure {
                let ram = size::of_call(&UNO, profile, call.name)?.ram;
                eprintln!("{}: {} takes {ram} bytes of static RAM", UNO.name, call.name);
                ensure!(ram <= limit, "at {profile}, that is over its budget of {limit}");
            }
        }
    }
    Ok(())
}

/// Fails with every budget that was passed.
pub fn check(figures: &Figures) -> Result<()> {
    let (part, mut overruns) = (figures.core.name, Vec::new());
    for call in &*CALLS {
        for (measure, limit) in limits(call, part) {
            let used = figures.of(call, measure).expect("a call that has a budget is measured");
            if used > limit {
                overruns
                    .push(format!("{} on {part}: {measure:?} is {used}, over {limit}", call.name));
            }
        }
    }
    ensure!(overruns.is_empty(), "over budget:\n{}", overruns.join("\n"));
    Ok(())
}
