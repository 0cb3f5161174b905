"""Pictures line-solved a second of CPU time, by the compiled kernel and on plain integers.

Usage: python -m benchmarks.solver_lines

The pictures are the bank's black-and-white ones whose longer side is 25, padded to 25×25. Both
solvers start from the picture, so deriving its clues counts.
"""

import time
from collections.abc import Callable, Sequence
from typing import TypeVar

import numpy as np

from nonoroom.library.bank import load_bank
from nonoroom.puzzle.clues import Clues
from nonoroom.solver.kernel.picture import PictureChecker
from nonoroom.solver.propagation import solve_by_lines

SIDE = 25
SECONDS = 1

Picture = TypeVar("Picture")


def rate(solve: Callable[[Picture], object], pictures: Sequence[Picture]) -> float:
    solve(pictures[0])
    solved, started = 0, time.process_time()
    while (elapsed := time.process_time() - started) < SECONDS:
        for picture in pictures:
            solve(picture)
        solved += len(pictures)
    return solved / elapsed


def main() -> None:
    pictures = [
        np.pad(
            np.array(each.puzzle.goal, np.int32), [(0, SIDE - each.height), (0, SIDE - each.width)]
        )
        for each in load_bank()
        if max(each.height, each.width) == SIDE and each.puzzle.clues.colours == 1
    ]
    compiled = rate(PictureChecker(SIDE, SIDE).undecided, pictures)
    plain = rate(lambda rows: solve_by_lines(Clues.of(rows)), [each.tolist() for each in pictures])
    print(f"{len(pictures)} pictures of {SIDE}×{SIDE}, line-solved a second:")
    print(f"kernel          {compiled:8,.0f}")
    print(f"plain integers  {plain:8,.0f}")


if __name__ == "__main__":
    main()
