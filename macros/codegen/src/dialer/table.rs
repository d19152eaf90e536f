//! Everything that a dialer table stores.

use proc_macro2::TokenStream;
use quote::quote;

use super::{graph::Graph, recurrence::Recurrence};
use crate::Site;
use crate::emit::{self, Emitter, number};

/// Lengths up to here are filled by plain DP, which owes nothing to the run-time fallback. Past
/// it the recurrence takes over, since DP on a dense pad would take an unoptimised macro too long.
const PLAIN_DP_LEN: usize = 10_000;

pub(super) struct Solved {
    /// From length 0, which saves each lookup a subtraction.
    counts: Vec<u32>,
    recurrence: Recurrence,
    seeds: Vec<u32>,
    jumps: Vec<u32>,
}

pub(super) fn solve(graph: &Graph, max_len: usize, modulus: u32) -> Solved {
    let recurrence = Recurrence::new(graph, modulus);
    let mut counts = graph.counts(modulus).take(max_len.min(PLAIN_DP_LEN)).collect();
    recurrence.extend(&mut counts, max_len);
    counts.insert(0, 0);
    Solved { counts, seeds: recurrence.seeds(graph), jumps: recurrence.jumps(), recurrence }
}

pub(super) fn emit(
    Solved { counts, recurrence, seeds, jumps }: &Solved,
    site: &Site,
) -> TokenStream {
    let mut out = Emitter::new(site);
    let v2 = out.v2();
    let cells = out.cells("CELLS", &emit::pack(counts, size_of::<u32>()));
    let coefficients = out.words("COEFFICIENTS", &recurrence.coefficients);
    let (seeds, jumps) = (out.words("SEEDS", seeds), out.words("JUMPS", jumps));
    let (stride, window) = (number(recurrence.stride), number(recurrence.window()));
    let modulus = number(recurrence.modulus);
    let recurrence = out.declare(
        "RECURRENCE",
        &quote!(#v2::Recurrence),
        &quote!(#v2::recurrence(#modulus, #stride, #window, #coefficients, #seeds, #jumps)),
    );
    let handle = quote!(#v2::dialer_table(#cells, #recurrence));
    out.finish(&quote!(#v2::DialerTable), &handle, "lower `max_len`")
}
