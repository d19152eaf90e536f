//! Races the library against its best rivals. `docs/performance.md` explains the results.

mod board;
mod bulk;
mod dialer;
mod distance;
mod nearest;
mod pieces;
mod race;
mod route;
mod rows;
mod search;

fn main() {
    divan::main();
}
