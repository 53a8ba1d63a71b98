"""The shape of the rule data in `rules.toml`, and what a GM calls each value."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from tallgrass.notation import listing, quoted
from tallgrass.rules.charts.data import EncounterRows, PlainRows, by_key, check_chart
from tallgrass.rules.charts.weather import FASTEST, SLOWEST, speed_apart
from tallgrass.rules.schema import (
    Count,
    DataError,
    Factor,
    Modifier,
    Name,
    Positive,
    Says,
    Seldom,
    Unsettable,
    Within,
    Words,
    check_order,
)

Hours = Annotated[int, Within(1, 48)]
Few = Annotated[int, Within(0, 10)]
Portion = Annotated[Fraction, Within(0, 1)]
DC = Annotated[int, Within(1, 100)]
PERCENTILE = 100
Percent = Annotated[int, Within(0, PERCENTILE)]

# As the Rules tab lists them. Any other rule with a setting comes after these.
RULE_ORDER = """
    travel-speed overland terrain navigation random-encounters hustling
    moving-cautiously exploring calling injuries marching
    forced-march skill-checks ticks fatigue recovery rations pokemon-rations foraging watches
    watches-in-a-row exploration-exp
"""


@dataclass(frozen=True)
class Time:
    watch_hours: Annotated[int, Within(1, 24), Says("Hours in a Watch", "watches")]


@dataclass(frozen=True)
class Speed:
    divisor: Annotated[
        Factor, Says("Miles an hour are the Capability divided by {}", "travel-speed")
    ]


@dataclass(frozen=True)
class Mode:
    speed: Annotated[Factor, Says("{name} multiplies speed by {}")]
    navigation: Annotated[Modifier, Says("{name} changes Navigation by {}")]


@dataclass(frozen=True)
class Hustle:
    injuries: Annotated[Few, Says("Injuries for each Watch of hustling", "hustling")]


@dataclass(frozen=True)
class March:
    hours: Annotated[Hours, Says("Hours of marching with no check", "marching")]
    dc: Annotated[Positive, Says("A forced march starts at DC {}", "forced-march")]
    dc_step: Annotated[Count, Says("Each forced hour raises the DC by {}", "forced-march")]
    ticks: Annotated[Few, Says("Ticks that a failed march check costs", "forced-march")]
    fatigue: Annotated[Few, Says("Fatigue from a failed march check", "forced-march")]
    reset_hours: Annotated[
        Hours, Says("Hours of a stop that starts the count again", "marching", ours=True)
    ]


@dataclass(frozen=True)
class Fatigue:
    penalty: Annotated[Count, Says("Each Fatigue level slows movement by {}", "fatigue")]
    minimum: Annotated[Positive, Seldom("Movement never falls below {}", "fatigue")]
    healing: Annotated[Portion, Says("Each Fatigue level multiplies healing by {}", "fatigue")]
    rest_hours: Annotated[Hours, Says("Hours of rest to clear a Fatigue level", "recovery")]
    bandaged_hours: Annotated[
        Hours, Says("Hours to clear a Fatigue level with a Bandage", "recovery")
    ]

    def __post_init__(self) -> None:
        check_order(self, "bandaged_hours", "rest_hours")


@dataclass(frozen=True)
class Watchman:
    in_a_row: Annotated[
        int, Within(2, 24), Says("Watches in a row that bring Fatigue", "watches-in-a-row")
    ]
    fatigue: Annotated[Few, Says("Fatigue from Watches in a row", "watches-in-a-row")]


@dataclass(frozen=True)
class Forage:
    hours: Annotated[Hours, Says("Hours of foraging before the check", "foraging")]
    checks_a_day: Annotated[Positive, Says("Foraging checks in a day", "foraging")]
    rations: Annotated[int, Within(1, 20), Says("Rations that a success finds", "foraging")]
    margin: Annotated[Positive, Says("Points over the DC for each extra find", "foraging")]
    extra_rations: Annotated[Few, Says("Rations in each extra find", "foraging")]


@dataclass(frozen=True)
class Rations:
    trainer: Annotated[Count, Says("Rations that a Trainer eats", "rations", ours=True)]
    free_watches: Annotated[Count, Says("Watches that a Poké Ball covers", "pokemon-rations")]
    free_battles: Annotated[Count, Says("Battles that a Poké Ball covers", "pokemon-rations")]
    per_watch: Annotated[Count, Says("Rations for each further Watch", "pokemon-rations")]
    per_battle: Annotated[Count, Says("Rations for each further battle", "pokemon-rations")]


@dataclass(frozen=True)
class Exploration:
    exp: Annotated[Count, Says("Trainer Exp for each find", "exploration-exp")]


@dataclass(frozen=True)
class Check:
    die: Annotated[int, Within(2, 20), Seldom("Sides of a check's dice", "skill-checks")]
    ranks: Annotated[tuple[Words, ...], Within(6, 12), Seldom("The Ranks are {}", "skill-checks")]


@dataclass(frozen=True)
class Overland:
    base: Annotated[int, Within(1, 100), Seldom("Overland starts from {}", "overland")]
    divisor: Annotated[Positive, Seldom("Overland divides the two Ranks by {}", "overland")]
    average_rank: Annotated[
        int, Within(1, 6), Seldom("An average Trainer's Rank is {}", "overland")
    ]


@dataclass(frozen=True)
class Health:
    tick: Annotated[Portion, Seldom("Share of maximum HP in a Tick", "ticks")]
    injury: Annotated[Portion, Seldom("Share of maximum HP that an Injury takes", "injuries")]
    heavily_injured: Annotated[Positive, Seldom("Injuries to be Heavily Injured", "injuries")]
    dead: Annotated[Positive, Seldom("Injuries that kill", "injuries")]
    bandage_hours: Annotated[Hours, Seldom("Hours that a Bandage lasts", "recovery")]

    def __post_init__(self) -> None:
        check_order(self, "heavily_injured", "dead")


@dataclass(frozen=True)
class Map:
    hex_miles: Annotated[Factor, Says("Miles across a hex", "navigation")]


@dataclass(frozen=True)
class Terrain:
    speed: Annotated[
        Fraction,
        Within(SLOWEST, FASTEST),
        Says("{name} multiplies speed by {}", "terrain", step=Fraction(1, 4)),
    ]
    navigation_dc: Annotated[
        Unsettable[DC],
        Says("Navigation in {name} is DC {}", "navigation", off="{name} has the usual DC"),
    ] = None
    forage_dc: Annotated[
        Unsettable[DC],
        Says("Foraging in {name} is DC {}", "foraging", off="{name} has the usual foraging DC"),
    ] = None
    encounters: Annotated[
        Unsettable[Percent],
        Says("Encounters in {name}, up to a roll of {}", "random-encounters", step=5),
        Says(off="{name} has the usual chance of an encounter"),
    ] = None


@dataclass(frozen=True)
class OtherTerrain:
    navigation_dc: Annotated[DC, Seldom("The usual Navigation DC is {}", "navigation")]
    forage_dc: Annotated[DC, Seldom("The usual foraging DC is {}", "foraging")]
    encounters: Annotated[
        Percent, Seldom("Encounters anywhere else, up to a roll of {}", "random-encounters", step=5)
    ]


@dataclass(frozen=True)
class Encounter:
    camp: Annotated[Portion, Says("Camp multiplies the chance by {}", "random-encounters")]
    cautious: Annotated[Portion, Says("Caution multiplies ambushes by {}", "moving-cautiously")]
    explore: Annotated[Percent, Says("Chances in 100 of a find, exploring", "exploring", step=5)]
    call: Annotated[Percent, Says("Chances in 100 of people, calling", "calling", step=5)]


@dataclass(frozen=True)
class Weather:
    sheltered: Annotated[
        tuple[Name, ...],
        Seldom("The weather does not reach {}", "terrain", off="The weather reaches every terrain"),
        Says(choices="terrain", unset="no terrain"),
    ]


@dataclass(frozen=True)
class Charts:
    encounter: Annotated[EncounterRows, Says("The encounter chart")]
    night_encounter: Annotated[EncounterRows, Says("The camp chart")]
    finds: Annotated[PlainRows, Says("The chart of finds")]
    people: Annotated[PlainRows, Says("The chart of people")]
    weather: Annotated[PlainRows, Says("The weather chart", "terrain", last=True, effect="speed")]
    encounter_in: Annotated[
        Mapping[str, EncounterRows], Says("The encounter chart in {name}", by_terrain=True)
    ]
    night_encounter_in: Annotated[
        Mapping[str, EncounterRows], Seldom("The camp chart in {name}", by_terrain=True)
    ]
    weather_in: Annotated[
        Mapping[str, PlainRows],
        Says("Weather in {name}", "terrain", by_terrain=True, last=True, effect="speed"),
    ]

    def __post_init__(self) -> None:
        for key, chart in by_key(self).items():
            check_chart(key, chart)
            for n, row in enumerate(chart if key.startswith("weather") else (), 1):
                try:
                    speed_apart(row.text)
                except DataError as error:
                    raise DataError(key, f"row {n} {error.problem}") from None


@dataclass(frozen=True)
class Reading:
    bandage_lasts: Annotated[
        bool,
        Says(
            "A Bandage speeds every level while it lasts",
            "recovery",
            off="Each Bandage speeds one level",
        ),
    ]


@dataclass(frozen=True, eq=False)  # hashed by identity, so that what follows from it can be cached
class WatchRules:
    reading: Annotated[Reading, Says(ours=True, last=True)]
    time: Time
    speed: Speed
    mode: Annotated[
        Mapping[str, Mode],
        Says(entry="hustle", name="Hustling", rule="hustling"),
        Says(entry="cautious", name="Moving cautiously", rule="moving-cautiously"),
        Says(entry="explore", name="Exploring", rule="exploring"),
        Says(entry="call", name="Calling", rule="calling"),
        Says(entry="forage", name="Foraging", rule="foraging"),
    ]
    hustle: Hustle
    march: March
    fatigue: Fatigue
    watchman: Watchman
    forage: Forage
    rations: Rations
    exploration: Exploration
    check: Check
    overland: Overland
    health: Health
    map: Annotated[Map, Says(ours=True, last=True)]
    charts: Annotated[Charts, Says(rule="random-encounters", ours=True)]
    terrain: Annotated[
        Mapping[str, Terrain], Within(1, 50), Says(terrains=True, ours=True, taken="none own")
    ]
    other_terrain: Annotated[OtherTerrain, Says(ours=True)]
    encounter: Annotated[Encounter, Says(ours=True)]
    weather: Annotated[Weather, Says(ours=True)]

    def __post_init__(self) -> None:
        named = [(f"charts.{key}", key.partition(".")[2]) for key in by_key(self.charts)]
        for key, name in [*named, *(("weather.sheltered", t) for t in self.weather.sheltered)]:
            if name and name not in self.terrain:
                advice = f"Choose {listing(self.terrain, 'or')}, or add it to [watch.terrain]."
                raise DataError(key, f"there is no terrain {quoted(name)}. {advice}")
