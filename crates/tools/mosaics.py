#!/usr/bin/env python3
"""Makes the chess pieces in sextants and octants from the vector drawing.

Usage: mosaics.py DAMIER FOLDER
"""

import itertools
import math
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from PIL import Image, ImageFilter

# The dots in the height of a cell. Its width always has two.
SETS = {"sextants": 3, "octants": 4}
# Smaller squares are retouched, in files of their own.
ROWS = range(4, 8)
# Black's pieces, and the column and row of each.
POSITION = "rnbqk3/p7/8/8/8/8/8/4K3 w - - 0 1"
PIECES = {
    "pawn": (0, 1),
    "knight": (1, 0),
    "bishop": (2, 0),
    "rook": (0, 0),
    "queen": (3, 0),
    "king": (4, 0),
}
SQUARE = 100
# How far down a square the pieces stand.
FOOT = 91

# How much wider and taller a piece is made.
Fit = tuple[float, float]


def diagram(damier: Path) -> Image.Image:
    with tempfile.TemporaryDirectory() as home:
        file = Path(home, "board.png")
        command = [
            str(damier),
            "diagram",
            "chess",
            "--fen",
            POSITION,
            "--output",
            str(file),
        ]
        subprocess.run(
            command, check=True, capture_output=True, env={"DAMIER_HOME": home}
        )
        # This thins the outline, which would close the gaps in a crown.
        return Image.open(file).convert("RGB").filter(ImageFilter.MaxFilter(3))


def tones(board: Image.Image, column: int, row: int) -> list[str]:
    """A square, with a tone for each pixel."""
    frame = board.width % SQUARE // 2
    left, top = frame + column * SQUARE, frame + row * SQUARE
    data = board.crop((left, top, left + SQUARE, top + SQUARE)).tobytes()
    pixels = "".join(tone(data[at], data[at + 2]) for at in range(0, len(data), 3))
    return [pixels[y : y + SQUARE] for y in range(0, len(pixels), SQUARE)]


def tone(red: int, blue: int) -> str:
    """The dark body, a pale line on it, or the brown square."""
    if red < 110:
        return "#"
    return "+" if red - blue < 40 else "."


def dots(
    square: list[str], across: int, down: int, fit: Fit
) -> list[list[Counter[str]]]:
    """How many pixels of each tone fall in each dot."""
    wider, taller = fit
    counts: list[list[Counter[str]]] = [
        [Counter() for _ in range(across)] for _ in range(down)
    ]
    for y, row in enumerate(square):
        dot_y = math.floor(down - 1 - (FOOT - y - 0.5) / SQUARE * taller * down)
        for x, pixel in enumerate(row):
            dot_x = math.floor(((x + 0.5) / SQUARE - 0.5) * wider * across + across / 2)
            if 0 <= dot_x < across and 0 <= dot_y < down:
                counts[dot_y][dot_x][pixel] += 1
    return counts


def share(count: Counter[str], wanted: str) -> float:
    return sum(count[it] for it in wanted) / max(count.total(), 1)


def flaw(counts: list[list[Counter[str]]]) -> float:
    """How much of the outline falls between dots, or has lost its curve, in the telling top half."""
    top = counts[: len(counts) // 2]
    ground = (share(count, ".") for row in top for count in row if count)
    outlines = ([dot(count) == "." for count in row] for row in top)
    straight = sum(upper == lower for upper, lower in itertools.pairwise(outlines))
    return sum(part * (1 - part) for part in ground) + straight / 5


def dot(count: Counter[str]) -> str:
    if share(count, "#+") < 0.5:
        return "."
    return "+" if share(count, "+") > 0.4 else "#"


def drawing(square: list[str], across: int, down: int) -> list[str]:
    """The piece at the size that puts its edges on those of the dots."""
    fits = itertools.product((1.05, 1.1, 1.15), (1.0, 1.02, 1.04, 1.06, 1.08))
    # An odd width has a middle dot, for a cross or a point.
    best = min((dots(square, across - 1, down, fit) for fit in fits), key=flaw)
    return ["".join(map(dot, row)) + "." for row in best]


def main() -> None:
    damier, folder = sys.argv[1:]
    board = diagram(Path(damier).resolve())
    squares = [tones(board, *place) for place in PIECES.values()]
    for name, per_cell in SETS.items():
        sheets = []
        for rows in ROWS:
            across = 2 * (2 * rows + 1)
            drawings = [drawing(square, across, rows * per_cell) for square in squares]
            names = " " + " ".join(piece.ljust(across) for piece in PIECES)
            lines = [
                "│" + "│".join(parts) + "│" for parts in zip(*drawings, strict=True)
            ]
            sheets.append("\n".join([names.rstrip(), *lines]))
        Path(folder, f"{name}.txt").write_text(
            "\n\n".join(sheets) + "\n", encoding="utf-8"
        )


if __name__ == "__main__":
    main()
