import io
import queue

from rich.console import Console
from rich.text import Text

from nonoroom.cli.status import Status
from nonoroom.cli.terminal import draw
from tests.drawing import puzzle

FLAG = puzzle("122 .2. 11.")


def drawing(width, marked=(), colours="truecolor"):
    output = io.StringIO()
    console = Console(
        file=output, width=width, force_terminal=True, color_system=colours, no_color=False
    )
    draw(FLAG.goal, FLAG.palette, marked, console)
    return [Text.from_ansi(line) for line in output.getvalue().splitlines()]


def style_at(line, offset):
    return line.get_style_at_offset(Console(), offset)


def test_a_cell_is_two_characters_in_its_own_colour():
    lines = drawing(6)
    behind = [[style_at(line, x).bgcolor.name for x in (0, 2, 5)] for line in lines]
    assert behind == [[FLAG.palette[value] for value in row] for row in FLAG.goal]


def test_a_wide_picture_has_two_rows_to_a_line():
    upper, lower = drawing(5)
    assert (upper.plain, lower.plain) == ("▀▀▀", "▀▀▀")
    corner = style_at(upper, 0)
    assert (corner.color.name, corner.bgcolor.name) == ("#000000", "#ffffff")


def test_marked_cells_show_at_any_width():
    assert drawing(6, [(1, 2)])[1].plain == "    ??"
    assert drawing(3, [(1, 2)])[1].plain == "  ?"


def test_without_colours_each_is_its_number():
    assert [line.plain for line in drawing(6, colours=None)] == ["1 2 2", ". 2 .", "1 1 ."]


def test_a_picture_that_would_wrap_is_not_drawn():
    assert "convert" in "".join(line.plain for line in drawing(2))


class Screen(io.StringIO):
    def __init__(self, terminal):
        super().__init__()
        self.isatty = lambda: terminal
        self.flushed = queue.Queue()

    def flush(self):
        self.flushed.put(self.getvalue())


def shown_by_long_work(screen):
    status = Status("a.non", screen, quiet_for=0)
    status("probing")
    with status:
        screen.flushed.get(timeout=60)
    return screen.getvalue()


def test_long_work_is_logged_in_plain_lines():
    shown = shown_by_long_work(Screen(terminal=False))
    assert shown.startswith("a.non: probing (")
    assert shown.endswith(" s)\n")


def test_long_work_on_a_terminal_leaves_no_trace():
    shown = shown_by_long_work(Screen(terminal=True))
    assert "a.non: probing" in shown
    assert shown.endswith("\r\x1b[K")


def test_short_work_shows_nothing():
    screen = Screen(terminal=True)
    with Status("a.non", screen, quiet_for=600):
        pass
    assert screen.getvalue() == ""
