"""`list.tsv`: what to make, one puzzle a line."""

import csv
from dataclasses import dataclass
from pathlib import Path
from typing import Final

FOLDER: Final = Path(__file__).parent


@dataclass(frozen=True, slots=True)
class Entry:
    """`week` is empty in the library. `artist` is given where a source has several."""

    week: str
    theme: str
    tier: str
    title: str
    subject: str
    art: str
    size: int
    colours: int
    tint: str
    artist: str

    @property
    def key(self) -> str:
        return f"{self.art}:{self.size}"


def read_entries() -> list[Entry]:
    with (FOLDER / "list.tsv").open(encoding="utf-8", newline="") as file:
        return [
            Entry(
                week=row["week"],
                theme=row["theme"],
                tier=row["tier"],
                title=row["title"],
                subject=row["subject"] or row["title"].lower(),
                art=row["art"],
                size=int(row["size"]),
                colours=int(row["colours"]),
                tint=row["tint"],
                artist=row["artist"],
            )
            for row in csv.DictReader(file, dialect="excel-tab")
        ]
