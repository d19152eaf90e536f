//! Knight distances on a board without edges.

use std::collections::VecDeque;

use proc_macro2::TokenStream;
use quote::quote;

use crate::emit::{self, Emitter};
use crate::error::Problem;
use crate::site::DEFAULT_CRATE_PATH;
use crate::{Error, Site};

const MAX_RADIUS: u32 = 1000;

/// How far the search runs past the radius. A shortest route overshoots by two squares at most.
const MARGIN: usize = 4;

/// Describes a `DistanceTable`, as `distance_table!` does.
///
/// ```
/// use knight_tables_codegen::DistanceSpec;
///
/// // The radius can come from anything that a build script sees, and the output is reproducible.
/// let (screen_width, tile_width) = (320, 16);
/// let code = DistanceSpec::new(screen_width / tile_width).generate()?;
/// assert_eq!(code, DistanceSpec::new(20).generate()?);
/// # Ok::<(), knight_tables_codegen::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct DistanceSpec {
    radius: u32,
    quadrant: bool,
    crate_path: String,
}

impl DistanceSpec {
    /// A table of every square with `|x|` and `|y|` up to `radius`, which may be 0 to 1,000.
    ///
    /// ```
    /// # use knight_tables_codegen::DistanceSpec;
    /// // The table grows with its radius, not with its area, so even the largest is a small file.
    /// assert!(DistanceSpec::new(1000).generate()?.len() < 20_000);
    /// # Ok::<(), knight_tables_codegen::Error>(())
    /// ```
    pub fn new(radius: u32) -> Self {
        Self { radius, quadrant: false, crate_path: DEFAULT_CRATE_PATH.into() }
    }

    /// Sets the path by which the output names `knight-tables`. The default is `::knight_tables`.
    ///
    /// ```
    /// # use knight_tables_codegen::DistanceSpec;
    /// // With `knights = { package = "knight-tables", … }` in Cargo.toml, only the paths change.
    /// let usual = DistanceSpec::new(15).generate()?;
    /// let renamed = DistanceSpec::new(15).crate_path("::knights").generate()?;
    /// assert_eq!(renamed, usual.replace("knight_tables", "knights"));
    /// # Ok::<(), knight_tables_codegen::Error>(())
    /// ```
    pub fn crate_path(self, path: &str) -> Self {
        Self { crate_path: path.into(), ..self }
    }

    /// Gives every square of a quadrant its own cell. The table is far larger, and faster to read.
    #[doc(hidden)]
    pub fn quadrant(self, quadrant: bool) -> Self {
        Self { quadrant, ..self }
    }

    /// Solves the table, in O(`radius`²), and returns it as one expression for `include!`.
    ///
    /// # Errors
    ///
    /// If the radius is past its limit, or the crate path is not a path.
    ///
    /// ```
    /// # use knight_tables_codegen::DistanceSpec;
    /// let message = DistanceSpec::new(1001).generate().unwrap_err().to_string();
    /// assert!(message.starts_with("`radius` is past the limit of 1000"));
    /// ```
    pub fn generate(&self) -> Result<String, Error> {
        Site::generate(&self.crate_path, |site| self.expand(site))
    }

    #[doc(hidden)]
    pub fn expand(&self, site: &Site) -> Result<TokenStream, Error> {
        Ok(emit(&solve(self.check()?, self.quadrant), site))
    }

    fn check(&self) -> Result<usize, Error> {
        if self.radius > MAX_RADIUS {
            let problem =
                Problem::TableTooLarge { limit: MAX_RADIUS as usize, method: "min_moves" };
            return Err(Error::new("radius", problem));
        }
        Ok(self.radius as usize)
    }
}

struct Solved {
    radius: usize,
    cells: Vec<u32>,
    /// `None` if the cells are a plain quadrant, indexed `x * (radius + 1) + y`.
    bias: Option<u32>,
}

fn solve(radius: usize, quadrant: bool) -> Solved {
    let side = radius + 1 + MARGIN;
    let moves = search(side);
    let columns: Vec<_> = moves.chunks(side).take(radius + 1).map(|all| &all[..=radius]).collect();
    if quadrant {
        Solved { radius, cells: columns.concat(), bias: None }
    } else {
        share_lines(&columns)
    }
}

/// Packs the distances so that each line x − 2y = c shares a cell, as `knight_tables` describes in
/// its `distance/layout.rs`. It then proves that every square reads back as BFS found it.
fn share_lines(columns: &[&[u32]]) -> Solved {
    const CORNER_SIDE: usize = 3;
    const CORNER_CELLS: usize = 7;
    let radius = columns.len() - 1;
    let index = |x, y| if x < CORNER_SIDE { 2 * x + y } else { CORNER_CELLS + radius + x - 2 * y };

    // The distance falls furthest below y on the diagonal.
    let diagonal = columns.iter().enumerate().zip(0_u32..);
    let bias = diagonal.map(|((x, column), y)| y.saturating_sub(column[x])).max().unwrap_or(0);
    let mut cells = vec![0; CORNER_CELLS + 2 * radius + 1];
    for (x, column) in columns.iter().enumerate() {
        for (moves, y) in column[..=x].iter().zip(0_u32..) {
            cells[index(x, y as usize)] = moves + bias - y;
        }
    }
    for (x, column) in columns.iter().enumerate() {
        for (&moves, y) in column[..=x].iter().zip(0_u32..) {
            let read_back = cells[index(x, y as usize)] + y - bias;
            assert!(read_back == moves, "({x}, {y}) differs from another square of its line");
        }
    }
    Solved { radius, cells, bias: Some(bias) }
}

fn emit(Solved { radius, cells, bias }: &Solved, site: &Site) -> TokenStream {
    let cell_size = emit::cell_size(cells.iter().copied().max().unwrap_or(0), 0);
    let mut out = Emitter::new(site);
    let cells = out.cells("CELLS", &emit::pack(cells, cell_size));
    let (v4, cell_size, radius) = (out.v4(), emit::number(cell_size), emit::number(radius));
    let layout =
        bias.map(emit::number).map_or(quote!(Quadrant), |bias| quote!(SharedLines { bias: #bias }));
    let handle = quote!(#v4::distance_table(#cells, #cell_size, #radius, #v4::Layout::#layout));
    out.finish(&quote!(#v4::DistanceTable), &handle, "lower `radius`")
}

/// Plain BFS over one quadrant, indexed `x * side + y`.
///
/// The field is symmetric about both axes, so a move that crosses one is folded back.
fn search(side: usize) -> Vec<u32> {
    let mut moves = vec![u32::MAX; side * side];
    let mut queue = VecDeque::from([(0, 0)]);
    moves[0] = 0;
    while let Some((x, y)) = queue.pop_front() {
        let next = moves[x * side + y] + 1;
        let mut visit = |x: usize, y: usize| {
            if x < side && y < side && moves[x * side + y] == u32::MAX {
                moves[x * side + y] = next;
                queue.push_back((x, y));
            }
        };
        for (dx, dy) in [(1, 2), (2, 1)] {
            visit(x + dx, y + dy);
            visit(x + dx, y.abs_diff(dy));
            visit(x.abs_diff(dx), y + dy);
            visit(x.abs_diff(dx), y.abs_diff(dy));
        }
    }
    moves
}
