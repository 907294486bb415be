#!/usr/bin/env python3
"""Measures `damier check` beside pgn-reader, in processor time, on samples that it makes.

Usage: crates/tools/measure/check.py DAMIER [PGN...]
Each PGN is one more sample of ordinary games. It needs python-chess, and builds `crates/tools/peer`
under `target/`. The status is 1 if a target is missed.
"""

import random
import resource
import subprocess
import sys
import tempfile
import textwrap
from collections.abc import Callable
from pathlib import Path

import chess

ROOT = Path(__file__).resolve().parents[3]
SIZE = 20_000_000
GAMES = 400
ROUNDS = 11
# How many times faster than the peer ordinary games must be read.
TARGET = 1.3


def play(rng: random.Random, plies: int) -> chess.Board:
    """A game that castles, trades and leaves its kings alone, as people do."""

    def appeal(move: chess.Move) -> float:
        if board.is_castling(move):
            return 100
        if board.is_capture(move):
            return 6
        return 0.2 if board.piece_type_at(move.from_square) == chess.KING else 1

    board = chess.Board()
    while board.ply() < plies and not board.is_game_over():
        moves = list(board.legal_moves)
        board.push(rng.choices(moves, [appeal(move) for move in moves])[0])
    return board


def heading(rng: random.Random, result: str, **more: str) -> str:
    tags = {
        "Event": f"Open {rng.randrange(1950, 2025)}",
        "Site": f"https://example.org/{rng.getrandbits(32):08x}",
        "Date": f"2024.{rng.randint(1, 12):02}.{rng.randint(1, 28):02}",
        "Round": str(rng.randint(1, 11)),
        "White": f"Player {rng.getrandbits(20)}",
        "Black": f"Player {rng.getrandbits(20)}",
        "Result": result,
    }
    return "".join(f'[{name} "{value}"]\n' for name, value in (tags | more).items())


def game(rng: random.Random, has_clocks: bool) -> str:
    board = play(rng, rng.randint(40, 120))
    result = board.result() if board.is_game_over() else "1/2-1/2"
    white, black = (str(rng.randint(1000, 2800)) for _ in range(2))
    tags = heading(
        rng, result, WhiteElo=white, BlackElo=black, ECO="A00", TimeControl="300+3"
    )
    replay, words = board.root(), []
    for move in board.move_stack:
        if replay.turn or has_clocks:
            words.append(f"{replay.fullmove_number}{'.' if replay.turn else '...'}")
        words.append(replay.san_and_push(move))
        if has_clocks:
            words.append(f"{{ [%clk 0:0{rng.randrange(5)}:{rng.randrange(60):02}] }}")
    moves = " ".join([*words, result])
    return f"{tags}\n{moves if has_clocks else textwrap.fill(moves, 79)}\n\n"


def puzzle(rng: random.Random) -> str:
    board = play(rng, rng.randint(20, 80))
    moves = [board.pop() for _ in range(3)][::-1]
    tags = heading(rng, "*", SetUp="1", FEN=board.fen(), PlyCount="3")
    return f"{tags}\n{board.variation_san(moves)} *\n\n"


def sample(make: Callable[[random.Random], str]) -> bytes:
    rng = random.Random(1)
    return "".join(make(rng) for _ in range(GAMES)).encode()


def build_peer() -> Path:
    manifest, target = ROOT / "crates/tools/peer/Cargo.toml", ROOT / "target/peer"
    build = ["cargo", "build", "--quiet", "--release", "--examples", "--locked"]
    places = ["--manifest-path", str(manifest), "--target-dir", str(target)]
    subprocess.run(build + places, check=True)
    return target / "release/examples/peer"


def run(command: list[str]) -> tuple[float, int]:
    """The processor time that a checker takes, and the games that it counts."""

    def used() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = used()
    output = subprocess.run(command, capture_output=True, check=True, text=True).stdout
    return used() - before, int(output.splitlines()[-1].split()[0])


def race(commands: list[list[str]], text: bytes) -> list[float]:
    """The best speed of each command in MB a second, over interleaved runs."""
    with tempfile.NamedTemporaryFile(suffix=".pgn") as file:
        size = file.write(text * (SIZE // len(text) + 1))
        file.flush()
        rounds = [[run([*it, file.name]) for it in commands] for _ in range(ROUNDS)]
    if len({games for runs in rounds for _, games in runs}) > 1:
        sys.exit("The two programs count different numbers of games.")
    return [size / 1e6 / min(time for time, _ in runs) for runs in zip(*rounds)]


def main(damier: str, *files: str) -> int:
    samples = [
        ("Tournament games", sample(lambda rng: game(rng, has_clocks=False)), TARGET),
        ("A clock on every move", sample(lambda rng: game(rng, has_clocks=True)), 0),
        ("Puzzles of three plies", sample(puzzle), 0),
        *((Path(it).name, Path(it).read_bytes() + b"\n\n", TARGET) for it in files),
    ]
    commands = [[damier, "check", "--lang", "en"], [str(build_peer())]]
    is_missed = False
    print(f"{'MB a second':28}{'Damier':>8}{'Peer':>8}{'Ratio':>8}{'Target':>8}")
    for name, text, target in samples:
        ours, theirs = race(commands, text)
        is_missed |= ours < theirs * target
        ratio = f"{ours / theirs:8.2f}{target or '':8}"
        print(f"{name:28}{ours:8.0f}{theirs:8.0f}{ratio}")
    return int(is_missed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if sys.argv[1:] else __doc__)
