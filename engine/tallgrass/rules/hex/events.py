"""What a step of hex travel can bring about. A saved journal holds these, field for field."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import ClassVar, Literal

from tallgrass.rules.hex.data import Kind
from tallgrass.rules.hex.movement import Move
from tallgrass.rules.hex.state import Stay
from tallgrass.rules.play import Event


@dataclass(frozen=True)
class _Discreet:
    """An event that on a map may tell of what the party does not know."""

    secret: bool = field(default=False, kw_only=True)


@dataclass(frozen=True)
class PhaseStarted(Event):
    """`skipped` counts the phases by daylight that a night march leaves unused."""

    rule: ClassVar = "hex/travel-phase"
    phase: int
    saved: Fraction
    gained: Fraction
    night: bool
    skipped: int = 0


@dataclass(frozen=True)
class PointsChanged(Event):
    """By the cap, by turning from the hex saved for, by another speed, or by an Adventure Phase."""

    rule: ClassVar = "hex/saving-points"
    cause: Literal["cap", "turned", "speed", "adventure"]
    before: Fraction
    after: Fraction


@dataclass(frozen=True)
class Weather(Event):
    rule: ClassVar = "hex/weather"
    roll: int
    text: str
    night: bool
    cost: Fraction = Fraction(0)


@dataclass(frozen=True)
class Halted(_Discreet, Event):
    """The day's phases ran out short of a hex."""

    rule: ClassVar = "hex/travel-phase"
    terrain: str
    cost: Fraction
    points: Fraction
    saving_up: bool


@dataclass(frozen=True)
class Entered(Event):
    """`planned` is the option asked for, which the night may have dropped from `move`."""

    rule: ClassVar = "hex/terrain"
    move: Move
    planned: str
    cost: Fraction
    own_cost: bool
    saved_up: bool
    left: Fraction


@dataclass(frozen=True)
class Foraged(Event):
    rule: ClassVar = "hex/forage"
    resources: int


@dataclass(frozen=True)
class Surveyed(Event):
    rule: ClassVar = "hex/survey-the-area"
    hexes: int


@dataclass(frozen=True)
class Met(Event):
    """The roll for a hex, or for a night's `watch`. `text` is empty if a Route voids it."""

    rule: ClassVar = "hex/encounter-roll"
    rolls: tuple[int, ...]
    kind: Kind
    text: str
    mood_roll: int | None = None
    mood: str = ""
    watch: int = 0
    watcher: str = ""
    mood_bonus: int = 0


@dataclass(frozen=True)
class CheckOffered(_Discreet, Event):
    rule: ClassVar = "hex/lost-retries"
    cause: Literal["lost", "terrain", "landmark"]


@dataclass(frozen=True)
class WayChecked(Event):
    rule: ClassVar = "hex/finding-your-way"
    guide: str
    total: int
    dc: int
    compass: bool

    @property
    def found(self) -> bool:
        return self.total >= self.dc


@dataclass(frozen=True)
class Wandered(Event):
    """The d6 names the way taken, or after a try with a compass what passes for north."""

    rule: ClassVar = "hex/wandering"
    d6: int
    compass: bool

    def is_secret(self) -> bool:
        return True


@dataclass(frozen=True)
class Meal(Event):
    """How the day ended. `stock` is what is left, and `points` what is saved for the morning."""

    rule: ClassVar = "hex/daily-food"
    stay: Stay
    needed: Fraction
    short: Fraction
    stock: Fraction
    points: Fraction


@dataclass(frozen=True)
class Sleepless(Event):
    rule: ClassVar = "hex/lack-of-rest"
    damage: int


@dataclass(frozen=True)
class Unfed(Event):
    """Each of them takes `damage`. Those `starving` lack a source that no stock makes up for."""

    rule: ClassVar = "hex/hunger"
    names: tuple[str, ...]
    damage: int
    starving: bool


@dataclass(frozen=True)
class Located(_Discreet, Event):
    """Where on the map the party is, or `believed` that it is. `at` is empty off the map."""

    rule: ClassVar = "hex/hexes"
    at: str
    how: Literal["moved", "placed", "believed", "found"]


@dataclass(frozen=True)
class Reached(_Discreet, Event):
    """What the map has in the hex entered."""

    rule: ClassVar = "hex/hexes"
    kind: Literal["town", "landmark", "note"]
    text: str
    lodging: bool = False


@dataclass(frozen=True)
class RouteJoined(_Discreet, Event):
    rule: ClassVar = "hex/routes"
    name: str


@dataclass(frozen=True)
class RouteDangers(Event):
    rule: ClassVar = "hex/route-hazards"
    name: str
    difficulty: int
    hazards: str

    def is_secret(self) -> bool:
        return True


@dataclass(frozen=True)
class Mapped(_Discreet, Event):
    """So many hexes join the party's own map, or are `hidden` from it."""

    rule: ClassVar = "hex/known-hexes"
    cause: Literal["seen", "found", "shown", "hidden"]
    hexes: int


@dataclass(frozen=True)
class TownRecognised(Event):
    """A town that the party knows ends its being Lost."""

    rule: ClassVar = "hex/lost-on-a-map"
    at: str


@dataclass(frozen=True)
class TurnedBack(Event):
    """A Lost party's course leads off the map, or where it cannot go. `to` may have no number."""

    rule: ClassVar = "hex/lost-on-a-map"
    to: str

    def is_secret(self) -> bool:
        return True
