"""The journal: for each step of play, the events that it brought.

The browser stores each entry by itself, so that a tap never reads or writes the whole journal.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from importlib import import_module
from operator import attrgetter
from typing import Annotated, Any, NamedTuple

from tallgrass.campaign.store.model import Campaign, Game
from tallgrass.rules import play
from tallgrass.rules.book import GAMES
from tallgrass.rules.play import DiceDue, Event
from tallgrass.rules.riding import Mounted
from tallgrass.rules.schema import DataError, DayNumber, Within, join, structure, unstructure

MOST_ENTRIES = 100_000
LONGEST_NOTE = 2000
SEARCHED = 2000  # of the last entries, until the GM asks for more


@dataclass(frozen=True)
class Noted(Event):
    """The GM's own words."""

    text: str
    secret: bool = False


class Entry(NamedTuple):
    """One that was rolled `again` takes the place of the step before it."""

    game: Game
    day: int
    events: tuple[Event, ...]
    again: bool = False

    @property
    def is_note(self) -> bool:
        return all(isinstance(event, Noted) for event in self.events)


def standing(entries: Iterable[Entry | None]) -> list[Entry]:
    """Without the steps that were rolled again. A damaged entry is None, and is left out too.

    Storage only ever adds to a journal, and Undo shortens it, so it has those steps still.
    """
    kept: list[Entry | None] = []
    for each in entries:
        if not (each and each.again):
            kept.append(each)
            continue
        notes = []
        while kept and (last := kept.pop()) and last.is_note:
            notes.append(last)
        # A step that ended the day stays before the next day's notes.
        kept += sorted([*reversed(notes), each._replace(again=False)], key=attrgetter("day"))
    return [*filter(None, kept)]


class Change(NamedTuple):
    """A campaign after a tap, what Undo calls that tap, and what it adds to the journal."""

    campaign: Campaign
    label: str
    entries: tuple[Entry, ...] = ()


def entry(campaign: Campaign, events: list[Event]) -> Entry:
    """`campaign` is as it stood before the events. Each die is told by the event that it led to."""
    kept = tuple(event for event in events if not isinstance(event, DiceDue))
    return Entry(campaign.game, campaign.day, kept)


def _named(game: str) -> dict[str, type[Event]]:
    return {
        join(game, re.sub(r"(?<=.)(?=[A-Z])", "_", name).lower()): kind
        for name, kind in vars(import_module(f"tallgrass.rules.{game}.events")).items()
        if isinstance(kind, type) and Event in kind.__bases__
    }


KINDS = {
    "noted": Noted,
    "adjusted": play.Adjusted,
    "mounted": Mounted,
    "rolled": play.Rolled,
    **{name: kind for game in GAMES for name, kind in _named(game).items()},
}
GAME_OF = {kind: name.rpartition(".")[0] for name, kind in KINDS.items()}
_NAMES = {kind: name for name, kind in KINDS.items()}


class _Stored(NamedTuple):
    game: Game
    day: DayNumber
    events: Annotated[tuple[object, ...], Within(0, 10_000)]
    again: bool = False


def plain_entry(written: Entry) -> dict[str, Any]:
    events = [{"event": _NAMES[type(e)], **unstructure(e, sparse=True)} for e in written.events]
    plain = {"game": written.game, "day": written.day, "events": events}
    return plain | {"again": True} if written.again else plain


def read_entry(plain: object, key: str = "journal") -> Entry:
    """Raises DataError for the first value that is wrong."""
    game, day, events, again = structure(_Stored, plain, key)
    read = tuple(_event(event, f"{key}.events[{n}]") for n, event in enumerate(events, 1))
    return Entry(game, day, read, again)


def _event(plain: object, key: str) -> Event:
    fields = dict(plain) if isinstance(plain, dict) else {}
    if (kind := KINDS.get(str(fields.pop("event", "")))) is None:
        raise DataError(join(key, "event"), "is no kind of event.")
    return structure(kind, fields, key)
