"""The browser client's files, read once and named by a digest of them all."""

import gzip
import hashlib
import json
import posixpath
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Final

# Not `mimetypes`, which on Windows takes them from a registry that is often wrong.
_TYPES: Final = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
_TEMPLATES: Final = ("index.html", "sw.js", "manifest.webmanifest")
_STATIC_IMPORT: Final = re.compile(rb'^(?:import|export)\s(?:[^;"]*?from\s+)?"(\.[^"]+)"', re.M)


@dataclass(frozen=True)
class Asset:
    body: bytes
    media_type: str

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.body, mtime=0)


class Assets:
    def __init__(self, folder: Path) -> None:
        files = {
            path.relative_to(folder).as_posix(): Asset(path.read_bytes(), _TYPES[path.suffix])
            for path in sorted(folder.rglob("*"))
            if path.suffix in _TYPES and path.is_file()
        }
        digest = hashlib.sha256()
        for name, asset in files.items():
            digest.update(b"%b %d %b" % (name.encode(), len(asset.body), asset.body))
        self.release = digest.hexdigest()[:12]
        self.static = {name: asset for name, asset in files.items() if name not in _TEMPLATES}

        urls = json.dumps([self.url_of(name) for name in self.static]).encode()
        self.filled = {
            name: Asset(
                files[name]
                .body.replace(b"{{release}}", self.release.encode())
                .replace(b'"{{files}}"', urls),
                files[name].media_type,
            )
            for name in _TEMPLATES
            if name in files
        }

    def url_of(self, name: str) -> str:
        return f"/static/{self.release}/{name}"

    @cached_property
    def preloads(self) -> str:
        """Tags for all that `main.js` imports, which a browser would find one level at a time."""
        names = ["main.js"]
        for name in names:
            for relative in _STATIC_IMPORT.findall(self.static[name].body):
                path = posixpath.normpath(
                    posixpath.join(posixpath.dirname(name), relative.decode())
                )
                if path not in names and path in self.static:
                    names.append(path)
        return "".join(f'<link rel="modulepreload" href="{self.url_of(n)}">' for n in names[1:])
