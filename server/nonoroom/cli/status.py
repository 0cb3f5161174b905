"""A line on standard error that shows long work going on. Short work prints nothing."""

import shutil
import sys
import time
from threading import Event, Thread
from typing import Self, TextIO

from nonoroom.cli.sources import printable

_CLEAR_LINE = "\r\x1b[K"


class Status:
    """Use it in a `with` block, and call it with what is being done.

    A terminal gets one line, redrawn and at last erased. A log gets a line now and then. A thread
    keeps the time, so the line also appears while the solver is being compiled.
    """

    def __init__(self, name: str, stream: TextIO | None = None, quiet_for: float = 1.5) -> None:
        self._name = name
        self._stream = stream or sys.stderr
        self._quiet_for = quiet_for
        self._doing = "solving"
        self._finished = Event()
        self._thread = Thread(target=self._show, daemon=True)

    def __call__(self, doing: str) -> None:
        self._doing = doing

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._finished.set()
        self._thread.join()

    def _show(self) -> None:
        started, terminal = time.monotonic(), self._stream.isatty()
        if self._finished.wait(self._quiet_for):
            return
        while True:
            line = printable(f"{self._name}: {self._doing} ({time.monotonic() - started:.0f} s)")
            if terminal:
                # A line that wrapped could not be erased.
                self._write(_CLEAR_LINE + line[1 - shutil.get_terminal_size().columns :])
            else:
                self._write(line + "\n")
            if self._finished.wait(0.25 if terminal else 10):
                break
        if terminal:
            self._write(_CLEAR_LINE)

    def _write(self, text: str) -> None:
        self._stream.write(text)
        self._stream.flush()
