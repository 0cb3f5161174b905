"""Functions for workers to run."""

import itertools
import os

from nonoroom.jobs.progress import report
from nonoroom.puzzle.errors import PuzzleError


class FussyError(Exception):
    """Pickling an exception keeps only its message, which is too little to rebuild this one."""

    def __init__(self, row, column):
        super().__init__(f"at {row}, {column}")


def hang():
    """Report the worker's process id, then hold the GIL for ever, as a SAT solver may."""
    report(os.getpid(), 0)
    sum(itertools.repeat(0))


def count_aloud(total):
    for done in range(total):
        print("noise", flush=True)
        report(done, total, f"step {done}")
    return "counted"


def refuse():
    raise PuzzleError("row 3 is too long")


def raise_fussily():
    raise FussyError(1, 2)
