//! Plain BFS from every square of a board.

use super::shape::Board;
use crate::grid::MAX_CELLS;
use crate::piece::Piece;

/// All ones, so that its low byte also means "unreachable" in a table of one-byte cells.
pub(super) const UNREACHABLE: u16 = u16::MAX;

/// A set of squares. With one for each square's moves, BFS costs the same for any piece.
type Squares = [u128; MAX_CELLS / 128];

/// Every (dx, dy) of the piece that fits on the board.
pub(super) fn offsets(board: &Board, piece: &Piece) -> Vec<(i16, i16)> {
    let span = |side| {
        let side = i16::try_from(side).expect("a checked board is small");
        1 - side..side
    };
    let all = span(board.height).flat_map(|dy| span(board.width).map(move |dx| (dx, dy)));
    all.filter(|(dx, dy)| piece.covers(dx.unsigned_abs().into(), dy.unsigned_abs().into()))
        .collect()
}

/// The fewest moves between every two squares, indexed `from * squares + to`.
pub(super) fn all_pairs(board: &Board, offsets: &[(i16, i16)]) -> Vec<u16> {
    let squares = board.free.len();
    let targets: Vec<_> = (0..squares).map(|from| targets(board, offsets, from)).collect();
    let mut moves = vec![UNREACHABLE; squares * squares];
    for (from, row) in moves.chunks_mut(squares).enumerate() {
        if board.free[from] {
            search(&targets, from, row);
        }
    }
    moves
}

fn targets(board: &Board, offsets: &[(i16, i16)], from: usize) -> Squares {
    let (x, y) = (from % board.width, from / board.width);
    let mut targets = Squares::default();
    for &(dx, dy) in offsets {
        let (x, y) = (x.wrapping_add_signed(dx.into()), y.wrapping_add_signed(dy.into()));
        if x < board.width && y < board.height && board.free[y * board.width + x] {
            let to = y * board.width + x;
            targets[to / 128] |= 1 << (to % 128);
        }
    }
    targets
}

fn search(targets: &[Squares], from: usize, moves: &mut [u16]) {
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
