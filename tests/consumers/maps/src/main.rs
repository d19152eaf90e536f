//! Prints the moves across a level, by each macro. `.ci/consumer` edits the level between runs.

use std::hint::black_box;

use knight_tables::{BoardTable, FieldTable, board_table, field_table};

const FIELD: FieldTable<'static> = field_table! { file: "levels/first.txt", floor: "K", goal: 'G' };
const BOARD: BoardTable = board_table! { file: "levels/first.txt", floor: "KG" };

fn main() {
    let (field, board) = black_box((FIELD, BOARD));
    println!("{:?} {:?}", field.min_moves((0, 0)), board.min_moves((0, 0), (4, 2)));
}
