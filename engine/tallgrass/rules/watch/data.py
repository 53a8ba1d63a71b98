"""The shape of the rule data in `rules.toml`, and what a GM calls each value."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from tallgrass.rules.schema import (
    Count,
    Factor,
    Modifier,
    Positive,
    Says,
    Seldom,
    Within,
    Words,
    check_order,
)

Hours = Annotated[int, Within(1, 48)]
Few = Annotated[int, Within(0, 10)]
Portion = Annotated[Fraction, Within(0, 1)]
DC = Annotated[int, Within(1, 100)]
Percent = Annotated[int, Within(0, 100)]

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
    reset_hours: Annotated[Hours, Says("Hours of a stop that starts the count again", "marching")]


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
    trainer: Annotated[Count, Says("Rations that a Trainer eats", "rations")]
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
        Within(Fraction(1, 100), 10),
        Says("{name} multiplies speed by {}", "terrain", step=Fraction(1, 4)),
    ]
    navigation_dc: Annotated[DC, Says("Navigation in {name} is DC {}", "navigation")]
    forage_dc: Annotated[DC, Says("Foraging in {name} is DC {}", "foraging")]
    encounters: Annotated[
        Percent, Says("An encounter in {name} has {} chances in 100", "random-encounters", step=5)
    ]
    sheltered: Annotated[
        bool,
        Seldom("{name} is out of the weather", "terrain", off="{name} is open to the weather"),
    ] = False


@dataclass(frozen=True)
class Encounter:
    chance: Annotated[
        Percent,
        Seldom("An encounter on the GM's own ground has {} chances in 100", "random-encounters"),
    ]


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


@dataclass(frozen=True)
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
    terrain: Annotated[Mapping[str, Terrain], Within(1, 50), Says(terrains=True, ours=True)]
    encounter: Annotated[Encounter, Says(ours=True)]
