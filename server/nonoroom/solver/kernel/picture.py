"""Line logic straight from a picture, for searches that try many thousands of them."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from nonoroom.puzzle.clues import Clues
from nonoroom.solver.kernel.bits import BitsArray, as_bits, lowest
from nonoroom.solver.kernel.board import (
    TRAIL_LENGTH,
    Board,
    Counters,
    Integers,
    Runs,
    empty_board,
    empty_runs,
)
from nonoroom.solver.kernel.compiling import inline_step, kernel
from nonoroom.solver.kernel.propagation import propagate, undecided_in
from nonoroom.solver.line import LONGEST_COMPILED_LINE
from nonoroom.solver.propagation import solve_by_lines


class PictureChecker:
    """Line-solves pictures of one size, in arrays that it keeps from one to the next."""

    def __init__(self, height: int, width: int, colours: int = 1) -> None:
        self._shape = (height, width)
        self._colours = colours
        self._arrays: tuple[Any, ...] | None = None
        if max(height, width) <= LONGEST_COMPILED_LINE:
            board = empty_board(empty_runs(height, width), colours + 1)
            # Passed one by one, because numba takes longer to recognise a tuple than to solve.
            self._arrays = (*board.runs[2:], *board[1:])

    def undecided(self, picture: NDArray[Any]) -> NDArray[np.bool_]:
        """The cells that line logic cannot decide from the picture's clues.

        The picture is line-solvable exactly when none is set.

        Raises:
            ValueError: The picture has another size, or a value beyond the colours.
        """
        cells = np.ascontiguousarray(picture, np.int32)
        if cells.shape != self._shape:
            raise ValueError(f"expected a picture of shape {self._shape}, not {cells.shape}")
        undecided = np.zeros(self._shape, np.bool_)
        if self._arrays is not None:
            valid = _line_solve(cells, undecided, *self._arrays)
        elif valid := bool(cells.min() >= 0 and cells.max() <= self._colours):
            for cell in solve_by_lines(Clues.of(cells.tolist())).undecided:
                undecided[cell] = True
        if not valid:
            raise ValueError(f"a picture's values must be from 0 to {self._colours}")
        return undecided


@inline_step
def _read_clues(runs: Runs, picture: Integers, first_line: int) -> None:
    for index in range(picture.shape[0]):
        line, count, previous = first_line + index, 0, 0
        for cell in range(picture.shape[1]):
            value = picture[index, cell]
            if value and value == previous:
                runs.sizes[line, count - 1] += 1
            elif value:
                runs.sizes[line, count], runs.colours[line, count] = 1, value
                count += 1
            previous = value
        runs.counts[line] = count


@kernel
def _line_solve(
    picture: Integers,
    undecided: NDArray[np.bool_],
    counts: Integers,
    sizes: Integers,
    colours: Integers,
    masks: BitsArray,
    trail: Integers,
    counters: Counters,
    reachable: BitsArray,
    kept: BitsArray,
) -> bool:
    height, width = picture.shape
    for cell in picture.flat:
        if not 0 <= cell < len(kept):
            return False
    runs = Runs(height, width, counts, sizes, colours)
    _read_clues(runs, picture, 0)
    _read_clues(runs, picture.T, height)

    rows, columns = (as_bits(1, masks) << height) - 1, (as_bits(1, masks) << width) - 1
    for line in range(height + width):
        for value in range(len(kept)):
            masks[line, value] = columns if line < height else rows
    counters[TRAIL_LENGTH] = 0
    board = Board(runs, masks, trail, counters, reachable, kept)
    propagate(board, rows, columns)

    for row in range(height):
        cells = undecided_in(board, row)
        while cells:
            undecided[row, lowest(cells)] = True
            cells &= cells - 1
    return True
