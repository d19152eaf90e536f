//! Checks each line that the `report` program prints.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};

use crate::calls::CALLS;
use crate::emulator;
use crate::target::Target;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cost {
    pub instructions: u32,
    pub stack: u32,
}

/// The worst cost, by index in [`CALLS`] and by whether the query missed that call's table.
pub type Costs = BTreeMap<(usize, bool), Cost>;

/// What the image's routine of known cost must measure.
const CALIBRATION: Cost = Cost { instructions: 100, stack: 128 };

/// Builds and runs the program, and fails on any answer that differs from the host's.
pub fn run(target: &Target, options: &[&str]) -> Result<Costs> {
    let report = emulator::run(target, &target.link("report", "opt-s", None, options)?)?;
    let mut costs = Costs::new();
    for line in report.lines() {
        judge(line, &mut costs).with_context(|| format!("{} printed `{line}`", target.name))?;
    }
    let calibrated = report.starts_with("calibration;");
    ensure!(calibrated == target.is_machine(), "{} was not calibrated", target.name);
    for (index, call) in CALLS.iter().enumerate() {
        let made = |outside| costs.contains_key(&(index, outside));
        ensure!(made(false) && made(true) == call.lookup.is_some(), "{} was not made", call.name);
    }
    eprintln!("    {} lines agree with the host", report.lines().count());
    Ok(costs)
}

fn judge(line: &str, costs: &mut Costs) -> Result<()> {
    let [name, input, answer, instructions, stack] = line.split(';').collect::<Vec<_>>()[..] else {
        bail!("expected five fields");
    };
    let cost = Cost { instructions: instructions.parse()?, stack: stack.parse()? };
    if name == "calibration" {
        ensure!(cost == CALIBRATION, "the measurement is off: expected {CALIBRATION:?}");
        return Ok(());
    }
    let index = CALLS.iter().position(|call| call.name == name).context("unknown call")?;
    let call = &CALLS[index];
    let input = numbers(input).map(str::parse).collect::<Result<Vec<_>, _>>()?;
    let answer = numbers(answer).next().map(str::parse).transpose()?;
    ensure!((call.is_right)(&input, answer), "wrong answer");

    let outside = call.lookup.is_some_and(|lookup| !(lookup.covers)(&input));
    let worst = costs.entry((index, outside)).or_default();
    worst.instructions = worst.instructions.max(cost.instructions);
    worst.stack = worst.stack.max(cost.stack);
    Ok(())
}

/// The integers in `Debug` output.
fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_digit() && c != '-').filter(|word| !word.is_empty())
}
