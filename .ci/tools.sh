# The other scripts source this file. It fetches the tools that a machine lacks, into a cache outside
# the checkout, and has the helpers that they share.
# shellcheck shell=bash

cache=${XDG_CACHE_HOME:-$HOME/.cache}/knight-tables

# Prints the folder in which Cargo builds the current package.
target_directory() {
    cargo metadata --no-deps --format-version 1 | grep --only-matching --perl-regexp '"target_directory":"\K[^"]+'
}

# enter_recipe PAGE BUILDS: writes out the files of a page of the manual, in a scratch folder beside a link
# to the checkout, and changes to that folder. Each file is the code block under a heading that names
# it. The `sh` blocks become 1.sh, 2.sh and so on. Its `target` is a link to BUILDS, so that it
# can reuse what another check has built.
enter_recipe() {
    local checkout=$PWD
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    ln -s "$checkout" "$scratch/knight-tables"
    mkdir -p "$scratch/recipe/src"
    cd "$scratch/recipe" || return
    awk '/^##+ / { split($0, part, "`"); file = $2 ~ /^`/ ? part[2] : "/dev/null" }
         /^```sh/ { file = ++scripts ".sh" }
         /^```/ { inside = !inside; next }
         inside { print >(file ? file : "/dev/null") }' "$checkout/$1"
    cp "$checkout/Cargo.lock" .
    mkdir -p "$2"
    ln -s "$2" target
    # The recipes name the folder `target`, so no setting of the caller's may move it.
    export CARGO_TARGET_DIR=$PWD/target
    unset CARGO_BUILD_TARGET
}

# conda NAME ADVICE PACKAGE...: puts those conda-forge packages first on PATH. ADVICE is a command
# that does as well.
conda() {
    local prefix=$cache/$1
    if [[ ! -f $prefix/.complete ]]; then
        if ! command -v micromamba >/dev/null; then
            echo "error: run \`$2\`, or install micromamba" >&2
            return 1
        fi
        rm -rf "$prefix"
        micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "${@:3}"
        touch "$prefix/.complete"
    fi
    export PATH=$prefix/bin:$PATH
}

# use_from_rustup VERSION: selects that toolchain, and fails if rustup has not installed it.
use_from_rustup() {
    RUSTUP_AUTO_INSTALL=0 rustup run "$1" rustc --version &>/dev/null && export RUSTUP_TOOLCHAIN=$1
}

# use_rust VERSION
use_rust() {
    use_from_rustup "$1" || conda "rust-$1" "rustup toolchain install $1" "rust=$1"
    rustc --version | grep -F "rustc $1."
}

# use_rust_src [VERSION]: a compiler with the source of `core`, which some targets must build. The
# default is the compiler of the documented figures.
use_rust_src() {
    local version=${1:-1.95.0}
    use_from_rustup "$version" || true
    if [[ $(rustc --version) != "rustc $version "* || ! -d $(rustc --print sysroot)/lib/rustlib/src/rust/library ]]; then
        conda "rust-src-$version" "rustup toolchain install $version -c rust-src" {rust,rust-src}="$version"
    fi
}

# Stands in for `rustup target add`. It builds each target's `core` once, at opt-level 3 as rustup
# ships it, into a sysroot that Cargo then uses for that target. Call `use_rust_src` first.
use_targets() {
    local root=$cache/targets-$(rustc -vV | cksum | cut -d ' ' -f 1) target variable
    local targets=(thumbv6m-none-eabi thumbv7em-none-eabihf riscv32imc-unknown-none-elf
        powerpc-unknown-linux-gnu wasm32-unknown-unknown)
    if [[ ! -f $root/.complete ]]; then
        rm -rf "$root"
        cargo new --quiet --lib --vcs none "$root/empty"
        echo '#![no_std]' >"$root/empty/src/lib.rs"
        (cd "$root/empty" && RUSTC_BOOTSTRAP=1 RUSTFLAGS=-Cembed-bitcode=yes \
            cargo build --quiet --release -Zbuild-std=core --target-dir target "${targets[@]/#/--target=}")
        for target in "${targets[@]}"; do
            mkdir -p "$root/lib/rustlib/$target/lib"
            cp "$root/empty/target/$target"/release/deps/lib{core,compiler_builtins}-*.{rlib,rmeta} "$_"
        done
        rm -rf "$root/empty"
        touch "$root/.complete"
    fi
    # The linker is in the host's folder.
    ln -sfn "$(dirname "$(rustc --print target-libdir)")" "$root/lib/rustlib/$(rustc --print host-tuple)"
    for target in "${targets[@]}"; do
        variable=CARGO_TARGET_${target//-/_}_RUSTFLAGS
        export "${variable^^}=--sysroot=$root"
    done
}

use_node() {
    hash node 2>/dev/null || conda node "apt-get install nodejs" nodejs
}

use_lints() {
    if ! { cargo fmt --version && cargo clippy --version; }; then
        conda rust-1.95.0 "rustup component add rustfmt clippy" rust=1.95.0
    fi
}

use_qemu() {
    hash qemu-system-arm qemu-system-riscv32 qemu-ppc 2>/dev/null ||
        debian emulators qemu-system-{arm,misc,common,data} qemu-user
}

use_avr() {
    { hash avr-gcc avr-objdump && [[ -d /usr/include/simavr && -d /usr/lib/avr/include ]]; } 2>/dev/null ||
        debian avr gcc-avr binutils-avr avr-libc libsimavr2 libsimavr-dev
}

use_arm_binutils() {
    hash arm-none-eabi-objcopy 2>/dev/null || debian arm binutils-arm-none-eabi
}

use_firmware_tools() {
    use_qemu
    use_arm_binutils
    use_avr
    use_node
    use_rust_src
    use_targets
}

# Builds the firmware runner, and sets `runner` to its path. Call it before changing the toolchain,
# so that every step shares one build.
use_runner() {
    local folder=$PWD/tests/firmware
    cargo build --quiet --locked --manifest-path "$folder/Cargo.toml" --target-dir "$folder/target"
    runner=$folder/target/debug/firmware
}

# simulate PART ELF: checks an AVR program for overwritten products, runs it, and fails if its stack
# reaches its statics.
simulate() {
    "$runner" simulate "$@"
}

# debian NAME PACKAGE...: unpacks packages rather than installing them, which could remove others.
# Each one that is named is unpacked even if it is installed, so name all those that find each other
# by a relative path or link. Of their other dependencies, only the missing ones are unpacked.
debian() {
    local root=$cache/$1
    if [[ ! -f $root/.complete ]]; then
        rm -rf "$root"
        mkdir -p "$root/lists/partial" "$root/debs"
        (
            cd "$root/debs" || exit
            # Package lists of its own need no root, and leave the system's alone.
            apt=(apt-get -q -o "Dir::State::Lists=$root/lists" -o "Dir::Cache=$root" -o "APT::Sandbox::User=$(id -un)")
            "${apt[@]}" update
            "${apt[@]}" install --simulate --no-install-recommends "${@:2}" | awk '/^Inst / { print $2 }' >missing
            printf '%s\n' "${@:2}" | sort -u - missing | xargs "${apt[@]}" download
            for deb in *.deb; do dpkg -x "$deb" "$root"; done
        )
        rm -rf "$root/debs" "$root/lists"
        touch "$root/.complete"
    fi
    local triplet
    triplet=$(uname -m)-linux-gnu
    export PATH=$root/usr/bin:$PATH
    export LD_LIBRARY_PATH=$root/usr/lib:$root/usr/lib/$triplet:$root/lib/$triplet${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
    export LIBRARY_PATH=$root/usr/lib:$root/usr/lib/$triplet${LIBRARY_PATH:+:$LIBRARY_PATH}
    export CPATH=$root/usr/include${CPATH:+:$CPATH}
}
