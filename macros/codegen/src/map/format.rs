//! The settings that say how a map is written.

#[derive(Clone, Debug, Default)]
pub(crate) struct Format {
    pub(crate) walls: String,
    pub(crate) floor: String,
    pub(crate) wall_cells: Vec<String>,
    pub(crate) floor_cells: Vec<String>,
    pub(crate) skip_lines: Option<usize>,
    pub(crate) skip_columns: Option<usize>,
    pub(crate) comments: Vec<String>,
    /// The names of the doubts that are turned off.
    pub(crate) allow: Vec<String>,
    pub(crate) outside_blocked: Option<bool>,
}
