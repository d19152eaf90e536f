//! Knight distances on a board without edges.

use std::collections::VecDeque;

use proc_macro2::TokenStream;
use quote::quote;

use crate::emit::{self, Emitter};
use crate::site::DEFAULT_CRATE_PATH;
use crate::{Error, Site};

const MAX_RADIUS: u32 = 1000;

/// How far the search runs past the radius. A shortest route strays two squares at most.
const MARGIN: usize = 4;

/// Describes a `DistanceTable`, as `distance_table!` does.
///
/// ```
/// let code = knight_tables_codegen::DistanceSpec::new(15).generate()?;
/// assert!(code.contains("distance_table"));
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
    /// assert!(DistanceSpec::new(0).generate().is_ok());
    /// ```
    pub fn new(radius: u32) -> Self {
        Self { radius, quadrant: false, crate_path: DEFAULT_CRATE_PATH.into() }
    }

    /// Sets the path by which the output names `knight-tables`. The default is `::knight_tables`.
    ///
    /// ```
    /// # use knight_tables_codegen::DistanceSpec;
    /// assert!(DistanceSpec::new(15).crate_path("::knights").generate()?.contains("knights"));
    /// # Ok::<(), knight_tables_codegen::Error>(())
    /// ```
    pub fn crate_path(self, path: &str) -> Self {
        Self { crate_path: path.into(), ..self }
    }

    /// Stores a whole quadrant rather than an octant: twice the bytes, for a faster lookup.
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
    /// assert!(DistanceSpec::new(1001).generate().is_err());
    /// ```
    pub fn generate(&self) -> Result<String, Error> {
        Ok(self.expand(&Site::included(&self.crate_path)?)?.to_string())
    }

    #[doc(hidden)]
    pub fn expand(&self, site: &Site) -> Result<TokenStream, Error> {
        Ok(emit(&solve(self.check()?, self.quadrant), site))
    }

    fn check(&self) -> Result<usize, Error> {
        if self.radius > MAX_RADIUS {
            let message = format!(
                "`radius` is past the limit of {MAX_RADIUS}; lower it, since `min_moves` also \
                 answers outside the table"
            );
            return Err(Error::new("radius", message));
        }
        Ok(self.radius as usize)
    }
}

struct Solved {
    radius: usize,
    quadrant: bool,
    /// Column by column: all of each if `quadrant`, else up to the diagonal.
    moves: Vec<u32>,
}

fn solve(radius: usize, quadrant: bool) -> Solved {
    let side = radius + 1 + MARGIN;
    let mut moves = Vec::new();
    for (x, column) in search(side).chunks(side).take(radius + 1).enumerate() {
        moves.extend_from_slice(&column[..=if quadrant { radius } else { x }]);
    }
    Solved { radius, quadrant, moves }
}

fn emit(Solved { radius, quadrant, moves }: &Solved, site: &Site) -> TokenStream {
    let cell_size = emit::cell_size(moves.iter().copied().max().unwrap_or(0), 0);
    let mut out = Emitter::new(site);
    let cells = out.cells("CELLS", &emit::pack(moves, cell_size));
    let (v2, cell_size, radius) = (out.v2(), emit::number(cell_size), emit::number(radius));
    let handle = quote!(#v2::distance_table(#cells, #cell_size, #radius, #quadrant));
    out.finish(&quote!(#v2::DistanceTable), &handle, "lower `radius`")
}

/// Plain BFS over one quadrant, indexed `x * side + y`.
///
/// The field is symmetric about both axes, so a leap across one lands on its mirror image.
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
