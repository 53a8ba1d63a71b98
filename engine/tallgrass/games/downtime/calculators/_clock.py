"""The part of an answer that tutoring and research share: a Clock, a roll, and the odds."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from tallgrass.calculators.answer import Basis, Figure, Panel, Step, Tone
from tallgrass.calculators.base import Calculator
from tallgrass.calculators.panels import Note, Odds, Wheel
from tallgrass.calculators.reading import by_reading
from tallgrass.forms.fields import Die, Number
from tallgrass.forms.form import Button, Edit
from tallgrass.notation import count, decimal, number, percent
from tallgrass.rules.downtime.checks import degrees, success_chance
from tallgrass.rules.downtime.clocks import (
    Clock,
    advance,
    chances_done,
    expected_rolls,
    spans_added,
    spans_earned,
)
from tallgrass.rules.downtime.data import DowntimeRules
from tallgrass.rules.refusal import RefusedError

LONGEST_CHART = 60
NEARLY_SURE = Fraction(99, 100)


def roll_field() -> Number[int | None]:
    return Die(
        "Your roll",
        lambda book: book.downtime.check.die,
        rolled=True,
        hint=lambda book: f"d{book.downtime.check.die}",
    )


def plus(before: int, amount: int) -> str:
    """One addition, written out: `50 − 20 = 30`."""
    return (
        f"{number(before)} {'−' if amount < 0 else '+'} {abs(amount)} = {number(before + amount)}"
    )


def chance_step(rules: DowntimeRules, target: int) -> Step:
    die = rules.check.die
    if target <= 0:
        text = f"No d{die} rolls {number(target)} or less, and nothing succeeds automatically."
    elif target >= die:
        text = f"Every d{die} rolls {target} or less, and nothing fails automatically."
    else:
        text = f"A d{die} of {target} or less succeeds: {percent(success_chance(rules, target))}."
    return Step(text, "downtime/skill-checks")


class Wording(NamedTuple):
    """How a calculator speaks of its Clock. `unit` is what one roll takes, such as "camp"."""

    unit: str
    goal: str
    finished: str
    rule: str


class Progress:
    """A Clock and its target, with or without a roll. A full Clock takes no roll."""

    def __init__(
        self, rules: DowntimeRules, clock: Clock, target: int, roll: int | None, wording: Wording
    ) -> None:
        self.rules, self.clock, self.target, self.roll = rules, clock, target, roll
        self.wording = wording
        self.result = None if roll is None or clock.done else degrees(rules, target, roll)
        self.adds_up = clock.grows and rules.reading.dof_add_up
        self.after = advance(rules, clock, self.result or 0)
        self.expected = expected_rolls(rules, clock, target)

    def headline(self) -> str:
        if self.clock.done:
            return f"The Clock is already full: {self.wording.finished}."
        if self.result is not None:
            outcome = f"{abs(self.result)} {'DoS' if self.result > 0 else 'DoF'}"
            carried = 0 if self.after.done else self.after.carried
            onward = f" Carry {carried} DoF over." if carried else ""
            return f"A roll of {self.roll} is {outcome}: {self._change()}.{onward}"
        if self.expected is None:
            return f"The target is {number(self.target)}, so no roll can succeed."
        needed = self._units(self.expected)
        sure = self.target >= self.rules.check.die
        aim = "Any roll succeeds" if sure else f"Roll {self.target} or less"
        return f"{aim}. On average it takes {needed} to {self.wording.goal}."

    def _change(self) -> str:
        after = self.after
        if after.done:
            return f"the Clock is full, and {self.wording.finished}"
        if after.size > self.clock.size:
            return f"the Clock grows to {after.size} Spans, with {after.filled} filled"
        verb = "stays at" if after.filled == self.clock.filled else "reaches"
        return f"the Clock {verb} {after.filled} of {count(after.size, 'Span')}"

    def _units(self, rolls: Fraction) -> str:
        shown = decimal(rolls)
        return f"{shown} {self.wording.unit}{'' if shown == '1' else 's'}"

    def tone(self) -> Tone:
        if self.after.done:
            return "good"
        return "warn" if self.expected is None or (self.result or 0) < 0 else "plain"

    def figures(self) -> list[Figure]:
        """Up to `degrees`, they describe the Clock as it stood before the roll."""
        chance, rolled = success_chance(self.rules, self.target), self.roll is not None
        result = None if self.roll is None else degrees(self.rules, self.target, self.roll)
        expected = "Average was" if rolled else f"Average {self.wording.unit}s"
        carried = Figure("next_carried", "DoF carried", self.after.carried if rolled else None)
        return [
            Figure("target", "Target", self.target),
            Figure("size", "Clock size", self.clock.size),
            Figure("chance", "Chance per roll", chance, percent(chance)),
            Figure("expected_rolls", expected, self.expected, decimal(self.expected or 0)),
            Figure("degrees", "Degrees", result),
            Figure("next_filled", "Now filled", self.after.filled if rolled else None),
            Figure("next_size", "Size now", self.after.size if rolled else None),
            *([carried] if self.adds_up else []),
        ]

    def steps(self) -> Iterator[Step]:
        rule = self.wording.rule
        if self.clock.done:
            yield Step("Every Span is filled, so no roll is needed or counted.", rule)
            return
        yield chance_step(self.rules, self.target)
        if self.result is not None:
            yield self._degrees_step(self.result)
            if self.adds_up and self.result < 0:
                yield by_reading(self._effect(self.result), rule)
            else:
                yield Step(self._effect(self.result), rule, self._basis(self.result))
        elif self.expected is not None:
            setbacks = ", counting failures that make it larger" if self.clock.grows else ""
            text = f"Filling {count(self.clock.left, 'Span')} takes {self._units(self.expected)}"
            yield Step(f"{text} on average{setbacks}.", rule, "ruling")
            if self.adds_up:
                text = f"DoF add up from roll to roll, with {self.clock.carried} carried so far."
                yield by_reading(text, rule)

    def _degrees_step(self, result: int) -> Step:
        low, high = sorted((self.target, self.roll or 0))
        gap = f"{high} − {low}" if low >= 0 else f"{high} + {-low}"
        kind = "Success" if result > 0 else "Failure"
        text = f"1 + ({gap}) ÷ {self.rules.check.degree}, rounded down, is"
        return Step(f"{text} {count(abs(result), 'Degree')} of {kind}.", "downtime/degrees")

    def _basis(self, result: int) -> Basis:
        fits = 0 < spans_earned(self.rules, self.clock, result) <= self.clock.left
        return "game" if self.clock.grows and fits else "ruling"

    def _effect(self, result: int) -> str:
        clock, after = self.clock, self.after
        if earned := spans_earned(self.rules, clock, result):
            surplus = f", and {earned - clock.left} to spare is lost" if earned > clock.left else ""
            return f"Spans filled: {plus(clock.filled, after.filled - clock.filled)}{surplus}."
        if not clock.grows:
            return "A failure leaves the Clock as it is."
        added, per = spans_added(self.rules, clock, result), self.rules.tutoring.dof_per_span
        dof = f"({-result} DoF + {clock.carried} carried)" if clock.carried else f"{-result} DoF"
        text = f"{dof} ÷ {per}, rounded down, adds {count(added, 'Span')} to the Clock"
        if clock.size + added > after.size:
            return f"{text}, but it stops at {after.size}."
        text = f"{text}: {plus(clock.size, added)}" if added else text
        return f"{text}, with {after.carried} DoF to carry over." if after.carried else f"{text}."

    def panels(self) -> Iterator[Panel]:
        after, rolled = self.after, self.result is not None
        yield Note(actions=[self._onward()])
        title = "The Clock after this roll" if rolled else "The Clock"
        yield Wheel(title, after.size, after.filled, after.filled - self.clock.filled)
        if expected := expected_rolls(self.rules, after, self.target):
            yield self._odds(expected)

    def _onward(self) -> Button:
        after, unrolled = self.after, Edit("set", "roll")
        if after.done:
            # A research Clock's size is the GM's, so only a tutor Clock goes back to its start.
            reset = [Edit("set", "size")] if after.grows else []
            reset += [Edit("set", "carried")] if self.adds_up else []
            return Button("Start a new Clock", [Edit("set", "filled"), *reset, unrolled])
        return Button(f"Carry on to the next {self.wording.unit}", self.carried_on())

    def carried_on(self) -> list[Edit]:
        """The taps that put the roll's result on the Clock, if there is one."""
        if self.result is None:
            return []
        names = ("filled", "size", "carried") if self.adds_up else ("filled", "size")
        return [*(Edit("set", n, str(getattr(self.after, n))) for n in names), Edit("set", "roll")]

    def _odds(self, expected: Fraction) -> Odds:
        rolls = min(ceil(3 * expected) + 1, LONGEST_CHART)
        chances = list(enumerate(chances_done(self.rules, self.after, self.target, rolls), 1))
        last = next((n for n, chance in chances if chance >= NEARLY_SURE), rolls)
        even = next((n for n, chance in chances if 2 * chance >= 1), last)
        unit, goal = self.wording.unit, self.wording.goal
        title = f"Chance to {goal} by each {'' if self.result is None else 'further '}{unit}"
        return Odds(title, unit.title(), chances[:last], even)


def before_roll(form: Calculator, edit: Edit, progress: Callable[[], Progress]) -> Sequence[Edit]:
    """A second Roll carries the first one's result on to the Clock."""
    if edit.verb != "roll" or form.problems or form.values["roll"] is None:
        return ()
    try:
        return progress().carried_on()
    except RefusedError:  # the answer says why, and the first roll had no result
        return ()
