//! What was measured on each core: held to the budgets, and laid out.

use crate::calls::{CALLS, Call};
use crate::judge::{Cost, Costs};
use crate::target::{CORTEX_M0, Target};

const MAX_STACK: u32 = 1024;
const MAX_STACK_IN_TABLE: u32 = 64;
const MAX_STACK_IN_STATIC_GRID: u32 = 320;

/// The Cortex-M0's budgets of instructions for calls that are not lookups.
const MAX_INSTRUCTIONS: [(&str, u32); 6] = [
    ("closed_form", 56),
    ("grid_load", 9_000),
    ("grid_search", 55_000),
    ("grid_route", 20_000),
    ("grid_begin", 10_000),
    ("grid_resume", 10_000),
];

pub struct Figures {
    pub core: &'static Target,
    /// In the order of [`CALLS`].
    pub flash: Vec<u32>,
    pub costs: Costs,
}

impl Figures {
    /// Stack budgets hold on every core; flash and instruction budgets are the Cortex-M0's.
    pub fn overruns(&self) -> Vec<String> {
        let is_m0 = self.core.name == CORTEX_M0.name;
        let mut overruns = Vec::new();
        let mut check = |call: &Call, what, used: u32, budget: u32| {
            if used > budget {
                let core = self.core.name;
                overruns.push(format!("{} on {core}: {used} {what}, over {budget}", call.name));
            }
        };
        if is_m0 {
            for (call, &bytes) in CALLS.iter().zip(&self.flash) {
                check(call, "bytes of flash", bytes, call.flash);
            }
        }
        for (&(index, outside), cost) in &self.costs {
            let call = &CALLS[index];
            let lookup = call.lookup.filter(|_| !outside);
            let max_stack = match lookup {
                Some(_) => MAX_STACK_IN_TABLE,
                None if call.name.starts_with("grid_") => MAX_STACK_IN_STATIC_GRID,
                None => MAX_STACK,
            };
            check(call, "bytes of stack", cost.stack, max_stack);
            let named = MAX_INSTRUCTIONS.iter().find(|(name, _)| *name == call.name);
            let budget = lookup.map(|lookup| lookup.instructions).or(named.map(|named| named.1));
            if let Some(budget) = budget.filter(|_| is_m0) {
                check(call, "instructions", cost.instructions, budget);
            }
        }
        overruns
    }
}

/// The tables of the manual, in Markdown.
pub fn tables(figures: &[Figures]) -> Vec<String> {
    let columns = |cell: &dyn Fn(&Figures) -> String| {
        figures.iter().map(cell).collect::<Vec<_>>().join(" | ")
    };
    let (cores, rule) = (columns(&|one| one.core.name.into()), columns(&|_| "--:".into()));

    let mut flash = vec![format!("| Flash, bytes | {cores} | M0 budget |\n| --- | {rule} | --: |")];
    for (index, call) in CALLS.iter().enumerate() {
        let sizes = columns(&|one| one.flash[index].to_string());
        flash.push(format!("| {} | {sizes} | {} |", call.label, call.flash));
    }

    let mut work = vec![format!("| Instructions / bytes of stack | {cores} |\n| --- | {rule} |")];
    for (&(index, outside), cost) in &figures[0].costs {
        // A miss that only returns `None` tells nothing new.
        if outside && cost.instructions <= figures[0].costs[&(index, false)].instructions {
            continue;
        }
        let costs = columns(&|one| {
            let Cost { instructions, stack } = one.costs[&(index, outside)];
            format!("{instructions} / {stack}")
        });
        let place = if outside { ", outside the table" } else { "" };
        work.push(format!("| {}{place} | {costs} |", CALLS[index].label));
    }
    vec![summary(&figures[0]), flash.join("\n"), work.join("\n")]
}

/// The few figures that most people need, for the Cortex-M0.
fn summary(m0: &Figures) -> String {
    const ROWS: [(&str, &str, &str); 12] = [
        ("distance_min_moves", "Knight distances, fastest within ±300", "`distance::min_moves`"),
        ("closed_form", "Knight distances, in the fewest bytes", "`distance::closed_form`"),
        ("short_get", "Dialer counts up to 64 digits", "`get` on a `dialer_table!`"),
        ("short_count", "Dialer counts of any length", "`count` on the same table"),
        ("dialer_count", "Dialer counts, fastest up to 5,000 digits", "`dialer::count`"),
        ("chess_by_index", "Chessboard distances, fastest", "`CHESS.min_moves_by_index`"),
        ("min_moves_avoiding", "Chessboard distances around pieces", "`board::min_moves_avoiding`"),
        ("min_moves_within", "Distances on any empty rectangle", "`board::min_moves_within`"),
        ("field_min_moves", "Distances in a fixed 40x40 level", "`field_table!`"),
        ("grid_route", "A route across a 16x16 level that changes", "`Grid::route`"),
        ("grid_search", "Every distance in that level", "`Grid::search`"),
        ("grid_resume", "The same, spread over frames", "`Grid::resume(32)`"),
    ];
    let row = |(name, need, call)| {
        let index = CALLS.iter().position(|call| call.name == name).expect("the call exists");
        let Cost { instructions, stack } = m0.costs[&(index, false)];
        format!("\n| {need} | {call} | {} | {instructions} | {stack} |", m0.flash[index])
    };
    "| You need | Use | Flash | Instructions | Stack |\n| --- | --- | --: | --: | --: |".to_owned()
        + &ROWS.map(row).concat()
}
