"""What a campaign holds, apart from its journal. These classes are the file, key for key.

Nothing here is checked against the rule data, so a campaign opens under any house rules.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, NamedTuple, Protocol, TypeVar

from tallgrass.campaign.game import game_of
from tallgrass.rules.downtime import state as downtime_state
from tallgrass.rules.hex import state as hex_state
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.region import Bearings, Region
from tallgrass.rules.schema import Count, DataError, Speed, Tally, Title, Within
from tallgrass.rules.watch import state as watch_state

MOST_MEMBERS = 200

Game = Literal["hex", "watch", "downtime"]
Kind = Literal["trainer", "pokemon"]
Size = Literal["", "mini", "tiny", "small", "medium", "large", "huge", "massive", "gigantic"]
Diet = Literal[
    "phototroph",
    "terravore",
    "ergovore",
    "nullivore",
    "omnivore",
    "herbivore",
    "carnivore",
    "hypervore",
    "filter_feeder",
]
Rank = Annotated[int, Within(0, 12)]

_ID_LETTERS = frozenset("0123456789abcdefghijklmnopqrstuvwxyz")
_LONGEST_ID = 12
_FARTHEST = 10**6


@dataclass(frozen=True)
class Member:
    """A Trainer or a Pokémon. A speed of 0 means that it cannot move that way.

    A `size` of "" is one that nobody has given.
    `trainer` and `rides` are ids. `sent_as` is its id with the player who sent it as a link,
    and `sent_rides` and `sent_out` are what that link said.
    """

    id: str
    name: Title
    kind: Kind
    trainer: str = ""
    sent_as: Annotated[str, Within(0, _LONGEST_ID)] = ""
    out: bool = False
    rides: str = ""
    overland: Count = 5
    swim: Count = 0
    fly: Count = 0
    survival: Rank = 0
    # Hex travel
    size: Size = "medium"
    diets: Annotated[tuple[Diet, ...], Within(0, 9)] = ()
    naturewalk: Annotated[tuple[Title, ...], Within(0, 100)] = ()
    # Watch travel
    athletics: Rank = 0
    perception: Rank = 0
    # Downtime and camping
    level: Annotated[int, Within(1, 1000)] = 1
    types: Annotated[tuple[Title, ...], Within(0, 20)] = ()
    teaching: Count = 0
    research: Count = 0
    hiding: Count = 0
    scholar: bool = False
    sent_rides: Annotated[str, Within(0, _LONGEST_ID)] = ""
    sent_out: bool = False

    @property
    def in_ball(self) -> bool:
        return self.kind == "pokemon" and not self.out


class HouseRule(NamedTuple):
    """A key of the rule data, and the table's value as text, just as an address gives it."""

    key: str
    value: str


class Road(NamedTuple):
    """What hex travel keeps ready for the next commands. `watchers` has ids, Watch by Watch.

    `option` is the way of going, which lasts from hex to hex. `trips` counts those followed and
    `hexes` those entered, so that a tab can tell when its highlighted hex is out of date.
    """

    route: Speed | None = None
    marked_route: bool = False
    ahead: Annotated[tuple[hex_state.Hex, ...], Within(0, 1000)] = ()
    watchers: Annotated[tuple[str, ...], Within(0, 12)] = ()
    trips: Tally = 0
    hexes: Tally = 0
    option: Title = "normal"


class Picture(NamedTuple):
    """Where the picture that a map was made from lies beneath it, in the measures of its drawing.

    Its pixels are not in the campaign. The browser that opened it keeps those, by its `id`.
    """

    id: Annotated[str, Within(1, _LONGEST_ID)]
    left: Annotated[int, Within(-_FARTHEST, _FARTHEST)]
    top: Annotated[int, Within(-_FARTHEST, _FARTHEST)]
    width: Annotated[int, Within(1, _FARTHEST)]
    height: Annotated[int, Within(1, _FARTHEST)]


@dataclass(frozen=True)
class Campaign:
    """`steps` counts the steps of play, so that a button can tell when it is out of date."""

    game: Game
    members: Annotated[tuple[Member, ...], Within(0, MOST_MEMBERS)]
    name: Title = "My campaign"
    steps: Tally = 0
    house_rules: tuple[HouseRule, ...] = ()
    hex: hex_state.State = hex_state.State()  # noqa: RUF009 (these are all immutable)
    road: Road = Road()  # noqa: RUF009
    region: Region | None = None
    bearings: Bearings = Bearings()  # noqa: RUF009
    watch: watch_state.State = watch_state.State()  # noqa: RUF009
    downtime: downtime_state.State = downtime_state.State()  # noqa: RUF009
    picture: Picture | None = None

    def __post_init__(self) -> None:
        _check_ids("members", self.members)
        _check_ids("downtime.clocks", self.downtime.clocks)
        _check_ids("downtime.recipes", self.downtime.recipes)
        if self.region:
            _check_ids("region.routes", self.region.routes)
            _check_ids("region.areas", self.region.areas)
        mounts = {m.id for m in self.members if m.kind == "pokemon" and not m.rides}
        trainers = {m.id for m in self.members if m.kind == "trainer"}
        for n, member in enumerate(self.members, 1):
            if member.rides and member.rides not in mounts:
                problem = "must be the id of a Pokémon in the party that rides nobody itself."
                raise DataError(f"members[{n}].rides", problem)
            if member.trainer and (member.trainer not in trainers or member.id in trainers):
                problem = "is only for a Pokémon, and must be the id of a Trainer in the party."
                raise DataError(f"members[{n}].trainer", problem)

    @property
    def on_map(self) -> bool:
        placed = self.region and self.bearings.at in self.region.terrain
        return bool(placed) and game_of(self.game).has_map

    @property
    def day(self) -> int:
        return int(getattr(self, self.game).day)


class _Identified(Protocol):
    @property
    def id(self) -> str: ...


T = TypeVar("T", bound=_Identified)
R = TypeVar("R")


def _check_ids(key: str, records: Iterable[_Identified]) -> None:
    seen = set()
    for n, record in enumerate(records, 1):
        if record.id in seen or not 0 < len(record.id) <= _LONGEST_ID or {*record.id} - _ID_LETTERS:
            problem = f"must be unique, and up to {_LONGEST_ID} lower-case letters and digits."
            raise DataError(f"{key}[{n}].id", problem)
        seen.add(record.id)


def find(records: Iterable[T], record_id: str) -> T:
    """Raises RefusedError if the record is gone, as after a change in another tab."""
    for record in records:
        if record.id == record_id:
            return record
    raise RefusedError("", "That is no longer in the campaign.")


def put(records: Iterable[T], record: T) -> tuple[T, ...]:
    """The records with this one in the place of its id, or else last."""
    return tuple(({other.id: other for other in records} | {record.id: record}).values())


def changed(record: R, **values: Any) -> R:
    """A dataclass or a NamedTuple with other values."""
    either: Any = record
    result: R = (
        either._replace(**values) if hasattr(record, "_replace") else replace(either, **values)
    )
    return result


EMPTY = Campaign("hex", ())
