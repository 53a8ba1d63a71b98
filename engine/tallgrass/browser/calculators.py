"""The worker's calls about a calculator."""

import json
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from tallgrass.calculators import find_calculator
from tallgrass.calculators.base import Advice
from tallgrass.calculators.layers import NO_PARTY, Given, Layers, Party, Stack, by_name
from tallgrass.calculators.reads import READS
from tallgrass.calculators.told import told
from tallgrass.forms.address import read_query
from tallgrass.forms.form import Edit
from tallgrass.render.calculator import THINKING, advice_html, markup, parts
from tallgrass.render.links import Links
from tallgrass.rules.book import Rulebook
from tallgrass.slices import one_slice

Held = dict[str, Callable[[str], Given]]
"""By its stamp, the campaign that `Parties.hold` was last given: its layer for each calculator."""


class _NotHeldError(Exception):
    pass


class Calculators:
    def __init__(self, book: Rulebook, links: Links, held: Held | None = None) -> None:
        self.book = book
        self.links = links
        self.dice = Random()
        self._held = {} if held is None else held
        self._advice: dict[str, Advice | None] = {}

    def calculate(
        self,
        calculator: str,
        example: list[Any],
        layers: str | None,
        edits: list[Any],
        table: str = "",
        campaign: dict[str, Any] | None = None,
    ) -> dict[str, object]:
        """Apply taps to the `layers` of the last reply, or to the example, and draw it again.

        `table` is the reader's rules. `campaign` has the `stamp` of theirs, and says if it is
        `playing` this game. With `lacking`, ask again once that campaign is held.
        """

        def resumed(text: str | None) -> Layers:
            return Layers(**json.loads(text)) if text else Layers(by_name(example))

        given = partial(self._given, calculator, campaign)
        stack = Stack(self.book, calculator, read_query(table), given)
        try:
            now = resumed(layers)
            for edit in (Edit(*edit) for edit in edits):
                resumes = edit.verb == "resume"
                now = resumed(edit.value) if resumes else stack.edited(now, edit, self.dice)
            now, form = stack.laid(now)
        except _NotHeldError:
            return {"lacking": True}
        answer, party = form.solve(), given(now.party)
        advice = self._advice[calculator] = answer and form.advise()
        drawn = parts(form, answer, THINKING if advice else (), self.links, now.opened, stack.table)
        return {
            "layers": json.dumps(now._asdict()),
            "party": now.party,
            "pairs": [*form.pairs(), *form.strays, *stack.rules(now)],
            **told(form, answer)._asdict(),
            "example": not (now.touched or party.texts),
            "parts": {name: markup(node) for name, node in (drawn | {"party": party.note}).items()},
            "advising": bool(advice),
        }

    def _given(self, calculator: str, campaign: dict[str, Any] | None, party: Party) -> Given:
        """Why a party gives nothing is told only to a reader who asked for it."""
        asked = party == "asked"
        if party == "no" or not campaign or not (asked or campaign["playing"]):
            return Given(note=NO_PARTY * asked)
        if campaign["stamp"] not in self._held:
            raise _NotHeldError
        given = self._held[campaign["stamp"]](calculator)
        return given if given.texts or asked else Given()

    def warm(self, first: list[str]) -> bool:
        """Run one more calculator, so that it opens at once. False when none is left."""
        cold = sorted(READS.keys() - self._advice.keys(), key=lambda name: name not in first)
        for name in cold[:1]:
            self.calculate(name, read_query(find_calculator(name).about.example), None, [])
        return len(cold) > 1

    def advise(self, calculator: str) -> str | None:
        """Work one slice of the advice for the last answer: its HTML when done, else None."""
        work = self._advice.get(calculator)
        if (panels := one_slice(work) if work else ()) is None:
            return None
        self._advice[calculator] = None
        return markup(advice_html(panels, self.links))
