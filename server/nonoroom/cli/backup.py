"""`nonoroom backup`, `restore` and `transfer`."""

from pathlib import Path
from typing import Annotated, TypeAlias

import typer

from nonoroom.cli.sources import printable
from nonoroom.cli.storage import Data, DatabaseUrl, one_line_errors

File: TypeAlias = Annotated[Path, typer.Argument(metavar="FILE", show_default=False)]


def backup(file: File, data: Data = None, database: DatabaseUrl = None) -> None:
    """Save the whole instance in one file. The server can go on running."""
    import os

    if hasattr(os, "nice"):
        os.nice(10)
    import asyncio

    from nonoroom.app.backups import write_backup
    from nonoroom.app.settings import load_settings

    with one_line_errors():
        asyncio.run(write_backup(load_settings(data=data, database=database), file))
    typer.echo(f"Backed up to {printable(str(file))}")


def restore(file: File, data: Data = None, database: DatabaseUrl = None) -> None:
    """Go back to a backup. Stop the server first. What it replaces is kept."""
    import asyncio

    from nonoroom.app.backups import restore_backup
    from nonoroom.app.settings import load_settings

    with one_line_errors():
        kept = asyncio.run(restore_backup(load_settings(data=data, database=database), file))
    typer.echo(f"Restored {printable(str(file))}")
    _say_where(kept)


def transfer(data: Data = None, database: DatabaseUrl = None) -> None:
    """Move the SQLite instance in --data into the PostgreSQL at --database. Stop it first."""
    import asyncio

    from nonoroom.app import backups
    from nonoroom.app.settings import load_settings

    with one_line_errors():
        file, kept = asyncio.run(backups.transfer(load_settings(data=data, database=database)))
    typer.echo(f"PostgreSQL now has all of {printable(str(file))}, which is left as it was.")
    typer.echo("From now on, start the server with the same --database.")
    _say_where(kept)


def _say_where(kept: Path | None) -> None:
    if kept:
        typer.echo(f"What it replaced is kept in {printable(str(kept))}")
