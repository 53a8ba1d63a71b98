"""What can be open on a tab. Only one thing is, and changing tab closes it."""

from contextlib import suppress
from dataclasses import dataclass
from enum import Enum

from tallgrass.forms.form import Edit


@dataclass(frozen=True)
class _One:
    id: str


class Step(_One):
    """A step of play that has been made the main one, so that its choices or dice show."""


class Figure(_One):
    """A number of the game's state, being changed by hand."""


class Picker(_One):
    """Choices on Play that stand in the place of the main step's."""


class Member(_One):
    pass


class Clock(_One):
    pass


class Recipe(_One):
    pass


class Hex(_One):
    """One that is picked on the map, or that a line is to go on from."""


class Places(_One):
    """A hex's own page, with all that the key says of it."""


class Writing(_One):
    """A place, being edited."""


class Day(_One):
    """One that a search found, by the number of its first entry in the journal."""


class Rule(_One):
    """Its settings and the table's notes on it, or by a game's id the rules that stand alone."""


class Own(Rule):
    """One in the table's words, being written: by its key, or if new by what it is under."""


class Chart(_One):
    """One of the table's, by its key, or on the Map tab one of the area in hand."""


class Page(Enum):
    """A screen that takes its tab's place."""

    MORE = "more"
    PASTE = "paste"
    LESSON = "lesson"
    INQUIRY = "inquiry"
    ADOPT = "adopt"
    IMPORT = "import"
    GRID = "grid"
    LOOKS = "looks"
    SHARE = "share"
    ROUTE = "route"
    AREA = "area"
    KEY = "key"
    PLACING = "placing"


Whole = Page | Rule | Chart | Places | Writing | Day
"""What replaces all that is in view."""
Opened = Step | Figure | Picker | Member | Clock | Recipe | Hex | Whole | None

_KINDS = {
    kind.__name__.lower(): kind
    for kind in (
        Step,
        Figure,
        Picker,
        Member,
        Clock,
        Recipe,
        Hex,
        Rule,
        Own,
        Chart,
        Places,
        Writing,
        Day,
    )
}


def written(opened: Opened) -> str:
    """As a button or the browser carries it: `member:ab12`, or `paste`."""
    if isinstance(opened, _One):
        return f"{type(opened).__name__.lower()}:{opened.id}"
    return opened.value if opened else ""


def read(text: str) -> Opened:
    """A tab may remember what an earlier release had open, which is then nothing."""
    kind, _, which = text.partition(":")
    with suppress(KeyError, ValueError):
        return _KINDS[kind](which) if which else Page(kind)
    return None


def opening(opened: Opened = None, tab: str = "") -> Edit:
    """The tap that opens this, or with nothing closes what is open."""
    return Edit("open", tab, written(opened))
