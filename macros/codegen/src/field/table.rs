//! Fills a field by plain BFS, which is independent of the run-time search.

use proc_macro2::TokenStream;
use quote::quote;

use crate::emit::{self, BLOCKED, Emitter, UNREACHABLE, number};
use crate::piece::{self, FittedPiece};
use crate::{Map, Site};

/// The size of a `FieldTable` on a 16-bit target.
const HANDLE_BYTES_ON_16_BIT: usize = 24;

/// In a pack of up to this many levels, each has statics of its own, so that a program which reads
/// one by a constant index includes only that one. In a larger pack they share statics, because the
/// compiler's time grows with the number of statics times the number of levels.
const MAX_SEPARATE_LEVELS: usize = 100;

pub(super) struct Solved {
    width: usize,
    height: usize,
    piece: FittedPiece,
    markers: Vec<(char, (usize, usize))>,
    /// One cell for each square, in reading order.
    cells: Vec<u8>,
    cell_size: usize,
    max_moves: u32,
}

pub(super) fn solve(map: &Map, piece: FittedPiece, goals: &[usize]) -> Solved {
    let moves = distances(map, &piece, goals);
    let max_moves = emit::max_moves(&moves);
    let (markers, cell_size) = (map.markers(), emit::cell_size(max_moves, 2));
    let cells = emit::pack(&moves, cell_size);
    Solved { width: map.width, height: map.height, piece, markers, cells, cell_size, max_moves }
}

/// The moves from each square, in reading order, to the nearest of `goals`. No move leads to a goal
/// that is blocked.
pub(super) fn distances(map: &Map, piece: &FittedPiece, goals: &[usize]) -> Vec<u32> {
    let cell = |&free| if free { UNREACHABLE } else { BLOCKED };
    let mut moves: Vec<_> = map.free.iter().map(cell).collect();
    for &goal in goals {
        moves[goal] = 0;
    }
    let (mut ring, mut count) = (goals.to_vec(), 0);
    while !ring.is_empty() {
        count += 1;
        ring = next_ring(map, piece, &ring, &mut moves, count);
    }
    moves
}

/// Returns the unreached squares that have a move onto `ring`, and stores `count` for each.
fn next_ring(
    map: &Map,
    piece: &FittedPiece,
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
    let (handle, v4) = (emit_group(std::slice::from_ref(solved), &mut out).remove(0), out.v4());
    out.finish(&quote!(#v4::FieldTable<'static>), &handle, "use a smaller board")
}

pub(super) fn emit_all(levels: &[Solved], site: &Site) -> TokenStream {
    let mut out = Emitter::new(site);
    // A shared static stays small enough for a 16-bit target, so that sharing refuses no pack. Its
    // alignment may add 3 bytes of padding.
    let room = if levels.len() > MAX_SEPARATE_LEVELS { emit::MAX_BYTES_ON_16_BIT - 3 } else { 0 };
    let (mut groups, mut rest) = (Vec::new(), levels);
    while !rest.is_empty() {
        let mut bytes = 0;
        let fitting = rest.iter().take_while(|level| {
            bytes += level.cells.len() + emit::TUPLE_BYTES * level.markers.len();
            bytes <= room
        });
        let group;
        (group, rest) = rest.split_at(fitting.count().max(1));
        groups.push(emit_group(group, &mut out));
    }
    out.note_array(levels.len() * HANDLE_BYTES_ON_16_BIT);
    let (v4, count) = (out.v4(), number(levels.len()));
    let ty = quote!(&[#v4::FieldTable<'static>]);
    // Each group is a `const` of its own, since checking one long list takes far more memory.
    let groups =
        groups.iter().map(|handles| quote!({ const GROUP: #ty = &[#(#handles),*]; GROUP }));
    out.finish(&ty, &quote!(&#v4::join::<#count>(&[#(#groups),*])), "use fewer or smaller levels")
}

/// Declares one static for the cells of all `levels` and one for their markers, and returns each
/// level's handle.
fn emit_group(levels: &[Solved], out: &mut Emitter<'_>) -> Vec<TokenStream> {
    let marker = |&(symbol, (x, y))| {
        let (symbol, x, y) = (emit::character(symbol), number(x), number(y));
        quote!(#symbol, #x, #y)
    };
    let markers: Vec<_> = levels.iter().flat_map(|level| &level.markers).map(marker).collect();
    let cells: Vec<_> = levels.iter().map(|level| &level.cells[..]).collect();
    let all_cells = out.cells("CELLS", &cells.concat());
    let (all_markers, v4) = (out.tuples("MARKERS", &["char", "u16", "u16"], &markers), out.v4());

    let next_part = |all: &TokenStream, end: &mut usize, len: usize| {
        let (start, count) = (number(*end), number(len));
        *end += len;
        if levels.len() == 1 { all.clone() } else { quote!(#v4::part(#all, #start, #count)) }
    };
    let (mut cells_end, mut markers_end) = (0, 0);
    let handle = |level: &Solved| {
        let cells = next_part(&all_cells, &mut cells_end, level.cells.len());
        let markers = next_part(&all_markers, &mut markers_end, level.markers.len());
        let (piece, max_moves) = (out.piece(&level.piece), number(level.max_moves));
        let [cell_size, width, height] = [level.cell_size, level.width, level.height].map(number);
        quote! {
            #v4::field_table(#cells, #cell_size, #piece, (#width, #height), #max_moves, #markers)
        }
    };
    levels.iter().map(handle).collect()
}
