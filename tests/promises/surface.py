"""Every name that a program can rely on, one to a line.

After adding to them, record the additions with `uv run python -m tests.promises.surface`.
"""

import dataclasses
import inspect
import pkgutil
from importlib import import_module
from pathlib import Path
from typing import get_args, get_type_hints

import typer.main
from pydantic import BaseModel

import nonoroom
from nonoroom import cli, protocol, sdk
from nonoroom.app.settings import Settings
from nonoroom.protocol import events, replies, requests
from nonoroom.protocol.base import PROTOCOL, Incoming
from nonoroom.protocol.errors import Code
from nonoroom.web.application import ROUTES

PINNED = Path(__file__).with_name("surface.txt")


def models_in(annotation):
    if inspect.isclass(annotation) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from models_in(argument)


def fields_of(annotation):
    """As in `round.game.board`. Events have lines of their own."""
    for model in models_in(annotation):
        for name, field in model.model_fields.items():
            yield name
            if model is not replies.Events:
                yield from (f"{name}.{inner}" for inner in fields_of(field.annotation))


def wire():
    yield f"protocol {PROTOCOL}"
    yield from (f"code {code}" for code in Code)
    yield from (f"close {code.value}" for code in replies.Close)
    for what, union in (
        ("request", requests.Request),
        ("reply", replies.Reply),
        ("event", events.Event),
    ):
        for model in models_in(union):
            kind = model.model_fields["type"].default
            yield from (f"{what} {kind} {field}" for field in fields_of(model))
    for route in ROUTES:
        yield f"route {route.method} {route.path}"
        gives = get_type_hints(route.handler).get("return")
        yield from (f"route {route.method} {route.path} {field}" for field in fields_of(gives))
    for module in pkgutil.iter_modules(protocol.__path__, "nonoroom.protocol."):
        for name, model in vars(import_module(module.name)).items():
            ours = inspect.isclass(model) and model.__module__ == module.name != requests.__name__
            if ours and (issubclass(model, Incoming) or name.endswith("Query")):
                yield from (f"takes {name} {field}" for field in fields_of(model))


def commands(command, path):
    yield f"command {path}"
    for parameter in command.params:
        yield from (f"command {path} {flag}" for flag in parameter.opts if flag.startswith("-"))
    for name, inner in getattr(command, "commands", {}).items():
        yield from commands(inner, f"{path} {name}")


def settings():
    for name, field in Settings.model_fields.items():
        limits = dataclasses.is_dataclass(field.annotation)
        for setting in [f.name for f in dataclasses.fields(field.annotation)] if limits else [name]:
            yield f"setting NONOROOM_{setting.upper()}"


def python(name, thing):
    yield f"python {name}"
    if inspect.isfunction(thing):
        for place, parameter in enumerate(inspect.signature(thing).parameters.values()):
            by_place = parameter.kind is parameter.POSITIONAL_OR_KEYWORD
            if parameter.name != "self":
                yield f"python {name} {parameter.name}{f' at {place}' * by_place}"
    elif inspect.isclass(thing):
        for member, value in vars(thing).items():
            if not member.startswith("_") or (member == "__init__" and thing is sdk.Client):
                yield from python(f"{name}.{member}", value)


def surface():
    names = [*wire(), *commands(typer.main.get_command(cli.app), "nonoroom"), *settings()]
    for module in (nonoroom, sdk):
        for name in module.__all__:
            names += python(f"{module.__name__}.{name}", getattr(module, name))
    return set(names)


def pinned():
    return set(PINNED.read_text().splitlines())


if __name__ == "__main__":
    PINNED.write_text("".join(f"{line}\n" for line in sorted(pinned() | surface())))
