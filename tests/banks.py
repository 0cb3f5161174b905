"""Made-up banks of any length, whose weeks, themes and scores the tests know."""

from nonoroom.library.bank import Bank, BankPuzzle, Week, encode_picture
from nonoroom.puzzle.model import Tier
from nonoroom.puzzle.palette import BLACK_ON_WHITE

LOWEST = {Tier.EASY: 1, Tier.MEDIUM: 26, Tier.HARD: 51}


def made_up_bank(weeks=52):
    """As in the shipped one, a theme has two weeks, and they share their subjects."""
    return Bank(tuple(_week(number) for number in range(weeks)), ())


def _week(number):
    theme = f"Theme {number // 2}"
    puzzles = {
        tier: tuple(_puzzle(number, theme, tier, rank, weekday) for weekday in range(7))
        for rank, tier in enumerate(Tier)
    }
    return Week(f"week-{number}", theme, puzzles)


def _puzzle(week, theme, tier, rank, weekday):
    serial = week * 21 + rank * 7 + weekday
    # One row spells the serial number. Each column's clue settles its cell, so all are solvable.
    row = (1, *map(int, f"{serial:011b}"))
    return BankPuzzle(
        key=f"made-up:{serial}",
        title=f"Picture {serial}",
        subject=f"{theme} thing {serial % 21}".lower(),
        theme=theme,
        tier=tier,
        score=LOWEST[tier] + 3.4 * weekday + week % 10 / 4,
        author="",
        origin="",
        licence="",
        encoded_goal=encode_picture((row,), BLACK_ON_WHITE),
        encoded_reveal="",
    )
