"""What the commands that touch storage share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, TypeAlias

import typer

from nonoroom.app.limits import SettingError
from nonoroom.cli.sources import print_error
from nonoroom.store.errors import StorageError

Data: TypeAlias = Annotated[
    Path | None,
    typer.Option(
        "--data",
        metavar="DIR",
        help="The folder for the database. By default NONOROOM_DATA, or your data directory.",
    ),
]
DatabaseUrl: TypeAlias = Annotated[
    str | None,
    typer.Option("--database", metavar="URL", help="Use this database instead of one in --data."),
]


@contextmanager
def one_line_errors(status: int = 1) -> Iterator[None]:
    """End the command with a line that names the cause, and no traceback."""
    try:
        yield
    except (SettingError, StorageError) as error:
        print_error(str(error))
        raise typer.Exit(status) from None
