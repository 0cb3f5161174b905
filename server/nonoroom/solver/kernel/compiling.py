"""How kernels are compiled, and where their machine code is kept between runs."""

import hashlib
import tempfile
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import Any, Final, TypeVar, cast

import numba
from platformdirs import user_cache_path

Function = TypeVar("Function", bound=Callable[..., Any])

# Kernels work in arrays that Python allocated. Without numba's runtime they cannot allocate, and
# in return they do not count references, with an atomic operation, whenever they pass an array.
_OPTIONS: Final = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def step(function: Function) -> Function:
    """Compile a function that only other kernels call. Its code is cached as part of theirs."""
    return cast(Function, numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def inline_step(function: Function) -> Function:
    """A `step` that is too small or too hot to be worth a call."""
    compiler = numba.njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)
    return cast(Function, compiler(function))


def kernel(function: Function) -> Function:
    """Compile a function that Python calls, and cache it on disk if any folder allows."""
    folder = _cache_folder()
    configured = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = str(folder or "")
    try:
        compiler = numba.njit(cache=folder is not None, nogil=True, **_OPTIONS)
        return cast(Function, compiler(function))
    finally:
        numba.config.CACHE_DIR = configured


def prepare(function: Any, *arguments: object) -> None:
    """Compile a kernel for arguments like these, or load it from the cache, without running it."""
    function.compile(tuple(map(numba.typeof, arguments)))


def is_prepared(function: Any, *arguments: object) -> bool:
    """Whether a kernel would run at once on arguments like these."""
    return tuple(map(numba.typeof, arguments)) in function.signatures


@cache
def _cache_folder() -> Path | None:
    # numba notices a change to a kernel's own file but not to the steps that it calls, so the
    # folder is named after all of them.
    package = Path(__file__).parent
    sources = b"".join(path.read_bytes() for path in sorted(package.glob("*.py")))
    name = f"kernels-{hashlib.sha256(sources).hexdigest()[:16]}"
    parents = [package / "__pycache__", user_cache_path("nonoroom")]
    if numba.config.CACHE_DIR:
        parents.insert(0, Path(numba.config.CACHE_DIR))
    return first_writable(parent / name for parent in parents)


def first_writable(folders: Iterable[Path]) -> Path | None:
    """The first of `folders` that exists or can be made, and that takes a file."""
    for folder in folders:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        except OSError:
            continue
        return folder
    return None
