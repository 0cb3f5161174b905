"""Time, as an object that tests can replace."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def now(self) -> int:
        """Milliseconds since 1970. The system may step this either way."""
        return time.time_ns() // 1_000_000

    def ticks(self) -> int:
        """Milliseconds since some moment in this process. They never step."""
        return time.monotonic_ns() // 1_000_000

    def later(self, milliseconds: float, callback: Callable[[], None]) -> Timer:
        return asyncio.get_running_loop().call_later(milliseconds / 1000, callback)

    async def sleep(self, milliseconds: float) -> None:
        woken = asyncio.Event()
        timer = self.later(milliseconds, woken.set)
        try:
            await woken.wait()
        finally:
            timer.cancel()
