"""Limits from the environment. Light enough for every command to import."""

import os
from collections.abc import Mapping
from dataclasses import fields
from typing import TYPE_CHECKING, TypeVar

from nonoroom.puzzle.limits import PuzzleLimits

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Limits = TypeVar("Limits", bound="DataclassInstance")


class SettingError(ValueError):
    """A setting has a value that cannot be used. The message names both."""


def limits_from(kind: type[Limits], environment: Mapping[str, str] = os.environ) -> Limits:
    """The defaults of `kind`, each changed by its `NONOROOM_*` if that is set and not empty.

    Raises:
        SettingError: One of them is not a whole number above 0.
    """
    values = {}
    for field in fields(kind):
        name = f"NONOROOM_{field.name.upper()}"
        if text := environment.get(name, "").strip():
            if not (text.isdecimal() and len(text) < 16 and int(text) > 0):
                raise SettingError(
                    f"{name} must be a whole number above 0, such as {field.default}, not {text!r}"
                )
            values[field.name] = int(text)
    return kind(**values)


def puzzle_limits(environment: Mapping[str, str] = os.environ) -> PuzzleLimits:
    return limits_from(PuzzleLimits, environment)
