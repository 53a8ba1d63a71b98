"""The shape of the rule data in `rules.toml`, and what a GM calls each value."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated

from tallgrass.notation import listing, quoted
from tallgrass.rules.schema import (
    Count,
    DataError,
    Factor,
    Modifier,
    Name,
    Says,
    Seldom,
    Sides,
    Within,
    Words,
    check_order,
)

Few = Annotated[int, Within(1, 12)]
# The work of finding a tutor Clock's exact odds grows with the square of its size.
ClockSize = Annotated[int, Within(1, 30)]
Level = Annotated[int, Within(2, 200)]

# As the Rules tab lists them. Any other rule with a setting comes after these.
RULE_ORDER = """
    day-clock skill-checks degrees challenge-ratings grades camping rest change-moves
    super-training tutor-roll tutor-clock type-match tms indirect-tutoring indirect-aids
    research-check research-clock
"""


@dataclass(frozen=True)
class Check:
    die: Annotated[Sides, Seldom("Sides of a check's die", "skill-checks")]
    degree: Annotated[int, Within(1, 100), Seldom("One more Degree for every {}", "degrees")]


@dataclass(frozen=True)
class Day:
    spans: Annotated[
        tuple[Words, ...], Within(2, 24), Seldom("The day's Spans are {}", "day-clock")
    ]


@dataclass(frozen=True)
class Camp:
    rest_spans: Annotated[Few, Says("Spans that the Rest takes", "camping")]
    action_spans: Annotated[Few, Says("Spans that a Camp Action takes", "camping")]
    active_moves: Annotated[int, Within(1, 100), Seldom("Active move slots", "change-moves")]


@dataclass(frozen=True)
class Rest:
    weary_removed: Annotated[Count, Says("Weary that a Rest removes", "rest")]


@dataclass(frozen=True)
class Tutoring:
    challenge: Annotated[Name, Says("The Tutor roll is {}", "tutor-roll", choices="challenge")]
    per_grade_above: Annotated[
        Modifier, Says("Each Grade above the Student changes the target by {}", "tutor-roll")
    ]
    per_grade_below: Annotated[
        Modifier, Says("Each Grade below the Student changes the target by {}", "tutor-roll")
    ]
    clock: Annotated[ClockSize, Says("Spans that a tutor Clock starts with", "tutor-clock")]
    type_match_clock: Annotated[
        ClockSize, Says("Spans of a tutor Clock with a type match", "type-match")
    ]
    largest_clock: Annotated[ClockSize, Says("Spans that a tutor Clock can grow to", "tutor-clock")]
    spans_per_dos: Annotated[Few, Says("Spans of a tutor Clock that each DoS fills", "tutor-clock")]
    dof_per_span: Annotated[int, Within(1, 100), Says("DoF that add a Span", "tutor-clock")]

    def __post_init__(self) -> None:
        check_order(self, "clock", "largest_clock")
        check_order(self, "type_match_clock", "largest_clock")


@dataclass(frozen=True)
class TM:
    bonus: Annotated[Modifier, Says("A TM adds {}", "tms")]
    students: Annotated[Few, Says("Students a TM helps in a camp", "tms")]


@dataclass(frozen=True)
class Indirect:
    penalty: Annotated[
        Modifier, Says("Indirect Tutoring changes the target by {}", "indirect-tutoring")
    ]
    recording: Annotated[Modifier, Says("A clear recording adds {}", "indirect-aids")]
    manual: Annotated[Mapping[str, Modifier], Says("A {name} manual adds {}", "indirect-aids")]


@dataclass(frozen=True)
class Research:
    spans_per_dos: Annotated[
        Few, Says("Spans of Research that each DoS fills", "research-clock", ours=True)
    ]
    difficulty: Annotated[
        Mapping[str, Modifier], Says("{name} Research changes the target by {}", "research-check")
    ]


@dataclass(frozen=True)
class SuperTraining:
    pokemon: Annotated[
        int, Within(1, 100), Says("Pokémon that one action trains", "super-training")
    ]
    share: Annotated[Factor, Says("Share of a level's Exp that each gains", "super-training")]
    exp_power: Annotated[
        int,
        Within(1, 5),
        Seldom("A level's Exp is its number to the power of {}", "super-training"),
    ]
    levels_above_trainer: Annotated[
        int, Within(1, 200), Says("Levels above its trainer that bar a Pokémon", "super-training")
    ]


@dataclass(frozen=True)
class Reading:
    dof_add_up: Annotated[
        bool, Says("DoF add up from roll to roll", "tutor-clock", off="Each roll's DoF count alone")
    ]


@dataclass(frozen=True)
class DowntimeRules:
    reading: Annotated[Reading, Says(ours=True, last=True)]
    check: Check
    challenge: Annotated[
        Mapping[str, Modifier], Seldom("{name} changes the target by {}", "challenge-ratings")
    ]
    grade_level: Annotated[Mapping[str, Level], Seldom("Grade {name} comes at level {}", "grades")]
    day: Day
    camp: Camp
    rest: Rest
    tutoring: Tutoring
    tm: TM
    indirect: Indirect
    research: Research
    super_training: SuperTraining

    def __post_init__(self) -> None:
        if (name := self.tutoring.challenge) not in self.challenge:
            allowed = listing(self.challenge, "or")
            raise DataError("tutoring.challenge", f"takes {allowed}, not {quoted(name)}.")
        for (lower, before), (grade, level) in pairwise(self.grade_level.items()):
            if level <= before:
                raise DataError(f"grade_level.{grade}", f"must be more than grade_level.{lower}.")
