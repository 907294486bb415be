#!/usr/bin/env bash
# Installs Damier in each way that the README gives, outside the checkout, and plays a move with it.
# Usage: crates/tools/release/try.sh [linux] [deb] [windows] [git] [crates]    With no word, it tries all.
# The first three take what build.sh has made. It needs root, for chroot, and Wine.
set -euo pipefail
cd "$(dirname "$0")/../../.."

[[ $# -gt 0 ]] || set -- linux deb windows git crates
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export CARGO_TARGET_DIR=$scratch/target DAMIER_HOME=$scratch/home

plays() { (cd / && echo e4 | "$@" chess --lang en | grep 'from e2 to e4'); }

for way in "$@"; do
    echo "== $way"
    root=$scratch/$way
    mkdir "$root"
    case $way in
    linux)
        tar -xzf target/dist/damier-*-linux-gnu.tar.gz -C "$root" damier
        plays chroot "$root" /damier
        ;;
    deb)
        mkdir -p "$root/var/lib/dpkg"
        dpkg --root "$root" --log /dev/null --install target/dist/damier_*.deb
        plays chroot "$root" /usr/bin/damier
        ls "$root"/usr/share/{applications/damier.desktop,man/man1/damier.1.gz,bash-completion/completions/damier}
        ;;
    windows)
        unzip -q target/dist/damier-*-windows-gnu.zip -d "$root"
        plays wine "$root/damier.exe"
        ;;
    git)
        cargo install --locked --debug --git "file://$PWD" --rev "$(git rev-parse HEAD)" --root "$root"
        plays "$root/bin/damier"
        ;;
    crates)
        cargo package --workspace --exclude damier-tools --locked --no-verify
        for crate in "$CARGO_TARGET_DIR"/package/*.crate; do tar -xzf "$crate" -C "$root"; done
        patches=()
        for name in rules record engine app; do
            patches+=(--config "patch.crates-io.damier-$name.path='$(echo "$root/damier-$name"-*)'")
        done
        # The patches change the lock file, so it cannot be held to.
        cargo install --debug --path "$root"/damier-[0-9]* --root "$root" "${patches[@]}"
        plays "$root/bin/damier"
        ;;
    *)
        echo "no such way: $way" >&2
        exit 2
        ;;
    esac
done
