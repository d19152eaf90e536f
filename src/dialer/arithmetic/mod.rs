//! Arithmetic modulo a number that is known only at run time, without division.
//!
//! | Module | Its reciprocal | What it is best at |
//! |---|---|---|
//! | [`wide`] | It has 64 bits, so a remainder needs a `u128` product. | It reduces any `u64`, so a sum of many products needs only one remainder. |
//! | [`narrow`] | It has 32 bits. | It needs no `u128`, so it is the smaller by far on a microcontroller. |
//!
//! Their methods take `&self`. By value, the arguments would not fit an AVR's registers.

pub(crate) mod narrow;
pub(crate) mod wide;
