"""Sets of cells of one line, as bitmasks: bit i stands for cell i."""

from collections.abc import Iterator


def span(start: int, end: int) -> int:
    """The cells from `start` up to but not including `end`; none if `end` is not further."""
    return (1 << end) - (1 << start) if end > start else 0


def first(cells: int) -> int:
    """The first of `cells`. Negating flips every bit above the lowest, so `&` leaves that alone."""
    return (cells & -cells).bit_length() - 1


def stretches(cells: int) -> Iterator[tuple[int, int]]:
    """The (start, end) of each unbroken stretch. `.##..#` gives (1, 3) and (5, 6)."""
    while cells:
        start = first(cells)
        # The carry runs through the stretch, clearing it, and sets the bit just past its end.
        cells += 1 << start
        end = first(cells)
        cells ^= 1 << end
        yield start, end


def mirrored(cells: int, length: int) -> int:
    return int(f"{cells:0{length}b}"[::-1], 2)
