"""`downtime-research`: the target of a Research check, its Clock, and how long it will take."""

from collections.abc import Sequence

from tallgrass.calculators.answer import Answer, Step
from tallgrass.calculators.base import About, Calculator
from tallgrass.calculators.panels import Note
from tallgrass.forms.fields import whole
from tallgrass.forms.form import Button, Edit
from tallgrass.games.downtime.calculators._clock import (
    Progress,
    Wording,
    before_roll,
    plus,
    roll_field,
)
from tallgrass.notation import count, number, signed, titled
from tallgrass.rules.downtime.clocks import LARGEST_RESEARCH_CLOCK, research_clock

_WORDING = Wording("check", "finish", "the research is done", "downtime/research-clock")


class DowntimeResearch(Calculator):
    about = About(
        title="Research Clock",
        question="How long will it take to find this out?",
        rule="downtime/research-check",
        example="skill=45&modifier=-10&size=4",
        main="skill modifier",
        quiet="target expected_rolls",
    )

    keeps_clock = True

    skill = whole("Research", -1000, 1000, default=40, step=5, hint="your skill")
    modifier = whole("Difficulty", -1000, 1000, step=10, hint="GM's")
    size = whole("Clock size", 1, LARGEST_RESEARCH_CLOCK, default=4, hint="GM's")
    filled = whole("Spans filled", 0, LARGEST_RESEARCH_CLOCK)
    roll = roll_field()

    def dice(self, name: str) -> tuple[int, int]:
        return 1, self.book.downtime.check.die

    def implied(self, edit: Edit) -> Sequence[Edit]:
        return before_roll(self, edit, self._progress)

    def _progress(self) -> Progress:
        clock = research_clock(self.size, self.filled)
        return Progress(self.book.downtime, clock, self.skill + self.modifier, self.roll, _WORDING)

    def answer(self) -> Answer:
        progress = self._progress()
        obscurity = f"How obscure the subject is: {plus(self.skill, self.modifier)}."
        detail = f"The detail wanted makes a Clock of {count(self.size, 'Span')}"
        steps = [
            Step(f"Your Research skill is {number(self.skill)}.", "downtime/research-check"),
            Step(obscurity, "downtime/research-check", "gm"),
            Step(f"{detail}, with {self.filled} filled.", "downtime/research-clock", "gm"),
            *progress.steps(),
        ]
        panels = [self._difficulties(), *progress.panels()]
        return Answer(progress.headline(), progress.figures(), steps, panels, progress.tone())

    def _difficulties(self) -> Note:
        return Note(
            "Example difficulties",
            actions=[
                Button(
                    f"{titled(name)} {signed(modifier)}",
                    [Edit("set", "modifier", str(modifier))],
                    pressed=modifier == self.modifier,
                )
                for name, modifier in self.book.downtime.research.difficulty.items()
            ],
        )
