"""The worker's calls about a calculator."""

from random import Random
from typing import Any

from tallgrass.calculators import find_calculator, opened_with
from tallgrass.calculators.base import Advice
from tallgrass.calculators.reads import READS, carried, needed
from tallgrass.calculators.told import told
from tallgrass.forms.address import read_query
from tallgrass.forms.edits import Draft, edited
from tallgrass.forms.form import Edit, Pair
from tallgrass.house.texts import apart, fitted
from tallgrass.render.calculator import THINKING, advice_html, markup, parts
from tallgrass.render.links import Links
from tallgrass.rules.book import Rulebook
from tallgrass.slices import one_slice


class Calculators:
    def __init__(self, book: Rulebook, links: Links) -> None:
        self.book = book
        self.links = links
        self.dice = Random()
        self._advice: dict[str, Advice | None] = {}

    def calculate(
        self,
        calculator: str,
        pairs: list[Any],
        opened: list[Any] | None,
        edits: list[Any],
        table: str = "",
    ) -> dict[str, object]:
        """Apply taps to a calculator's inputs, and draw it again. `table` is the reader's rules."""
        draft, own = Draft(pairs, (opened[0], opened[1]) if opened else None), read_query(table)
        for edit in edits:
            draft = self._edited(calculator, draft, Edit(*edit), own)
        form = opened_with(self.book, calculator, draft.pairs)
        answer = form.solve()
        advice = self._advice[calculator] = answer and form.advise()
        drawn = parts(form, answer, THINKING if advice else (), self.links, draft.opened, own)
        return {
            "pairs": draft.pairs,
            "opened": draft.opened,
            **told(form, answer)._asdict(),
            "parts": {name: markup(node) for name, node in drawn.items()},
            "follows": needed(calculator, form.book.added) == needed(calculator, own),
            "advising": bool(advice),
        }

    def _edited(self, calculator: str, draft: Draft, edit: Edit, own: list[Pair]) -> Draft:
        """House rules stay through every edit, but for one that brings others."""
        if edit.verb == "load" and edit.value:
            return Draft(self._loaded(calculator, read_query(edit.value), own))
        if edit.verb == "rules":
            return draft._replace(pairs=[*apart(draft.pairs)[0], *read_query(edit.value)])
        form = opened_with(self.book, calculator, draft.pairs)
        inputs, opened = edited(form, draft.opened, edit, self.dice)
        rules = apart(draft.pairs)[1] if edit.name else form.book.added
        return Draft([*inputs, *rules], opened)

    def _loaded(self, calculator: str, pairs: list[Pair], own: list[Pair]) -> list[Pair]:
        """An address that the reader's own table would write gets back what it leaves out."""
        inputs, rules = apart(pairs)
        table = fitted(self.book, tuple(own)).book
        return [*inputs, *own] if [*rules] == carried(calculator, table, inputs) else pairs

    def warm(self, first: list[str]) -> bool:
        """Run one more calculator, so that it opens at once. False when none is left."""
        cold = sorted(READS.keys() - self._advice.keys(), key=lambda name: name not in first)
        for name in cold[:1]:
            self.calculate(name, read_query(find_calculator(name).about.example), None, [])
        return len(cold) > 1

    def advise(self, calculator: str) -> str | None:
        """Work one slice of the advice for the last answer: its HTML when done, else None."""
        work = self._advice[calculator]
        if (panels := one_slice(work) if work else ()) is None:
            return None
        self._advice[calculator] = None
        return markup(advice_html(panels, self.links))
