#!/usr/bin/env python3
"""Times what users do, on the screens, in line mode and by command (Linux).

Usage: crates/tools/measure/tasks.py DAMIER
Each task is timed in a usual home and in one ten times its size. The status is 1 if a key waits
more than 50 ms for its frame.
"""

import os
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from interface import SMALL, Program, long_game

RUNS = 5
MOST_KEY_MS = 50
# A usual home. Its game is the one that is going on, and its file is a collection.
PEOPLE, SAVES, PLIES, GAMES_IN_FILE = 3, 50, 60, 1000

# The arguments, the keys that lead to the task, and its own key. MOVE is the game's next move.
SCREENS = {
    "Start": ("", "", ""),
    "A move": ("resume", "MOVE", "\r"),
    "A hint": ("resume", "", "i"),
    "A look back": ("open game.pgn", "", "A"),
    "A puzzle": ("puzzles chess --learner Player0", "", "i"),
    "The People page": ("people", "", "\r"),
    "A search": ("games", "/Player", "1"),
    "Opening a file": ("open file.pgn", "", "\r"),
}
# The arguments, and what is typed.
LINES = {
    "Start": ("--plain", ""),
    "A move": ("resume", "MOVE\n"),
    "A hint": ("resume", "hint\n"),
    "A look back": ("analyse game.pgn", ""),
    "A puzzle": ("puzzles chess --learner Player0", "solution\n"),
    "The People page": ("people", ""),
    "A search": ("games Player1", ""),
    "Opening a file": ("open file.pgn --game 999", ""),
}
COMMANDS = (
    "check file.pgn",
    "export file.pgn",
    "worksheet chess --learner Player0 --output sheet.html",
    "advise chess --move e4",
    "advise draughts --move 32-28",
    "best chess --level 7",
    "diagram chess --output board.png",
    "moves chess",
    "why chess Nd2",
    "perft chess 5",
    "rules chess pinned",
    "learn --list",
    "practise chess pinned",
    "mini chess pawn-war",
    "study chess",
    "uci",
    "hub",
    "completions bash",
    "man",
)


@dataclass
class Home:
    damier: str
    folder: Path
    next_move: str = ""

    def run(self, arguments: str, typed: str = "") -> bytes:
        return subprocess.check_output(
            [self.damier, *shlex.split(arguments)],
            input=typed.replace("MOVE", self.next_move).encode(),
            env={"DAMIER_HOME": str(self.folder), "LANG": "C.UTF-8"},
            cwd=self.folder,
            stderr=subprocess.DEVNULL,
        )

    def fill(self, scale: int, moves: list[str]) -> None:
        self.folder.mkdir()
        for game in range(SAVES * scale):
            white, black = (f"Player{(game + it) % (PEOPLE * scale)}" for it in (0, 1))
            played = "\n".join(moves[: 20 + game % 40])
            self.run(f"chess --white {white} --black {black}", f"{played}\nresign\n")
        *played_so_far, self.next_move = moves[: PLIES * scale + 1]
        self.run("chess", "\n".join(played_so_far))
        (self.folder / "game.pgn").write_text(f"1. {' '.join(played_so_far)} *\n")
        game_text = f'[White "A"]\n[Black "B"]\n\n1. {" ".join(moves[:PLIES])} *\n\n'
        (self.folder / "file.pgn").write_text(game_text * GAMES_IN_FILE * scale)

    def copy(self) -> "Home":
        """A task may change its home, so each run has a new one."""
        folder = self.folder.with_name("copy")
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(self.folder, folder)
        return Home(self.damier, folder, self.next_move)


def on_screen(home: Home, arguments: str, before: str, key: str) -> tuple[float, float]:
    """Milliseconds to the first frame, and from the key to its frame."""
    os.chdir(home.folder)
    program = Program([home.damier, *arguments.split()], SMALL, str(home.folder))
    try:
        drawn = program.read_until(lambda output: b"\x1b[0m" in output[500:])
        program.settle(0.3)
        os.write(program.terminal, before.replace("MOVE", home.next_move).encode())
        program.settle(0.1)
        waited = program.key_to_redraw(key.encode() or b"\x1b[B")
        return (drawn - program.started) * 1000, waited
    finally:
        program.close()
        os.chdir("/")


def whole_run(home: Home, arguments: str, typed: str = "") -> float:
    """The median milliseconds from the start to the exit. A slow task is run once."""
    times: list[float] = []
    while len(times) < RUNS and sum(times) < 1000:
        copy = home.copy()
        started = time.perf_counter()
        copy.run(arguments, typed)
        times.append((time.perf_counter() - started) * 1000)
    return statistics.median(times)


def row(task: str, *columns: list[float]) -> None:
    cells = (" / ".join(f"{ms:,.0f}" for ms in column) for column in columns)
    print(f"| {task} | {' | '.join(cells)} |", flush=True)


def main() -> int:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    damier = os.path.abspath(sys.argv[1])
    moves, slowest = long_game(damier, 10 * PLIES + 1).split(), 0.0
    with tempfile.TemporaryDirectory() as scratch:
        homes = [Home(damier, Path(scratch, name)) for name in ("usual", "large")]
        for home, scale in zip(homes, (1, 10)):
            home.fill(scale, moves)
        print("| Milliseconds, usual / ten times | First frame | Key | Line mode |")
        print("| --- | --- | --- | --- |")
        for task, steps in SCREENS.items():
            runs = [[on_screen(it.copy(), *steps) for _ in range(RUNS)] for it in homes]
            starts = [statistics.median(start for start, _ in each) for each in runs]
            keys = [max(key for _, key in each) for each in runs]
            slowest = max(slowest, *keys)
            row(task, starts, keys, [whole_run(it, *LINES[task]) for it in homes])
        for command in COMMANDS:
            row(f"`{command}`", [], [], [whole_run(it, command) for it in homes])
    return 0 if slowest <= MOST_KEY_MS else 1


if __name__ == "__main__":
    sys.exit(main())
