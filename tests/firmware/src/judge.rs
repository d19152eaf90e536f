//! Checks each line that the `report` program prints.

use std::collections::BTreeMap;
use std::num::ParseIntError;

use anyhow::{Context, Result, bail, ensure};

use crate::calls::{CALLS, SEVERAL};
use crate::target::{AVR, Target};
use crate::{emulator, products};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cost {
    pub instructions: u32,
    pub stack: u32,
}

/// The worst cost, by index in [`CALLS`] and by whether the query missed that call's table.
pub type Costs = BTreeMap<(usize, bool), Cost>;

/// What the image's routine of known cost must measure.
const CALIBRATION: Cost = Cost { instructions: 100, stack: 128 };

/// The parts of the program that fit an AVR's RAM, and the calls that they leave out. Its built-in
/// distance table is smaller, so `get` has other answers.
const AVR_PARTS: [&str; 8] =
    ["distance", "dialer", "phone", "chess", "field", "grid", "several_pads", "several_boards"];
const NOT_ON_AVR: [&str; 5] =
    ["dialer_get", "dialer_count", "lopsided_count", "corridor_by_index", "distance_get"];

/// Builds and runs the program, and fails on any answer that differs from the host's.
pub fn run(target: &Target, profile: &str, options: &[&str]) -> Result<Costs> {
    let is_avr = target.name == AVR.name;
    let mut report = String::new();
    for part in if is_avr { AVR_PARTS.map(Some).into() } else { vec![None, Some("corridor")] } {
        let program = target.link("report", profile, part, options)?;
        if is_avr {
            products::check(&program).with_context(|| format!("in the part {part:?}"))?;
        }
        let printed = emulator::run(target, &program)?;
        let last = printed.lines().last().unwrap_or_default();
        report += printed
            .strip_suffix("end\n")
            .with_context(|| format!("{} stopped at `{last}`", target.name))?;
    }
    let mut costs = Costs::new();
    for line in report.lines() {
        judge(line, &mut costs).with_context(|| format!("{} printed `{line}`", target.name))?;
    }
    let calibrated = report.starts_with("calibration;");
    ensure!(calibrated == target.is_machine(), "{} was not calibrated", target.name);
    for (index, call) in CALLS.iter().enumerate() {
        let made = |outside| costs.contains_key(&(index, outside));
        let complete = made(false) && made(true) == call.lookup.is_some();
        ensure!(
            complete != (is_avr && NOT_ON_AVR.contains(&call.name)),
            "{} was not made as listed",
            call.name
        );
    }
    for (name, _) in SEVERAL {
        ensure!(report.contains(&format!("\n{name};")), "{name} was not made");
    }
    eprintln!("    {} lines agree with the host", report.lines().count());
    Ok(costs)
}

fn judge(line: &str, costs: &mut Costs) -> Result<()> {
    let [name, input, answer, cost] = line.split(';').collect::<Vec<_>>()[..] else {
        bail!("expected four fields");
    };
    let [instructions, stack] = numbers(cost, u32::from_str_radix)?[..] else {
        bail!("expected two costs")
    };
    let cost = Cost { instructions, stack };
    if name == "calibration" {
        ensure!(cost == CALIBRATION, "the measurement is off: expected {CALIBRATION:?}");
        return Ok(());
    }
    let input = numbers(input, i128::from_str_radix)?;
    if let Some((_, expected)) = SEVERAL.iter().find(|(call, _)| *call == name) {
        ensure!(numbers(answer, u32::from_str_radix)? == expected(&input), "wrong answer");
        return Ok(());
    }
    let index = CALLS.iter().position(|call| call.name == name).context("unknown call")?;
    let call = &CALLS[index];
    let answer = numbers(answer, u128::from_str_radix)?.pop();
    ensure!((call.is_right)(&input, answer), "wrong answer");

    let outside = call.lookup.is_some_and(|lookup| !(lookup.covers)(&input));
    let worst = costs.entry((index, outside)).or_default();
    worst.instructions = worst.instructions.max(cost.instructions);
    worst.stack = worst.stack.max(cost.stack);
    Ok(())
}

fn numbers<T>(text: &str, parse: fn(&str, u32) -> Result<T, ParseIntError>) -> Result<Vec<T>> {
    text.split_whitespace().map(|word| Ok(parse(word, 16)?)).collect()
}
