#!/usr/bin/env bash
# Builds what a release holds, into target/dist.
# Usage: crates/tools/release/build.sh [TARGET...]    With no target, it builds Linux and Windows.
# A Linux or macOS target must run on this machine. Windows needs zip, and MinGW's gcc to link.
set -euo pipefail
cd "$(dirname "$0")/../../.."
unset CARGO_TARGET_DIR

[[ $# -gt 0 ]] || set -- x86_64-unknown-linux-gnu x86_64-pc-windows-gnu
version=$(cargo pkgid damier | sed 's/.*[#@]//')
dist=$PWD/target/dist
PATH=$PATH:$PWD/target/release-tools/bin
mkdir -p "$dist"

# The crates that are compiled in, each with its licence.
credits() {
    cargo tree --locked --package damier --target "$1" --edges normal,no-proc-macro --prefix none \
        --format '{p}: {l}, {r}' | grep -v '^damier\| (\*)$' | sort -u
    [[ $1 != *-linux-* ]] || echo 'GNU C Library: LGPL-2.1-or-later, https://www.gnu.org/software/libc'
}

manual_and_completions() {
    "$1/damier" man --lang en >"$1/damier.1"
    "$1/damier" man --lang fr >"$1/damier.fr.1"
    for shell in bash fish zsh; do "$1/damier" completions "$shell" --lang en >"$1/damier.$shell"; done
}

for target in "$@"; do
    rustup target add "$target"
    # Linux gets a static glibc, because musl's allocator halves the speed of reading files. In a
    # static program, getrandom must be told to ask the kernel, or it needs /dev/urandom.
    static='-C target-feature=+crt-static --cfg getrandom_backend="linux_getrandom"'
    [[ $target == *-linux-* ]] && flags=$static || flags=
    RUSTFLAGS=$flags cargo build --release --locked --package damier --target "$target"

    # `cargo binstall` relies on these names, and Cargo.toml lists the .deb's files from this folder.
    name=damier-v$version-$target
    stage=target/stage
    rm -rf "$stage" "${dist:?}/$name".*
    mkdir "$stage"
    cp -R docs/guide LICENSE "$stage"
    credits "$target" >"$stage/CREDITS"
    if [[ $target == *-windows-* ]]; then
        cp "target/$target/release/damier.exe" "$stage"
        (cd "$stage" && zip -qr "$dist/$name.zip" .)
        continue
    fi
    cp "target/$target/release/damier" "$stage"
    manual_and_completions "$stage"
    (cd "$stage" && tar -czf "$dist/$name.tar.gz" -- *)
    if [[ $target == *-linux-* ]]; then
        command -v cargo-deb >/dev/null || cargo install --locked --debug --root target/release-tools cargo-deb --version ^3
        cargo deb --package damier --target "$target" --no-build --no-strip --output "$dist"
    fi
done
ls -l "$dist"
