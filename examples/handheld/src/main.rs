//! A knight puzzle, played over a serial port: fetch the key, and leave by the exit.

#![no_std]
#![no_main]
#![cfg_attr(target_arch = "avr", expect(static_mut_refs, reason = "`entry` makes the only one"))]

#[cfg_attr(target_arch = "arm", path = "part/microbit.rs")]
#[cfg_attr(target_arch = "avr", path = "part/uno.rs")]
mod part;

mod game;
mod levels;
mod screen;

use panic_halt as _;

use crate::game::Game;
use crate::part::{Serial, entry};

#[entry]
fn main() -> ! {
    // `entry` turns this into a `&'static mut`. It starts as zero bytes, so it takes no flash.
    static mut GAME: Game = Game::EMPTY;

    let mut serial = Serial::take();
    let mut button = Some(game::RESTART);
    loop {
        // One frame. A game with a display would refresh it here, even while the search goes on.
        let event = GAME.update(button);
        screen::show(&mut serial, GAME, event);
        button = (!GAME.is_searching()).then(|| serial.read());
    }
}
