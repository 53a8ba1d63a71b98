"""What a step of Watch travel can bring about. A saved journal holds these, field for field."""

from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar, Literal

from tallgrass.rules.play import Event
from tallgrass.rules.watch.health import Condition

# An ambush that a cautious party sees in time is `spotted`.
Sort = Literal["ambush", "spotted", "encounter", "people", "find", "forced", "nothing", "lost"]


@dataclass(frozen=True)
class Marched(Event):
    """`miles` is None while it waits on a check that is not yet rolled."""

    rule: ClassVar = "watch/travel-speed"
    watch: int
    hours: int
    miles: Fraction | None
    so_far: Fraction
    modes: tuple[str, ...]
    watchmen: tuple[str, ...]
    terrains: tuple[str, ...] = ()


@dataclass(frozen=True)
class Camped(Event):
    rule: ClassVar = "watch/watchman"
    watch: int
    watchmen: tuple[str, ...]


@dataclass(frozen=True)
class Navigated(Event):
    """Without a `dc`, the GM judges the total."""

    rule: ClassVar = "watch/navigation"
    name: str
    total: int
    dc: int | None

    def is_secret(self) -> bool:
        """Passes too, or their absence would give a failure away."""
        return True


class _OnTheMap:
    """The map is the GM's alone, and so is all that is read off it."""

    rule: ClassVar = "watch/navigation"

    def is_secret(self) -> bool:
        return True


@dataclass(frozen=True)
class Positioned(_OnTheMap, Event):
    """`at` is empty off the map, and `thinks_at` while the party is on course."""

    at: str
    thinks_at: str = ""


@dataclass(frozen=True)
class Veered(_OnTheMap, Event):
    side: Literal["left", "right"]


@dataclass(frozen=True)
class Passed(_OnTheMap, Event):
    """What the map has in a hex that the party entered."""

    kind: Literal["town", "landmark", "note", "river"]
    text: str = ""
    at: str = ""


@dataclass(frozen=True)
class Stopped(_OnTheMap, Event):
    """`what` is the destination's name, or the terrain that bars the way."""

    why: Literal["arrived", "mistaken", "searching", "barred", "edge", "no_way"]
    what: str = ""


@dataclass(frozen=True)
class Quiet(Event):
    """The roll for an encounter brought none."""

    rule: ClassVar = "watch/random-encounters"
    roll: int
    in_camp: bool


@dataclass(frozen=True)
class Met(Event):
    """`rolls` are the d100, unless the encounter was forced, and then the chart's dice."""

    rule: ClassVar = "watch/random-encounters"
    watch: int
    sort: Sort
    text: str
    rolls: tuple[int, ...]

    def is_secret(self) -> bool:
        return self.sort == "lost"


@dataclass(frozen=True)
class Weather(Event):
    """One rolled `at_dawn` is the next day's."""

    rule: ClassVar = "watch/terrain"
    roll: int
    text: str
    factor: Fraction
    at_dawn: bool


@dataclass(frozen=True)
class JourneyEnded(Event):
    """The last of the miles to go is walked."""

    rule: ClassVar = "watch/travel-speed"
    so_far: Fraction


@dataclass(frozen=True)
class ForcedMarch(Event):
    rule: ClassVar = "watch/forced-march"
    hour: int
    dc: int


@dataclass(frozen=True)
class MarchChecked(Event):
    rule: ClassVar = "watch/forced-march"
    name: str
    total: int
    passed: bool
    ticks: int
    fatigue: int


@dataclass(frozen=True)
class Hustled(Event):
    rule: ClassVar = "watch/hustling"
    name: str
    injuries: int
    condition: Condition


@dataclass(frozen=True)
class Foraged(Event):
    rule: ClassVar = "watch/foraging"
    name: str
    helper: str
    total: int
    dc: int
    rations: int


@dataclass(frozen=True)
class Tired(Event):
    rule: ClassVar = "watch/watches-in-a-row"
    name: str
    fatigue: int


@dataclass(frozen=True)
class Bandaged(Event):
    """At a table where Bandages last. The last one put on has `hours` still to run."""

    rule: ClassVar = "watch/recovery"
    name: str
    bandages: int
    hours: Fraction


@dataclass(frozen=True)
class Recovered(Event):
    rule: ClassVar = "watch/recovery"
    name: str
    fatigue: int
    bandages: int


@dataclass(frozen=True)
class Ate(Event):
    rule: ClassVar = "watch/rations"
    needed: int
    short: int
    rations: int


@dataclass(frozen=True)
class Fought(Event):
    rule: ClassVar = "watch/pokemon-rations"
    names: tuple[str, ...]


@dataclass(frozen=True)
class Found(Event):
    rule: ClassVar = "watch/exploration-exp"
    exp: int
