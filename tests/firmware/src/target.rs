//! The targets, and how to build the image for one.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::profile::Profile;

pub const WORKSPACE: &str = env!("CARGO_MANIFEST_DIR");

pub struct Target {
    pub name: &'static str,
    triple: &'static str,
    rustflags: &'static str,
    /// Whether rustup has a `core` for it. If not, each build makes its own, as a user's does.
    prebuilt: bool,
    /// The folder of `target` that it is built in. Targets that share one also share the build of
    /// the generator, but wait for each other.
    folder: &'static str,
    /// The command of QEMU or Node.js, or the AVR part to simulate. Empty if the target is only built.
    pub emulator: &'static str,
}

const fn target(name: &'static str, triple: &'static str, emulator: &'static str) -> Target {
    Target { name, triple, rustflags: "", prebuilt: true, folder: "prebuilt", emulator }
}

pub const CORTEX_M0: Target =
    target("Cortex-M0", "thumbv6m-none-eabi", "qemu-system-arm -M microbit -icount shift=10");

pub const CORTEX_M4: Target = target(
    "Cortex-M4",
    "thumbv7em-none-eabihf",
    "qemu-system-arm -M mps2-an386 -nic none -icount shift=10",
);

pub static CORES: [Target; 3] = [
    CORTEX_M0,
    CORTEX_M4,
    target(
        "RV32IMC",
        "riscv32imc-unknown-none-elf",
        "qemu-system-riscv32 -M virt -bios none -icount shift=0",
    ),
];

pub const BIG_ENDIAN: Target = Target {
    rustflags: "-Clinker=rust-lld -Clinker-flavor=ld.lld -Crelocation-model=static",
    ..target("big-endian PowerPC", "powerpc-unknown-linux-gnu", "qemu-ppc")
};

pub const AVR: Target = Target {
    prebuilt: false,
    folder: "atmega2560",
    rustflags: "-Ctarget-cpu=atmega2560",
    ..target("AVR", "avr-none", "atmega2560")
};

pub const UNO: Target = Target {
    name: "ATmega328P",
    folder: "atmega328p",
    rustflags: "-Ctarget-cpu=atmega328p",
    emulator: "atmega328p",
    ..AVR
};

pub const MSP430: Target =
    Target { prebuilt: false, folder: UNO.folder, ..target("MSP430", "msp430-none-elf", "") };

pub const WASM: Target = target("WebAssembly", "wasm32-unknown-unknown", "node src/wasm_host.mjs");

/// The machine that runs the checks, which stands for every large core.
pub const HOST: Target = Target { folder: "host", ..target("host", "host-tuple", "") };

impl Target {
    pub fn is_avr(&self) -> bool {
        self.triple == AVR.triple
    }

    fn folder(&self) -> PathBuf {
        Path::new(WORKSPACE).join("target").join(self.folder)
    }

    /// A Cargo command on the image.
    pub fn cargo(&self, subcommand: &str, profile: Profile) -> Command {
        let mut cargo = Command::new("cargo");
        cargo.current_dir(WORKSPACE).arg(subcommand).args(profile.arguments());
        cargo.args(["--release", "--locked", "--color=never", "--package=image"]);
        cargo.args(["--target", self.triple, "--target-dir"]).arg(self.folder());
        // These flags join any in the environment's `CARGO_TARGET_…_RUSTFLAGS`, where `.ci/run`
        // names its sysroot. The two variables below would replace them all.
        if !self.rustflags.is_empty() {
            let flags: Vec<_> = self.rustflags.split(' ').collect();
            cargo.arg(format!("--config=target.{}.rustflags={flags:?}", self.triple));
        }
        cargo.env_remove("CARGO_ENCODED_RUSTFLAGS").env_remove("RUSTFLAGS");
        cargo.env_remove("ONLY").env_remove("EFFORT");
        if !self.prebuilt {
            cargo.env("RUSTC_BOOTSTRAP", "1").arg("-Zbuild-std=core");
            // One `core` serves every opt-level. What a program takes from it is inlined or generic,
            // and so follows the profile anyway, as the compiler's routines do.
            cargo.arg("--config=profile.release.package.core.opt-level='s'");
        }
        cargo
    }

    pub fn build_library(&self, profile: Profile, options: &[&str]) -> Result<()> {
        output(self.cargo("build", profile).arg("--lib").args(options)).map(drop)
    }

    pub fn lint(&self) -> Result<()> {
        let mut clippy = self.cargo("clippy", Profile::MANUAL);
        output(clippy.args(["--lib", "--bins", "--", "--deny=warnings"])).map(drop)
    }

    /// Links one of the image's programs, and returns its path. `settings` are the environment
    /// variables that the program reads at compile time, `ONLY` and `EFFORT`.
    pub fn link(
        &self,
        program: &str,
        profile: Profile,
        settings: &[(&str, &str)],
        options: &[&str],
    ) -> Result<PathBuf> {
        let mut cargo = self.cargo("rustc", profile);
        output(cargo.envs(settings.iter().copied()).args(["--bin", program]).args(options))?;
        let path = self.folder().join(self.triple).join("release").join(program);
        let is_wasm = self.triple == WASM.triple;
        let extension = if self.is_avr() {
            "elf"
        } else if is_wasm {
            "wasm"
        } else {
            ""
        };
        Ok(path.with_extension(extension))
    }
}

/// Runs a command to its end. If it fails, the error holds what it said.
pub fn output(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| format!("cannot run {command:?}"))?;
    let stderr = String::from_utf8_lossy(&output.stderr);
    let stdout = String::from_utf8(output.stdout)?;
    let (status, last) = (output.status, stdout.lines().last().unwrap_or_default());
    ensure!(status.success(), "{command:?} ended with {status}:\n{last}\n{stderr}");
    Ok(stdout)
}
