#!/usr/bin/env python3
"""Measures Damier's interface beside chess-tui's, in one run, through a pseudo-terminal (Linux).

Usage: crates/tools/measure/interface.py DAMIER [CHESS_TUI]
Without CHESS_TUI, only the picture is measured. The status is 1 if a target is missed.
"""

import fcntl
import json
import os
import pty
import random
import select
import signal
import statistics
import struct
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

Size = tuple[int, int]
SMALL: Size = (80, 24)
LARGE: Size = (200, 60)
ARROWS = (b"\x1b[C", b"\x1b[D")
QUIET = 0.02
IDLE_SECONDS = 10
# The memory that a game may take.
MOST_MIB = 16
FRAME_END = b"\x1b[?2026l"
LAST_QUESTION = b"\x1b[c"
# What a terminal with cells of 10x20 pixels answers, for each way of sending a picture.
CELL = b"\x1b[6;20;10t"
ANSWERS = {
    "kitty": b"\x1b_Gi=31;OK\x1b\\" + CELL + b"\x1b[?62c",
    "sixel": CELL + b"\x1b[?62;4c",
    "iTerm2": b"\x1bP>|WezTerm 20240203\x1b\\" + CELL + b"\x1b[?62c",
}


class Program:
    """A program in a terminal of its own."""

    def __init__(self, command: list[str], size: Size, home: str) -> None:
        self.terminal, inside = pty.openpty()
        window = struct.pack("HHHH", size[1], size[0], 0, 0)
        fcntl.ioctl(inside, termios.TIOCSWINSZ, window)
        env = {"HOME": home, "DAMIER_HOME": home, "LANG": "C.UTF-8"}
        env |= {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
        self.started = time.perf_counter()
        self.pid = os.posix_spawn(
            command[0],
            command,
            env,
            file_actions=[
                (os.POSIX_SPAWN_OPEN, 0, os.ttyname(inside), os.O_RDWR, 0),
                (os.POSIX_SPAWN_DUP2, 0, 1),
                (os.POSIX_SPAWN_DUP2, 0, 2),
            ],
            setsid=True,
        )
        self.inside = inside
        self.last_read = b""

    def read_until(self, is_enough: Callable[[bytes], bool]) -> float:
        """The time at which the output was enough."""
        output = b""
        while not is_enough(output):
            if not select.select([self.terminal], [], [], 10)[0]:
                sys.exit(f"no frame came: {output[-200:]!r}")
            output += os.read(self.terminal, 1 << 16)
        self.last_read = output
        return time.perf_counter()

    def settle(self, quiet: float = QUIET) -> None:
        """Reads what is still coming. A peer that redraws by itself is not waited for."""
        deadline = time.perf_counter() + quiet
        while (left := deadline - time.perf_counter()) > 0:
            if select.select([self.terminal], [], [], left)[0]:
                os.read(self.terminal, 1 << 16)

    def key_to_redraw(self, key: bytes) -> float:
        """Milliseconds from a key to the end of a frame that changes some cell."""
        self.settle()
        pressed = time.perf_counter()
        os.write(self.terminal, key)
        drawn = self.read_until(lambda output: b"\x1b[0m" in output.partition(b"H")[2])
        return (drawn - pressed) * 1000

    def status(self, field: str) -> list[int]:
        """A field of /proc, for each thread."""
        tasks = Path(f"/proc/{self.pid}/task").iterdir()
        lines = (line for task in tasks for line in (task / "status").open())
        return [int(line.split()[1]) for line in lines if line.startswith(field + ":")]

    def close(self) -> None:
        os.kill(self.pid, signal.SIGKILL)
        os.waitpid(self.pid, 0)
        os.close(self.terminal)
        os.close(self.inside)


@contextmanager
def running(command: list[str], size: Size, moves: str = "") -> Iterator[Program]:
    with tempfile.TemporaryDirectory() as home:
        if moves:
            subprocess.run(
                [command[0], "chess"],
                input=moves.encode(),
                env={"DAMIER_HOME": home},
                stdout=subprocess.DEVNULL,
                check=True,
            )
        program = Program(command, size, home)
        try:
            yield program
        finally:
            program.close()


def first_frame(path: str) -> float:
    """Milliseconds from the start to the end of the menu's first frame."""
    with running([path], SMALL) as program:
        drawn = program.read_until(lambda output: b"\x1b[0m" in output[500:])
        return (drawn - program.started) * 1000


def long_game(damier: str, plies: int) -> str:
    """A seeded game that is still going after so many plies, a move a line."""
    rng = random.Random(1)
    with tempfile.TemporaryDirectory() as home:
        moves: list[str] = []
        states = [{"fen": "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"}]
        while len(moves) < plies:
            fen = states[-1]["fen"]
            legal = ask(damier, home, ["moves", "chess", "--fen", fen], "")["moves"]
            wants_pawn = int(fen.split()[4]) > 100
            calm = [move for move in legal if not set(move) & set("x+#")]
            wanted = [move for move in calm if move[0].islower() == wants_pawn]
            move = rng.choice(wanted or calm or legal)
            state = ask(damier, home, ["check", "-"], " ".join([*moves, move]))
            if state["status"] in ("ongoing", "check"):
                moves.append(move)
                states.append({"fen": state["fen"]})
        return "\n".join(moves)


def ask(damier: str, home: str, arguments: list[str], text: str) -> dict[str, str]:
    output = subprocess.check_output(
        [damier, *arguments, "--json"],
        input=f"1. {text} *".encode(),
        env={"DAMIER_HOME": home},
    )
    answer: dict[str, str] = json.loads(output)
    return answer


@contextmanager
def both_boards(
    damier: str, peer: str, size: Size, moves: str
) -> Iterator[tuple[Program, Program]]:
    command = [damier, "resume" if moves else "chess"]
    with running(command, size, moves) as ours, running([peer], size) as theirs:
        ours.settle(0.5)
        for _ in range(4):
            theirs.settle(0.3)
            os.write(theirs.terminal, b"\r")
        theirs.settle(0.5)
        yield ours, theirs


def report(work: str, ours: float, theirs: float, is_met: bool) -> bool:
    verdict = "met" if is_met else "MISSED"
    print(f"{work:44} {ours:8.2f} {theirs:10.2f}  {verdict}")
    return is_met


def medians(pairs: list[tuple[float, float]]) -> tuple[float, float]:
    ours, theirs = zip(*pairs)
    return statistics.median(ours), statistics.median(theirs)


def picture(damier: str, game: str, protocol: str) -> bool:
    """Walks the cursor among the pieces at 80x24, on a terminal that shows pictures."""
    with running([damier, game], SMALL) as program:
        program.read_until(lambda output: LAST_QUESTION in output)
        os.write(program.terminal, ANSWERS[protocol] + b"\x1b[B")
        program.settle(0.5)
        times, sizes = [], []
        for key in ARROWS * 75:
            pressed = time.perf_counter()
            os.write(program.terminal, key)
            times.append(program.read_until(lambda out: FRAME_END in out) - pressed)
            sizes.append(len(program.last_read))
        program.settle(0.5)
        switches = sum(program.status("voluntary_ctxt_switches"))
        program.settle(2)
        wakes = sum(program.status("voluntary_ctxt_switches")) - switches
        memory = max(program.status("VmHWM")) / 1024
    key_ms, key_kb = statistics.median(times) * 1000, max(sizes) / 1000
    is_met = key_ms < 10 and key_kb < 20 and memory < MOST_MIB and wakes == 0
    figures = f"{key_ms:8.2f} {key_kb:8.1f} {memory:8.1f} {wakes:8}"
    print(f"{game:9}{protocol:11}{figures}  {'met' if is_met else 'MISSED'}")
    return is_met


def pictures(damier: str) -> bool:
    print(f"{'The picture':20}{'Key, ms':>8} {'Key, KB':>8} {'MiB':>8} {'Wake-ups':>8}")
    games = ("chess", "draughts")
    met = [picture(damier, game, protocol) for game in games for protocol in ANSWERS]
    return all(met)


def cells(damier: str, peer: str) -> bool:
    print(f"{'':44} {'Damier':>8} {'chess-tui':>10}")
    ours, theirs = medians(
        [(first_frame(damier), first_frame(peer)) for _ in range(31)]
    )
    met = [report("First frame, ms", ours, theirs, ours <= theirs)]

    for number, moves in ((1, ""), (500, long_game(damier, 998))):
        for size in (SMALL, LARGE):
            with both_boards(damier, peer, size, moves) as (a, b):
                keys = ARROWS * 75
                ours, theirs = medians(
                    [(a.key_to_redraw(k), b.key_to_redraw(k)) for k in keys]
                )
                work = f"{size[0]}x{size[1]}, move {number}"
                met.append(
                    report(f"Key to redraw, {work}, ms", ours, theirs, ours <= theirs)
                )
                ours, theirs = (max(each.status("VmHWM")) / 1024 for each in (a, b))
                met.append(
                    report(f"Peak memory, {work}, MiB", ours, theirs, ours < MOST_MIB)
                )

    with both_boards(damier, peer, SMALL, "") as boards:
        before = [sum(each.status("voluntary_ctxt_switches")) for each in boards]
        boards[1].settle(IDLE_SECONDS)
        after = [sum(each.status("voluntary_ctxt_switches")) for each in boards]
        ours, theirs = (
            (end - start) / IDLE_SECONDS for start, end in zip(before, after)
        )
        met.append(report("Idle, wake-ups a second", ours, theirs, ours == 0))
    return all(met)


def main() -> int:
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    damier, *peers = (os.path.abspath(path) for path in sys.argv[1:])
    met = [pictures(damier), *(cells(damier, peer) for peer in peers)]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
