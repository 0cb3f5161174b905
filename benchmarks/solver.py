"""The solver against pbnsolve, in CPU time, on the survey's puzzles and on random grids.

Usage: python -m benchmarks.solver PBNSOLVE SURVEY_FOLDER [--seconds S] [--random N]

PBNSOLVE is the path of a pbnsolve binary. The folder holds puzzles of Jan Wolter's survey of
solvers, in any format that Nonoroom reads. Both programs prove uniqueness or find two solutions.
pbnsolve is timed as a process, less what it takes for a 1×1 puzzle; Nonoroom is timed after
warm-up. The exit status is 1 if a target is missed or the two disagree.
"""

import argparse
import random
import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from nonoroom.puzzle.formats.reading import read_puzzles
from nonoroom.puzzle.formats.writing import write_puzzle
from nonoroom.puzzle.model import Puzzle
from nonoroom.solver.decide import decide
from nonoroom.solver.verdict import Verdict

LEAST_RATIO = 10
RANDOM_SIDE = 30
RANDOM_SECONDS = 5
NAMED_SECONDS = {"knotty": 5, "faase": 60}


@dataclass(frozen=True)
class Timing:
    verdict: Verdict
    seconds: float

    @property
    def decided(self) -> bool:
        return self.verdict is not Verdict.UNKNOWN

    def __str__(self) -> str:
        return f"{self.verdict:>9} {self.seconds:7.3f}"


@dataclass(frozen=True)
class Race:
    name: str
    ours: Timing
    theirs: Timing


class Pbnsolve:
    def __init__(self, binary: Path, seconds: int) -> None:
        # Check uniqueness, answer briefly, stop at a CPU limit, read XML from standard input.
        self._command = [str(binary.resolve()), "-u", "-b", f"-x{seconds}", "-fxml"]
        self._start_up = 0.0
        self._start_up = min(self.time(Puzzle.from_grid([[1]])).seconds for _ in range(5))

    def time(self, puzzle: Puzzle) -> Timing:
        xml = write_puzzle(Puzzle(puzzle.clues, puzzle.palette), "xml")
        before = _cpu_of_children()
        answer = subprocess.run(self._command, input=xml, capture_output=True, check=False)
        seconds = max(_cpu_of_children() - before - self._start_up, 0)
        for word, verdict in (
            (b"unique", Verdict.UNIQUE),
            (b"multiple", Verdict.MULTIPLE),
            (b"contradiction", Verdict.NONE),
            (b"timeout", Verdict.UNKNOWN),
        ):
            if word in answer.stdout.split():
                return Timing(verdict, seconds)
        sys.exit(f"pbnsolve gave no verdict: {(answer.stdout + answer.stderr)[:200]!r}")


def _cpu_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def time_ours(puzzle: Puzzle, seconds: float) -> Timing:
    outcome = decide(puzzle.clues, seconds, clock=time.process_time)
    return Timing(outcome.verdict, outcome.seconds)


def warm_up() -> None:
    """Load the kernels for lines of one word and of two, on a diagonal that needs a search."""
    for side in (30, 70):
        diagonal = [[row == column for column in range(side)] for row in range(side)]
        time_ours(Puzzle.from_grid(diagonal), 60)


def survey_puzzles(folder: Path) -> Iterator[tuple[str, Puzzle]]:
    for path in sorted(folder.iterdir()):
        yield path.stem, read_puzzles(path.read_bytes(), path.name)[0]


def random_puzzles(count: int) -> Iterator[tuple[str, Puzzle]]:
    for seed in range(count):
        draw = random.Random(seed).random
        rows = [[draw() < 0.5 for _ in range(RANDOM_SIDE)] for _ in range(RANDOM_SIDE)]
        yield f"random-{seed}", Puzzle.from_grid(rows)


def race(name: str, puzzle: Puzzle, peer: Pbnsolve, seconds: int) -> Race:
    ours = time_ours(puzzle, max(seconds, NAMED_SECONDS.get(name, 0)))
    result = Race(name, ours, peer.time(puzzle))
    print(f"{name:24}{result.ours}{result.theirs}", flush=True)
    return result


def compare(title: str, races: list[Race], seconds: int) -> Iterator[tuple[str, bool]]:
    """Our time-outs count in full; puzzles that pbnsolve does not decide do not count."""
    counted = [each for each in races if each.theirs.decided]
    ours = sum(each.ours.seconds for each in counted)
    theirs = sum(each.theirs.seconds for each in counted)
    median = statistics.median(each.ours.seconds for each in races)
    decided = sum(each.ours.decided and each.ours.seconds <= seconds for each in races)
    yield (
        f"{title}: pbnsolve {theirs:.2f} s, ours {ours:.2f} s, {theirs / ours:.1f} times as fast "
        f"(our median {median * 1000:.1f} ms)",
        theirs >= LEAST_RATIO * ours,
    )
    yield (
        f"{title}: decided {decided} of {len(races)} in {seconds} s, pbnsolve {len(counted)}",
        decided >= len(counted),
    )
    for each in counted:
        if each.ours.decided and each.ours.verdict is not each.theirs.verdict:
            yield f"{each.name}: we say {each.ours.verdict}, pbnsolve {each.theirs.verdict}", False


def targets(survey: list[Race], grids: list[Race], seconds: int) -> Iterator[tuple[str, bool]]:
    if survey:
        yield from compare("Survey", survey, seconds)
    for each in survey:
        if limit := NAMED_SECONDS.get(each.name):
            met = each.ours.decided and each.ours.seconds < limit
            yield f"{each.name}: {each.ours.verdict} in {each.ours.seconds:.2f} s", met
    if grids:
        yield from compare("Random", grids, seconds)
        ours, theirs = (
            sum(timing.decided and timing.seconds <= RANDOM_SECONDS for timing in timings)
            for timings in ([each.ours for each in grids], [each.theirs for each in grids])
        )
        yield f"Random: decided {ours} in {RANDOM_SECONDS} s, pbnsolve {theirs}", ours == len(grids)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("pbnsolve", type=Path, help="the pbnsolve binary")
    parser.add_argument("survey", type=Path, help="a folder of puzzle files")
    parser.add_argument("--seconds", type=int, default=20, help="CPU time for each puzzle")
    parser.add_argument("--random", type=int, default=200, help="how many random grids")
    options = parser.parse_args()
    if not options.pbnsolve.is_file():
        parser.error(f"{options.pbnsolve} is not a file")
    if not options.survey.is_dir():
        parser.error(f"{options.survey} is not a folder")

    peer = Pbnsolve(options.pbnsolve, options.seconds)
    warm_up()
    print(f"{'CPU seconds':24}{'Nonoroom':>17}{'pbnsolve':>17}")
    survey = [race(*each, peer, options.seconds) for each in survey_puzzles(options.survey)]
    grids = [race(*each, peer, options.seconds) for each in random_puzzles(options.random)]

    results = [*targets(survey, grids, options.seconds)]
    print()
    for text, met in results:
        print("ok    " if met else "MISSED", text)
    return 0 if all(met for _, met in results) else 1


if __name__ == "__main__":
    sys.exit(main())
