"""What every message and body shares."""

from collections.abc import Sequence
from enum import StrEnum
from types import GenericAlias
from typing import Annotated, Final, Literal, TypeAlias, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, Field, GetPydanticSchema, ValidationError

PROTOCOL: Final = 1
"""The version of the socket protocol. Additions keep it, since clients ignore the unknown."""

Axis: TypeAlias = Literal["row", "column"]
Identifier: TypeAlias = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,40}$")]

Item = TypeVar("Item")
_AS_LIST: Final = GetPydanticSchema(lambda kind, schema: schema(GenericAlias(list, get_args(kind))))
Listed: TypeAlias = Annotated[Sequence[Item], _AS_LIST]
"""Takes any sequence and holds a list. pydantic writes a plain `Sequence` item by item in Python,
which makes a board ten times slower to send."""


class Mode(StrEnum):
    MISTAKES = "mistakes"
    FREE = "free"


class Incoming(BaseModel):
    """From a client. Strict, so that "3" or true is never taken for a number."""

    model_config = ConfigDict(strict=True, frozen=True)


class Outgoing(BaseModel):
    """From the server."""

    def encode(self) -> bytes:
        return self.__pydantic_serializer__.to_json(self)


def explain(error: ValidationError) -> str:
    """The first thing wrong with a message, as a sentence that names the field."""
    first = error.errors(include_url=False, include_input=False)[0]
    where = ".".join(str(part) for part in first["loc"])
    problem = first["msg"].removeprefix("Value error, ")
    return (f"{where}: {problem}" if where else problem)[:300]
