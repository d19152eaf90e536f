# Sourced by .ci/run. Provides the tools that a machine lacks, in a cache outside the checkout.
# shellcheck shell=bash

cache=${XDG_CACHE_HOME:-$HOME/.cache}/knight-tables

# conda_rust ADVICE VERSION [PACKAGE...]: puts that conda-forge toolchain first on PATH.
# ADVICE is the rustup command that does as well.
conda_rust() {
    local advice=$1 version=$2 packages=(rust "${@:3}")
    local prefix=$cache/${packages[-1]}-$version
    if [[ ! -f $prefix/.complete ]]; then
        if ! command -v micromamba >/dev/null; then
            echo "error: run \`$advice\`, or install micromamba" >&2
            return 1
        fi
        rm -rf "$prefix"
        micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "${packages[@]/%/=$version}"
        touch "$prefix/.complete"
    fi
    export PATH=$prefix/bin:$PATH
}

# use_rust VERSION
use_rust() {
    if RUSTUP_AUTO_INSTALL=0 rustup run "$1" rustc --version &>/dev/null; then
        export RUSTUP_TOOLCHAIN=$1
    else
        conda_rust "rustup toolchain install $1" "$1"
    fi
    rustc --version | grep -F "rustc $1."
}

# Some targets have no prebuilt `core`, so the firmware tests need its source.
use_rust_src() {
    if [[ ! -d $(rustc --print sysroot)/lib/rustlib/src/rust/library ]]; then
        conda_rust "rustup component add rust-src" 1.95.0 rust-src
    fi
}

use_lints() {
    if ! { cargo fmt --version && cargo clippy --version; }; then
        conda_rust "rustup component add rustfmt clippy" 1.95.0
    fi
}

# Unpacks Debian's QEMU rather than installing it, which could remove a newer qemu-utils.
use_qemu() {
    if hash qemu-system-arm qemu-system-riscv32 qemu-ppc 2>/dev/null; then
        return
    fi
    local root=$cache/qemu
    if [[ ! -f $root/.complete ]]; then
        rm -rf "$root"
        mkdir -p "$root/lists/partial" "$root/debs"
        (
            cd "$root/debs" || exit
            # Package lists of its own need no root, and leave the system's alone.
            apt=(apt-get -q -o "Dir::State::Lists=$root/lists" -o "Dir::Cache=$root" -o "APT::Sandbox::User=$(id -un)")
            "${apt[@]}" update
            "${apt[@]}" install --simulate --no-install-recommends qemu-system-arm qemu-system-misc qemu-user |
                awk '/^Inst / { print $2 }' | xargs "${apt[@]}" download
            for deb in *.deb; do dpkg -x "$deb" "$root"; done
        )
        rm -rf "$root/debs" "$root/lists"
        touch "$root/.complete"
    fi
    local triplet
    triplet=$(uname -m)-linux-gnu
    export PATH=$root/usr/bin:$PATH
    export LD_LIBRARY_PATH=$root/usr/lib/$triplet:$root/lib/$triplet${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
}
