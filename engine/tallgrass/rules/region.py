"""A region's map, and where a party stands on it. These classes are stored, key for key."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, fields, replace
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from string import ascii_letters, digits
from typing import Annotated, Literal, NamedTuple

from tallgrass.rules.grid import SIDE, Spot, Spots, around, column_row, is_spot, spot_at, spots_in
from tallgrass.rules.schema import Count, DataError, Speed, Title, Within

MOST_LINES = 1000
MOST_FEATURES = 2000
MOST_AREAS = 50
LONGEST_NOTE = 500
LONGEST_PASSAGE = 50_000
LONGEST_KEY = 2_000_000  # all of a map's passages together
BLANK = "."
MIDDLE = Fraction(1, 2)  # of the way across a hex
LETTERS = ascii_letters + digits

Path = Annotated[str, Within(0, 5 * SIDE * SIDE)]
"""Spots apart by spaces, each a neighbour of the last."""
Note = Annotated[str, Within(0, LONGEST_NOTE)]
Passage = Annotated[str, Within(0, LONGEST_PASSAGE)]
Edge = Annotated[int, Within(0, SIDE - 1)]


class Route(NamedTuple):
    """`difficulty` is the average level of what is met on it, or 0 if the GM gives none.

    A `secret` one is only drawn, for the GM. Following it would give it away, by its price.
    """

    id: str
    name: Title
    paths: Annotated[tuple[Path, ...], Within(0, MOST_LINES)] = ()
    speed: Speed = Fraction(1)
    marked: bool = True
    difficulty: Count = 0
    hazards: Note = ""
    secret: bool = False


class Feature(NamedTuple):
    """A place. A hex has at most one of each kind, and only a town has `lodging`.

    `text` is its name, or all of a short note, and is public unless it is `secret`. Its passages,
    one to read `aloud` and one for the `gm`, are never on the players' map.
    """

    at: Spot
    kind: Literal["town", "landmark", "note"]
    text: Note = ""
    lodging: bool = False
    secret: bool = False
    aloud: Passage = ""
    gm: Passage = ""

    @property
    def id(self) -> str:
        return f"{self.at}-{self.kind}"

    @property
    def has_passages(self) -> bool:
        return bool(self.aloud or self.gm)


class Area(NamedTuple):
    """Hexes with charts of their own, each as text. An empty one leaves the table's in use."""

    id: str
    name: Title
    hexes: Spots = ""
    encounter: str = ""
    night_encounter: str = ""
    weather: str = ""


@dataclass(frozen=True)
class Region:
    """`rows` has a letter for each hex: `a` is the first of `terrains`, and `.` is off the map.

    Like a secret Route, `secret_rivers` play no part in a move.
    """

    rows: Annotated[tuple[str, ...], Within(1, SIDE)]
    terrains: Annotated[tuple[Title, ...], Within(0, len(LETTERS))] = ()
    left: Edge = 1
    top: Edge = 1
    rivers: Annotated[tuple[Path, ...], Within(0, MOST_LINES)] = ()
    bridges: Spots = ""
    routes: Annotated[tuple[Route, ...], Within(0, MOST_LINES)] = ()
    features: Annotated[tuple[Feature, ...], Within(0, MOST_FEATURES)] = ()
    areas: Annotated[tuple[Area, ...], Within(0, MOST_AREAS)] = ()
    secret_rivers: Annotated[tuple[Path, ...], Within(0, MOST_LINES)] = ()

    def __post_init__(self) -> None:
        if {len(row) for row in self.rows} != {self.width} or not self.width:
            raise DataError("rows", "must all be as long as each other.")
        if self.left + self.width > SIDE or self.top + len(self.rows) > SIDE:
            raise DataError("rows", f"must end by column and row {SIDE - 1}.")
        if {*"".join(self.rows)} - {BLANK, *LETTERS[: len(self.terrains)]}:
            raise DataError("rows", "can hold only a letter for each of the terrains, or a dot.")
        _check_paths("rivers", self.rivers)
        _check_paths("secret_rivers", self.secret_rivers)
        _check_paths("routes", (path for route in self.routes for path in route.paths))
        check_spots("bridges", self.bridges.split())
        check_spots("features", (feature.at for feature in self.features))
        check_spots("areas", (spot for area in self.areas for spot in area.hexes.split()))
        if sum(len(place.aloud) + len(place.gm) for place in self.features) > LONGEST_KEY:
            raise DataError("features", f"can hold up to {LONGEST_KEY:,} characters in all.")

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Drawing asks for it at each hex, and it takes in every place."""
        return hash(tuple(getattr(self, field.name) for field in fields(self)))

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @cached_property
    def frame(self) -> list[Spot]:
        """Every spot of the map's rectangle, row by row, whether it has a terrain or not."""
        columns = range(self.left, self.left + self.width)
        rows = range(self.top, self.top + len(self.rows))
        return [spot for row in rows for column in columns if (spot := spot_at(column, row))]

    @cached_property
    def terrain(self) -> Mapping[Spot, str]:
        """Of each hex that is on the map."""
        names = dict(zip(LETTERS, self.terrains, strict=False))
        letters = zip(self.frame, "".join(self.rows), strict=True)
        return {spot: names[letter] for spot, letter in letters if letter != BLANK}

    @cached_property
    def rivers_in(self) -> Mapping[Spot, set[int]]:
        """For each hex with a river, which of `rivers` run through it."""
        found: dict[Spot, set[int]] = {}
        for n, river in enumerate(self.rivers):
            for spot in river.split():
                found.setdefault(spot, set()).add(n)
        return found

    @cached_property
    def route_for(self) -> Mapping[tuple[Spot, Spot], Route]:
        """For each step along a Route, either way. Of several, the fastest, and then a marked."""
        worst_first = sorted(self.routes, key=lambda r: (r.speed, not r.marked))[::-1]
        return {
            step: route
            for route in worst_first
            if not route.secret
            for path in route.paths
            for at, to in pairwise(path.split())
            for step in ((at, to), (to, at))
        }

    def with_lines_revealed(self) -> "Region":
        routes = tuple(route._replace(secret=False) for route in self.routes)
        rivers = self.rivers + self.secret_rivers
        return replace(self, rivers=rivers, secret_rivers=(), routes=routes)

    @cached_property
    def _features_at(self) -> Mapping[Spot, list[Feature]]:
        found: dict[Spot, list[Feature]] = {}
        for feature in self.features:
            found.setdefault(feature.at, []).append(feature)
        return found

    def features_in(self, spot: Spot) -> list[Feature]:
        return [*self._features_at.get(spot, ())]

    def name_of(self, spot: Spot) -> str:
        """That of its town, or else of its Landmark, or else its number."""
        names = {feature.kind: feature.text for feature in self.features_in(spot)}
        return names.get("town") or names.get("landmark") or f"hex {spot}"

    def has_lodging(self, spot: Spot) -> bool:
        return any(feature.lodging for feature in self.features_in(spot))

    def crosses_river(self, at: Spot, to: Spot) -> bool:
        """A step that keeps to one river crosses none, even where another joins it."""
        rivers = self.rivers_in.get(to)
        if not rivers or to in spots_in(self.bridges):
            return False
        return rivers.isdisjoint(self.rivers_in.get(at, ()))

    def with_terrain(self, terrain: Mapping[Spot, str], corners: Iterable[Spot] = ()) -> "Region":
        """With just these hexes, in the least rectangle that holds them and the `corners`."""
        columns, rows = zip(*map(column_row, [*terrain, *corners]), strict=True)
        names = tuple(sorted(set(terrain.values())))
        if len(names) > len(LETTERS):
            raise DataError("terrains", f"can be up to {len(LETTERS)} on one map.")
        letters = {None: BLANK} | dict(zip(names, LETTERS, strict=False))
        across = range(min(columns), max(columns) + 1)
        lines = (
            "".join(letters[terrain.get(f"{column:02}{row:02}")] for column in across)
            for row in range(min(rows), max(rows) + 1)
        )
        return replace(self, rows=tuple(lines), terrains=names, left=across[0], top=min(rows))


def check_spots(key: str, spots: Iterable[str]) -> None:
    if not all(map(is_spot, spots)):
        raise DataError(key, "must name each hex by four digits, such as 0304.")


def _check_paths(key: str, paths: Iterable[Path]) -> None:
    for spots in map(str.split, paths):
        check_spots(key, spots)
        if any(to not in around(at) for at, to in pairwise(spots)):
            raise DataError(key, "must run from each hex to a neighbour.")


@dataclass(frozen=True)
class Bearings:
    """`at` is where the party is, or empty. `known` is what its own map shows.

    While it is Lost, `thinks_at` is where it takes itself to be, and `unplaced` is what it has
    seen since, which joins its map once the way is found. `route` is the id of the Route that it
    came here by.

    A game that goes by miles has the rest. The party makes for a `goal`, or else keeps a
    `heading`, in sides clockwise from north. It strays by `veer` sides, and has `crossed` this
    much of its hex. Where such a game put it is `untold` to the players, whatever is played next.
    """

    at: Spot = ""
    known: Spots = ""
    thinks_at: Spot = ""
    unplaced: Spots = ""
    route: str = ""
    goal: Spot = ""
    heading: Annotated[int, Within(0, 5)] | None = None
    veer: Annotated[int, Within(-1, 1)] = 0
    crossed: Annotated[Fraction, Within(0, 1)] = MIDDLE
    untold: bool = False

    def __post_init__(self) -> None:
        for key in ("at", "thinks_at", "goal"):
            check_spots(key, filter(None, [getattr(self, key)]))
        for key in ("known", "unplaced"):
            check_spots(key, getattr(self, key).split())

    @property
    def believed(self) -> Spot:
        """Where the party picks its next hex from."""
        return self.thinks_at or self.at


class Place(NamedTuple):
    """Put the party in a hex without a move, or with no hex take it off the map."""

    at: Spot


class Reveal(NamedTuple):
    """Put hexes on the party's own map, or take them off it."""

    spots: Collection[Spot]
    shown: bool = True
