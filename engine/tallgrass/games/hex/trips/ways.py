"""Planning a way on a map: the hexes tapped, and working out the way a slice at a time.

A page asks its `Planner` each time that it is drawn. While the outcome is `working`, it calls
`work` between taps, and is drawn again when that says so.
"""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from tallgrass.forms.form import Edit
from tallgrass.rules.book import Rulebook
from tallgrass.rules.grid import Spot
from tallgrass.rules.hex.advice import Remedy, TripAdvice, advise, needs_advice
from tallgrass.rules.hex.data import HexRules
from tallgrass.rules.hex.journey import Journey, travel
from tallgrass.rules.hex.party import Party
from tallgrass.rules.hex.state import State
from tallgrass.rules.hex.ways import Way, earliest_way
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.region import Region
from tallgrass.slices import Work, one_slice


class Plan(NamedTuple):
    """What has been tapped. While `adding`, the next hex tapped becomes a stop."""

    goal: Spot = ""
    stops: tuple[Spot, ...] = ()
    adding: bool = False

    @classmethod
    def read(cls, plain: Sequence[Any] | None) -> "Plan":
        """From itself, once it has been through JSON."""
        return cls(plain[0], tuple(plain[1]), plain[2]) if plain else cls()

    def edited(self, edit: Edit) -> "Plan":
        """After a `hex` edit: a hex tapped, or a button by its name. A tapped stop goes."""
        spot = edit.value
        if edit.name:
            return self._replace(adding=not self.adding) if edit.name == "stop" else Plan()
        if spot in self.stops:
            return Plan(self.goal, tuple(stop for stop in self.stops if stop != spot))
        if self.adding and spot != self.goal:
            return Plan(self.goal, (*self.stops, spot))
        return Plan(spot, self.stops)


class Question(NamedTuple):
    """`rules` are the `book`'s, or a planner's own reading of them. Any hex may be `allowed`."""

    book: Rulebook
    rules: HexRules
    party: Party
    state: State
    region: Region
    start: Spot
    plan: Plan
    allowed: Collection[Spot] | None = None


class Outcome(NamedTuple):
    """As much as is known. The way comes first, and then any advice on its food."""

    working: bool = False
    way: Way | None = None
    journey: Journey | None = None
    advice: TripAdvice | None = None
    refusal: RefusedError | None = None


def advised_options(outcome: Outcome) -> dict[int, str]:
    """The options that the advice changes, by position on the way."""
    remedy = outcome.advice and outcome.advice.remedy
    return remedy.options if isinstance(remedy, Remedy) else {}


def _way(asked: Question) -> Work[Outcome]:
    spots = [asked.start, *asked.plan.stops, asked.plan.goal]
    try:
        way = yield from earliest_way(
            asked.rules, asked.party, asked.region, asked.state, spots, asked.allowed
        )
        journey = travel(asked.rules, way.trip)
    except RefusedError as refusal:
        return Outcome(refusal=refusal)
    return Outcome(needs_advice(journey), way, journey)


def _advised(rules: HexRules, way: Way, journey: Journey) -> Work[Outcome]:
    return Outcome(False, way, journey, (yield from advise(rules, way.trip, journey)))


class Planner:
    """Keeps the last question, so that drawing a page again repeats no work."""

    def __init__(self) -> None:
        self._asked: Question | None = None
        self._work: Work[Outcome] | None = None
        self._outcome = Outcome()

    def ask(self, question: Question) -> Outcome:
        """A new question gets one slice at once, which is enough for a short way."""
        question = question._replace(plan=question.plan._replace(adding=False))
        if question != self._asked:
            self._asked, self._work = question, _way(question)
            self._outcome = Outcome(working=bool(question.plan.goal))
            self.work()
        return self._outcome

    @property
    def working(self) -> bool:
        return self._outcome.working

    def work(self) -> bool:
        """Work one slice. True if there is more to show, or nothing more to do."""
        if not (self.working and self._asked and self._work):
            return True
        if (reached := one_slice(self._work)) is None:
            return False
        self._outcome = reached
        if reached.working and reached.way and reached.journey:
            self._work = _advised(self._asked.rules, reached.way, reached.journey)
        return True
