"""The gate. A puzzle is stored only as a `Verified`, and only `verify` makes one."""

from collections import Counter
from dataclasses import dataclass

from nonoroom.puzzle.errors import PuzzleError
from nonoroom.puzzle.grid import Grid
from nonoroom.puzzle.limits import DEFAULT_LIMITS, PuzzleLimits
from nonoroom.puzzle.model import Puzzle
from nonoroom.solver.decide import decide
from nonoroom.solver.propagation import solve_by_lines
from nonoroom.solver.rating import Difficulty, rate
from nonoroom.solver.verdict import Verdict


class Unplayable(PuzzleError):
    """The puzzle was read and understood, and cannot be played."""


@dataclass(frozen=True, slots=True)
class Verified:
    puzzle: Puzzle
    solution: Grid
    """Found from the clues, whatever goal came with them."""
    difficulty: Difficulty


def verify(
    puzzle: Puzzle,
    *,
    search_seconds: float = 0,
    limits: PuzzleLimits = DEFAULT_LIMITS,
    difficulty: Difficulty | None = None,
) -> Verified:
    """Prove from its clues alone that `puzzle` has exactly one solution.

    Without `search_seconds` it must yield to one line at a time, as a daily must; that takes
    milliseconds. Searching loads the compiled solver, so a server does it in a worker.
    A `difficulty` that is known already saves rating it again.

    Raises:
        Unplayable: It is too large or empty, has two colours alike, or is not proven unique.
        PuzzleError: Its clues do not fit together.
    """
    clues = puzzle.clues
    if max(clues.width, clues.height) > limits.max_play_side:
        raise Unplayable(
            f"it is {clues.width}×{clues.height}, and a side of a playable puzzle has at most "
            f"{limits.max_play_side} cells (NONOROOM_MAX_PLAY_SIDE)"
        )
    if clues.colours > limits.max_colours:
        raise Unplayable(
            f"it has {clues.colours} colours, and at most {limits.max_colours} are allowed "
            "(NONOROOM_MAX_COLOURS)"
        )
    if clues.colours >= len(puzzle.palette):
        raise PuzzleError(f"its clues use colour {clues.colours}, which its palette lacks")
    clues.check()
    if not clues.filled:
        raise Unplayable("it has no filled cell")
    _check_distinct(puzzle)
    solution = _search(puzzle, search_seconds) if search_seconds else _by_lines(puzzle)
    if puzzle.goal is not None and puzzle.goal != solution:
        raise PuzzleError("its goal is not the solution of its clues")
    return Verified(puzzle, solution, difficulty or rate(clues))


def _check_distinct(puzzle: Puzzle) -> None:
    """One may equal the background, since the board draws a rim around it."""
    used = {run.colour for clue in puzzle.clues.rows for run in clue}
    shown, times = Counter(puzzle.palette[colour] for colour in used).most_common(1)[0]
    if times > 1:
        raise Unplayable(f"{times} of its colours are {shown}, so nobody could tell them apart")


def _by_lines(puzzle: Puzzle) -> Grid:
    reached = solve_by_lines(puzzle.clues)
    if reached.contradiction:
        raise Unplayable("it has no solution")
    if not reached.solved:
        raise Unplayable(
            f"it cannot be solved one line at a time: {len(reached.undecided)} cells stay open"
        )
    return reached.grid


def _search(puzzle: Puzzle, seconds: float) -> Grid:
    outcome = decide(puzzle.clues, seconds)
    match outcome.verdict:
        case Verdict.UNIQUE:
            return outcome.solutions[0]
        case Verdict.MULTIPLE:
            row, column = outcome.ambiguous[0]
            raise Unplayable(
                f"it has more than one solution: two solutions differ in {len(outcome.ambiguous)} "
                f"cells, the first in row {row + 1}, column {column + 1}"
            )
        case Verdict.NONE:
            raise Unplayable("it has no solution")
        case Verdict.UNKNOWN:
            raise Unplayable(f"it was not proven to have one solution in {seconds:g} seconds")
