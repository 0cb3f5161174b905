"""The hard puzzles: search, belief propagation and SAT take turns, with rising effort.

No one of them will do. Probing settles most drawn pictures in milliseconds. Belief propagation
finds solutions that the others would never reach, but proves nothing. SAT proves what probing
cannot. The budgets here were tuned on about a thousand published puzzles and on random grids.
"""

import itertools
from collections.abc import Callable
from typing import Final

from nonoroom.solver.candidates import Candidates
from nonoroom.solver.deadline import Deadline
from nonoroom.solver.findings import Findings
from nonoroom.solver.kernel.guessing import guess_solution
from nonoroom.solver.kernel.searcher import Searcher
from nonoroom.solver.sat import Sat

FIRST_SEARCH: Final = 40
"""Line solves for each undecided cell, before anything else is tried."""

FIRST_SWEEPS: Final = 30
GROWTH: Final = 1.4
"""How many times more sweeps of belief propagation each round has than the one before."""

REPAIR: Final = 0.3
"""Line solves for each sweep and undecided cell, to search around a guess."""

SAT_SHARE = 1
SAT_SHARE_TO_PROVE: Final = 4
"""The SAT solver's time over that of the others: once a solution is known, a proof is likely."""
SAT_FROM = 1
PHASE = 1


def take_turns(
    candidates: Candidates,
    sat: Sat,
    findings: Findings,
    deadline: Deadline,
    tell: Callable[[str], None],
) -> None:
    """Work until `findings` are settled. Raises `OutOfTime` otherwise."""
    undecided = candidates.undecided_count()
    searcher = Searcher(candidates, findings, deadline)
    tell(f"probing {undecided:,} undecided cells")
    searcher.search(FIRST_SEARCH * undecided)

    owed_to_sat = 0.0
    fewest = 9999
    for number in itertools.count(1):
        if findings.settled:
            return
        tell(f"looking for {'a second' if findings.solutions else 'a'} solution, round {number}")
        started = deadline.elapsed
        sweeps = round(FIRST_SWEEPS * GROWTH ** (number - 1))
        guess = guess_solution(searcher.board, sweeps, number, deadline)
        searcher.search_near(guess, round(REPAIR * sweeps * undecided))
        owed_to_sat += (deadline.elapsed - started) * (
            SAT_SHARE_TO_PROVE if findings.solutions else SAT_SHARE
        )

        if findings.settled or (number <= SAT_FROM and not findings.solutions):
            continue
        if not sat.tried:
            sat.load(searcher.candidates())
        if sat.loaded:
            if PHASE == 1 or PHASE == 2 and guess.broken <= fewest:
                fewest = guess.broken
                sat.prefer(findings.solutions[0] if findings.solutions else guess.grid)
            while owed_to_sat > 0 and not findings.settled:
                owed_to_sat -= sat.take_turn()
