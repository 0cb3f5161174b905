"""Brute force, as the oracle of every solver, and strategies for inputs small enough for it."""

import time
from functools import cache
from itertools import product
from random import Random

from hypothesis import strategies as st

from nonoroom.puzzle.clues import Clues, clue_of
from nonoroom.solver.candidates import Candidates
from nonoroom.solver.deadline import Deadline
from nonoroom.solver.verdict import Verdict


@cache
def _lines_by_clue(length, colours):
    lines = {}
    for cells in product(range(colours + 1), repeat=length):
        lines.setdefault(clue_of(cells), []).append(cells)
    return lines


def placements(clue, length):
    """Every line of `length` cells that has `clue`."""
    colours = max((run.colour for run in clue), default=1)
    return _lines_by_clue(length, colours).get(clue, [])


def masks_of(lines, values):
    """For each value, the cells that hold it in any of `lines`."""
    masks = [0] * values
    for cells in lines:
        for index, value in enumerate(cells):
            masks[value] |= 1 << index
    return tuple(masks)


def solutions_of(clues):
    """Every grid that has `clues`."""
    columns = [placements(clue, clues.height) for clue in clues.columns]
    grids = [()]
    for height, clue in enumerate(clues.rows, start=1):
        tops = [{cells[:height] for cells in column} for column in columns]
        longer = ((*grid, row) for grid in grids for row in placements(clue, clues.width))
        grids = [
            grid for grid in longer if all(map(set.__contains__, tops, zip(*grid, strict=True)))
        ]
    return set(grids)


@st.composite
def line_states(draw):
    """A clue, a length and masks, which may or may not admit the clue."""
    colours = draw(st.integers(1, 3))
    length = draw(st.integers(1, (11, 7, 6)[colours - 1]))
    cells = draw(st.lists(st.integers(0, colours), min_size=length, max_size=length))
    noise = st.integers(0, (1 << length) - 1)
    masks = [draw(noise) | draw(noise) for _ in range(colours + 1)]
    if draw(st.booleans()):
        masks = [mask | own for mask, own in zip(masks, masks_of([cells], len(masks)), strict=True)]
    return clue_of(cells), length, tuple(masks)


def random_grid(random, height, width, colours=1, fill=0.5):
    return tuple(
        tuple(random.randint(1, colours) if random.random() < fill else 0 for _ in range(width))
        for _ in range(height)
    )


@st.composite
def small_clues(draw):
    """The clues of a small grid. Half have two columns exchanged, so may have no solution."""
    random = draw(st.randoms(use_true_random=True))
    height, width = random.randint(1, 6), random.randint(2, 6)
    clues = Clues.of(random_grid(random, height, width, random.randint(1, 3), fill=0.4))
    columns = list(clues.columns)
    if random.random() < 0.5:
        left, right = random.sample(range(width), 2)
        columns[left], columns[right] = columns[right], columns[left]
    return Clues(clues.rows, tuple(columns))


def ample_time():
    return Deadline(600, time.process_time)


def propagated(clues):
    """The candidates after line logic, or None on a contradiction."""
    candidates = Candidates.open(clues)
    return candidates if candidates.propagate(range(clues.height + clues.width)) else None


def assert_agrees_with_enumeration(result, clues):
    """`result` is an `Outcome` or `Findings`."""
    solutions = solutions_of(clues)
    count = min(len(solutions), 2)
    assert result.verdict is (Verdict.NONE, Verdict.UNIQUE, Verdict.MULTIPLE)[count]
    assert len(solutions & set(result.solutions)) == len(result.solutions) == count


@cache
def stubborn_clues():
    """Small clues that line logic leaves open: 25 each with no, one and several solutions."""
    random = Random(1)
    found = ([], [], [])
    while min(map(len, found)) < 25:
        colours = random.randint(1, 2)
        clues = Clues.of(random_grid(random, 5, 6, colours, fill=0.35))
        clues = Clues(clues.rows, tuple(random.sample(clues.columns, 6)))
        candidates = propagated(clues)
        if candidates and candidates.undecided_count():
            found[min(len(solutions_of(clues)), 2)].append(clues)
    return [clues for kind in found for clues in kind[:25]]
