//! The tests of the library and of its examples, with a module for each subject. They are one
//! program, because each further one would have to be compiled and linked with the same helpers.

// The helpers. Other packages share the first two.
#[path = "../checks/mod.rs"]
mod checks;
#[path = "../oracle/mod.rs"]
mod oracle;
mod property;

mod board_tables;
mod dialer;
mod dialer_tables;
mod distance;
mod examples;
mod fields;
mod format;
mod grid_sequences;
mod grids;
mod interface;
mod leapers;
mod limits;
mod manual;
mod open_boards;
mod routes;
mod rows;
mod targets;
