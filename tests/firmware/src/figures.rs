//! Measures the calls on a core, and lays the figures out as the manual's tables.

use std::collections::BTreeMap;

use anyhow::Result;

use crate::calls::CALLS;
use crate::costs::{Case, Cost, Costs};
use crate::judge;
use crate::profile::Profile;
use crate::size::{self, Size};
use crate::target::{Target, UNO};

/// The few calls that most people need: each one's name, what it is for, and how it is written.
pub const PICKS: [(&str, &str, &str); 15] = [
    ("short_count", "Dialer counts of any length, fastest up to 64", "`count`, with `max_len: 64`"),
    ("short_get", "Dialer counts up to 64 digits only", "`get` on the same table"),
    ("count_modulo", "Dialer counts with no table, or any modulus", "`dialer::count_modulo`"),
    ("dialer_count", "Dialer counts of any length, fastest up to 5,000", "`dialer::count`"),
    ("distance_min_moves", "Knight distances, fastest near the origin", "`distance::min_moves`"),
    ("closed_form", "Knight distances, in the fewest bytes", "`distance::closed_form`"),
    ("chess_by_index", "Chessboard distances, fastest", "`CHESS.min_moves_by_index`"),
    ("min_moves_avoiding", "Chessboard distances around pieces", "`board::min_moves_avoiding`"),
    ("min_moves_within", "Distances on any empty rectangle", "`board::min_moves_within`"),
    ("field_min_moves", "Distances in a fixed 40x40 level", "`field_table!`"),
    ("min_moves_through", "A distance in a 16x16 level that changes", "`board::min_moves_through`"),
    ("route_through", "The next move in that level", "`board::route_through`"),
    ("grid_route", "A whole route in it, with a `Grid`", "`Grid::route`"),
    ("grid_search", "Every distance in it", "`Grid::search`"),
    ("grid_resume", "Every distance, spread over frames", "`Grid::resume(32)`"),
];

/// The picks whose tables do not fit an Uno's RAM, and the calls that it is measured on besides.
pub const TOO_LARGE_FOR_UNO: [&str; 2] = ["dialer_count", "chess_by_index"];
const ALSO_ON_UNO: [(&str, &str); 2] = [
    ("count_from", "`dialer::count_from`"),
    ("king_count", "`count` for a king, with `max_len: 16`"),
];

pub struct Figures {
    pub core: &'static Target,
    pub sizes: BTreeMap<&'static str, Size>,
    pub costs: Costs,
}

fn on_uno() -> impl Iterator<Item = (&'static str, &'static str)> {
    let picks = PICKS.into_iter().map(|(name, _, call)| (name, call));
    picks.filter(|(name, _)| !TOO_LARGE_FOR_UNO.contains(name)).chain(ALSO_ON_UNO)
}

impl Figures {
    /// `effort` multiplies the length of each search for a harder input.
    pub fn measure(core: &'static Target, effort: u32) -> Result<Self> {
        eprintln!("{}: answers, work, stack, flash and static RAM", core.name);
        let (calls, costs): (Vec<_>, _) = if core.name == UNO.name {
            let calls: Vec<_> = on_uno().map(|(name, _)| name).collect();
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
        let calls = PICKS.map(|(name, ..)| name);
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

    /// The cells for a call's stack, its most work, and its typical work if that is under half.
    fn worst_and_typical(&self, call: &'static str) -> String {
        let Cost { work, stack } = self.costs.worst(call, Case::Any).expect("the call was made");
        let typical = self.costs.typical(call).filter(|typical| 2 * typical < work);
        format!("{stack} | {work} |{}", typical.map_or(String::new(), |work| format!(" {work}")))
    }

    /// The table "What to pick".
    pub fn picks(&self) -> String {
        let row = |(name, need, call)| {
            let (flash, rest) = (self.sizes[name].flash, self.worst_and_typical(name));
            format!("\n| {need} | {call} | {flash} | {rest} |")
        };
        "| You need | Use | Flash | Stack | Most instructions | Typical |\n\
         | --- | --- | --: | --: | --: | --: |"
            .to_owned()
            + &PICKS.map(row).concat()
    }

    /// The table on the page for AVR.
    pub fn uno_table(&self) -> String {
        let row = |(name, call)| {
            let (Size { flash, ram }, rest) = (self.sizes[name], self.worst_and_typical(name));
            format!("\n| {call} | {flash} | {ram} | {rest} |")
        };
        "| On an ATmega328P | Flash | Static RAM | Stack | Most cycles | Typical |\n\
         | --- | --: | --: | --: | --: | --: |"
            .to_owned()
            + &on_uno().map(row).collect::<String>()
    }
}

/// The tables of every call, with a column for each core.
pub fn full_tables(figures: &[Figures]) -> [String; 2] {
    let columns = |cell: &dyn Fn(&Figures) -> String| {
        figures.iter().map(cell).collect::<Vec<_>>().join(" | ")
    };
    let (cores, rule) = (columns(&|one| one.core.name.into()), columns(&|_| "--:".into()));

    let mut flash = vec![format!("| Flash, bytes | {cores} |\n| --- | {rule} |")];
    let mut work = vec![format!("| Instructions / bytes of stack | {cores} |\n| --- | {rule} |")];
    for call in CALLS {
        let sizes = columns(&|one| one.sizes[call.name].flash.to_string());
        flash.push(format!("| {} | {sizes} |", call.label));
        for (case, _, label) in Case::ROWS {
            let cells = |case| {
                let cell = |one: &Figures| {
                    let Cost { work, stack } = one.costs.worst(call.name, case)?;
                    Some(format!("{work} / {stack}"))
                };
                Some(figures.iter().map(cell).collect::<Option<Vec<_>>>()?.join(" | "))
            };
            // A case that costs as much as the worst tells nothing new.
            if let Some(row) =
                cells(case).filter(|_| case == Case::Any || cells(case) != cells(Case::Any))
            {
                work.push(format!("| {}{label} | {row} |", call.label));
            }
        }
    }
    [flash.join("\n"), work.join("\n")]
}
