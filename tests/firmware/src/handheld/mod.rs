//! Builds `examples/handheld`, plays it on both its parts, and holds it to its budgets.

mod player;

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::ops::Range;
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, ensure};
use object::{File, Object, ObjectSymbol, Symbol, SymbolKind};

use self::player::Player;
use crate::size::{self, Size};
use crate::target::{UNO, output};
use crate::{avr, emulator};

const GAME: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/handheld");
const BUILDS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/target/handheld");

/// The Uno's build has a folder of its own. A change of `RUSTC_BOOTSTRAP` rebuilds `proc-macro2`,
/// and with it every macro.
const UNO_BUILDS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/target/handheld-uno");

/// The upper half of the micro:bit's RAM, where the stack is.
const MICROBIT_STACK: (u32, usize) = (0x2000_2000, 8 << 10);
const PAINT: u8 = 0xa5;

/// Returns the manual's table of the game's figures.
pub fn check() -> Result<String> {
    let levels = fs::read_to_string(format!("{GAME}/levels.txt"))?;
    for mut clippy in [cargo(GAME, "clippy"), for_the_uno("clippy")] {
        output(clippy.args(["--", "--deny=warnings"]))?;
    }
    let [flash, ram, stack, frame] = on_the_microbit(&levels)?;
    let [uno_flash, uno_ram, uno_stack] = on_the_uno(&levels)?;
    check_that_bad_levels_are_refused(&levels)?;
    check_hex_file(BUILDS, "microbit.hex", flash)?;
    check_hex_file(UNO_BUILDS, "uno.hex", uno_flash)?;
    check_that_nightly_needs_no_source()?;

    let mut table =
        "| The game | micro:bit v1 | Its budget | Arduino Uno |\n| --- | --: | --: | --: |"
            .to_owned();
    let rows = [
        ("Flash, bytes", flash, 3968, uno_flash.to_string()),
        ("Static RAM, bytes", ram, 128, uno_ram.to_string()),
        ("Stack, bytes", stack, 448, uno_stack.to_string()),
        ("Instructions of logic in the longest frame", frame, 10_000, "not measured".into()),
    ];
    for (what, used, budget, on_uno) in rows {
        ensure!((1..=budget).contains(&used), "{what}: the game takes {used} of {budget}");
        table = format!("{table}\n| {what} | {used} | {budget} | {on_uno} |");
    }
    Ok(table)
}

/// Cargo as the README runs it for the micro:bit.
fn cargo(folder: &str, subcommand: &str) -> Command {
    let mut cargo = emulator::with_patience("cargo");
    cargo.args([subcommand, "--quiet", "--locked"]).env("CARGO_TARGET_DIR", BUILDS);
    cargo.current_dir(folder);
    cargo.env_remove("RUSTFLAGS").env_remove("CARGO_ENCODED_RUSTFLAGS");
    cargo
}

fn for_the_uno(subcommand: &str) -> Command {
    let mut cargo = cargo(GAME, subcommand);
    cargo.env("CARGO_TARGET_DIR", UNO_BUILDS).env("RUSTC_BOOTSTRAP", "1");
    cargo.args(["--target=avr-none", "-Zbuild-std=core"]);
    cargo
}

/// Plays the game as `cargo run` starts it, while QEMU logs each instruction of its logic.
fn on_the_microbit(levels: &str) -> Result<[u64; 4]> {
    output(&mut cargo(GAME, "build"))?;
    let program = Path::new(BUILDS).join("thumbv6m-none-eabi/debug/handheld");
    let (Size { flash, ram }, elf) = (size::of(&program)?, fs::read(&program)?);
    let elf = File::parse(&*elf)?;
    let functions: Vec<_> = elf
        .symbols()
        .filter(|symbol| symbol.kind() == SymbolKind::Text && symbol.size() > 0)
        .collect();
    let has_in_name =
        |symbol: &Symbol<'_, '_>, part: &str| symbol.name().is_ok_and(|name| name.contains(part));
    // The lowest bit of an address only marks Thumb code.
    let range =
        |symbol: &Symbol<'_, '_>| symbol.address() & !1..(symbol.address() & !1) + symbol.size();
    let update = range(
        functions
            .iter()
            .find(|symbol| has_in_name(symbol, "Game6update"))
            .context("the game has no `update`")?,
    );
    // Drawing, and waiting for a button, would make the log a hundred times longer.
    let logic = functions.iter().filter(|symbol| {
        !["main", "6screen", "6Serial"].iter().any(|part| has_in_name(symbol, part))
    });
    let logged: Vec<_> =
        logic.map(range).map(|code| format!("{:#x}..{:#x}", code.start, code.end - 1)).collect();

    let ((ram_start, ram_bytes), ram_file) = (MICROBIT_STACK, format!("{BUILDS}/ram.bin"));
    fs::write(&ram_file, vec![PAINT; ram_bytes])?;
    let has_new_flag =
        output(Command::new("qemu-system-arm").arg("--help"))?.contains("one-insn-per-tb");
    let mut run = cargo(GAME, "run");
    run.args(["--", "-d", "exec,nochain", "-dfilter", &logged.join(","), "-device"]);
    run.arg(format!("loader,file={ram_file},addr={ram_start},force-raw=on"));
    run.args(if has_new_flag {
        &["-accel", "tcg,one-insn-per-tb=on"][..]
    } else {
        &["-singlestep"]
    });
    let (mut qemu, mut player) = start(run.stderr(Stdio::piped()))?;
    let log = qemu.stderr.take().context("no log")?;
    let frame = std::thread::spawn(move || longest_call(log, &update));
    let count = player.play(levels)?;
    ensure!(count >= 20, "the game has only {count} levels");
    eprintln!("the game: all {count} levels were played in par on the micro:bit");

    // Ctrl-A and then C leaves the serial port for QEMU's monitor.
    writeln!(player.buttons, "\x01cmemsave {ram_start} {ram_bytes} \"{ram_file}\"\nquit")?;
    player.screen.read_to_end(&mut Vec::new())?;
    ensure!(qemu.wait()?.success(), "QEMU failed");
    let stack = fs::read(ram_file)?.iter().skip_while(|&&byte| byte == PAINT).count();
    Ok([flash.into(), ram.into(), stack as u64, frame.join().expect("the log's reader panicked")?])
}

/// The most instructions from the first of `function` to its last, with those of its callees.
fn longest_call(log: impl Read, function: &Range<u64>) -> Result<u64> {
    let (mut longest, mut length) = (0, 0);
    for line in BufReader::new(log).lines() {
        // A line of the log reads `Trace 0: 0x7f… [flags/address/…] symbol`.
        let line = line?;
        let Some(address) = line.strip_prefix("Trace").and_then(|rest| rest.split('/').nth(1))
        else {
            eprintln!("{line}");
            continue;
        };
        let address = u64::from_str_radix(address, 16)?;
        length = if address == function.start { 1 } else { length + 1 };
        if function.contains(&address) {
            longest = longest.max(length);
        }
    }
    Ok(longest)
}

fn on_the_uno(levels: &str) -> Result<[u64; 3]> {
    output(&mut for_the_uno("build"))?;
    let program = Path::new(UNO_BUILDS).join("avr-none/debug/handheld.elf");
    let (mut simavr, mut player) = start(&mut avr::simulator(UNO.emulator, &program)?)?;
    let count = player.play(levels)?;
    eprintln!("the game: all {count} levels were played in par on the Uno");

    drop(player.buttons);
    let mut rest = String::new();
    player.screen.read_to_string(&mut rest)?;
    ensure!(simavr.wait()?.success(), "simavr failed");
    let Size { flash, ram } = size::of(&program)?;
    Ok([flash, ram, avr::split_output(&rest)?.1].map(u64::from))
}

fn start(command: &mut Command) -> Result<(Child, Player<BufReader<ChildStdout>, ChildStdin>)> {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (screen, buttons) = child.stdout.take().zip(child.stdin.take()).context("no pipes")?;
    Ok((child, Player { screen: BufReader::new(screen), buttons }))
}

/// Runs the README's command that makes this file, which must then hold all of the flash.
fn check_hex_file(builds: &str, name: &str, flash: u64) -> Result<()> {
    let readme = fs::read_to_string(format!("{GAME}/README.md"))?;
    let command = readme.lines().find(|line| line.contains("objcopy -O") && line.ends_with(name));
    let command = command.with_context(|| format!("the README does not make {name}"))?;
    output(Command::new("sh").current_dir(builds).args(["-c", &command.replace("target/", "")]))?;
    // A record starts with a colon, its length, its address, and its type, which is 00 for data.
    let hex = fs::read_to_string(format!("{builds}/{name}"))?;
    let data = hex.lines().filter(|record| &record[7..9] == "00");
    let bytes =
        data.map(|record| u64::from_str_radix(&record[1..3], 16)).sum::<Result<u64, _>>()?;
    ensure!(bytes == flash, "{name} has {bytes} bytes, and the program {flash}");
    Ok(())
}

/// A plain `cargo run` must use the installed target, even where Cargo could build `core`.
fn check_that_nightly_needs_no_source() -> Result<()> {
    for (mut cargo, builds_core) in [(cargo(GAME, "build"), false), (for_the_uno("build"), true)] {
        let plan =
            output(cargo.env("RUSTC_BOOTSTRAP", "1").args(["-Zunstable-options", "--unit-graph"]))?;
        ensure!(plan.contains(r#""is_std":true"#) == builds_core, "{cargo:?} has the wrong plan");
    }
    Ok(())
}

/// Copies the package, as a user would, and adds a level that is wrong.
fn check_that_bad_levels_are_refused(levels: &str) -> Result<()> {
    let copy = format!("{BUILDS}/copy");
    fs::create_dir_all(&copy)?;
    let parts = ["src", ".cargo", "Cargo.lock", "memory.x"].map(|part| Path::new(GAME).join(part));
    output(Command::new("cp").arg("-R").args(parts).arg(&copy))?;
    let manifest = fs::read_to_string(format!("{GAME}/Cargo.toml"))?;
    fs::write(format!("{copy}/Cargo.toml"), manifest.replace("../..", &format!("{GAME}/../..")))?;
    let faults = [
        ("K..D###\n..k###G", "has an exit that cannot be reached"),
        ("...##.k\n.K.##G.\n..k##..\n...#D..", "has more than one key"),
        ("...##.K\n.K.##G.\n..k##..\n...#D..", "has more than one knight"),
        ("...##.G\n.K.##G.\n..k##..\n...#D..", "has more than one exit"),
    ];
    let number = player::drawn(levels).len() + 1;
    for (level, fault) in faults {
        fs::write(format!("{copy}/levels.txt"), format!("{levels}\n{level}\n"))?;
        crate::expect_failure(
            output(&mut cargo(&copy, "build")),
            &format!("level {number} {fault}"),
        )?;
    }
    Ok(())
}
