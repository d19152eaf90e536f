//! Everything that a dialer table stores.

use proc_macro2::TokenStream;
use quote::quote;

use super::by_key::CountsByKey;
use super::graph::{self, Graph};
use super::recurrence::{FIRST_LEN, Recurrence};
use crate::Site;
use crate::emit::{self, Emitter, number};

/// Lengths up to this one are filled by plain DP, which is independent of the run-time fallback.
/// Longer ones use the recurrence, since DP on a dense pad would take an unoptimised macro too
/// long.
const PLAIN_DP_LEN: usize = 10_000;

/// If the counts grow at all, they at least double every two digits, so they overflow a `u128` by
/// this length.
const OVERFLOW_LEN: usize = 257;

pub(super) struct Solved {
    /// They start at length 0, which saves each lookup a subtraction.
    counts: Vec<u32>,
    /// They run from length 0 until they overflow, or up to `FIRST_LEN` if they stay the same from
    /// there.
    exact: Vec<u128>,
    recurrence: Recurrence,
    seeds: Vec<u32>,
    skips: Vec<u32>,
    /// Each key, with a bit for each key that it leaps to.
    keys: Vec<(char, u32)>,
    starts: u32,
    key_seeds: Vec<u32>,
    by_key: Option<CountsByKey>,
}

pub(super) fn solve(graph: &Graph, max_len: usize, modulus: u32, by_key: bool) -> Solved {
    let recurrence = Recurrence::new(graph, modulus);
    let rows: Vec<_> = graph.counts_by_key(modulus).take(max_len.min(PLAIN_DP_LEN)).collect();
    let mut counts = rows.iter().map(|row| graph::total(&graph.starts, row, modulus)).collect();
    recurrence.extend(&mut counts, max_len);
    counts.insert(0, 0);

    let mut exact: Vec<_> = graph.exact_counts().take(OVERFLOW_LEN).collect();
    if exact.len() == OVERFLOW_LEN {
        exact.truncate(FIRST_LEN);
    }
    exact.insert(0, 0);

    let set = |keys: &Vec<usize>| keys.iter().map(|key| 1 << key).sum::<u32>();
    Solved {
        counts,
        exact,
        seeds: recurrence.seeds(graph, &graph.starts),
        skips: recurrence.skips(),
        keys: graph.symbols.iter().copied().zip(graph.moves.iter().map(set)).collect(),
        starts: set(&graph.starts),
        key_seeds: (0..graph.moves.len()).flat_map(|key| recurrence.seeds(graph, &[key])).collect(),
        by_key: by_key.then(|| CountsByKey::new(graph, &rows, &recurrence, max_len)),
        recurrence,
    }
}

pub(super) fn emit(solved: &Solved, site: &Site) -> TokenStream {
    let mut out = Emitter::new(site);
    let counts = out.cells("CELLS", &emit::pack(&solved.counts, size_of::<u32>()));
    let (recurrence, keys) = (emit_recurrence(solved, &mut out), emit_keys(solved, &mut out));
    let key_seeds = out.u32_array("KEY_SEEDS", &solved.key_seeds);
    let exact: Vec<_> = solved.exact.iter().flat_map(|count| count.to_le_bytes()).collect();
    let (v4, exact) = (out.v4(), out.cells("EXACT", &exact));
    let mut handle = quote!(#v4::dialer_table(#counts, #recurrence, #keys, #key_seeds, #exact));
    if let Some(by_key) = &solved.by_key {
        handle = by_key.emit(&handle, &mut out);
    }
    out.finish(&quote!(#v4::DialerTable), &handle, "lower `max_len`")
}

fn emit_recurrence(
    Solved { recurrence, seeds, skips, .. }: &Solved,
    out: &mut Emitter<'_>,
) -> TokenStream {
    let coefficients = out.u32_array("COEFFICIENTS", &recurrence.coefficients);
    let (seeds, skips) = (out.u32_array("SEEDS", seeds), out.u32_array("SKIPS", skips));
    let (v4, modulus) = (out.v4(), number(recurrence.modulus));
    let shape = [recurrence.sequences, recurrence.digit_bits()].map(number);
    let value = quote!(#v4::recurrence(#modulus, #(#shape,)* #coefficients, #seeds, #skips));
    out.declare("RECURRENCE", &quote!(#v4::Recurrence), &value)
}

fn emit_keys(Solved { keys, starts, .. }: &Solved, out: &mut Emitter<'_>) -> TokenStream {
    let key = |&(symbol, moves)| {
        let (symbol, moves) = (emit::character(symbol), number(moves));
        quote!(#symbol, #moves)
    };
    let moves = out.tuples("MOVES", &["char", "u32"], &keys.iter().map(key).collect::<Vec<_>>());
    let (v4, starts) = (out.v4(), number(starts));
    out.declare("KEYS", &quote!(#v4::Keys), &quote!(#v4::keys(#moves, #starts)))
}
