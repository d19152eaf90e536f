//! The tables that the build script generated, in the order of its draws.

/// One for each random keypad.
pub const DIALERS: &[knights::DialerTable] = include!(concat!(env!("OUT_DIR"), "/dialers.rs"));

/// One for each random maze.
pub const BOARDS: &[knights::BoardTable] = include!(concat!(env!("OUT_DIR"), "/boards.rs"));

/// One for each random maze, with its goals.
pub const FIELDS: &[knights::FieldTable<'static>] =
    include!(concat!(env!("OUT_DIR"), "/fields.rs"));

/// The levels of one pack.
pub const LEVELS: &[knights::FieldTable<'static>] =
    include!(concat!(env!("OUT_DIR"), "/levels.rs"));
