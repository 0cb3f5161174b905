"""The names that guests start with."""

import secrets
from typing import Final

_MOODS: Final = """
    Amber Bold Brave Breezy Bright Calm Cheery Clever Cosy Curious Dapper Daring Eager Fancy
    Gentle Golden Happy Jolly Keen Kind Lively Lucky Mellow Merry Mighty Nimble Patient Plucky
    Quick Quiet Rosy Silver Snug Spry Steady Sunny Swift Tidy Witty Zesty
""".split()  # noqa: SIM905

_ANIMALS: Final = """
    Alpaca Badger Bison Crane Dolphin Falcon Finch Fox Gecko Hare Hedgehog Heron Ibis Koala
    Lemur Llama Lynx Marmot Moose Narwhal Newt Ocelot Otter Owl Panda Pelican Penguin Puffin
    Quokka Rabbit Raven Robin Seal Sparrow Tapir Tiger Toucan Turtle Walrus Wombat
""".split()  # noqa: SIM905


def friendly_name() -> str:
    return f"{secrets.choice(_MOODS)} {secrets.choice(_ANIMALS)}"
