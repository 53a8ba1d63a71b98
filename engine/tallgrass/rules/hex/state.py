"""Where a journey stands between two steps, and the commands that move it on."""

from fractions import Fraction
from typing import Annotated, Literal, NamedTuple

from tallgrass.rules.charts.weather import DEAREST
from tallgrass.rules.hex.data import HexRules, TierDCs
from tallgrass.rules.hex.food import Surroundings, gives_ground, gives_sun
from tallgrass.rules.play import UNROLLED, Adjust, Dice
from tallgrass.rules.schema import Amount, Count, DayNumber, Measure, Modifier, Speed, Tally, Within

Stay = Literal["camp", "lodge", "march"]


class Hex(NamedTuple):
    """A hex, and how it is entered. `cost` is the GM's final price for it, if they name one.

    `at` is its number, if it is on a map.
    """

    terrain: str
    option: str = "normal"
    river: bool = False
    naturewalk: bool = False
    route: Speed | None = None
    cost: Amount | None = None
    marked_route: bool = False
    at: Annotated[str, Within(0, 4)] = ""


class Paid(NamedTuple):
    """The last hex entered, and the Movement Points that it took."""

    terrain: str
    cost: Measure


class Harm(NamedTuple):
    """What hardship has done to the member with this id."""

    id: str
    mind_damage: Tally = 0
    body_damage: Tally = 0
    days_unfed: Tally = 0


class State(NamedTuple):
    """`phase` is 0 until the day's first begins. `terrain` is empty until a hex is entered."""

    day: DayNumber = 1
    phase: Annotated[int, Within(0, 12)] = 0
    points: Measure = Fraction(0)
    earned_at: Amount = Fraction(0)  # the speed that the points count in
    stock: Measure = Fraction(0)
    terrain: str = ""
    weather: str = ""
    weather_cost: Annotated[Fraction, Within(0, DEAREST)] = Fraction(0)  # until the phase ends
    saving_up: bool = False
    saving_for: Hex | None = None
    days_awake: Tally = 0
    harm: tuple[Harm, ...] = ()
    # What special diets have within reach, and whether the whole day so far has lacked it.
    sun: bool = True
    ground: bool = True
    current: bool = False
    sunless: bool = False
    groundless: bool = False
    sun_in_caves: bool = False
    ground_at_sea: bool = False
    # Being Lost. `wandering` is the d6 of the last failed check, while it holds.
    lost: bool = False
    check_due: bool = False
    compass_tried: bool = False
    wandering: Annotated[int, Within(0, 6)] = 0
    false_north: bool = False
    lost_dc: TierDCs = TierDCs()
    paid: Paid | None = None

    def cost_paid(self) -> Fraction | None:
        """What this hex took to enter. None if the party was put here by hand."""
        return self.paid.cost if self.paid and self.paid.terrain == self.terrain else None

    @property
    def weather_adds(self) -> Fraction:
        """To each hex. At dawn there is no weather yet."""
        return self.weather_cost if self.phase else Fraction(0)

    @property
    def false_bearing(self) -> int:
        """What outlasts a move of `wandering`: a false north holds until the next check."""
        return self.wandering if self.false_north else 0

    def put_in(self, terrain: str) -> "State":
        """Somewhere else without a move. At dawn, or from nowhere, the whole day counts there."""
        all_day = not (self.phase and self.terrain)
        return self._replace(
            terrain=terrain,
            sunless=(all_day or self.sunless) and not gives_sun(terrain),
            groundless=(all_day or self.groundless) and not gives_ground(terrain),
        )

    def with_lost(self, lost: bool) -> "State":
        """Lost afresh, with a check due, or else with no trace of having been."""
        return self._replace(
            lost=lost, check_due=lost, compass_tried=False, wandering=0, false_north=False
        )

    def marching(self, rules: HexRules) -> bool:
        return self.phase > rules.day_phases

    def surroundings(self) -> Surroundings:
        """The sources of food that today has given, if the party stops where it is."""
        return Surroundings(
            self.sun and (self.sun_in_caves or not self.sunless),
            self.ground and (self.ground_at_sea or not self.groundless),
            self.current,
        )


class StartPhase(NamedTuple):
    """Start the next phase by daylight, or with `night` march through the night.

    `terrain` stands in for the party's own, until it has entered a hex.
    """

    terrain: str
    night: bool = False
    dice: Dice = UNROLLED


class Enter(NamedTuple):
    """Set out for a hex, starting phases as it needs them. The day may end before it is reached."""

    place: Hex
    dice: Dice = UNROLLED


class EndDay(NamedTuple):
    """`watchers` names who stands each Watch. `fasting` has the ids of the first to go without."""

    stay: Stay
    watchers: tuple[str, ...] = ()
    fasting: tuple[str, ...] = ()
    dice: Dice = UNROLLED


class FindWay(NamedTuple):
    """`guide` is the id of who checks, and `dc` the GM's, which is kept for its tier."""

    guide: str
    bonus: Modifier = 0
    compass: bool = False
    dc: Count | None = None
    dice: Dice = UNROLLED


class SightLandmark(NamedTuple):
    pass


class Adventure(NamedTuple):
    pass


Command = StartPhase | Enter | EndDay | FindWay | SightLandmark | Adventure | Adjust
