"""What the players are shown. These classes are their link and their file, key for key.

Links must open in every later release, so they share no class with the campaign or the rules, and
the journal is in words. A key can never change its meaning, or go.
"""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated, Literal, NamedTuple
from urllib.parse import unquote

from tallgrass.campaign.store import links
from tallgrass.campaign.store.file import FORMAT
from tallgrass.forms.address import read_query
from tallgrass.house.texts import MOST_RULES, Pair, apart
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.region import Region, Route, check_spots
from tallgrass.rules.schema import DataError, Within, structure, unstructure

VERSION = 2
MOST_LINES = 30
CUT = "… "  # begins a day that has lost its start

_Number = Annotated[int, Within(0, 10**12)]
_Spans = Annotated[int, Within(0, 100)]


class ShownRoute(NamedTuple):
    name: str
    paths: tuple[str, ...]
    speed: Fraction = Fraction(1)
    marked: bool = True


class ShownFeature(NamedTuple):
    at: str
    kind: str
    text: str = ""
    lodging: bool = False


class ShownMap(NamedTuple):
    """`at` is where the party thinks it is, and `toward` a hex that it is saving up for."""

    rows: tuple[str, ...]
    terrains: tuple[str, ...]
    left: int = 1
    top: int = 1
    at: str = ""
    rivers: tuple[str, ...] = ()
    bridges: str = ""
    routes: tuple[ShownRoute, ...] = ()
    features: tuple[ShownFeature, ...] = ()
    toward: str = ""


class ShownFood(NamedTuple):
    """Without `days`, nobody needs any. Those rest on a guess at the Size of the `unsized`."""

    stock: Annotated[Fraction, Within(0, 10**12)]
    days: _Number | None = None
    unsized: _Number = 0


class ShownClock(NamedTuple):
    name: str
    size: Annotated[int, Within(1, 100)]
    filled: _Spans = 0
    revealed: Annotated[tuple[str, ...], Within(0, 100)] = ()


class ShownMember(NamedTuple):
    """`condition` is in words. `clocks` has the places of theirs among the link's, from 0."""

    name: str
    condition: str = ""
    clocks: Annotated[tuple[_Number, ...], Within(0, 200)] = ()


class ShownTeam(NamedTuple):
    """The Trainer with this `id`, then their Pokémon. With no id, those that have no Trainer."""

    members: Annotated[tuple[ShownMember, ...], Within(1, 200)]
    id: str = ""


class ShownDay(NamedTuple):
    """Each of its `lines` is a paragraph, oldest first."""

    day: _Number
    lines: Annotated[tuple[str, ...], Within(0, MOST_LINES)]


class Shown(NamedTuple):
    """`made` is in minutes since 1970. `trip` is a query of the trip planner's inputs.

    `earlier` says that the journal has more, from before these lines. Version 1 ends there.
    `inputs` has a query like `trip` for each other calculator that starts from the party.
    """

    made: Annotated[Fraction, Within(0, 10**9)]
    name: str
    game: Literal["hex", "watch", "downtime"]
    day: _Number
    time: str = ""
    weather: str = ""
    lost: bool = False
    food: ShownFood | None = None
    clocks: Annotated[tuple[ShownClock, ...], Within(0, 200)] = ()
    map: ShownMap | None = None
    trip: str = ""
    journal: Annotated[tuple[ShownDay, ...], Within(0, MOST_LINES)] = ()
    earlier: bool = False
    place: str = ""
    points: str = ""
    teams: Annotated[tuple[ShownTeam, ...], Within(0, 200)] = ()
    inputs: Mapping[str, str] = {}
    rules: Annotated[
        tuple[Annotated[tuple[str, ...], Within(2, 2)], ...], Within(0, MOST_RULES)
    ] = ()
    buff: str = ""

    @property
    def trainers(self) -> dict[str, str]:
        """Their names, by id."""
        return {team.id: team.members[0].name for team in self.teams if team.id}

    @property
    def house_rules(self) -> tuple[Pair, ...]:
        """Version 1 has only those that a trip depends on."""
        return tuple((key, text) for key, text in self.rules) or apart(read_query(self.trip))[1]

    @property
    def queries(self) -> dict[str, str]:
        """The party, by calculator."""
        return {**self.inputs, **({"hex-trip": self.trip} if self.trip else {})}


def written(shown: Shown) -> str:
    """The players' file."""
    return links.as_json(shown, VERSION)


def fragment(shown: Shown) -> str:
    """What follows `view/` in their link."""
    return f"#{links.deflated(written(shown))}"


def shown_map(known: Region, at: str, toward: str) -> ShownMap:
    routes = tuple(ShownRoute(r.name, r.paths, r.speed, r.marked) for r in known.routes)
    features = tuple(ShownFeature(f.at, f.kind, f.text, f.lodging) for f in known.features)
    frame = known.rows, known.terrains, known.left, known.top
    return ShownMap(*frame, at, known.rivers, known.bridges, routes, features, toward)


def region_of(shown: ShownMap) -> Region:
    """Raises RefusedError unless it passes every check that a campaign's own region does."""
    routes = (
        Route(str(n), r.name, r.paths, r.speed, r.marked) for n, r in enumerate(shown.routes, 1)
    )
    plain = {name: getattr(shown, name) for name in ("left", "top", "bridges")}
    plain |= {name: list(getattr(shown, name)) for name in ("rows", "terrains", "rivers")}
    plain["routes"] = unstructure(tuple(routes))
    plain["features"] = unstructure(shown.features)
    try:
        check_spots("at", filter(None, [shown.at, shown.toward]))
        return structure(Region, plain)
    except DataError:
        raise RefusedError("", links.DAMAGED) from None


def read_shown(text: str) -> Shown:
    """From a players' file, or a link as a chat or a mail has passed it on. Raises RefusedError."""
    text = text.removeprefix("\ufeff").strip()
    if text.startswith("{"):
        return _from_file(text)
    data = re.sub(r"[\s\\]", "", unquote(text[: 2 * links.LARGEST_LINK].partition("#")[2]))
    whole = re.split(r"[^\w-]", data, maxsplit=1, flags=re.ASCII)[0]
    if "#" not in text:
        return _from_file(text)
    return links.from_json(links.inflated(whole), Shown, VERSION)


def _from_file(text: str) -> Shown:
    try:
        return links.from_json(text, Shown, VERSION)
    except RefusedError as refusal:
        if f'"{FORMAT}"' in text:
            message = "That is a GM's whole campaign. Import it on the campaign page."
            raise RefusedError("", message) from None
        raise RefusedError("", refusal.message.replace("link", "file")) from None
