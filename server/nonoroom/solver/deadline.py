"""The time that the solver may take."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager


class OutOfTime(Exception):
    """The solver's time is used up."""


class Deadline:
    """`seconds` from now, by `clock`."""

    def __init__(self, seconds: float, clock: Callable[[], float]) -> None:
        self._seconds = seconds
        self._clock = clock
        self._started = clock()

    @property
    def elapsed(self) -> float:
        return self._clock() - self._started

    @property
    def remaining(self) -> float:
        return self._seconds - self.elapsed

    def check(self) -> None:
        """Raise `OutOfTime` once the deadline has passed."""
        if self.remaining <= 0:
            raise OutOfTime

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Stop the clock for work that is not the puzzle's own, such as compiling."""
        stopped = self._clock()
        try:
            yield
        finally:
            self._started += self._clock() - stopped
