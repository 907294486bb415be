#!/usr/bin/env bash
# Makes docs/picture.png, for the README, and the guides' pictures in docs/guide, in a real terminal that shows sixels.
# Usage: crates/tools/picture.sh [DAMIER]    Without DAMIER, it builds the release and uses that.
# It needs xterm, Xvfb, xdotool, ImageMagick and DejaVu Sans Mono. It waits by the clock, so look at what it makes.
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
export LANG=C.UTF-8
unset NO_COLOR TMUX STY

# afresh LANGUAGE: a new home, in which nothing moves while it is photographed.
afresh() {
    DAMIER_HOME=$(mktemp -d -p "$scratch")
    export DAMIER_HOME
    printf 'language = "%s"\nanimation = false\n' "$1" >"$DAMIER_HOME/config.toml"
}

# play MOVES ARGUMENT...: Ada and Léo play the moves in line mode.
play() {
    tr ' ' '\n' <<<"$1" | "$damier" "${@:2}" --white Ada --black Léo >/dev/null
}

# photograph FILE TYPED ARGUMENT...: starts Damier, and types. A | in TYPED waits for the program.
photograph() {
    local file=$1 bursts burst
    IFS='|' read -ra bursts <<<"$2"
    xterm -geometry 108x36+0+0 -b 0 -bw 0 -fa 'DejaVu Sans Mono' -fs 10 -ti vt340 -xrm 'XTerm*numColorRegisters: 256' \
        -e env COLORTERM=truecolor "$damier" "${@:3}" &
    sleep 3
    for burst in "${bursts[@]}"; do
        xdotool mousemove 1 1 type "$burst"
        sleep 2
    done
    import -window root -crop "$(xdotool search --class xterm getwindowgeometry | sed -n 's/.*Geometry: //p')+0+0" "$file"
    kill $!
    wait || true
}

# shrink FILE PICTURE...: puts the pictures side by side, in few colours.
shrink() {
    convert "${@:2}" +repage +append +dither -colors 96 -strip -quality 90 "PNG8:$1"
}

# guide NAME TYPED ARGUMENT...: one picture of the guide in $language.
guide() {
    photograph "$scratch/$1-$language.png" "${@:2}"
    shrink "$root/docs/guide/$1-$language.png" "$scratch/$1-$language.png"
}

for language in en fr; do
    afresh "$language"
    guide lesson $'\t' learn chess rook

    # A knight forks king and rook, and Léo later resigns.
    afresh "$language"
    play 'e4 e5 Nf3 Qf6 Nc3 Nc6 Nd5 Qg6 Nxc7 Kd8 Nxa8 Qxe4 Be2 Nf6 O-O Bc5 d3 Qg4 Ng5 h6 Nxf7 Ke7 Bxg4 resign' chess
    guide look-back 'A||||||' open "$DAMIER_HOME"/games/*.pgn
    guide home ''

    # The coach stops a move that gives the queen away.
    afresh "$language"
    play 'e4 e5 Qh5 Nc6' chess --coach white
    guide coach $'h5e5\r' resume

    # The referee refuses the move of a pinned knight.
    afresh "$language"
    play 'e4 e5 Nf3 Nc6 Bc4 Nf6 d3 Bb4 Nc3 d6' chess
    guide play $'c3d5\r' resume
done

# A man is picked up that has a capture to make.
afresh en
play '32-28 18-23 38-32 12-18 31-27 7-12 43-38 20-24 37-31 17-21 41-37 21-26 46-41 24-29' draughts
photograph "$scratch/draughts.png" $'33\r' resume
shrink "$root/docs/picture.png" "$scratch/play-en.png" "$scratch/draughts.png"
