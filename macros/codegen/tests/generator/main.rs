//! The tests of the generator, with a module for each subject. `reading` has their helpers.

mod build_script;
mod corpus;
mod doubts;
mod errors;
mod excerpts;
mod laws;
mod maps;
mod output;
mod outside;
mod packs;
mod reading;
mod setters;
mod settings;
mod sheets;
mod spellings;
mod splitting;
