//! The moves between every two squares, by plain BFS from each.

use proc_macro2::TokenStream;
use quote::quote;

use super::shape::{Board, MAX_SQUARES};
use crate::Site;
use crate::emit::{self, Emitter, number};
use crate::piece::Piece;

/// All ones, so that its low bytes also mean "unreachable" in a narrower cell.
const UNREACHABLE: u32 = u32::MAX;

/// A set of squares. With one for each square's moves, BFS costs the same for any piece.
type Squares = [u128; WORDS];
const WORDS: usize = MAX_SQUARES.div_ceil(128);

pub(super) struct Solved {
    width: usize,
    height: usize,
    piece: Piece,
    /// Indexed `from * squares + to`.
    moves: Vec<u32>,
}

pub(super) fn solve(board: &Board, piece: Piece) -> Solved {
    let squares = board.free.len();
    let targets: Vec<_> = (0..squares).map(|from| targets(board, &piece, from)).collect();
    let mut moves = vec![UNREACHABLE; squares * squares];
    for (from, row) in moves.chunks_mut(squares).enumerate() {
        if board.free[from] {
            search(&targets, from, row);
        }
    }
    Solved { width: board.width, height: board.height, piece, moves }
}

pub(super) fn emit(Solved { width, height, piece, moves }: &Solved, site: &Site) -> TokenStream {
    let connected = !moves.contains(&UNREACHABLE);
    let max_moves = *moves.iter().filter(|&&count| count != UNREACHABLE).max().unwrap_or(&0);
    let size = emit::cell_size(max_moves, 1);

    let mut out = Emitter::new(site);
    let cells = out.cells(&emit::pack(moves, size));
    let leaps = out.offsets("LEAPS", &piece.offsets);
    let (width, height, max_moves) = (number(width), number(height), number(max_moves));
    let (v1, wide) = (out.v1(), size == 2);
    let handle =
        quote!(#v1::board_table(#cells, #wide, #leaps, #width, #height, #max_moves, #connected));
    out.finish(&quote!(#v1::BoardTable), &handle, "use a smaller board")
}

fn targets(board: &Board, piece: &Piece, from: usize) -> Squares {
    let (x, y) = (from % board.width, from / board.width);
    let mut targets = Squares::default();
    for &(dx, dy) in &piece.offsets {
        let (x, y) = (x.wrapping_add_signed(dx as isize), y.wrapping_add_signed(dy as isize));
        if x < board.width && y < board.height && board.free[y * board.width + x] {
            let to = y * board.width + x;
            targets[to / 128] |= 1 << (to % 128);
        }
    }
    targets
}

fn search(targets: &[Squares], from: usize, moves: &mut [u32]) {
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
}
