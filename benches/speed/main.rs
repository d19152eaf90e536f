//! Races the library against its best rivals. `docs/performance.md` explains the results.

mod board;
mod dialer;
mod distance;
mod race;

fn main() {
    divan::main();
}
