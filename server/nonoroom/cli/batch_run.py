"""Converting a batch's images on all cores, in a way that survives an interruption."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from nonoroom.app.files import save
from nonoroom.jobs.workers import JobFailed, JobTimeout, Workers
from nonoroom.pictures.batch import Batch, Entry, Recipe, entry_key, tidy_name
from nonoroom.pictures.batch_file import read_batch, write_batch
from nonoroom.pictures.entries import draw_entries, make_entry
from nonoroom.pictures.errors import BatchError, ImageError
from nonoroom.pictures.folder import SHEET_SUFFIX, Source, read_image_file
from nonoroom.puzzle.limits import PuzzleLimits


class BatchRun:
    """Each finished image is saved in a folder beside `output` until the whole is written.

    An entry that is there already, or in an earlier `output`, is not made again.
    """

    def __init__(self, theme: str, recipe: Recipe, output: Path, limits: PuzzleLimits) -> None:
        """Raises `PuzzleError` if the recipe is out of range, or `output` is some other file."""
        recipe.check(limits)
        self._theme, self._recipe, self._output, self._limits = theme, recipe, output, limits
        self.sheet = output.parent / f"{output.stem}{SHEET_SUFFIX}"
        self._parts = Path(f"{output}.parts")
        self._known: dict[str, Entry] = {}
        try:
            with suppress(FileNotFoundError):
                self._recall(output)
        except (BatchError, OSError) as error:
            raise BatchError(
                f"{output}: will not be replaced ({error}): choose another with -o"
            ) from None
        for part in self._parts.glob("*.part"):
            with suppress(BatchError, OSError):
                self._recall(part)

    async def make(
        self, sources: Sequence[Source], cores: int, timeout: float, advance: Callable[[], None]
    ) -> Batch:
        """Write the batch and its contact sheet, calling `advance` after each image."""
        make_folder(self._parts)
        workers = Workers(cores)
        waiting = iter(sources)
        entries: dict[Source, Entry] = {}

        async def work() -> None:
            for source in waiting:
                entries[source] = await self._entry(source, workers, timeout)
                advance()

        try:
            async with asyncio.TaskGroup() as group:
                for _ in range(min(cores, len(sources))):
                    group.create_task(work())
        except ExceptionGroup as failures:
            raise failures.exceptions[0] from None
        finally:
            await workers.close()
        batch = Batch(tidy_name(self._theme), tuple(entries[source] for source in sources))
        self._finish(batch)
        return batch

    async def _entry(self, source: Source, workers: Workers, timeout: float) -> Entry:
        try:
            work = (
                read_image_file(source.path, self._limits),
                source.subject,
                source.name,
                self._recipe,
            )
            if known := self._known.get(entry_key(*work)):
                return known
            entry = await workers.run(make_entry, *work, self._limits, timeout=timeout)
        except (ImageError, JobFailed, JobTimeout) as error:
            # With no key, the next run tries it again.
            return Entry(tidy_name(source.subject), tidy_name(source.name), problem=str(error))
        save(write_batch(Batch("", (entry,))), self._parts / f"{entry.key}.part")
        return entry

    def _recall(self, path: Path) -> None:
        entries = read_batch(path.read_bytes(), self._limits).entries
        self._known |= {entry.key: entry for entry in entries if entry.attempts}

    def _finish(self, batch: Batch) -> None:
        data = write_batch(batch)
        if len(data) > self._limits.max_image_bytes:
            raise BatchError(
                f"the batch would be larger than {self._limits.max_image_bytes:,} bytes "
                "(NONOROOM_MAX_IMAGE_BYTES): take some images out, and run this again"
            )
        save(data, self._output)
        save(draw_entries(batch.entries), self.sheet)
        with suppress(OSError):
            for part in self._parts.glob("*.part"):
                part.unlink()
            self._parts.rmdir()


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BatchError(f"{folder}: cannot be made: {error.strerror}") from None
