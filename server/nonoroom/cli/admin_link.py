"""`nonoroom admin-link`."""

from typing import TYPE_CHECKING

import typer

from nonoroom.cli.storage import Data, DatabaseUrl, one_line_errors

if TYPE_CHECKING:
    from nonoroom.app.settings import Settings


def admin_link(data: Data = None, database: DatabaseUrl = None) -> None:
    """Print a link that makes whoever uses it an admin. It works once, within a day."""
    import asyncio

    from nonoroom.app.settings import load_settings

    with one_line_errors():
        typer.echo(asyncio.run(_issue(load_settings(data=data, database=database))))


async def _issue(settings: "Settings") -> str:
    from nonoroom.app.importing import server_url
    from nonoroom.app.storage import open_database, require_instance
    from nonoroom.clock import Clock
    from nonoroom.players.admins import issue_admin_link

    require_instance(settings)
    async with open_database(settings) as database:
        async with database.write() as db:
            path = await issue_admin_link(db, Clock().now())
        return await server_url(database, settings) + path
