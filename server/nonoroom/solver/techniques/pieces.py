"""Techniques that start from the marks on a line: its filled pieces and its gaps."""

from functools import partial
from itertools import pairwise

from nonoroom.puzzle.grid import BLANK
from nonoroom.solver.techniques.bits import first, span, stretches
from nonoroom.solver.techniques.step import Step
from nonoroom.solver.techniques.view import Piece, View
from nonoroom.solver.techniques.wording import Words, counted, listed


def anchoring(view: View) -> Step | None:
    """A piece near an edge or a cross has to grow away from it."""
    for piece in view.pieces:
        size = min(view.clue[run].length for run in piece.owners)
        if size == piece.end - piece.start:
            continue
        passable = (view.undecided | view.masks[piece.colour]) & view.remainder.cells
        start = (span(0, piece.start) & ~passable).bit_length()
        end = first(span(piece.end, view.length + 1) & ~passable)
        for wall, cells in (
            (start - 1, span(piece.end, start + size)),
            (end, span(end - size, piece.start)),
        ):
            if cells & view.undecided:
                say = partial(_say_anchored, view, piece, wall, size)
                return Step({piece.colour: cells & view.undecided}, say)
    return None


def _say_anchored(view: View, piece: Piece, wall: int, size: int, words: Words) -> str:
    side = wall >= piece.end
    if not 0 <= wall < view.length:
        obstacle = f"the {words.ends[side]} edge"
    else:
        mark = "cross" if view.crosses >> wall & 1 else "other colour"
        obstacle = f"the {mark} in {words.cells(1 << wall)}"
    return (
        f"{_whose(view, piece, words)}. It cannot pass {obstacle}, so to be "
        f"{'at least ' * (len(_sizes(view, piece)) > 1)}{size} long "
        f"it has to stretch towards the {words.ends[not side]}."
    )


def capping(view: View) -> Step | None:
    """A run that has its full length has background at its ends, unless another colour touches."""
    for piece in view.pieces:
        if _sizes(view, piece) != [piece.end - piece.start]:
            continue
        cells = 0
        if all(view.needs_gap(run, -1) for run in piece.owners):
            cells |= 1 << piece.start >> 1
        if all(view.needs_gap(run, 1) for run in piece.owners):
            cells |= 1 << piece.end
        if cells & view.undecided:
            return Step({BLANK: cells & view.undecided}, partial(_say_capped, view, piece))
    return None


def _say_capped(view: View, piece: Piece, words: Words) -> str:
    touching = ", and the clue has no other colour to touch it there" if words.colours else ""
    return f"{_whose(view, piece, words)}. It is complete, so it cannot grow{touching}."


def joining(view: View) -> Step | None:
    """Two pieces that can only belong to the same run are one."""
    for left, right in pairwise(view.pieces):
        between = span(left.end, right.start) & view.undecided
        if between and len(left.owners) == 1 and left.owners == right.owners:
            return Step({left.colour: between}, partial(_say_joined, left, right))
    return None


def _say_joined(left: Piece, right: Piece, words: Words) -> str:
    return (
        f"in {words.line}, the pieces in {words.cells(left.cells)} and in "
        f"{words.cells(right.cells)} can only belong to {words.run(left.owners[0])}, "
        "so they join up."
    )


def splitting(view: View) -> Step | None:
    """One cell between two pieces is background if joining them would make too long a run."""
    for left, right in pairwise(view.pieces):
        between = span(left.end, right.start)
        if left.colour != right.colour or between.bit_count() != 1 or not between & view.undecided:
            continue
        longest = _sizes(view, left)[-1]
        if longest < right.end - left.start and all(view.needs_gap(run, 1) for run in left.owners):
            return Step({BLANK: between}, partial(_say_split, left, right, longest))
    return None


def _say_split(left: Piece, right: Piece, longest: int, words: Words) -> str:
    return (
        f"in {words.line}, filling {words.cells(1 << left.end)} would join two pieces into a run "
        f"of {right.end - left.start}, but the longest that can lie there is {longest}."
    )


def small_gap(view: View) -> Step | None:
    """A gap between crosses is background if every run that could reach it is too long."""
    for start, end in stretches(view.remainder.cells & ~view.crosses):
        gap = span(start, end)
        if gap & view.filled:
            continue
        sizes = [view.clue[run].length for run in view.remainder.runs if view.reach(run) & gap]
        if sizes and min(sizes) > end - start:
            return Step({BLANK: gap}, partial(_say_too_small, gap, min(sizes)))
    return None


def _say_too_small(gap: int, shortest: int, words: Words) -> str:
    return (
        f"in {words.line}, the gap at {words.cells(gap)} has only "
        f"{counted(gap.bit_count(), 'cell')}, and the shortest run that could reach it "
        f"needs {shortest}."
    )


def _sizes(view: View, piece: Piece) -> list[int]:
    """The lengths that the piece's run might have, shortest first."""
    return sorted({view.clue[run].length for run in piece.owners})


def _whose(view: View, piece: Piece, words: Words) -> str:
    """Such as "in row 2, the piece in columns 3 and 4 can only belong to the 5"."""
    owner = (
        words.run(piece.owners[0])
        if len(piece.owners) == 1
        else f"a run of {listed(_sizes(view, piece), 'or')}"
    )
    noun = "piece" if piece.end - piece.start > 1 else f"{words.state(piece.colour)} cell"
    return f"in {words.line}, the {noun} in {words.cells(piece.cells)} can only belong to {owner}"
