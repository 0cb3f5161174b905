"""The batching writer: one transaction for whatever all rooms have done since the last."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Protocol, TypeAlias

from nonoroom.store.database import Database, Transaction
from nonoroom.store.errors import StorageError
from nonoroom.store.tables import log

logger = logging.getLogger(__name__)

LogRow: TypeAlias = tuple[str, int, int, int, int, int, str | None, int | None, str]
"""The columns of `log`, in order."""

Statement: TypeAlias = Callable[[Transaction], Awaitable[object]]


@dataclass(slots=True)
class Work:
    rows: list[LogRow] = field(default_factory=list)
    statements: list[Statement] = field(default_factory=list)
    """What must be committed with the rows, such as the result of a win."""


class Source(Protocol):
    """Something with work to commit. After `take`, exactly one of the other two is called."""

    def take(self) -> Work: ...
    def committed(self) -> None: ...
    def failed(self) -> None: ...


class Writer:
    def __init__(self, database: Database, interval_ms: float = 10) -> None:
        self._database = database
        self._interval = interval_ms / 1000
        self._waiting: dict[Source, None] = {}
        self._woken = asyncio.Event()
        self._stopping = False
        self.failing = False
        marks = ["?"] * len(log.c) if database.file else [f"${at + 1}" for at in range(len(log.c))]
        # Tuples go to the driver as they are: compiled parameters would cost more than the insert.
        self._append = f"INSERT INTO log ({', '.join(log.c.keys())}) VALUES ({', '.join(marks)})"

    def wake(self, source: Source) -> None:
        """Have `source` in the next commit: at once when idle, otherwise within the interval."""
        self._waiting[source] = None
        self._woken.set()

    def stop(self) -> None:
        """Let `run` return once everything waiting is committed."""
        self._stopping = True
        self._woken.set()

    async def run(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting or not self._stopping:
            await self._woken.wait()
            self._woken.clear()
            due = loop.time() + self._interval
            await self.commit()
            await asyncio.sleep(due - loop.time())
            if self._stopping:
                self._woken.set()

    async def commit(self) -> None:
        """Commit what is waiting, and tell each source how it went."""
        sources, self._waiting = self._waiting, {}
        if not sources:
            return
        works = [source.take() for source in sources]
        try:
            async with self._database.write() as db:
                if rows := [row for work in works for row in work.rows]:
                    await db.exec_driver_sql(self._append, rows)
                for work in works:
                    for statement in work.statements:
                        await statement(db)
        except Exception as error:
            unexpected = not isinstance(error, StorageError)
            if unexpected or not self.failing:
                logger.error("Moves cannot be saved: %s", error, exc_info=unexpected)
            self.failing = True
            outcomes = [source.failed for source in sources]
        else:
            if self.failing and rows:
                logger.info("Moves are being saved again")
                self.failing = False
            outcomes = [source.committed for source in sources]
        for outcome in outcomes:
            try:
                outcome()
            except Exception:
                logger.exception("A room failed after a commit")
