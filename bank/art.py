"""The art's npm packages, which are in Iconify's JSON format."""

import json
from functools import cache
from pathlib import Path
from typing import Any

LINE_ART = "fluent-emoji-high-contrast"
ITS_COLOURS = "fluent-emoji-flat"
"""The same drawings as the line art, filled in."""


def svg_of(packages: Path, art: str) -> bytes:
    """The drawing `art`, such as `mdi:cat`, from the folder `packages` (a `node_modules`).

    Raises:
        LookupError: The package is not installed, or has no such drawing.
    """
    source, _, name = art.partition(":")
    icon_set = _icon_set(packages, source)
    if name not in icon_set["icons"]:
        raise LookupError(f"{source} has no drawing named {name!r}")
    icon = {"left": 0, "top": 0, "width": 16, "height": 16} | icon_set | icon_set["icons"][name]
    box = " ".join(str(icon[edge]) for edge in ("left", "top", "width", "height"))
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{icon["body"]}</svg>'.encode()


@cache
def _icon_set(packages: Path, source: str) -> Any:
    path = packages / "@iconify-json" / source / "icons.json"
    if not path.is_file():
        raise LookupError(f"{path} is missing: run `npm install --prefix bank --no-package-lock`")
    return json.loads(path.read_bytes())
