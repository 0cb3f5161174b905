"""A puzzle and its candidates, laid out in arrays for the kernels."""

from typing import Final, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from nonoroom.puzzle.grid import Grid
from nonoroom.solver.candidates import Candidates
from nonoroom.solver.kernel.bits import BitsArray, bits_array

Integers: TypeAlias = NDArray[np.int32]
Counters: TypeAlias = NDArray[np.int64]

TRAIL_LENGTH: Final = 0
LINES_SOLVED: Final = 1


class Runs(NamedTuple):
    """Every clue. Lines are numbered as in `Candidates`: rows, then columns."""

    height: int
    width: int
    counts: Integers
    """[line] How many runs it has."""
    sizes: Integers
    """[line, run]"""
    colours: Integers
    """[line, run]"""


class Board(NamedTuple):
    runs: Runs
    masks: BitsArray
    """[line, value] The cells that may still hold the value."""
    trail: Integers
    """[entry, (row, column, value)] Each candidate ruled out, in order, to be able to undo it."""
    counters: Counters
    """[TRAIL_LENGTH or LINES_SOLVED]"""
    reachable: BitsArray
    """[run] The line solver's working space."""
    kept: BitsArray
    """[value] The line solver's answer."""


def empty_runs(height: int, width: int) -> Runs:
    shape = (height + width, max(height, width))
    counts = np.zeros(height + width, np.int32)
    return Runs(height, width, counts, np.zeros(shape, np.int32), np.zeros(shape, np.int32))


def runs_of(candidates: Candidates) -> Runs:
    runs = empty_runs(candidates.height, candidates.width)
    for line, clue in enumerate(candidates.clues):
        if clue:
            runs.counts[line] = len(clue)
            runs.sizes[line, : len(clue)], runs.colours[line, : len(clue)] = zip(*clue, strict=True)
    return runs


def empty_board(runs: Runs, values: int) -> Board:
    side = max(runs.height, runs.width)
    return Board(
        runs,
        masks=bits_array((runs.height + runs.width, values), side),
        trail=np.empty((runs.height * runs.width * values, 3), np.int32),
        counters=np.zeros(2, np.int64),
        reachable=bits_array((side,), side),
        kept=bits_array((values,), side),
    )


def board_of(candidates: Candidates) -> Board:
    """No side may be longer than `LONGEST_COMPILED_LINE`, and every clue must fit its line."""
    board = empty_board(runs_of(candidates), len(candidates.masks[0]))
    size = board.masks.itemsize
    data = b"".join(mask.to_bytes(size, "little") for line in candidates.masks for mask in line)
    board.masks[:] = np.frombuffer(data, board.masks.dtype).reshape(board.masks.shape)
    return board


def masks_of(board: Board) -> list[list[int]]:
    """The board's masks, as `Candidates` holds them."""
    size, values, data = board.masks.itemsize, board.masks.shape[1], board.masks.tobytes()
    flat = [int.from_bytes(data[at : at + size], "little") for at in range(0, len(data), size)]
    return [flat[at : at + values] for at in range(0, len(flat), values)]


def frozen(cells: NDArray[np.integer]) -> Grid:
    return tuple(map(tuple, cells.tolist()))


def allowed_on(board: Board) -> NDArray[np.uint8]:
    """[row, column, value] 1 where the cell may still hold the value."""
    height, width = board.runs.height, board.runs.width
    octets = (
        np.asarray(board.masks[:height]).view(np.uint8).reshape(height, -1, board.masks.itemsize)
    )
    return np.unpackbits(octets, axis=2, count=width, bitorder="little").transpose(0, 2, 1)
