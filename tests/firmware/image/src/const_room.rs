//! Each `const` here makes as many calls as the manual says that one has room for.

#![cfg(feature = "many-const-calls")]

use knight_tables::{dialer, distance};

macro_rules! has_room_for {
    ($calls:expr, |$call:ident| $count:expr) => {
        const _: () = {
            let mut $call = 0_u64;
            while $call < $calls {
                assert!($count < dialer::MODULUS);
                $call += 1;
            }
        };
    };
}

has_room_for!(100_000, |call| distance::between((i32::MIN, 7), (call as i32 + i32::MIN, 0)));

// A negative coordinate takes the most steps.
#[cfg(target_pointer_width = "64")]
has_room_for!(62_000, |call| distance::min_moves(-1000 - call as i32, -7));

#[cfg(not(target_arch = "avr"))]
has_room_for!(5000, |call| dialer::count(u64::MAX - call));
#[cfg(not(target_arch = "avr"))]
has_room_for!(11_000, |call| dialer::count_from(1, 5001).unwrap());
#[cfg(target_pointer_width = "64")]
has_room_for!(50_000, |call| dialer::count_from(0, 1 + call % 5000).unwrap());

#[cfg(target_arch = "avr")]
has_room_for!(2500, |call| crate::SHORT.count(u64::MAX - call));
#[cfg(target_arch = "avr")]
has_room_for!(470, |call| crate::KING.count(u64::MAX - call));
