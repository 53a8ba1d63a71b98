"""The shape of the rule data in `rules.toml`, and what a GM calls each value."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated

from tallgrass.notation import listing, quoted
from tallgrass.rules.charts.data import (
    DispositionRows,
    EncounterRows,
    PlainRows,
    by_key,
    check_chart,
)
from tallgrass.rules.charts.rows import ChartRow as ChartRow  # noqa: PLC0414
from tallgrass.rules.charts.rows import EncounterRow as EncounterRow  # noqa: PLC0414
from tallgrass.rules.charts.rows import Kind as Kind  # noqa: PLC0414
from tallgrass.rules.charts.rows import dice
from tallgrass.rules.schema import (
    Amount,
    Count,
    DataError,
    Factor,
    Modifier,
    Name,
    Positive,
    Says,
    Seldom,
    Sides,
    Unsettable,
    Within,
    Words,
    check_order,
)

Roll = Annotated[int, Within(1, 100)]
Few = Annotated[int, Within(1, 12)]
_RULE_WORDS = """
    compass dark darker darkness daytime discovery fly food landmark lighter lodging mount movement
    nighttime none nothing point resource stock swim
"""

# As the Rules tab lists them. Any other rule with a setting comes after these.
RULE_ORDER = """
    terrain entering-a-hex rivers night-travel cave-mouths naturewalk movement-options hurry
    cautiously-advance forage cave-foraging comb-the-area survey-the-area route-speed hexes
    sight travel-phase phases-per-day saving-points extended-rest night-watches lack-of-rest
    daily-food hunger encounter-roll disposition weather night-encounters finding-your-way
    lost-difficulty compass
"""


@dataclass(frozen=True)
class Map:
    hex_km: Annotated[Factor, Seldom("Kilometres in a hex", "hexes")]
    hex_miles: Annotated[Factor, Seldom("Miles in a hex", "hexes")]
    see_next_hex_km: Annotated[Amount, Seldom("Kilometres from which the next hex shows", "sight")]
    see_mountains_hexes: Annotated[Count, Says("Hexes from which Mountains show", "sight")]


@dataclass(frozen=True)
class Costs:
    river: Annotated[Amount, Says("A river adds {}", "rivers")]
    night: Annotated[Amount, Says("Night adds {}", "night-travel")]
    cave_mouth: Annotated[Factor, Says("A cave mouth multiplies by {}", "cave-mouths")]


@dataclass(frozen=True)
class Naturewalk:
    discount: Annotated[Amount, Says("Naturewalk takes off {}", "naturewalk")]
    minimum: Annotated[Factor, Says("Naturewalk stops at {}", "naturewalk")]


@dataclass(frozen=True)
class Route:
    typical_low: Annotated[Factor, Seldom("A Route's speed is usually at least {}", "route-speed")]
    typical_high: Annotated[Factor, Seldom("A Route's speed is usually at most {}", "route-speed")]

    def __post_init__(self) -> None:
        check_order(self, "typical_low", "typical_high")


@dataclass(frozen=True)
class Option:
    cost: Annotated[Factor, Says("{name} multiplies the cost by {}")]
    prefers: Annotated[
        Unsettable[Kind],
        Says("{name} rolls twice for {}", off="{name} rolls only once", unset="no second roll"),
    ] = None
    not_in: Annotated[
        tuple[Name, ...],
        Seldom("{name} is barred in {}", off="{name} is allowed in every terrain"),
        Says(choices="terrain", unset="no terrain"),
    ] = ()
    at_night: Annotated[
        bool, Seldom("{name} is allowed at night", off="{name} is barred at night")
    ] = True
    mounted: Annotated[
        bool, Seldom("{name} is allowed on a mount", off="{name} is barred on a mount")
    ] = True


@dataclass(frozen=True)
class Survey:
    rings: Annotated[Few, Says("Rings that a Survey shows", "sight")]
    mountain_factor: Annotated[Few, Seldom("A Mountain multiplies a Survey's range by {}", "sight")]


@dataclass(frozen=True)
class Day:
    phases: Annotated[int, Within(2, 12), Says("Travel Phases in a day", "phases-per-day")]
    phase_hours_low: Annotated[Positive, Seldom("Hours in a phase, at least", "travel-phase")]
    phase_hours_high: Annotated[Positive, Seldom("Hours in a phase, at most", "travel-phase")]
    saved_phases: Annotated[
        int, Within(0, 12), Says("Phases' worth of points that can be saved", "saving-points")
    ]

    def __post_init__(self) -> None:
        check_order(self, "phase_hours_low", "phase_hours_high")


@dataclass(frozen=True)
class Rest:
    downtime_actions: Annotated[
        Count, Says("Downtime Actions in an Extended Rest", "extended-rest")
    ]
    watch_hours: Annotated[Positive, Seldom("Hours in a Watch, at most", "night-watches")]
    watches: Annotated[Few, Says("Watches in a night", "night-watches")]


@dataclass(frozen=True)
class Hardship:
    hours: Annotated[Positive, Says("Hours without rest or food before damage", "lack-of-rest")]
    mind_damage: Annotated[Count, Says("Mind Damage for going without rest", "lack-of-rest")]
    body_damage: Annotated[Count, Says("Body Damage for going without food", "hunger")]


@dataclass(frozen=True)
class TierDCs:
    novice: Unsettable[Roll] = None
    adept: Unsettable[Roll] = None
    expert: Unsettable[Roll] = None
    master: Unsettable[Roll] = None


@dataclass(frozen=True)
class Lost:
    novice_up_to: Annotated[
        Amount, Seldom("The check is Novice up to a cost of {}", "lost-difficulty")
    ]
    expert_from: Annotated[
        Amount, Seldom("The check is Expert from a cost of {}", "lost-difficulty")
    ]
    night_tiers: Annotated[
        int, Within(0, 3), Says("Tiers that night adds to the Lost check", "lost-difficulty")
    ]
    compass_bonus: Annotated[Modifier, Says("A compass adds {}", "compass")]
    dc: Annotated[TierDCs, Says("The {name} DC is {}", "lost-difficulty")]

    def __post_init__(self) -> None:
        if self.expert_from <= self.novice_up_to:
            raise DataError("expert_from", "must be more than novice_up_to.")


@dataclass(frozen=True)
class Check:
    die: Annotated[int, Within(2, 20), Seldom("Sides of a check's dice", "finding-your-way")]
    ranks: Annotated[
        tuple[Words, ...], Within(6, 12), Seldom("The Ranks are {}", "finding-your-way")
    ]


@dataclass(frozen=True)
class Disposition:
    die: Annotated[Sides, Seldom("Sides of the Disposition die", "disposition")]
    lighter_bonus: Annotated[Count, Says("A lighter Encounter adds {}", "disposition")]


@dataclass(frozen=True)
class Charts:
    encounter: Annotated[EncounterRows, Says("The Random Encounter chart", "encounter-roll")]
    night_encounter: Annotated[EncounterRows, Says("The Night Encounter chart", "night-encounters")]
    disposition: Annotated[DispositionRows, Says("The Disposition chart", "disposition")]
    night_weather: Annotated[
        PlainRows, Says("Weather at night", "weather", last=True, effect="cost")
    ]
    other_weather: Annotated[
        PlainRows, Says("Weather anywhere else", "weather", last=True, effect="cost")
    ]
    weather: Annotated[
        Mapping[str, PlainRows],
        Says("Weather in {name}", "weather", by_terrain=True, effect="cost"),
    ]
    encounter_in: Annotated[
        Mapping[str, EncounterRows], Says("Encounters in {name}", "encounter-roll", by_terrain=True)
    ]
    night_encounter_in: Annotated[
        Mapping[str, EncounterRows],
        Says("Night encounters in {name}", "night-encounters", by_terrain=True),
    ]

    def by_key(self) -> dict[str, Sequence[ChartRow]]:
        return by_key(self)

    def __post_init__(self) -> None:
        for key, chart in self.by_key().items():
            check_chart(key, chart)


@dataclass(frozen=True)
class Reading:
    all_phases: Annotated[
        bool,
        Says(
            "You move in every phase, and still rest",
            "phases-per-day",
            off="Resting takes up one of the day's phases",
        ),
    ]
    round_up: Annotated[
        bool,
        Says(
            "Each hex's cost is rounded up", "entering-a-hex", off="A hex's cost keeps its halves"
        ),
    ]
    one_guide: Annotated[
        bool,
        Says(
            "One guide's Naturewalk is enough",
            "naturewalk",
            off="Everyone who moves needs Naturewalk",
        ),
    ]
    strict_cap: Annotated[
        bool,
        Says(
            "The cap on saving holds for every hex",
            "saving-points",
            off="You can save past the cap for a hex that needs it",
        ),
    ]
    no_cave_forage: Annotated[
        bool, Says("Caves are too barren to forage", "cave-foraging", off="You can forage in Caves")
    ]
    per_head: Annotated[
        bool,
        Says(
            "Everyone eats one Resource, whatever their Size",
            "daily-food",
            off="Everyone eats by their Size",
        ),
    ]
    lost_by_cost_paid: Annotated[
        bool,
        Says(
            "The cost paid sets the difficulty",
            "lost-difficulty",
            off="The terrain's own cost sets the difficulty",
        ),
    ]


@dataclass(frozen=True)
class HexRules:
    reading: Annotated[Reading, Says(ours=True, last=True)]
    map: Map
    terrain: Annotated[
        Mapping[str, Factor],
        Within(1, 50),
        Says("{name} costs {}", "terrain", step=1, terrains=True, taken=_RULE_WORDS, extras="cost"),
    ]
    cost: Costs
    naturewalk: Naturewalk
    route: Route
    option: Annotated[
        Mapping[str, Option],
        Seldom(entry="normal", name="A normal move", rule="movement-options", only="cost"),
        Says(entry="hurry", name="Hurry", rule="hurry"),
        Says(entry="cautious", name="Advancing cautiously", rule="cautiously-advance"),
        Says(entry="forage", name="Foraging", rule="forage"),
        Says(entry="comb", name="Combing", rule="comb-the-area"),
        Says(entry="survey", name="Surveying", rule="survey-the-area"),
    ]
    cave_forage: Annotated[Option, Says(name="Foraging in Caves", rule="cave-foraging")]
    survey: Survey
    day: Day
    rest: Rest
    hardship: Hardship
    size: Annotated[Mapping[str, Amount], Says("A {name} creature eats {}", "daily-food")]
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
        throw = dice(self.charts.disposition)
        if throw.low == 1 and throw.high < highest:
            problem = (
                f"has a gap: it must reach a roll of {highest}, for a lighter Encounter's "
                f"d{self.disposition.die}+{self.disposition.lighter_bonus}. "
                "Add rows, or change the Disposition die or its bonus."
            )
            raise DataError("charts.disposition", problem)
