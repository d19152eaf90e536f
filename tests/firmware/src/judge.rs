//! Runs the `report` program, and checks each line that it prints.

use std::num::ParseIntError;

use anyhow::{Context, Result, bail, ensure};

use crate::call::OnAvr;
use crate::calls::{CALLS, UNMEASURED};
use crate::costs::{Case, Cost, Costs};
use crate::emulator;
use crate::profile::Profile;
use crate::target::Target;

/// What the image's routine of known cost must measure.
const CALIBRATION: Cost = Cost { work: 100, stack: 128 };

/// The parts of the program that fit an AVR's RAM.
const AVR_PARTS: [&str; 11] = [
    "distance",
    "dialer",
    "phone",
    "by_key",
    "chess",
    "field",
    "grid",
    "apart",
    "several_pads",
    "several_boards",
    "generic",
];

/// Makes every call, and fails on any answer that differs from the host's. With an `effort` for the
/// search for harder inputs, it also measures them.
pub fn every_call(target: &Target, profile: Profile, effort: Option<u32>) -> Result<Costs> {
    let parts = if target.is_avr() {
        AVR_PARTS.map(Some).into()
    } else {
        vec![None, Some("apart"), Some("generic")]
    };
    let report = report(target, profile, &parts, effort, &[])?;
    let costs = judge(target, &report, effort.is_some())?;
    for call in &*CALLS {
        let made = |case| costs.worst(call.name, case).is_some();
        let complete = made(Case::Any) && made(Case::InTable) == call.lookup.is_some();
        let is_left_out = target.is_avr() && call.on_avr == OnAvr::LeftOut;
        ensure!(complete != is_left_out, "{} was not made as listed", call.name);
    }
    for (name, _) in UNMEASURED {
        ensure!(report.contains(&format!("\n{name};")), "{name} was not made");
    }
    Ok(costs)
}

/// The same for only these calls. On AVR each has a program of its own.
pub fn some(
    target: &Target,
    profile: Profile,
    calls: &[&str],
    effort: Option<u32>,
    options: &[&str],
) -> Result<Costs> {
    let together = calls.join(" ");
    let parts: Vec<_> = if target.is_avr() {
        calls.iter().copied().map(Some).collect()
    } else {
        vec![Some(&*together)]
    };
    let report = report(target, profile, &parts, effort, options)?;
    for call in calls {
        ensure!(
            report.lines().any(|line| line.starts_with(&format!("{call};"))),
            "{call} was not made"
        );
    }
    judge(target, &report, effort.is_some())
}

/// Builds and runs a program for each part, and returns all that they print.
fn report(
    target: &Target,
    profile: Profile,
    parts: &[Option<&str>],
    effort: Option<u32>,
    options: &[&str],
) -> Result<String> {
    let (mut report, effort) = (String::new(), effort.map(|effort| effort.to_string()));
    for &part in parts {
        let settings = [("ONLY", part), ("EFFORT", effort.as_deref())];
        let settings: Vec<_> =
            settings.into_iter().filter_map(|(name, value)| Some((name, value?))).collect();
        let program = target.link("report", profile, &settings, options)?;
        let printed =
            emulator::run(target, &program).with_context(|| format!("in the part {part:?}"))?;
        let last = printed.lines().last().unwrap_or_default();
        report += printed
            .strip_suffix("end\n")
            .with_context(|| format!("{} stopped at `{last}`", target.name))?;
    }
    Ok(report)
}

fn judge(target: &Target, report: &str, is_measured: bool) -> Result<Costs> {
    ensure!(
        report.starts_with("calibration;") == is_measured,
        "{} was not calibrated",
        target.name
    );
    let mut costs = Costs::default();
    for line in report.lines() {
        judge_line(line, &mut costs)
            .with_context(|| format!("{} printed `{line}`", target.name))?;
    }
    eprintln!("{}: {} lines agree with the host", target.name, report.lines().count());
    for call in &*CALLS {
        let [chosen, found] = [Case::Chosen, Case::Search].map(|case| costs.worst(call.name, case));
        if let Some((chosen, found)) = chosen.zip(found).filter(|(a, b)| a.work < b.work) {
            eprintln!(
                "{}: the search raised {} from {} to {}",
                target.name, call.name, chosen.work, found.work
            );
        }
    }
    Ok(costs)
}

fn judge_line(line: &str, costs: &mut Costs) -> Result<()> {
    let [name, case, input, answer, cost] = line.split(';').collect::<Vec<_>>()[..] else {
        bail!("expected five fields");
    };
    let [work, stack] = numbers(cost, u32::from_str_radix)?[..] else {
        bail!("expected two costs")
    };
    let cost = Cost { work, stack };
    if name == "calibration" {
        ensure!(cost == CALIBRATION, "the measurement is off: expected {CALIBRATION:?}");
        return Ok(());
    }
    let input = numbers(input, i128::from_str_radix)?;
    if let Some((_, expected)) = UNMEASURED.iter().find(|(call, _)| *call == name) {
        ensure!(numbers(answer, u32::from_str_radix)? == expected(&input), "wrong answer");
        return Ok(());
    }
    let call = CALLS.iter().find(|call| call.name == name).context("unknown call")?;
    let answer = numbers(answer, u128::from_str_radix)?.pop();
    ensure!((call.is_right)(&input, answer), "wrong answer");

    let case = Case::named(case).context("unknown case")?;
    let is_in_table = call.lookup.is_some_and(|lookup| (lookup.covers)(&input));
    let cases = [
        (Case::Any, true),
        (case, case != Case::Any),
        (Case::Chosen, case != Case::Search),
        (Case::InTable, is_in_table),
    ];
    for (case, _) in cases.into_iter().filter(|&(_, applies)| applies) {
        costs.record(call.name, case, cost);
    }
    Ok(())
}

fn numbers<T>(text: &str, parse: fn(&str, u32) -> Result<T, ParseIntError>) -> Result<Vec<T>> {
    text.split_whitespace().map(|word| Ok(parse(word, 16)?)).collect()
}
