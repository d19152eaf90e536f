//! The costs that were measured on one core, by call and by kind of input.

use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cost {
    /// Instructions, or cycles on AVR.
    pub work: u32,
    pub stack: u32,
}

/// A kind of input that has a figure or a budget of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Case {
    /// Every input, whatever other case it belongs to.
    Any,
    InTable,
    Short,
    Open,
    Corridor,
    Trapped,
    TrappedTarget,
    Typical,
    /// The inputs on which a search for a harder one ended.
    Search,
    /// All the others.
    Chosen,
}

impl Case {
    /// The cases that have rows in the manual, with their names in the image and their labels.
    pub const ROWS: [(Self, &str, &str); 7] = [
        (Self::Any, "", ""),
        (Self::InTable, "", "… inside the table"),
        (Self::Short, "short", "… lengths up to 5,000"),
        (Self::Open, "open", "… open board"),
        (Self::Corridor, "corridor", "… 100 moves along a corridor"),
        (Self::Trapped, "trapped", "… trapped start"),
        (Self::TrappedTarget, "trapped target", "… trapped target"),
    ];

    /// The case that the image calls by this name.
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "typical" => Some(Self::Typical),
            "search" => Some(Self::Search),
            _ => Self::ROWS.iter().find(|row| row.1 == name).map(|row| row.0),
        }
    }
}

#[derive(Default)]
pub struct Costs(BTreeMap<(&'static str, Case), Vec<Cost>>);

impl Costs {
    pub fn record(&mut self, call: &'static str, case: Case, cost: Cost) {
        self.0.entry((call, case)).or_default().push(cost);
    }

    /// The most work and the most stack, which may be for different inputs.
    pub fn worst(&self, call: &'static str, case: Case) -> Option<Cost> {
        let worse =
            |a: Cost, b: Cost| Cost { work: a.work.max(b.work), stack: a.stack.max(b.stack) };
        self.0.get(&(call, case))?.iter().copied().reduce(worse)
    }

    /// The median work of the call's typical inputs, if it has some.
    pub fn typical(&self, call: &'static str) -> Option<u32> {
        let mut work: Vec<_> =
            self.0.get(&(call, Case::Typical))?.iter().map(|cost| cost.work).collect();
        work.sort_unstable();
        Some(work[work.len() / 2])
    }
}
