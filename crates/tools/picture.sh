#!/usr/bin/env bash
# Makes docs/picture.png, the README's picture, in a real terminal that shows sixels.
# Usage: crates/tools/picture.sh [DAMIER]    Without DAMIER, it builds the release and uses that.
# It needs xterm, Xvfb, xdotool, ImageMagick and DejaVu Sans Mono.
set -euo pipefail
root=$(realpath "$(dirname "$0")/../..")

if [[ ${1:-} != --in-display ]]; then
    [[ $# -gt 0 ]] || cargo build --release --locked --manifest-path "$root/Cargo.toml"
    exec xvfb-run --auto-servernum --server-args='-screen 0 1600x1200x24' \
        "$root/crates/tools/picture.sh" --in-display "$(realpath "${1:-$root/target/release/damier}")"
fi

damier=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export DAMIER_HOME=$scratch LANG=C.UTF-8
unset NO_COLOR TMUX STY

# picture GAME TYPED MOVE...: plays the moves in line mode, resumes the game, types, and photographs it.
picture() {
    local game=$1 typed=$2
    shift 2
    printf '%s\n' "$@" | "$damier" "$game" --white Ada --black Léo >/dev/null
    xterm -geometry 108x36+0+0 -b 0 -bw 0 -fa 'DejaVu Sans Mono' -fs 10 -ti vt340 -xrm 'XTerm*numColorRegisters: 256' \
        -e env COLORTERM=truecolor "$damier" resume &
    sleep 3
    xdotool mousemove 1 1 type "$typed"
    sleep 2
    import -window root "$scratch/$game.png"
    kill $!
    wait || true
    convert "$scratch/$game.png" -trim +repage "$scratch/$game.png"
}

# A move that the referee refuses, and a man picked up that has a capture to make.
picture chess $'Nd5\r' e4 e5 Nf3 Nc6 Bc4 Nf6 d3 Bb4 Nc3 d6
picture draughts $'33\r' 32-28 18-23 38-32 12-18 31-27 7-12 43-38 20-24 37-31 17-21 41-37 21-26 46-41 24-29
convert "$scratch/chess.png" "$scratch/draughts.png" +append -strip "$root/docs/picture.png"
