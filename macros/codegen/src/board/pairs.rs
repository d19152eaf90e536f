//! The moves between every two squares, by plain BFS from each.

use proc_macro2::TokenStream;
use quote::quote;

use crate::emit::{self, BLOCKED, Emitter, UNREACHABLE, number};
use crate::limit::Limit;
use crate::piece::FittedPiece;
use crate::{Map, Site};

/// A bit set of squares. Each square's moves are one such set, so BFS costs the same for any piece.
type Squares = [u128; WORDS];
const WORDS: usize = Limit::Board.squares().div_ceil(128);

pub(super) struct Solved {
    width: usize,
    height: usize,
    piece: FittedPiece,
    /// The index is `to * squares + from`, so the cells for one target are a field.
    moves: Vec<u32>,
}

pub(super) fn solve(board: &Map, piece: FittedPiece) -> Solved {
    let squares = board.free.len();
    let targets = all_targets(board, &piece);
    let mut moves = vec![BLOCKED; squares * squares];
    for from in (0..squares).filter(|&from| board.free[from]) {
        for (to, count) in search(&targets, from).into_iter().enumerate() {
            moves[to * squares + from] = count;
        }
    }
    Solved { width: board.width, height: board.height, piece, moves }
}

/// The moves between every two of `squares`, which are the indices of free squares.
pub(super) fn among(board: &Map, piece: &FittedPiece, squares: &[usize]) -> Vec<u32> {
    let targets = all_targets(board, piece);
    let searches = squares.iter().map(|&from| search(&targets, from));
    searches.flat_map(|moves| squares.iter().map(move |&to| moves[to])).collect()
}

pub(super) fn emit(Solved { width, height, piece, moves }: &Solved, site: &Site) -> TokenStream {
    let connected = moves.iter().all(|&count| count < UNREACHABLE);
    let max_moves = emit::max_moves(moves);
    let cell_size = emit::cell_size(max_moves, 2);

    let mut out = Emitter::new(site);
    let cells = out.cells("CELLS", &emit::pack(moves, cell_size));
    let piece = out.piece(piece);
    let (width, height, max_moves) = (number(width), number(height), number(max_moves));
    let (v4, cell_size) = (out.v4(), number(cell_size));
    let handle = quote! {
        #v4::board_table(#cells, #cell_size, #piece, (#width, #height), #max_moves, #connected)
    };
    out.finish(&quote!(#v4::BoardTable), &handle, "use a smaller board")
}

fn all_targets(board: &Map, piece: &FittedPiece) -> Vec<Squares> {
    (0..board.free.len()).map(|from| targets(board, piece, from)).collect()
}

fn targets(board: &Map, piece: &FittedPiece, from: usize) -> Squares {
    let mut targets = Squares::default();
    for &offset in &piece.offsets {
        if let Some((x, y)) = piece.landing(board, board.square(from), offset) {
            let to = y * board.width + x;
            targets[to / 128] |= 1 << (to % 128);
        }
    }
    targets
}

fn search(targets: &[Squares], from: usize) -> Vec<u32> {
    let mut moves = vec![UNREACHABLE; targets.len()];
    let mut seen = Squares::default();
    seen[from / 128] = 1 << (from % 128);
    moves[from] = 0;
    let mut queue = std::collections::VecDeque::from([from]);
    while let Some(square) = queue.pop_front() {
        for word in 0..seen.len() {
            let mut fresh = targets[square][word] & !seen[word];
            seen[word] |= fresh;
            while fresh != 0 {
                let next = word * 128 + fresh.trailing_zeros() as usize;
                moves[next] = moves[square] + 1;
                queue.push_back(next);
                fresh &= fresh - 1;
            }
        }
    }
    moves
}
