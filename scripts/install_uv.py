"""Put uv at FOLDER/bin/uv, with whatever this Python offers.

Debian and Ubuntu ship Python without pip, and without the part of venv that installs it. There,
uv's wheel is fetched directly, from the address and with the digest that uv.lock gives.
"""

import hashlib
import io
import platform
import subprocess
import sys
import tomllib
import urllib.request
import zipfile
from importlib.util import find_spec
from pathlib import Path
from typing import Any


def locked_uv() -> Any:
    lock = tomllib.loads((Path(__file__).parent.parent / "uv.lock").read_text(encoding="utf-8"))
    return next(package for package in lock["package"] if package["name"] == "uv")


def with_pip(folder: Path) -> None:
    """pip knows the user's mirrors and proxies, so it comes first."""
    wanted = f"uv=={locked_uv()['version']}"
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--upgrade", "--target", str(folder)]
    subprocess.run([*pip, wanted], check=True)


def from_the_lock(folder: Path) -> None:
    system = "macosx" if sys.platform == "darwin" else "manylinux"
    for wheel in locked_uv()["wheels"]:
        if system in wheel["url"] and platform.machine() in wheel["url"]:
            break
    else:
        sys.exit("There is no uv for this computer in uv.lock. Install pip, and try again.")
    with urllib.request.urlopen(wheel["url"], timeout=120) as response:
        data = response.read()
    if f"sha256:{hashlib.sha256(data).hexdigest()}" != wheel["hash"]:
        sys.exit("The download of uv was damaged. Try again.")
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        program = archive.read(next(n for n in archive.namelist() if n.endswith("/scripts/uv")))
    target = folder / "bin" / "uv"
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(program)
    target.chmod(0o755)


if __name__ == "__main__":
    (with_pip if find_spec("pip") else from_the_lock)(Path(sys.argv[1]))
