"""Draft the next revision from what `store/tables.py` has that the revisions lack.

uv run python migrations/draft.py "Add groups."
"""

import re
import sys
from pathlib import Path

from alembic import command
from sqlalchemy import create_engine

from nonoroom.store.migrate import alembic_config


def draft(message: str) -> None:
    versions = Path(__file__).parent / "versions"
    number = f"{len(list(versions.glob('*.py'))) + 1:04}"
    with create_engine("sqlite://").begin() as connection:
        config = alembic_config(connection)
        command.upgrade(config, "head")
        command.revision(config, message, autogenerate=True, rev_id=number)
    path = next(versions.glob(f"{number}_*.py"))
    text = re.sub(r" *# ###.*\n?", "", path.read_text())
    # Drafted on SQLite, a boolean's default is a number, which PostgreSQL would refuse.
    for digit, name in enumerate(("false", "true")):
        default = "sa.Boolean(), server_default=sa."
        text = text.replace(f"{default}text('{digit}')", f"{default}{name}()")
    path.write_text(text)


if __name__ == "__main__":
    draft(sys.argv[1])
