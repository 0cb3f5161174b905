"""The hard puzzles: search, belief propagation and SAT take turns, with rising effort.

No one of them will do. Probing settles most drawn pictures in milliseconds. Belief propagation
finds solutions that the others would never reach, but proves nothing. SAT proves what probing
cannot. The budgets here were tuned on about a thousand published puzzles and on random grids.
"""

from collections.abc import Callable
from typing import Final

from nonoroom.solver.deadline import Deadline
from nonoroom.solver.findings import Findings
from nonoroom.solver.kernel.guessing import guess_solution
from nonoroom.solver.kernel.searcher import Searcher
from nonoroom.solver.sat import Sat

FIRST_SEARCH: Final = 40
"""Line solves for each undecided cell, before anything else is tried."""

FIRST_PROBING: Final = 1000
"""So many more, as long as probing goes on without a guess: every later step gains from it."""

SECOND_SEARCH: Final = 200
"""So many more if the first guess fails, before the cost of building a formula."""

FIRST_SWEEPS: Final = 30
GROWTH: Final = 1.4
"""How many times more sweeps of belief propagation each round has than the one before."""

REPAIR: Final = 0.3
"""Line solves for each sweep and undecided cell, to search around a guess."""

GUIDED_ROUNDS: Final = 5
"""Following the guesses halves the SAT solver's usual time, but can hold it in the wrong place
for ever. It cannot be told to stop following them, so after these rounds a new one takes over."""

PROOF_SHARE: Final = 4
"""SAT gets as much time as the others, and this many times as much once a solution is known."""


def take_turns(
    searcher: Searcher,
    undecided: int,
    sat: Sat,
    findings: Findings,
    deadline: Deadline,
    tell: Callable[[str], None],
) -> None:
    """Work until `findings` are settled, with budgets in proportion to the `undecided` cells.

    Raises `OutOfTime` otherwise.
    """
    tell(f"probing {undecided:,} undecided cells")
    searcher.search(FIRST_SEARCH * undecided, probing=FIRST_PROBING * undecided)
    if findings.settled:
        return
    undecided = searcher.candidates().undecided_count()

    number, owed_to_sat = 0, 0.0
    while not findings.settled:
        number += 1
        tell(f"looking for {'a second' if findings.solutions else 'a'} solution, round {number}")
        started = deadline.elapsed
        sweeps = round(FIRST_SWEEPS * GROWTH ** (number - 1))
        guess = guess_solution(searcher.board, sweeps, number, deadline)
        searcher.search_near(guess, round(REPAIR * sweeps * undecided))
        owed_to_sat += (deadline.elapsed - started) * (PROOF_SHARE if findings.solutions else 1)

        if number == 1 and not findings.settled:
            searcher.search(SECOND_SEARCH * undecided)
        if number in (1, GUIDED_ROUNDS + 1) and not findings.settled:
            sat.load(searcher.candidates())
        if sat.loaded and not findings.settled:
            if number <= GUIDED_ROUNDS:
                sat.prefer(findings.solutions[0] if findings.solutions else guess.grid)
            while owed_to_sat > 0 and not findings.settled:
                owed_to_sat -= sat.take_turn()
