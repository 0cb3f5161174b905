"""Steps by contradiction: suppose that a cell is otherwise, and follow lines until one breaks."""

from collections import deque
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import Final

from nonoroom.puzzle.grid import BLANK, Cell, Grid
from nonoroom.solver.line import solve_line
from nonoroom.solver.sheet import Sheet
from nonoroom.solver.techniques.step import Step
from nonoroom.solver.techniques.wording import Words, listed

_SEARCHES: Final = ((8, 2000), (30, 500), (150, 150))
"""How many lines to follow from a supposition, and how many suppositions to try so.

Short arguments come first. A person would not follow a longer one than the last.
"""

_LINES_NAMED: Final = 5


def contradiction(sheet: Sheet, solution: Grid | None) -> tuple[int, Step] | None:
    """A row and its step, if there is a short argument. Knowing `solution` only saves time."""
    start = sheet.copy()
    if not start.propagate(start.lines):
        return None
    claims = list(_claims(start, solution))
    for length, tries in _SEARCHES:
        for (row, column), value in islice(claims, tries):
            trial = start.copy()
            if chain := _refute(trial, trial.rule_out((row, column), [value]), length):
                say = partial(_say, sheet, column, value, chain)
                return row, Step({value: 1 << column}, say)
    return None


def _claims(sheet: Sheet, solution: Grid | None) -> Iterator[tuple[Cell, int]]:
    """Cells and the values that they might have, those in the most finished lines first."""
    undecided = [sheet.undecided_in(line).bit_count() for line in sheet.lines]
    cells = sorted(
        sheet.undecided(), key=lambda c: undecided[c[0]] + undecided[sheet.height + c[1]]
    )
    for row, column in cells:
        for value in [solution[row][column]] if solution else sheet.values_at((row, column)):
            yield (row, column), value


def _refute(sheet: Sheet, lines: tuple[int, int], length: int) -> list[int] | None:
    """The lines that lead to a broken one, which comes last. None if none breaks so soon."""
    queue = deque(lines)
    taken: list[tuple[int, list[int]]] = []
    for _ in range(length):
        if not queue:
            break
        line = queue.popleft()
        kept = solve_line(sheet.clues[line], sheet.length_of(line), sheet.masks[line])
        if kept is None:
            chain = [line]
            for earlier, changed in reversed(taken):
                if any(other in chain for other in changed):
                    chain.append(earlier)
            return chain[::-1]
        changed = sheet.narrow(line, kept)
        taken.append((line, changed))
        queue.extend(other for other in changed if other not in queue)
    return None


def _say(sheet: Sheet, column: int, value: int, chain: list[int], words: Words) -> str:
    *followed, broken = (f"{axis} {index + 1}" for axis, index in map(sheet.named, chain))
    if len(followed) > _LINES_NAMED:
        shown = _LINES_NAMED - 1
        followed[shown:] = [f"{len(followed) - shown} more lines"]
    otherwise = f"not {words.state(value)}"
    if value == BLANK or not words.colours:
        otherwise = "filled" if value == BLANK else "empty"
    follow = f"Follow that through {listed(followed)}: the" if followed else "The"
    return (
        f"no single line helps now, so try a what-if. Suppose {words.line}, column {column + 1} "
        f"were {otherwise}. {follow} clue of {broken} no longer fits."
    )
