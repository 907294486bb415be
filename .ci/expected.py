#!/usr/bin/env python3
"""Holds `damier check --json` to a list of answers.

Usage: expected.py PROGRAM ANSWERS.jsonl

Each line names a file beside the list, a game in it, and fields that the program must print for
that game. A file must hold no game that the list lacks.
"""

import json
import subprocess
import sys
from pathlib import Path

Answer = dict[str, object]


def by_game(lines: str) -> dict[tuple[str, int], Answer]:
    answers = [json.loads(line) for line in lines.splitlines() if line]
    return {(answer["file"], answer["game"]): answer for answer in answers}


def main(program: Path, answers: Path) -> int:
    expected = by_game(answers.read_text(encoding="utf-8"))
    files = sorted({file for file, _ in expected})
    run = subprocess.run(
        [program.resolve(), "check", "--json", "--", *files],
        cwd=answers.parent,
        capture_output=True,
        encoding="utf-8",
        timeout=60,
        check=False,
    )
    got = by_game(run.stdout)
    wrong = [
        game
        for game in sorted(expected.keys() | got.keys())
        if game not in expected
        or not expected[game].items() <= got.get(game, {}).items()
    ]
    for game in wrong:
        print(f"expected {expected.get(game)}\n     got {got.get(game)}")
    print(f"{len(expected)} answers, {len(wrong)} wrong")
    return 1 if wrong or not expected else 0


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    sys.exit(main(Path(sys.argv[1]), Path(sys.argv[2])))
