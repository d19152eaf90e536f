//! Measures the calls on a core, and lays the figures out as the manual's tables.

use std::collections::BTreeMap;

use anyhow::Result;

use crate::call::{Call, Measure, OnAvr};
use crate::calls::CALLS;
use crate::costs::{Case, Cost, Costs};
use crate::judge;
use crate::profile::Profile;
use crate::size::{self, Size};
use crate::target::{Target, UNO};

pub struct Figures {
    pub core: &'static Target,
    pub sizes: BTreeMap<&'static str, Size>,
    pub costs: Costs,
}

/// The few calls that most people need.
pub fn picks() -> impl Iterator<Item = &'static Call> {
    CALLS.iter().filter(|call| call.pick.is_some())
}

fn on_uno() -> impl Iterator<Item = &'static Call> {
    CALLS.iter().filter(|call| call.on_avr == OnAvr::Measured)
}

impl Figures {
    /// `effort` multiplies the length of each search for a harder input.
    pub fn measure(core: &'static Target, effort: u32) -> Result<Self> {
        eprintln!("{}: answers, work, stack, flash and static RAM", core.name);
        let (calls, costs): (Vec<_>, _) = if core.name == UNO.name {
            let calls: Vec<_> = on_uno().map(|call| call.name).collect();
            let costs = judge::some(core, Profile::MANUAL, &calls, Some(effort), &[])?;
            (calls, costs)
        } else {
            let costs = judge::every_call(core, Profile::MANUAL, Some(effort))?;
            (CALLS.iter().map(|call| call.name).collect(), costs)
        };
        Self::with_sizes(core, Profile::MANUAL, &calls, costs)
    }

    /// Measures only the picks, in another profile.
    pub fn of_picks(core: &'static Target, profile: Profile) -> Result<Self> {
        eprintln!("{}: the picks at {profile}", core.name);
        let calls: Vec<_> = picks().map(|call| call.name).collect();
        Self::with_sizes(core, profile, &calls, judge::some(core, profile, &calls, Some(1), &[])?)
    }

    fn with_sizes(
        core: &'static Target,
        profile: Profile,
        calls: &[&'static str],
        costs: Costs,
    ) -> Result<Self> {
        let sizes = calls.iter().map(|&name| Ok((name, size::of_call(core, profile, name)?)));
        Ok(Self { core, sizes: sizes.collect::<Result<_>>()?, costs })
    }

    /// The worst figure of a call, if that was measured.
    pub fn of(&self, call: &Call, measure: Measure) -> Option<u32> {
        Some(match measure {
            Measure::Flash => self.sizes.get(call.name)?.flash,
            Measure::Ram => self.sizes.get(call.name)?.ram,
            Measure::Stack(case) => self.costs.worst(call.name, case)?.stack,
            Measure::Work(case) => self.costs.worst(call.name, case)?.work,
        })
    }

    /// The cells for a call's stack, its most work, and its typical work if that is under half.
    fn worst_and_typical(&self, call: &'static str) -> String {
        let Cost { work, stack } = self.costs.worst(call, Case::Any).expect("the call was made");
        let typical = self.costs.typical(call).filter(|typical| 2 * typical < work);
        format!("{stack} | {work} |{}", typical.map_or(String::new(), |work| format!(" {work}")))
    }

    /// The table "What to pick".
    pub fn picks(&self) -> String {
        let row = |&Call { name, label, pick, .. }| {
            let (flash, rest) = (self.sizes[name].flash, self.worst_and_typical(name));
            format!("\n| {} | {label} | {flash} | {rest} |", pick.unwrap_or_default())
        };
        "| You need | Use | Flash | Stack | Most instructions | Typical |\n\
         | --- | --- | --: | --: | --: | --: |"
            .to_owned()
            + &picks().map(row).collect::<String>()
    }

    /// The table on the page for AVR.
    pub fn uno_table(&self) -> String {
        let row = |&Call { name, label, .. }| {
            let (Size { flash, ram }, rest) = (self.sizes[name], self.worst_and_typical(name));
            format!("\n| {label} | {flash} | {ram} | {rest} |")
        };
        "| On an ATmega328P | Flash | Static RAM | Stack | Most cycles | Typical |\n\
         | --- | --: | --: | --: | --: | --: |"
            .to_owned()
            + &on_uno().map(row).collect::<String>()
    }
}

/// The table of every call, with a column for each core.
pub fn full_table(figures: &[Figures]) -> String {
    let cores: Vec<_> = figures.iter().map(|one| one.core.name).collect();
    let (cores, rule) = (cores.join(" | "), vec!["--:"; cores.len()].join(" | "));
    let mut rows = vec![format!("| Flash/stack/instructions | {cores} |\n| --- | {rule} |")];
    for call in &*CALLS {
        let cells = |case| {
            let cell = |one: &Figures| {
                let Cost { work, stack } = one.costs.worst(call.name, case)?;
                Some(format!("{}/{stack}/{work}", one.sizes[call.name].flash))
            };
            Some(figures.iter().map(cell).collect::<Option<Vec<_>>>()?.join(" | "))
        };
        for (case, _, label) in Case::ROWS {
            // A case that costs as much as the worst tells nothing new.
            let is_worst = case == Case::Any;
            if let Some(row) = cells(case).filter(|_| is_worst || cells(case) != cells(Case::Any)) {
                rows.push(format!("| {} | {row} |", if is_worst { call.label } else { label }));
            }
        }
    }
    rows.join("\n")
}
