"""The party, where a journey stands between two steps, and the commands that move it on."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from typing import Annotated, Literal, NamedTuple

from tallgrass.rules.charts.weather import FASTEST, SLOWEST
from tallgrass.rules.play import UNROLLED, Adjust, Dice, Turn
from tallgrass.rules.schema import Count, DayNumber, Measure, Modifier, Tally, Within

MOST_LEGS = 200

SpeedFactor = Annotated[Fraction, Within(SLOWEST, FASTEST)]


class Walker(NamedTuple):
    """A Trainer, or a Pokémon of the Trainer whose id is `owner`. `rides` is its mount's id."""

    id: str
    name: str
    is_trainer: bool
    owner: str = ""
    in_ball: bool = False
    rides: str = ""
    overland: int = 0
    swim: int = 0
    fly: int = 0
    survival: int = 0
    athletics: int = 0
    perception: int = 0


Party = Sequence[Walker]


class Tallies(NamedTuple):
    """What the road has done to the member with this id."""

    id: str
    fatigue: Tally = 0
    injuries: Tally = 0
    ticks: Tally = 0
    exp: Tally = 0
    watches: Tally = 0  # active today
    battles: Tally = 0
    in_a_row: Tally = 0
    rested_hours: Measure = Fraction(0)
    bandage_left: Measure = Fraction(0)  # hours, at a table where Bandages last
    bandages: Tally = 0  # their own, besides the party's


class Leg(NamedTuple):
    """A part of a trip. `factor` multiplies its terrain's speed. `beyond` is the miles after it."""

    miles: Measure
    terrain: str = ""
    factor: SpeedFactor = Fraction(1)
    modes: tuple[str, ...] = ()
    beyond: Measure = Fraction(0)


# What only the GM knows of the state. The miles to go stand still off course.
SECRETS = ("lost", "to_go", "astray", "legs", "forage_dc", "navigation_dc", "dc_modifier")


class State(NamedTuple):
    """`watches` have passed today, and then `hour` hours of the next, which `watchmen` began."""

    day: DayNumber = 1
    watches: Tally = 0
    hour: Count = 0
    watchmen: tuple[str, ...] = ()
    rations: Tally = 0
    bandages: Tally = 0
    miles: Measure = Fraction(0)
    hours_marched: Tally = 0
    hours_stopped: Tally = 0
    turned_in: bool = False  # for the night, which an encounter has broken off
    modes: tuple[str, ...] = ()
    hustled: bool = False  # in this Watch
    hours_foraged: Measure = Fraction(0)
    forage_checks: Tally = 0
    lost: bool = False
    to_go: Measure | None = None  # miles, of which those walked off course take none
    astray: Measure = Fraction(0)  # those miles, while the party still counts on them
    weather: str = ""
    weather_factor: SpeedFactor = Fraction(1)
    legs: Annotated[tuple[Leg, ...], Within(0, MOST_LEGS)] = ()  # of a trip being followed
    tallies: tuple[Tallies, ...] = ()
    # The table's choices, and the GM's calls.
    gait: Literal["overland", "swim", "fly"] = "overland"
    use_bandages: bool = True
    terrain: str = ""  # without one, the GM's own ground: `terrain_factor` and the two DCs
    terrain_factor: SpeedFactor = Fraction(1)
    dc_modifier: Modifier = 0
    forage_dc: Count | None = None
    navigation_dc: Count | None = None
    navigation_skill: Literal["survival", "perception"] = "survival"

    def of(self, member_id: str) -> Tallies:
        return next((t for t in self.tallies if t.id == member_id), None) or Tallies(member_id)

    def each(self, party: Party) -> list[Tallies]:
        kept = {had.id: had for had in self.tallies}
        return [kept.get(member.id) or Tallies(member.id) for member in party]


class Stretch(NamedTuple):
    """Some miles of one terrain. Without `miles`, it has no end."""

    terrain: str
    miles: Fraction | None = None
    factor: Fraction = Fraction(1)  # on top of the terrain's speed


Way = Callable[[Turn[State]], Iterable[Stretch]]
"""The ground ahead. It is asked for after the Navigation check, so `lost` is up to date."""


class Travel(NamedTuple):
    """Go on to the end of the Watch, or on a forced march for one hour. `watchmen` has ids.

    The party stops sooner after `hours`, or where its `way` ends, and a part of an hour counts as
    one. Without a `way` it keeps to the state's terrain, for the miles to go.
    """

    modes: tuple[str, ...]
    watchmen: tuple[str, ...]
    dice: Dice = UNROLLED
    hours: int | None = None
    way: Way | None = None


class Camp(NamedTuple):
    """Rest to the end of the Watch."""

    watchmen: tuple[str, ...]
    dice: Dice = UNROLLED


class EndDay(NamedTuple):
    """Spend the rest of the day in camp, on a fair rota after any `watchmen`, and eat.

    It stops after a Watch that brings something, for the table to play before the night goes on.
    """

    dice: Dice = UNROLLED
    watchmen: tuple[str, ...] = ()


class Force(NamedTuple):
    """Bring on an encounter with a commotion. It takes no time."""

    dice: Dice = UNROLLED


class RollWeather(NamedTuple):
    """Today's, on a first day or afresh. Each dawn brings its own."""

    dice: Dice = UNROLLED


class Battle(NamedTuple):
    fighters: tuple[str, ...]


class Find(NamedTuple):
    """A landmark, story lead or Delta Pokémon that a random encounter brought."""


Command = Travel | Camp | EndDay | Force | RollWeather | Battle | Find | Adjust
