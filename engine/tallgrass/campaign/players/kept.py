"""The table that a player keeps, and whether another link may take its place.

A campaign has no id, which Undo could take back. It is known by its name and its Trainers, whose
ids are random. Its links go by when they were made: after Undo, the GM's last word has an earlier
day.
"""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from tallgrass.campaign.players.shown import Shown, fragment, read_shown
from tallgrass.campaign.store.model import EMPTY
from tallgrass.rules.refusal import RefusedError

IS_OLDER = "You keep a newer link of this table, which an older one never replaces."


class Kept(NamedTuple):
    """The newest link, the one `before` it, and the id of the player's Trainer."""

    link: str = ""
    before: str = ""
    trainer: str = ""

    @property
    def shown(self) -> Shown | None:
        return _readable(self.link)

    @property
    def last(self) -> Shown | None:
        return _readable(self.before)


@lru_cache(maxsize=4)
def _readable(link: str) -> Shown | None:
    try:
        return read_shown(link)
    except RefusedError:
        return None


class Standing(Enum):
    """How a link stands to the kept one. If it is `ALIKE`, it may be a newer one of that table."""

    FIRST = auto()
    SAME = auto()
    NEWER = auto()
    OLDER = auto()
    ALIKE = auto()
    OTHER = auto()


def standing(link: Shown, kept: Shown | None) -> Standing:
    if not kept:
        return Standing.FIRST
    if link == kept:
        return Standing.SAME
    named = link.name == kept.name
    if link.trainers and kept.trainers:
        alike = not link.trainers.items().isdisjoint(kept.trainers.items())
        surely = alike and named
    else:  # version 1 names nobody
        alike = named and link.game == kept.game
        surely = alike and link.name != EMPTY.name
    if not (alike or (named and link.trainers.keys() & kept.trainers)):
        return Standing.OTHER
    if _order(link) < _order(kept):
        return Standing.OLDER
    return Standing.NEWER if surely and _order(link) > _order(kept) else Standing.ALIKE


def _order(shown: Shown) -> tuple[object, ...]:
    """Version 1 gives only the minute, in which the GM may have made two."""
    return shown.made, shown.day


def keeping(link: Shown, kept: Kept) -> Kept:
    """With this link as the kept one. Raises RefusedError if it is an older one of that table."""
    match standing(link, kept.shown):
        case Standing.SAME:
            return kept
        case Standing.OLDER:
            raise RefusedError("", IS_OLDER)
        case Standing.NEWER | Standing.ALIKE:
            return Kept(fragment(link), kept.link, kept.trainer)
    return Kept(fragment(link))
