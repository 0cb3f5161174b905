"""What passes between the server and a worker: pickles, each after its length.

Both ends are this program, on pipes that nothing else holds, so the pickles can be trusted.
"""

import pickle
import struct
from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

LENGTH: Final = struct.Struct("!Q")


@dataclass(frozen=True, slots=True)
class Job:
    function: Callable[..., object]
    arguments: tuple[object, ...]


@dataclass(frozen=True, slots=True)
class Progress:
    done: int
    total: int
    text: str


@dataclass(frozen=True, slots=True)
class Returned:
    value: object


@dataclass(frozen=True, slots=True)
class Raised:
    error: Exception


def encode(message: Job | Progress | Returned | Raised) -> bytes:
    body = pickle.dumps(message, pickle.HIGHEST_PROTOCOL)
    return LENGTH.pack(len(body)) + body
