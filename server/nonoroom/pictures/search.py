"""The search for the line-solvable grid that looks most like an artwork."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice

import numpy as np

from nonoroom.pictures.artwork import Artwork
from nonoroom.pictures.framing import best_framings
from nonoroom.pictures.likeness import Likeness, are_blobs
from nonoroom.pictures.masks import Bytes
from nonoroom.pictures.repair import Flip, Repairer, is_repairable, undecided_cells
from nonoroom.pictures.sampling import Sampler
from nonoroom.puzzle.clues import Clues
from nonoroom.puzzle.grid import Cell, Grid
from nonoroom.puzzle.model import Tier
from nonoroom.solver.rating import rate

_FRAMINGS = 8
_FRAMINGS_FOR_A_TIER = 20
_WEIGHTS = (0.0, 0.15, 0.3, 0.5, 0.75, 1.1)
# The work is counted, never timed, so that a busy machine gives the same puzzle.
_CELLS_TO_RATE = 30_000
_TRIALS = 450
# The plain solver gets through about this many in the time that numba takes to load.
_PLAIN_CELLS = 400_000
# The merit that is given up to spare a flip, to escape being a blob, and to come a tier closer.
_FLIP = 0.004
_NO_BLOB = 0.06
_TIER = 0.1


@dataclass(frozen=True, slots=True)
class Candidate:
    grid: Grid
    merit: float
    blob: bool
    likeness: Likeness
    flips: tuple[Cell, ...] = ()

    @property
    def fidelity(self) -> float:
        return float(self.likeness.fidelity(_stack([self.grid]))[0])

    @property
    def overlap(self) -> float:
        return float(self.likeness.overlap(_stack([self.grid]))[0])


@dataclass(frozen=True, slots=True)
class Found:
    """The best grid that line logic solves, and the best of all, solvable or not."""

    solvable: Candidate | None
    closest: Candidate | None


def search(artwork: Artwork, tier: Tier | None = None, *, allow_blobs: bool = False) -> Found:
    """Thin lines leave line logic little to hold on to: if nothing solves, draw them bolder."""
    framings = best_framings(artwork, _FRAMINGS_FOR_A_TIER if tier else _FRAMINGS)
    judges = [Likeness(artwork, framing) for framing in framings]
    contest = _Contest(tier, blob_cost=0 if allow_blobs else _NO_BLOB)
    solve = _LineSolver()
    closest = None
    for weight in _WEIGHTS:
        candidates = _candidates(Sampler(artwork, weight), judges, contest.blob_cost)
        first = next(candidates, None)
        if first is None:
            break
        closest = closest or first
        contest.run(chain([first], candidates), Repairer(_TRIALS, solve))
        if contest.best:
            break
    return Found(contest.best, closest)


class _Contest:
    """Keeps the best line-solvable candidate, and skips those that could not beat it."""

    def __init__(self, tier: Tier | None, blob_cost: float) -> None:
        self.best: Candidate | None = None
        self.blob_cost = blob_cost
        self._tier = tier
        self._bar = -math.inf
        self._cells_rated = 0

    def run(self, candidates: Iterable[Candidate], repairer: Repairer) -> None:
        """First the grids as they are, which is cheap and sets the bar; then repairs."""
        unsolved = []
        for candidate in islice(candidates, repairer.trials // 3):
            if not self._may_win(candidate):
                break
            undecided = repairer.undecided(candidate.grid)
            if not undecided:
                self._enter(candidate)
            elif is_repairable(candidate.grid, undecided):
                unsolved.append((candidate, undecided))
        # The more is undecided, the more damage a repair is likely to do.
        unsolved.sort(key=lambda entry: _FLIP * len(entry[1]) / 8 - self._worth(entry[0]))
        for candidate, undecided in unsolved:
            if repairer.trials > 0 and self._may_win(candidate, handicap=2 * _FLIP):
                repaired = _repaired(candidate, undecided, repairer)
                if repaired and self._may_win(repaired):
                    self._enter(repaired)

    def _may_win(self, candidate: Candidate, handicap: float = 0) -> bool:
        return self._cells_rated < _CELLS_TO_RATE and self._worth(candidate) - handicap > self._bar

    def _worth(self, candidate: Candidate) -> float:
        flips = len(candidate.flips)
        return candidate.merit - _FLIP * (flips + 3 * (flips > 2)) - self.blob_cost * candidate.blob

    def _enter(self, candidate: Candidate) -> None:
        worth = self._worth(candidate)
        if self._tier is not None:
            self._cells_rated += len(candidate.grid) * len(candidate.grid[0])
            worth -= _TIER * _tiers_apart(candidate.grid, self._tier)
        if worth > self._bar:
            self.best, self._bar = candidate, worth


def _candidates(
    sampler: Sampler, judges: Sequence[Likeness], blob_cost: float
) -> Iterator[Candidate]:
    """Every distinct faithful grid, best first."""
    ranked = []
    for likeness in judges:
        drawn = sampler.grids(likeness.framing)
        grids = np.stack(list({grid.tobytes(): grid for grid in drawn}.values()))
        faithful = likeness.are_faithful(grids)
        merits, blobs = likeness.merit(grids).tolist(), are_blobs(grids).tolist()
        ranked += [(merits[i], blobs[i], grids[i], likeness) for i in np.flatnonzero(faithful)]
    ranked.sort(key=lambda entry: blob_cost * entry[1] - entry[0])
    seen = set()
    for merit, blob, cells, likeness in ranked:
        grid = tuple(map(tuple, cells.tolist()))
        if grid not in seen:
            seen.add(grid)
            yield Candidate(grid, merit, blob, likeness)


def _repaired(
    candidate: Candidate, undecided: tuple[Cell, ...], repairer: Repairer
) -> Candidate | None:
    likeness = candidate.likeness

    def costs(grid: Grid, flips: Sequence[Flip]) -> list[float]:
        trials = np.repeat(_stack([grid]), len(flips), axis=0)
        rows, columns, values = np.array(flips).T
        trials[np.arange(len(flips)), rows, columns] = values
        return [-merit for merit in likeness.merit(trials).tolist()]

    repair = repairer.repair(candidate.grid, costs, undecided)
    if repair is None:
        return None
    if likeness.mirrored:
        repair = repairer.mirror(candidate.grid, repair)
    grids = _stack([repair.grid])
    if not likeness.are_faithful(grids)[0]:
        return None
    merit, blob = float(likeness.merit(grids)[0]), bool(are_blobs(grids)[0])
    return replace(candidate, grid=repair.grid, flips=repair.flips, merit=merit, blob=blob)


class _LineSolver:
    """Starts with the plain solver, and loads the compiled one if the search grows long."""

    def __init__(self) -> None:
        self._cells_solved = 0

    def __call__(self, grid: Grid) -> tuple[Cell, ...]:
        self._cells_solved += len(grid) * len(grid[0])
        if self._cells_solved <= _PLAIN_CELLS:
            return undecided_cells(grid)
        from nonoroom.solver.kernel.picture import PictureChecker

        cells = np.array(grid, dtype=np.int32)
        undecided = PictureChecker(len(grid), len(grid[0]), max(1, int(cells.max()))).undecided(
            cells
        )
        return tuple((row, column) for row, column in np.argwhere(undecided).tolist())


def _tiers_apart(grid: Grid, tier: Tier) -> int:
    order = list(Tier)
    return abs(order.index(rate(Clues.of(grid)).tier) - order.index(tier))


def _stack(grids: Sequence[Grid]) -> Bytes:
    return np.array(grids, dtype=np.uint8)
