"""From a log entry to the events that its audiences get."""

from typing import Any

from nonoroom.game.effects import Hinted, Marked, Pencilled, Restarted, TakenBack, Ticked, Undone
from nonoroom.game.score import percent_done
from nonoroom.library.shelves import Shelved
from nonoroom.protocol import events
from nonoroom.rooms.dispatch import Told
from nonoroom.rooms.entries import Declined, Entered, Entry
from nonoroom.rooms.state import Round
from nonoroom.rooms.views import result_view


def told_of(entry: Entry, current: Round, puzzle: Shelved, picture_cells: int) -> Told | None:
    """`current` has had `entry` applied. Entries that are told by a snapshot, or not at all,
    give None."""
    event = _event_of(entry, current, puzzle)
    if not current.race:
        if event is None:
            return None
        text = event.encode()
        return Told(
            entry.seq, entry.seat, text, None if isinstance(entry.effect, Declined) else text
        )

    progress = None
    if isinstance(entry.effect, Marked | Undone | Restarted | Entered):
        percent = percent_done(current.games[entry.seat], picture_cells)
        progress = events.ProgressEvent(seq=entry.seq, seat=entry.seat, percent=percent).encode()
        if isinstance(event, events.MarkedEvent):
            event.percent = percent
    return Told(entry.seq, entry.seat, event.encode() if event else None, progress)


def _event_of(entry: Entry, current: Round, puzzle: Shelved) -> events.EventBase | None:
    effect, width = entry.effect, puzzle.outline.width
    head: dict[str, Any] = {
        "seq": entry.seq,
        "seat": entry.seat,
        "sender": entry.sender,
        "number": entry.number,
    }
    match effect:
        case Marked() | Undone() | TakenBack():
            key = current.key_of(entry.seat)
            game = current.games[key]
            if isinstance(effect, Marked):
                changed = effect.placed + effect.crossed
                head |= {"kind": "redo" if effect.redo else "stroke", "value": effect.value}
                if effect.redo:
                    head["stroke"] = effect.stroke
                if effect.blocked:
                    head["notice"] = "clear_first"
                if wrong := effect.crossed + effect.miscoloured:
                    head["mistakes"] = [divmod(at, width) for at in wrong]
            else:
                changed = tuple(mark[0] for mark in effect.restored)
                head["kind"] = "take_back"
                if isinstance(effect, Undone):
                    head |= {"kind": "undo", "stroke": effect.stroke}
            if effect.won:
                head["result"] = result_view(puzzle, current.finishes[key])
            cells = [(at // width, at % width, game.cells[at], game.owners[at]) for at in changed]
            return events.MarkedEvent(cells=cells, **head)
        case Pencilled():
            places = [divmod(at, width) for at in effect.cells]
            return events.PencilledEvent(cells=places, on=effect.on, **head)
        case Ticked(axis=axis, line=line, run=run, on=on):
            return events.TickedEvent(axis=axis, line=line, run=run, on=on, **head)
        case Restarted():
            return events.RestartedEvent(**head)
        case Hinted():
            return events.HintedEvent(**head)
        case Declined():
            return events.RefusedEvent(code=effect.code, reason=effect.reason, **head)
        case _:
            return None
