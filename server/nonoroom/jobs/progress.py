"""How a job says how far it has come."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeAlias

Listener: TypeAlias = Callable[[int, int, str], None]
"""Called with the steps done, the steps in all, and a few words on the present one."""

_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


def report(done: int, total: int, text: str = "") -> None:
    """Tell whoever started this job. With nobody listening, this does nothing."""
    listener = _listener.get()
    if listener is not None:
        listener(done, total, text)


@contextmanager
def reporting_to(listener: Listener) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)
