"""Clocks that a run of skill checks fills: what one roll does, and how many it will take."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from tallgrass.rules.downtime.checks import degrees
from tallgrass.rules.downtime.data import DowntimeRules
from tallgrass.rules.refusal import RefusedError

LARGEST_RESEARCH_CLOCK = 100


class Clock(NamedTuple):
    """`filled` of `size` Spans. A tutor Clock `grows` on failure; a research Clock does not."""

    size: int
    filled: int = 0
    grows: bool = False

    @property
    def left(self) -> int:
        return self.size - self.filled

    @property
    def done(self) -> bool:
        return self.filled >= self.size


def tutor_clock(
    rules: DowntimeRules, size: int | None = None, filled: int = 0, *, type_match: bool = False
) -> Clock:
    """A new tutor Clock, or with `size` one under way. Raises RefusedError if none can be so."""
    tutoring, rule = rules.tutoring, "downtime/tutor-clock"
    if size is None:
        size = tutoring.type_match_clock if type_match else tutoring.clock
    if not 1 <= size <= tutoring.largest_clock:
        message = f"A tutor Clock has from 1 to {tutoring.largest_clock} Spans, not {size}."
        raise RefusedError("size", message, rule=rule)
    return _checked(Clock(size, filled, grows=True), rule)


def research_clock(size: int, filled: int = 0) -> Clock:
    """A Clock of the size that the GM sets. Raises RefusedError if none can be so."""
    if not 1 <= size <= LARGEST_RESEARCH_CLOCK:
        message = f"Clock size takes from 1 to {LARGEST_RESEARCH_CLOCK} Spans, not {size}."
        raise RefusedError("size", message)
    return _checked(Clock(size, filled), "downtime/research-clock")


def _checked(clock: Clock, rule: str) -> Clock:
    if not 0 <= clock.filled <= clock.size:
        message = f"Spans filled takes 0 to {clock.size}, the Clock's size, not {clock.filled}."
        raise RefusedError("filled", message, rule=rule)
    return clock


def spans_earned(rules: DowntimeRules, clock: Clock, result: int) -> int:
    """The Spans that `result` degrees would fill, were there room for them all."""
    return max(result, 0) * (rules.tutoring if clock.grows else rules.research).spans_per_dos


def spans_added(rules: DowntimeRules, clock: Clock, result: int) -> int:
    """The Spans that `result` degrees would add to the Clock's size, were there no maximum."""
    return max(-result, 0) // rules.tutoring.dof_per_span if clock.grows else 0


def advance(rules: DowntimeRules, clock: Clock, result: int) -> Clock:
    """The Clock after `result` degrees, negative for a failure. A full Clock never changes.

    Surplus Degrees of Success are lost, and so are odd Degrees of Failure.
    """
    if clock.done:
        return clock
    return clock._replace(
        size=clock.size + min(spans_added(rules, clock, result), _room(rules, clock)),
        filled=clock.filled + min(spans_earned(rules, clock, result), clock.left),
    )


def expected_rolls(rules: DowntimeRules, clock: Clock, target: int) -> Fraction | None:
    """The average number of rolls still needed: 0 if the Clock is full, None if it never fills."""
    if clock.done:
        return Fraction(0)
    return _expected(_race(rules, clock, target)) if target > 0 else None


def chances_done(
    rules: DowntimeRules, clock: Clock, target: int, rolls: int
) -> tuple[Fraction, ...]:
    """The chance that the Clock is full after 1 more roll, after 2, and so on up to `rolls`."""
    return (Fraction(1),) * rolls if clock.done else _chances(_race(rules, clock, target), rolls)


def _room(rules: DowntimeRules, clock: Clock) -> int:
    """How far the Clock can still grow. One that is over a house rule's maximum stays as it is."""
    return max(rules.tutoring.largest_clock - clock.size, 0) if clock.grows else 0


class _Race(NamedTuple):
    """All that the odds depend on. `fills` and `growths` pair Spans with how many faces give them.

    The `idle` faces do neither.
    """

    left: int
    room: int
    fills: tuple[tuple[int, int], ...]
    growths: tuple[tuple[int, int], ...]
    idle: int
    die: int


def _race(rules: DowntimeRules, clock: Clock, target: int) -> _Race:
    die, room = rules.check.die, _room(rules, clock)
    fills: Counter[int] = Counter()
    growths: Counter[int] = Counter()
    for result, faces in Counter(degrees(rules, target, n + 1) for n in range(die)).items():
        if result > 0:
            fills[min(spans_earned(rules, clock, result), clock.left + room)] += faces
        else:
            growths[min(spans_added(rules, clock, result), room)] += faces
    idle = growths.pop(0, 0)
    return _Race(clock.left, room, tuple(fills.items()), tuple(growths.items()), idle, die)


@lru_cache(maxsize=256)
def _expected(race: _Race) -> Fraction:
    successes = sum(faces for _, faces in race.fills)
    moving = race.die - race.idle
    most = race.left + race.room
    # Each change to the Clock divides by `moving` while it can grow, and by `successes` once it
    # cannot. This covers the longest run of changes, so every division below is exact.
    scale = moving ** (most + race.room) * successes**most
    # rolls[room][left] is the expected number of rolls, times `scale`.
    rolls: list[list[int]] = []
    for room in range(race.room + 1):
        row = [0]
        growths = [(min(spans, room), faces) for spans, faces in race.growths] if room else []
        for left in range(1, most - room + 1):
            total = race.die * scale
            total += sum(faces * row[left - spans] for spans, faces in race.fills if spans < left)
            total += sum(faces * rolls[room - spans][left + spans] for spans, faces in growths)
            row.append(total // (moving if room else successes))
        rolls.append(row)
    return Fraction(rolls[race.room][race.left], scale)


@lru_cache(maxsize=256)
def _chances(race: _Race, rolls: int) -> tuple[Fraction, ...]:
    # States are numbered room × width + left, since a flat list is far quicker than a dict.
    width = race.left + race.room + 1
    moves = {
        room * width + left: _moves(race, room, left, width)
        for room in range(race.room + 1)
        for left in range(1, width - room)
    }
    ways = [0] * (width * (race.room + 1))
    ways[race.room * width + race.left] = 1
    chances, outcomes = [], 1
    for _ in range(rolls):
        after = [0] * len(ways)
        for state, onward in moves.items():
            if reached := ways[state]:
                for to, faces in onward:
                    after[to] += reached * faces
        ways, outcomes = after, outcomes * race.die
        chances.append(Fraction(outcomes - sum(ways), outcomes))
    return tuple(chances)


def _moves(race: _Race, room: int, left: int, width: int) -> list[tuple[int, int]]:
    """Each unfinished state that one roll leads to, and how many faces lead there."""
    here = room * width + left
    moves = {here - spans: faces for spans, faces in race.fills if spans < left}
    moves[here] = race.idle
    for spans, faces in race.growths:
        to = here - min(spans, room) * (width - 1)
        moves[to] = moves.get(to, 0) + faces
    return list(moves.items())
