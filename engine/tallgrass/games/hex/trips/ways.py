"""Planning a way on a map: the hexes tapped, and working out the way a slice at a time.

A page asks its `Planner` each time that it is drawn. While the outcome is `working`, it calls
`work` between taps, and is drawn again when that says so.
"""

from collections.abc import Collection, Iterator, Sequence
from time import perf_counter
from typing import Any, NamedTuple

from tallgrass.calculators.answer import Panel
from tallgrass.calculators.panels import Note
from tallgrass.forms.form import Button, Edit
from tallgrass.games.hex.trips.advice import advice
from tallgrass.rules.book import Rulebook
from tallgrass.rules.grid import Spot
from tallgrass.rules.hex.data import HexRules
from tallgrass.rules.hex.journey import Journey, travel
from tallgrass.rules.hex.party import Party
from tallgrass.rules.hex.region import Region
from tallgrass.rules.hex.state import State
from tallgrass.rules.hex.ways import Way, Work, earliest_way
from tallgrass.rules.refusal import RefusedError

_SLICE_SECONDS = 0.005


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
    advice: Sequence[Panel] = ()
    refusal: RefusedError | None = None


def advised_options(outcome: Outcome) -> dict[int, str]:
    """The options that make the food last, by position on the way."""
    buttons = (b for note in outcome.advice if isinstance(note, Note) for b in note.actions)
    edits = (edit for button in buttons if isinstance(button, Button) for edit in button.edits)
    return {int(e.name.split(".")[1]): e.value for e in edits if e.name.endswith(".option")}


def _stages(asked: Question) -> Iterator[Outcome | None]:
    """Each outcome as it is reached, and None wherever the work may be put down."""
    spots = [asked.start, *asked.plan.stops, asked.plan.goal]
    try:
        way = yield from earliest_way(
            asked.rules, asked.party, asked.region, asked.state, spots, asked.allowed
        )
        journey = travel(asked.rules, way.trip)
    except RefusedError as refusal:
        yield Outcome(refusal=refusal)
        return
    yield Outcome(bool(journey.short), way, journey)
    if journey.short:
        advising: Work[Sequence[Panel]] = advice(asked.book, asked.rules, way.trip, journey)
        yield Outcome(False, way, journey, (yield from advising))


class Planner:
    """Keeps the last question, so that drawing a page again repeats no work."""

    def __init__(self) -> None:
        self._asked: Question | None = None
        self._stages: Iterator[Outcome | None] = iter(())
        self._outcome = Outcome()

    def ask(self, question: Question) -> Outcome:
        """A new question gets one slice at once, which is enough for a short way."""
        question = question._replace(plan=question.plan._replace(adding=False))
        if question != self._asked:
            self._asked, self._stages = question, _stages(question)
            self._outcome = Outcome(working=bool(question.plan.goal))
            self.work()
        return self._outcome

    @property
    def working(self) -> bool:
        return self._outcome.working

    def work(self) -> bool:
        """Work one slice. True if there is more to show, or nothing more to do."""
        until = perf_counter() + _SLICE_SECONDS
        while self._outcome.working:
            if reached := next(self._stages):
                self._outcome = reached
                break
            if perf_counter() > until:
                return False
        return True
