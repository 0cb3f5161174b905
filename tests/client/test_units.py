"""Runs the client's unit tests, with the Node that Playwright brings if there is no other."""

import shutil
import subprocess
from pathlib import Path

import playwright
import pytest

HERE = Path(__file__).parent
NODE = shutil.which("node") or Path(playwright.__file__).parent / "driver" / "node"


@pytest.mark.parametrize(
    "file", [path.relative_to(HERE).as_posix() for path in sorted(HERE.rglob("*.test.js"))]
)
def test_client_module(file):
    ran = subprocess.run([NODE, "--test", HERE / file], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout + ran.stderr
