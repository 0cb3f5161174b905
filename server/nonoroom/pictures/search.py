"""The search for the line-solvable grid that looks most like an artwork."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from nonoroom.pictures.artwork import Artwork
from nonoroom.pictures.framing import best_framings
from nonoroom.pictures.likeness import LEAST_FIDELITY, Likeness, are_blobs
from nonoroom.pictures.masks import Bytes
from nonoroom.pictures.repair import Flip, Repairer, is_repairable
from nonoroom.pictures.sampling import Sampler
from nonoroom.puzzle.clues import Clues
from nonoroom.puzzle.grid import Cell, Grid
from nonoroom.puzzle.model import Tier
from nonoroom.solver.rating import rate

_FRAMINGS = 8
_FRAMINGS_FOR_A_TIER = 20
_MOST_RATINGS = 60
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
    """Try the candidates from the best down, until none that is left could win."""
    cells = artwork.values.size / artwork.cell**2
    repairer = Repairer(trials=int(max(150, min(500, 400_000 / cells))))
    closest, best, best_worth = None, None, -np.inf
    unsolved: list[tuple[Candidate, tuple[Cell, ...]]] = []
    ratings = _MOST_RATINGS

    def consider(candidate: Candidate) -> None:
        nonlocal best, best_worth, ratings
        worth = _worth(candidate, allow_blobs)
        if tier is not None and worth > best_worth:
            ratings -= 1
            worth -= _TIER * _tiers_apart(candidate.grid, tier)
        if worth > best_worth:
            best, best_worth = candidate, worth

    # First the grids as they are, which is cheap and sets the bar that a repair has to clear.
    reserve = repairer.trials * 2 // 3
    for candidate in _candidates(artwork, _FRAMINGS_FOR_A_TIER if tier else _FRAMINGS, allow_blobs):
        closest = closest or candidate
        spent = repairer.trials <= (reserve if best or unsolved else 0) or ratings <= 0
        if spent or _worth(candidate, allow_blobs) <= best_worth:
            break
        undecided = repairer.undecided(candidate.grid)
        if not undecided:
            consider(candidate)
        elif is_repairable(candidate.grid, undecided):
            unsolved.append((candidate, undecided))
    # Each undecided cell promises a little more damage.
    unsolved.sort(key=lambda entry: _FLIP * len(entry[1]) / 8 - _worth(entry[0], allow_blobs))
    for candidate, undecided in unsolved:
        if repairer.trials > 0 and _worth(candidate, allow_blobs) - 2 * _FLIP > best_worth:
            repaired = _repaired(candidate, undecided, repairer)
            if repaired is not None:
                consider(repaired)
    return Found(best, closest)


def _candidates(artwork: Artwork, framings: int, allow_blobs: bool) -> Iterator[Candidate]:
    """Every distinct faithful grid that fills its frame's longer side, best first."""
    sampler = Sampler(artwork)
    ranked = []
    for framing in best_framings(artwork, framings):
        drawn = sampler.grids(framing)
        grids = np.stack(list({grid.tobytes(): grid for grid in drawn}.values()))
        likeness = Likeness(artwork, framing)
        faithful = (likeness.fidelity(grids) >= LEAST_FIDELITY) & grids.any(axis=(1, 2))
        merits, blobs = likeness.merit(grids).tolist(), are_blobs(grids).tolist()
        ranked += [(merits[i], blobs[i], grids[i], likeness) for i in np.flatnonzero(faithful)]
    ranked.sort(key=lambda entry: _NO_BLOB * (entry[1] and not allow_blobs) - entry[0])
    seen = set()
    for merit, blob, cells, likeness in ranked:
        grid = tuple(map(tuple, cells.tolist()))
        if grid not in seen:
            seen.add(grid)
            yield Candidate(grid, merit, blob, likeness)


def _worth(candidate: Candidate, allow_blobs: bool) -> float:
    flips = len(candidate.flips)
    blob = candidate.blob and not allow_blobs
    return candidate.merit - _FLIP * (flips + 3 * (flips > 2)) - _NO_BLOB * blob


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
    grids = _stack([repair.grid])
    if likeness.fidelity(grids)[0] < LEAST_FIDELITY:
        return None
    merit, blob = float(likeness.merit(grids)[0]), bool(are_blobs(grids)[0])
    return replace(candidate, grid=repair.grid, flips=repair.flips, merit=merit, blob=blob)


def _tiers_apart(grid: Grid, tier: Tier) -> int:
    order = list(Tier)
    return abs(order.index(rate(Clues.of(grid)).tier) - order.index(tier))


def _stack(grids: Sequence[Grid]) -> Bytes:
    return np.array(grids, dtype=np.uint8)
