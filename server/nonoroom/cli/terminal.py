"""Pictures in the terminal: in their own colours where it has colours, in plain signs elsewhere."""

from collections.abc import Collection, Iterator
from itertools import groupby, zip_longest
from string import ascii_lowercase, digits

from rich.console import Console
from rich.text import Text

from nonoroom.puzzle.grid import Cell, Grid
from nonoroom.puzzle.palette import Palette

_COLOUR_SIGNS = digits + ascii_lowercase
_MARK = "#ff2fd0"


def draw(
    grid: Grid, palette: Palette, marked: Collection[Cell] = (), console: Console | None = None
) -> None:
    """Print `grid` on standard output, with `?` in the `marked` cells.

    A cell is two characters wide, which makes it square. Where that is too wide for the terminal
    it is one character, or in colour half of one.
    """
    console = console or Console()
    width, marks = len(grid[0]), set(marked)
    if console.is_terminal and width > console.width:
        console.print(
            f"The picture needs a terminal {width} characters wide. "
            "`nonoroom convert` can save it as a PNG.",
            highlight=False,
        )
        return
    roomy = 2 * width <= console.width
    if console.color_system is None or console.no_color:
        lines = _in_signs(grid, len(palette) > 2, marks, " " if roomy else "")
    elif roomy or marks or console.options.ascii_only:
        lines = _in_blocks(grid, palette, marks, 2 if roomy else 1)
    else:
        lines = _in_half_blocks(grid, palette)
    for line in lines:
        console.print(line, soft_wrap=True)


def _in_signs(grid: Grid, colours: bool, marks: set[Cell], gap: str) -> Iterator[Text]:
    def sign(cell: Cell, value: int) -> str:
        if cell in marks or not value:
            return "?" if cell in marks else "."
        return _COLOUR_SIGNS[value] if colours and value < len(_COLOUR_SIGNS) else "#"

    for row, values in enumerate(grid):
        yield Text(gap.join(sign((row, column), value) for column, value in enumerate(values)))


def _in_blocks(grid: Grid, palette: Palette, marks: set[Cell], size: int) -> Iterator[Text]:
    for row, values in enumerate(grid):
        cells = (None if (row, column) in marks else value for column, value in enumerate(values))
        line = Text()
        for value, run in groupby(cells):
            sign, colour = ("?", _MARK) if value is None else (" ", palette[value])
            line.append(sign * size * len(list(run)), f"bold #000000 on {colour}")
        yield line


def _in_half_blocks(grid: Grid, palette: Palette) -> Iterator[Text]:
    for upper, lower in zip_longest(grid[::2], grid[1::2], fillvalue=()):
        line = Text()
        for (above, below), run in groupby(zip_longest(upper, lower)):
            behind = "default" if below is None else palette[below]
            line.append("▀" * len(list(run)), f"{palette[above]} on {behind}")
        yield line
