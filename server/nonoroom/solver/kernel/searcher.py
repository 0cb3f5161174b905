"""The compiled search, as Python drives it."""

from typing import Final

import numpy as np

from nonoroom.solver.candidates import Candidates
from nonoroom.solver.deadline import Deadline
from nonoroom.solver.findings import Findings
from nonoroom.solver.kernel import search
from nonoroom.solver.kernel.board import LINES_SOLVED, allowed_on, board_of, frozen, masks_of
from nonoroom.solver.kernel.compiling import is_prepared
from nonoroom.solver.kernel.guessing import Guess
from nonoroom.solver.kernel.probing import empty_probes

SLICE_LINES: Final = 10_000


class Searcher:
    """A complete search that can be stopped and begun again along other lines.

    Between calls the board holds no guess. It keeps what was proven, and allows every solution
    that has not been found.
    """

    def __init__(self, candidates: Candidates, findings: Findings, deadline: Deadline) -> None:
        self._candidates = candidates
        self._findings = findings
        self._deadline = deadline
        self.board = board_of(candidates)
        self._probes = empty_probes(self.board)
        self._path = search.empty_path(self.board)

    @property
    def loaded(self) -> bool:
        """Whether this process already has the machine code for a board of this width."""
        return is_prepared(search.advance, self.board, self._probes, self._path, 0)

    def propagate(self) -> bool:
        """Line logic, for candidates that have had none. False on a contradiction."""
        self._path.state[search.UNPROPAGATED] = True
        return self._advance(0) != search.EXHAUSTED

    def search(self, lines: int, probing: int = 0) -> None:
        """Search until the puzzle is settled, or for about so many line solves.

        It goes on for up to `probing` more while it has no guess open, since what it learns
        then is kept.
        """
        with self._deadline.paused():
            self._advance(0)  # Does nothing, except compile on first use.
        counters, findings = self.board.counters, self._findings
        limit = counters[LINES_SOLVED] + lines
        while counters[LINES_SOLVED] < limit + (0 if self._path.state[search.DEPTH] else probing):
            self._deadline.check()
            stop = self._advance(counters[LINES_SOLVED] + min(lines, SLICE_LINES))
            if stop == search.SOLVED:
                findings.add(frozen(allowed_on(self.board).argmax(axis=2)))
            elif stop == search.EXHAUSTED:
                findings.rule_out_others()
            if findings.settled:
                return
        self._path.state[search.RESTART] = True
        self._path.state[search.ADVICE_LEFT] = 0
        if self._advance(0) == search.EXHAUSTED:
            findings.rule_out_others()

    def search_near(self, guess: Guess, lines: int) -> None:
        """Follow `guess`, the surest cells first, so that backtracking revises the least sure."""
        rows, columns = np.unravel_index(guess.confidence.argsort(axis=None), guess.cells.shape)
        self._path.advice[:] = np.column_stack((rows, columns, guess.cells[rows, columns]))
        self._path.state[search.ADVICE_LEFT] = guess.cells.size
        self.search(lines)

    def candidates(self) -> Candidates:
        """What is still open."""
        first = self._candidates
        return Candidates(first.clues, first.height, first.width, masks_of(self.board))

    def _advance(self, limit: int) -> int:
        return search.advance(self.board, self._probes, self._path, int(limit))
