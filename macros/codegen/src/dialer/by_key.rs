//! The counts from each key: a row for each length, and a column for each group of keys whose
//! counts are equal.

use proc_macro2::TokenStream;
use quote::quote;

use super::graph::Graph;
use super::recurrence::Recurrence;
use crate::emit::{self, Emitter, number};

/// The most bytes a key that are spent to find a key's column with no search.
const MAX_INDEX_BYTES: usize = 8;

pub(super) struct CountsByKey {
    /// Each starts at length 1.
    columns: Vec<Vec<u32>>,
    /// Each key, with the number of its column.
    keys: Vec<(char, u8)>,
}

impl CountsByKey {
    /// `first_rows` has the counts from every key for the first lengths, which must include all the
    /// seeds or else reach `max_len`. The recurrence then keeps equal columns equal.
    pub(super) fn new(
        graph: &Graph,
        first_rows: &[Vec<u32>],
        recurrence: &Recurrence,
        max_len: usize,
    ) -> Self {
        let (mut columns, mut keys) = (Vec::new(), Vec::new());
        for (key, &symbol) in graph.symbols.iter().enumerate() {
            let is_start = u32::from(graph.starts.contains(&key));
            let column: Vec<_> = first_rows.iter().map(|row| row[key] * is_start).collect();
            let index = columns.iter().position(|other| *other == column).unwrap_or(columns.len());
            if index == columns.len() {
                columns.push(column);
            }
            keys.push((symbol, u8::try_from(index).expect("a pad has at most 32 keys")));
        }
        for column in &mut columns {
            recurrence.extend(column, max_len);
        }
        Self { columns, keys }
    }

    /// Returns the expression that adds these counts to the handle `table`.
    pub(super) fn emit(&self, table: &TokenStream, out: &mut Emitter<'_>) -> TokenStream {
        let width = self.columns.len();
        let mut cells = vec![0; width * self.columns[0].len()];
        for (x, column) in self.columns.iter().enumerate() {
            for (y, &count) in column.iter().enumerate() {
                cells[y * width + x] = count;
            }
        }
        let cells = out.cells("BY_KEY", &emit::pack(&cells, size_of::<u32>()));
        let (lowest, index) = self.index();
        let lowest = lowest.map(emit::character).map_or_else(
            || quote!(::core::option::Option::None),
            |lowest| quote!(::core::option::Option::Some(#lowest)),
        );
        let (v4, width, index) = (out.v4(), number(width), out.cells("COLUMNS", &index));
        quote!(#v4::by_key(#table, #cells, #width, #index, #lowest))
    }

    /// The lowest key, and the column of each character from it to the highest key. If those are
    /// too many, it gives only the column of each key.
    fn index(&self) -> (Option<char>, Vec<u8>) {
        let symbols = || self.keys.iter().map(|&(symbol, _)| symbol);
        let (lowest, highest) = symbols().min().zip(symbols().max()).expect("a pad has a key");
        let span = highest as usize - lowest as usize + 1;
        if span > MAX_INDEX_BYTES * self.keys.len() {
            return (None, self.keys.iter().map(|&(_, column)| column).collect());
        }
        let no_key = u8::try_from(self.columns.len()).expect("a pad has at most 32 keys");
        let mut index = vec![no_key; span];
        for &(symbol, column) in &self.keys {
            index[symbol as usize - lowest as usize] = column;
        }
        (Some(lowest), index)
    }
}
