//! The budgets of instructions, stack and RAM. Each call's budget of flash is in [`CALLS`].

use anyhow::{Result, ensure};

use crate::calls::CALLS;
use crate::costs::Case::{self, Any, Corridor, InTable, Open, Short, Trapped, TrappedTarget};
use crate::figures::Figures;
use crate::profile::Profile;
use crate::size;
use crate::target::{CORTEX_M0, CORTEX_M4, UNO};

/// These hold on each of the three 32-bit cores.
const MAX_STACK: u32 = 1024;
const MAX_STACK_IN_TABLE: u32 = 64;
const MAX_STACK_IN_STATIC_GRID: u32 = 320;

/// For calls that are not lookups.
const INSTRUCTIONS_ON_M0: [(&str, Case, u32); 15] = [
    ("closed_form", Any, 56),
    ("between", Any, 80),
    ("min_moves_avoiding", Trapped, 300),
    ("min_moves_avoiding", TrappedTarget, 300),
    ("count_modulo", Short, 11_000),
    ("min_moves_through", Open, 8_000),
    ("min_moves_through", Corridor, 26_000),
    ("route_through", Open, 8_000),
    ("route_through", Corridor, 26_000),
    ("grid_load", Any, 9_000),
    ("grid_search", Any, 55_000),
    ("grid_route", Open, 20_000),
    ("grid_route", Trapped, 8_000),
    ("grid_begin", Any, 10_000),
    ("grid_resume", Any, 10_000),
];

const STACK_ON_M0: [(&str, u32); 2] = [("min_moves_through", 240), ("route_through", 464)];

const RAM_ON_UNO: [(&str, u32); 4] =
    [("count_modulo", 0), ("short_count", 400), ("king_count", 400), ("count_from", 400)];
const KING_STACK_ON_UNO: u32 = 256;

/// For the knight's counts at any length: the part, the call, its flash and its work.
const COUNTS: [(&str, &str, u32, u32); 8] = [
    (CORTEX_M0.name, "short_count", 1024, 21_000),
    (CORTEX_M4.name, "short_count", 1024, 7500),
    (UNO.name, "short_count", 3072, 260_000),
    (CORTEX_M0.name, "count_from", 1152, 21_000),
    (UNO.name, "count_from", 3328, 260_000),
    (CORTEX_M0.name, "count_modulo", 704, 21_000),
    (CORTEX_M4.name, "count_modulo", 704, 7500),
    (UNO.name, "count_modulo", 3072, 260_000),
];
const STACK_OF_COUNTS: u32 = 160;

/// Holds a build in another profile to the budgets of static RAM.
pub fn check_ram_on_uno(profile: Profile) -> Result<()> {
    for (call, budget) in RAM_ON_UNO {
        let ram = size::of_call(&UNO, profile, call)?.ram;
        eprintln!("{}: {call} takes {ram} bytes of static RAM", UNO.name);
        ensure!(ram <= budget, "at {profile}, that is over its budget of {budget}");
    }
    Ok(())
}

/// Fails with every budget that was passed.
pub fn check(figures: &Figures) -> Result<()> {
    let (core, mut overruns) = (figures.core.name, Vec::new());
    let worst = |call, case| figures.costs.worst(call, case).expect("the case was measured");
    let mut check = |call: &str, what: &str, used: u32, budget: u32| {
        if used > budget {
            overruns.push(format!("{call} on {core}: {used} {what}, over {budget}"));
        }
    };
    for (_, call, flash, work) in COUNTS.into_iter().filter(|&(part, ..)| part == core) {
        check(call, "bytes of flash", figures.sizes[call].flash, flash);
        check(call, "bytes of stack", worst(call, Any).stack, STACK_OF_COUNTS);
        check(call, "instructions or cycles", worst(call, Any).work, work);
    }
    if core == UNO.name {
        for (call, ram) in RAM_ON_UNO {
            check(call, "bytes of static RAM", figures.sizes[call].ram, ram);
        }
        check("king_count", "bytes of stack", worst("king_count", Any).stack, KING_STACK_ON_UNO);
    } else {
        for call in CALLS {
            let is_grid = call.name.starts_with("grid_");
            let stack = if is_grid { MAX_STACK_IN_STATIC_GRID } else { MAX_STACK };
            check(call.name, "bytes of static RAM", figures.sizes[call.name].ram, 0);
            check(call.name, "bytes of stack", worst(call.name, Any).stack, stack);
            if call.lookup.is_some() {
                let stack = worst(call.name, InTable).stack;
                check(call.name, "bytes of stack in its table", stack, MAX_STACK_IN_TABLE);
            }
        }
    }
    if core == CORTEX_M0.name {
        for call in CALLS {
            check(call.name, "bytes of flash", figures.sizes[call.name].flash, call.flash);
        }
        let lookups =
            CALLS.iter().filter_map(|call| Some((call.name, InTable, call.lookup?.instructions)));
        for (call, case, budget) in lookups.chain(INSTRUCTIONS_ON_M0) {
            check(call, &format!("instructions ({case:?})"), worst(call, case).work, budget);
        }
        for (call, budget) in STACK_ON_M0 {
            check(call, "bytes of stack", worst(call, Any).stack, budget);
        }
    }
    ensure!(overruns.is_empty(), "over budget:\n{}", overruns.join("\n"));
    Ok(())
}
