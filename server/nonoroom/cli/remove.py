"""`nonoroom remove`."""

from typing import TYPE_CHECKING, Annotated

import typer

from nonoroom.cli.sources import print_error, printable
from nonoroom.cli.storage import Data, DatabaseUrl, one_line_errors

if TYPE_CHECKING:
    from nonoroom.app.settings import Settings


def remove(
    puzzles: Annotated[
        list[str],
        typer.Argument(metavar="ID...", help="Or the link that plays it.", show_default=False),
    ],
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """Take puzzles out of the library. Importing one again brings it back, as the file has it.

    Exits with 1 if the library lacks any of them.
    """
    import asyncio

    from nonoroom.app.settings import load_settings

    with one_line_errors():
        raise typer.Exit(asyncio.run(_remove(puzzles, load_settings(data=data, database=database))))


async def _remove(puzzles: list[str], settings: "Settings") -> int:
    from nonoroom.app.importing import remove_from_library
    from nonoroom.app.storage import open_database, require_instance

    status = 0
    require_instance(settings)
    async with open_database(settings) as database:
        for named in puzzles:
            if await remove_from_library(database, printable(named).rpartition("/p/")[2]):
                typer.echo(f"Removed {printable(named)}")
            else:
                status = 1
                print_error(f"the library has no puzzle {printable(named)}")
    return status
