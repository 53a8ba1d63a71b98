"""The journal: for each step of play, the events that it brought.

The browser stores each entry by itself, so that a tap never reads or writes the whole journal.
"""

import re
from dataclasses import dataclass
from importlib import import_module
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

    def is_secret(self) -> bool:
        return self.secret


class Entry(NamedTuple):
    game: Game
    day: int
    events: tuple[Event, ...]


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
    **{name: kind for game in GAMES for name, kind in _named(game).items()},
}
GAME_OF = {kind: name.rpartition(".")[0] for name, kind in KINDS.items()}
_NAMES = {kind: name for name, kind in KINDS.items()}


class _Stored(NamedTuple):
    game: Game
    day: DayNumber
    events: Annotated[tuple[object, ...], Within(0, 10_000)]


def plain_entry(written: Entry) -> dict[str, Any]:
    events = [{"event": _NAMES[type(e)], **unstructure(e, sparse=True)} for e in written.events]
    return {"game": written.game, "day": written.day, "events": events}


def read_entry(plain: object, key: str = "journal") -> Entry:
    """Raises DataError for the first value that is wrong."""
    game, day, events = structure(_Stored, plain, key)
    return Entry(game, day, tuple(_event(e, f"{key}.events[{n}]") for n, e in enumerate(events, 1)))


def _event(plain: object, key: str) -> Event:
    fields = dict(plain) if isinstance(plain, dict) else {}
    if (kind := KINDS.get(str(fields.pop("event", "")))) is None:
        raise DataError(join(key, "event"), "is no kind of event.")
    return structure(kind, fields, key)
