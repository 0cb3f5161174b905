"""Finding the folders that ship with the package."""

from pathlib import Path


def packaged_folder(name: str) -> Path:
    """`client` or `migrations`: inside an installed package, or else at the top of a checkout."""
    package = Path(__file__).resolve().parent
    installed = package / f"_{name}"
    return installed if installed.is_dir() else package.parent.parent / name
