"""The shape of the rule data in `rules.toml`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from tallgrass.notation import listing, quoted
from tallgrass.rules.charts.row_dice import check_dice_in
from tallgrass.rules.charts.rows import MOST_ROWS, dice
from tallgrass.rules.charts.rows import ChartRow as ChartRow  # noqa: PLC0414
from tallgrass.rules.charts.rows import EncounterRow as EncounterRow  # noqa: PLC0414
from tallgrass.rules.charts.rows import Kind as Kind  # noqa: PLC0414
from tallgrass.rules.charts.text import read_chart
from tallgrass.rules.schema import (
    Amount,
    Count,
    DataError,
    Factor,
    Modifier,
    Name,
    OrText,
    Positive,
    Sides,
    Unsettable,
    Within,
    Words,
    check_order,
)

Roll = Annotated[int, Within(1, 100)]
Few = Annotated[int, Within(1, 12)]


@dataclass(frozen=True)
class Map:
    hex_km: Factor
    hex_miles: Factor
    see_next_hex_km: Amount
    see_mountains_hexes: Count


@dataclass(frozen=True)
class Costs:
    river: Amount
    night: Amount
    cave_mouth: Factor


@dataclass(frozen=True)
class Naturewalk:
    discount: Amount
    minimum: Factor


@dataclass(frozen=True)
class Route:
    typical_low: Factor
    typical_high: Factor

    def __post_init__(self) -> None:
        check_order(self, "typical_low", "typical_high")


@dataclass(frozen=True)
class Option:
    cost: Factor
    prefers: Unsettable[Kind] = None
    not_in: tuple[Name, ...] = ()
    at_night: bool = True
    mounted: bool = True


@dataclass(frozen=True)
class Survey:
    rings: Few
    mountain_factor: Few


@dataclass(frozen=True)
class Day:
    phases: Annotated[int, Within(2, 12)]
    phase_hours_low: Positive
    phase_hours_high: Positive
    saved_phases: Annotated[int, Within(0, 12)]

    def __post_init__(self) -> None:
        check_order(self, "phase_hours_low", "phase_hours_high")


@dataclass(frozen=True)
class Rest:
    downtime_actions: Count
    watch_hours: Positive
    watches: Few


@dataclass(frozen=True)
class Hardship:
    hours: Positive
    mind_damage: Count
    body_damage: Count


@dataclass(frozen=True)
class TierDCs:
    novice: Unsettable[Roll] = None
    adept: Unsettable[Roll] = None
    expert: Unsettable[Roll] = None
    master: Unsettable[Roll] = None


@dataclass(frozen=True)
class Lost:
    novice_up_to: Amount
    expert_from: Amount
    night_tiers: Annotated[int, Within(0, 3)]
    compass_bonus: Modifier
    dc: TierDCs

    def __post_init__(self) -> None:
        if self.expert_from <= self.novice_up_to:
            raise DataError("expert_from", "must be more than novice_up_to.")


@dataclass(frozen=True)
class Check:
    die: Annotated[int, Within(2, 20)]
    ranks: Annotated[tuple[Words, ...], Within(6, 12)]


@dataclass(frozen=True)
class Disposition:
    die: Sides
    lighter_bonus: Count


EncounterRows = Annotated[
    tuple[EncounterRow, ...], OrText(partial(read_chart, encounters=True), MOST_ROWS)
]
WeatherRows = Annotated[
    tuple[ChartRow, ...], OrText(partial(read_chart, encounters=False), MOST_ROWS)
]
DispositionRows = Annotated[
    tuple[ChartRow, ...], OrText(partial(read_chart, encounters=False, with_bonus=True), MOST_ROWS)
]


@dataclass(frozen=True)
class Charts:
    encounter: EncounterRows
    night_encounter: EncounterRows
    disposition: DispositionRows
    night_weather: WeatherRows
    other_weather: WeatherRows
    weather: Mapping[str, WeatherRows]
    encounter_in: Mapping[str, EncounterRows]
    night_encounter_in: Mapping[str, EncounterRows]

    def by_key(self) -> dict[str, Sequence[ChartRow]]:
        """Every chart, by a key such as `encounter` or `weather.forest`."""
        charts: dict[str, Sequence[ChartRow]] = {}
        for key, held in vars(self).items():
            if isinstance(held, Mapping):
                charts |= {f"{key}.{terrain}": chart for terrain, chart in held.items()}
            else:
                charts[key] = held
        return charts

    def __post_init__(self) -> None:
        for key, chart in self.by_key().items():
            check_chart(key, chart)


def check_chart(key: str, chart: Sequence[ChartRow]) -> None:
    if not chart:
        raise DataError(key, "needs at least one row.")
    due = dice(chart)[0]
    for n, row in enumerate(chart, 1):
        if row.low > due:
            raise DataError(key, f"has a gap: no row covers a roll of {due}.")
        if row.low < due:
            raise DataError(key, f"row {n} overlaps the row before it. It should start at {due}.")
        if row.high < row.low:
            raise DataError(key, f"row {n} runs backwards, from {row.low} to {row.high}.")
        try:
            check_dice_in(row.text)
        except DataError as error:
            raise DataError(f"{key}[{n}].text", error.problem) from None
        due = row.high + 1


@dataclass(frozen=True)
class Reading:
    all_phases: bool
    round_up: bool
    one_guide: bool
    strict_cap: bool
    no_cave_forage: bool
    per_head: bool
    lost_by_cost_paid: bool


@dataclass(frozen=True)
class HexRules:
    reading: Reading
    map: Map
    terrain: Annotated[Mapping[str, Factor], Within(1, 50)]
    cost: Costs
    naturewalk: Naturewalk
    route: Route
    option: Mapping[str, Option]
    cave_forage: Option
    survey: Survey
    day: Day
    rest: Rest
    hardship: Hardship
    size: Mapping[str, Amount]
    lost: Lost
    check: Check
    disposition: Disposition
    charts: Charts

    @property
    def day_phases(self) -> int:
        """How many phases a party moves in by daylight."""
        return self.day.phases - (not self.reading.all_phases)

    def __post_init__(self) -> None:
        allowed = listing(self.terrain, "or")
        for key in self.charts.by_key():
            if (terrain := key.partition(".")[2]) and terrain not in self.terrain:
                problem = f"there is no such terrain. Choose {allowed}, or add it to [hex.terrain]."
                raise DataError(f"charts.{key}", problem)
        options = {f"option.{name}": option for name, option in self.option.items()}
        for key, option in (options | {"cave_forage": self.cave_forage}).items():
            for terrain in option.not_in:
                if terrain not in self.terrain:
                    raise DataError(f"{key}.not_in", f"takes {allowed}, not {quoted(terrain)}.")
        if "caves" in self.option["forage"].not_in:
            problem = 'Caves have a rule of their own: put "caves" in hex.cave_forage.not_in.'
            raise DataError("option.forage.not_in", problem)
        if self.option["normal"] != Option(self.option["normal"].cost):
            raise DataError("option.normal", "only its cost can change: it is always allowed.")
        highest = self.disposition.die + self.disposition.lighter_bonus
        count, sides = dice(self.charts.disposition)
        if count == 1 and sides < highest:
            problem = (
                f"has a gap: it must reach a roll of {highest}, for a lighter Encounter's "
                f"d{self.disposition.die}+{self.disposition.lighter_bonus}. "
                "Add rows, or change the Disposition die or its bonus."
            )
            raise DataError("charts.disposition", problem)
