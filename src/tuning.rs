//! The choices that depend on the target. None of them changes an answer. `build.rs` also chooses
//! the layout of the built-in distance table, and `Guide::bound` chooses whether it is inlined.
//!
//! The private flag `--cfg knight_tables_smallest_part` makes each choice as an AVR would, so that
//! the tests can run that code on a 64-bit host.

const IS_SMALLEST_PART: bool = cfg!(any(target_arch = "avr", knight_tables_smallest_part));

/// Whether to tune for a core that has caches, a long pipeline, 64-bit products, and room for
/// unrolled code.
pub(crate) const IS_LARGE_CORE: bool = usize::BITS >= 64 && !IS_SMALLEST_PART;

/// Whether there is room for the built-in counts, and for a dialer table's skip-ahead table. Most
/// AVR parts would copy those into RAM, and either alone would fill an Arduino Uno's.
pub(crate) const HAS_ROOM_FOR_TABLES: bool = !IS_SMALLEST_PART;

/// Whether a few 64-bit values fit in the registers. On a 16-bit core they do not.
pub(crate) const HAS_WIDE_REGISTERS: bool = usize::BITS > 16 && !IS_SMALLEST_PART;

/// Whether the core is likely to have an instruction for the 64-bit product of two `u32`.
///
/// Stable Rust has no test for that. On Arm, a lack of atomics stands in for one, and picks out the
/// Cortex-M0 and M0+. It also catches `ARMv4T` and `ARMv5TE`, which have the instruction except in
/// Thumb mode. It misses the Cortex-M23, which lacks the instruction too, and `RV32I` and `RV32E`,
/// which have no multiplier. A wrong guess costs only time and flash.
pub(crate) const HAS_LONG_PRODUCT: bool =
    HAS_WIDE_REGISTERS && !cfg!(all(target_arch = "arm", not(target_has_atomic = "32")));

/// Multiplies two numbers to get an index or a length.
///
/// On AVR it is never inlined. In a function with a large stack frame, LLVM may reload a variable
/// right after a `mul` instruction, in a way that overwrites the product.
#[cfg_attr(target_arch = "avr", inline(never))]
#[cfg_attr(not(target_arch = "avr"), inline(always))]
#[allow(clippy::inline_always, reason = "a constant factor must fold into its lookup")]
pub(crate) const fn product(a: usize, b: usize) -> usize {
    a * b
}
