//! Fills a field by plain BFS, which is independent of the run-time search.

use proc_macro2::TokenStream;
use quote::quote;

use crate::emit::{self, BLOCKED, Emitter, UNREACHABLE, number};
use crate::piece::{self, Piece};
use crate::{Map, Site};

/// The size of a `FieldTable` on a 16-bit target.
const HANDLE_BYTES_ON_16_BIT: usize = 24;

pub(super) struct Solved {
    width: usize,
    height: usize,
    piece: Piece,
    markers: Vec<(char, (usize, usize))>,
    /// One count for each square, in reading order.
    moves: Vec<u32>,
    max_moves: u32,
}

pub(super) fn solve(map: &Map, piece: Piece, mut goals: Vec<usize>) -> Solved {
    let cell = |&free| if free { UNREACHABLE } else { BLOCKED };
    let mut moves: Vec<_> = map.free.iter().map(cell).collect();
    for &goal in &goals {
        moves[goal] = 0;
    }
    let mut max_moves = 0;
    loop {
        goals = next_ring(map, &piece, &goals, &mut moves, max_moves + 1);
        if goals.is_empty() {
            let markers = map.markers();
            return Solved {
                width: map.width,
                height: map.height,
                piece,
                markers,
                moves,
                max_moves,
            };
        }
        max_moves += 1;
    }
}

/// Returns the unreached squares that have a move onto `ring`, and stores `count` for each.
fn next_ring(
    map: &Map,
    piece: &Piece,
    ring: &[usize],
    moves: &mut [u32],
    count: u32,
) -> Vec<usize> {
    let mut next = Vec::new();
    for &to in ring {
        let (to, mut offsets) = (map.square(to), &piece.offsets[..]);
        // Macros run unoptimised, where this is several times faster than iterators.
        while let &[(dx, dy), ref others @ ..] = offsets {
            let (x, y) = piece::shift(to, (-dx, -dy));
            if x < map.width
                && y < map.height
                && moves[y * map.width + x] == UNREACHABLE
                && piece.landing(map, (x, y), (dx, dy)).is_some()
            {
                moves[y * map.width + x] = count;
                next.push(y * map.width + x);
            }
            offsets = others;
        }
    }
    next
}

pub(super) fn emit_one(solved: &Solved, site: &Site) -> TokenStream {
    let mut out = Emitter::new(site);
    let (handle, v4) = (emit_handle(solved, &mut out), out.v4());
    out.finish(&quote!(#v4::FieldTable<'static>), &handle, "use a smaller board")
}

pub(super) fn emit_all(levels: impl Iterator<Item = Solved>, site: &Site) -> TokenStream {
    let mut out = Emitter::new(site);
    let handles: Vec<_> = levels.map(|solved| emit_handle(&solved, &mut out)).collect();
    out.note_array(handles.len() * HANDLE_BYTES_ON_16_BIT);
    let v4 = out.v4();
    out.finish(
        &quote!(&[#v4::FieldTable<'static>]),
        &quote!(&[#(#handles),*]),
        "use fewer or smaller levels",
    )
}

fn emit_handle(solved: &Solved, out: &mut Emitter<'_>) -> TokenStream {
    let cell_size = emit::cell_size(solved.max_moves, 2);
    let marker = |&(symbol, (x, y))| {
        let (symbol, x, y) = (emit::character(symbol), number(x), number(y));
        quote!(#symbol, #x, #y)
    };
    let markers: Vec<_> = solved.markers.iter().map(marker).collect();
    let cells = out.cells("CELLS", &emit::pack(&solved.moves, cell_size));
    let piece = out.piece(&solved.piece);
    let markers = out.tuples("MARKERS", &["char", "u16", "u16"], &markers);
    let (width, height) = (number(solved.width), number(solved.height));
    let (v4, cell_size, max_moves) = (out.v4(), number(cell_size), number(solved.max_moves));
    quote!(#v4::field_table(#cells, #cell_size, #piece, (#width, #height), #max_moves, #markers))
}
