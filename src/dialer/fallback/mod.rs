//! The counts for lengths outside a table: an iterative DP over the table's [`recurrence`].
//!
//! The first row that fits a pad and a core gives its method. No choice changes an answer.
//!
//! | Pad | Core | Method | Why |
//! |---|---|---|---|
//! | It has the recurrence of the knight on the phone pad. | It is not large. | [`phone`] | It needs no table, and is the least code. |
//! | Any | It has no room for a skip-ahead table. | [`squaring`] | It needs no table either, and takes any order. |
//! | It has order 2, and a modulus up to 2³⁰. | It has wide registers. | [`second_order`] | It is the fastest, and the cheapest in a `const`. |
//! | Any | Any | [`skipping`] | It reads the skip-ahead table for any order and modulus. |
//!
//! [`tuning`](crate::tuning) says which core is which. `count_modulo` has no table to read, so it
//! uses [`montgomery`] on a large core, and [`phone`] on any other.

#![expect(clippy::inline_always, reason = "a constant handle must discard the other methods")]

pub(crate) mod montgomery;
pub(crate) mod phone;
pub(crate) mod recurrence;
pub(crate) mod second_order;
mod skipping;
mod squaring;

use self::recurrence::{FIRST_LEN, Recurrence, row};
use self::second_order::SecondOrder;
use crate::tuning::{HAS_ROOM_FOR_TABLES, HAS_WIDE_REGISTERS, IS_LARGE_CORE};

/// The part of a handle that answers for far lengths.
#[derive(Clone, Copy)]
pub(crate) struct Fallback {
    pub(super) recurrence: &'static Recurrence,
    /// The recurrence shows this too, but without LTO the compiler cannot look inside a `static` of
    /// another crate, and the program would link both methods.
    is_phone: bool,
}

/// Whether the method for a recurrence reads its skip-ahead table.
pub(crate) const fn reads_skips(recurrence: &Recurrence) -> bool {
    HAS_ROOM_FOR_TABLES && (IS_LARGE_CORE || !phone::matches(recurrence))
}

impl Fallback {
    pub(crate) const fn new(recurrence: &'static Recurrence) -> Self {
        Self { recurrence, is_phone: phone::matches(recurrence) }
    }

    /// Returns the count for any length except 1.
    #[inline(always)]
    pub(super) const fn count(self, len: u64) -> u32 {
        if !IS_LARGE_CORE && self.is_phone {
            count_on_the_phone(self.recurrence, len)
        } else {
            count_on_any_pad(self.recurrence, len)
        }
    }

    /// The same for another set of start keys, which changes only the seeds.
    #[inline(always)]
    pub(super) const fn count_with(self, seeds: &[u32], len: u64) -> u32 {
        if !IS_LARGE_CORE && self.is_phone {
            let Some(seeds) = seeds.first_chunk() else { return 0 };
            phone::count(&self.recurrence.narrow, seeds, len)
        } else {
            count_with(self.recurrence, seeds, len)
        }
    }

    /// The same, for a caller whose lookup must not reserve the fallback's stack.
    #[inline(always)]
    pub(super) const fn count_out_of_line(self, seeds: &[u32], len: u64) -> u32 {
        if self.is_phone {
            count_apart::<true>(self.recurrence, seeds, len)
        } else {
            count_apart::<false>(self.recurrence, seeds, len)
        }
    }
}

#[cold]
#[inline(never)]
const fn count_apart<const IS_PHONE: bool>(
    recurrence: &'static Recurrence,
    seeds: &[u32],
    len: u64,
) -> u32 {
    Fallback { recurrence, is_phone: IS_PHONE }.count_with(seeds, len)
}

// These two fetch the seeds out of line, so that a lookup beside them has no more to set up.

#[cold]
#[inline(never)]
const fn count_on_the_phone(recurrence: &'static Recurrence, len: u64) -> u32 {
    Fallback { recurrence, is_phone: true }.count_with(recurrence.seeds, len)
}

#[cold]
#[inline(never)]
const fn count_on_any_pad(recurrence: &Recurrence, len: u64) -> u32 {
    count_with(recurrence, recurrence.seeds, len)
}

/// Chooses among the methods that suit any pad.
const fn count_with(recurrence: &Recurrence, seeds: &[u32], len: u64) -> u32 {
    if len < FIRST_LEN {
        return 0;
    }
    let (Recurrence { wide, coefficients, skips, .. }, ahead) = (*recurrence, len - FIRST_LEN);
    let (steps, sequence) =
        if recurrence.sequences == 2 { (ahead / 2, (ahead % 2) as usize) } else { (ahead, 0) };
    // No row is ever missing, because the constructor checks the lengths.
    let Some(state) = row(seeds, sequence, coefficients.len()) else { return 0 };
    match (coefficients, state) {
        _ if !HAS_ROOM_FOR_TABLES => recurrence.term_by_squaring(state, steps),
        (&[c0, c1], &[t0, t1]) if HAS_WIDE_REGISTERS && wide.get() <= second_order::MAX_MODULUS => {
            SecondOrder { modulus: wide, coefficients: [c0, c1] }.term(skips, [t0, t1], steps)
        }
        _ => recurrence.term_by_skipping(state, steps),
    }
}
