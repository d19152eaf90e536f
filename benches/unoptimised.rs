//! Counts the instructions of each lookup in a debug build. It needs Valgrind.
//!
//! ```sh
//! cargo bench --bench unoptimised --profile dev
//! ```

use std::env;
use std::hint::black_box;
use std::process::Command;

use knight_tables::{DistanceTable, dialer, distance, distance_table};

const NEAR: DistanceTable = distance_table! { radius: 400 };

const LOOKUPS: [(&str, fn()); 5] = [
    ("nothing", || {}),
    ("dialer::count", || _ = dialer::count(3131)),
    ("dialer::count_from", || _ = dialer::count_from(0, 3131)),
    ("distance::min_moves", || _ = distance::min_moves(-200, 77)),
    ("min_moves of a distance_table!", || _ = NEAR.min_moves(-200, 77)),
];

const CALLS: u64 = 100_000;

fn main() {
    if let Ok(index) = env::var("LOOKUP") {
        let (_, lookup) = LOOKUPS[index.parse::<usize>().unwrap()];
        return (0..CALLS).for_each(|_| black_box(lookup)());
    }
    let overhead = instructions(0);
    for (index, (name, _)) in LOOKUPS.iter().enumerate().skip(1) {
        println!("{name}: {}", (instructions(index) - overhead + CALLS / 2) / CALLS);
    }
}

/// The instructions of a whole run of this program that repeats one lookup.
fn instructions(index: usize) -> u64 {
    let mut valgrind = Command::new("valgrind");
    valgrind.args(["--tool=callgrind", "--callgrind-out-file=/dev/null"]);
    valgrind.arg(env::current_exe().unwrap()).env("LOOKUP", index.to_string());
    let report = String::from_utf8(valgrind.output().expect("cannot run valgrind").stderr).unwrap();
    let (_, count) = report.split_once("Collected : ").expect("valgrind gave no count");
    count.lines().next().unwrap().parse().unwrap()
}
