#!/usr/bin/env bash
# Installs the committed source outside the checkout, from git and from its packages, and plays a
# move with each copy. Run it before a release.
set -euo pipefail
cd "$(dirname "$0")/../.."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export CARGO_TARGET_DIR=$scratch/target DAMIER_HOME=$scratch/home

plays() { (cd / && echo e4 | "$1/bin/damier" chess --lang en | grep 'from e2 to e4'); }

cargo install --locked --git "file://$PWD" --rev "$(git rev-parse HEAD)" --root "$scratch/git"
plays "$scratch/git"

cargo package --workspace --exclude damier-tools --locked --no-verify
for crate in "$CARGO_TARGET_DIR"/package/*.crate; do tar -xzf "$crate" -C "$scratch"; done
patches=()
for name in rules record engine app; do
    patches+=(--config "patch.crates-io.damier-$name.path='$(echo "$scratch/damier-$name"-*)'")
done
cargo install --path "$scratch"/damier-[0-9]* --root "$scratch/packaged" "${patches[@]}"
plays "$scratch/packaged"
