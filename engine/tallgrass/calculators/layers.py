"""A calculator's inputs are layers: its example, the party as it is now, and the reader's own.

Only the last is remembered. What is shared is the layers laid flat, and a link's inputs lie over
the defaults alone, so that it gives everyone the same answer.
"""

from collections.abc import Callable, Collection, Iterable, Mapping
from random import Random
from typing import Literal, NamedTuple

from tallgrass.calculators import find_calculator, opened_with
from tallgrass.calculators.base import Calculator
from tallgrass.calculators.reads import carried
from tallgrass.forms.address import WITH_PARTY, read_query
from tallgrass.forms.edits import Opened, edited
from tallgrass.forms.form import Edit, Pair
from tallgrass.forms.merging import kept_parts, merged
from tallgrass.forms.rows import Rows
from tallgrass.house.texts import apart, fitted
from tallgrass.notation import well_formed
from tallgrass.rules.book import Rulebook
from tallgrass.rules.schema import word

Texts = Mapping[str, list[str]]
"""Inputs by name. One without a text is cleared, and hides what lies beneath it."""
Party = Literal["playing", "asked", "no"]

NO_PARTY = "No party is saved in this browser yet."


class Given(NamedTuple):
    """A party's layer. See `Filling`, which it is made from."""

    texts: Mapping[str, list[str]] = {}
    note: str = ""
    unknown: Collection[str] = ()
    guessed: Collection[str] = ()
    worked_out: Callable[[Calculator], Texts] | None = None


class Layers(NamedTuple):
    """All that a page keeps of a calculator.

    The `party` lies beneath if it is playing this game, or was asked for. `was` has its entries as
    they stood, for each list that the reader has changed. Without `rules`, the table's hold.
    """

    example: Mapping[str, list[str]] = {}
    party: Party = "playing"
    own: Mapping[str, list[str]] = {}
    was: Mapping[str, list[str]] = {}
    rules: tuple[Pair, ...] | None = None
    opened: Opened = None
    touched: bool = False


def by_name(pairs: Iterable[Pair]) -> dict[str, list[str]]:
    texts: dict[str, list[str]] = {}
    for name, text in pairs:
        texts.setdefault(name, []).append(text)
    return texts


def flat(texts: Texts) -> list[Pair]:
    return [(name, text) for name in texts for text in texts[name]]


class Stack:
    """Lays one calculator's layers, for a reader whose own rules are `table`."""

    def __init__(
        self,
        book: Rulebook,
        calculator_id: str,
        table: Iterable[Pair],
        given: Callable[[Party], Given],
    ) -> None:
        self.book, self.table, self.given = book, tuple(table), given
        self.kind = find_calculator(calculator_id)

    def laid(self, layers: Layers) -> tuple[Layers, Calculator]:
        """The calculator, and the layers with only what differs from beneath left as own."""
        given, own = self.given(layers.party), dict(layers.own)
        for name, was in layers.was.items():
            field, now = self.kind.fields.get(name), given.texts.get(name, was)
            if isinstance(field, Rows) and name in own and now != was:
                own[name] = merged(field, self._book(layers), was, own[name], now)
        beneath = {n: t for n, t in layers.example.items() if n not in given.unknown}
        beneath |= given.texts
        if given.worked_out:
            beneath |= given.worked_out(self._form(layers, beneath | own))
        own = {name: texts for name, texts in own.items() if texts != beneath.get(name, [])}
        lists = {name: given.texts[name] for name in own if given.texts.get(name)}
        return layers._replace(own=own, was=lists), self._form(layers, beneath | own)

    def edited(self, layers: Layers, edit: Edit, dice: Random) -> Layers:
        """House rules stay through every edit, but for one that brings others."""
        if edit.verb == "rules":
            return layers._replace(rules=None)
        if edit.verb == "load" and edit.value:
            return self._linked(read_query(well_formed(edit.value)))
        if edit.verb == "load":
            return Layers(party="no", rules=self._sound_rules(layers), touched=True)
        if edit.verb == "party":
            return self._yielded(layers)
        layers, form = self.laid(layers)
        pairs, opened = edited(form, layers.opened, edit, dice)
        after = by_name(pairs)
        own = {name: texts for name, texts in layers.own.items() if name in form.fields}
        own |= {n: now for n, texts in form.texts.items() if (now := after.get(n, [])) != texts}
        rules = layers.rules if edit.name else self._sound_rules(layers)
        touched = layers.touched or edit.verb != "open"
        return layers._replace(own=own, rules=rules, opened=opened, touched=touched)

    def rules(self, layers: Layers) -> tuple[Pair, ...]:
        return self.table if layers.rules is None else apart(layers.rules)[1]

    def _book(self, layers: Layers) -> Rulebook:
        return fitted(self.book, self.rules(layers)).book

    def _sound_rules(self, layers: Layers) -> tuple[Pair, ...] | None:
        return layers.rules and self._book(layers).added

    def _form(self, layers: Layers, texts: Texts) -> Calculator:
        return opened_with(self.book, self.kind.id, [*flat(texts), *self.rules(layers)])

    def _linked(self, pairs: list[Pair]) -> Layers:
        """An address that the reader's own table would write gets back what it leaves out."""
        inputs, rules = apart(pair for pair in pairs if pair != WITH_PARTY)
        follows = [*rules] == carried(self.kind.id, fitted(self.book, self.table).book, inputs)
        named = ((word(name) if word(name) in self.kind.fields else name, t) for name, t in inputs)
        return Layers(
            party="playing" if WITH_PARTY in pairs else "no",
            own=by_name(named),
            rules=None if follows else rules,
            touched=True,
        )

    def _yielded(self, layers: Layers) -> Layers:
        """“Use my party”: the reader keeps only what it cannot give, or only guesses."""
        given, own, was = self.given("asked"), dict(layers.own), dict(layers.was)
        texts = dict(given.texts)
        if given.worked_out:
            texts |= given.worked_out(self._form(layers, own | texts))
        for name in (own.keys() & texts.keys()).difference(given.guessed):
            mine, field = own.pop(name), self.kind.fields[name]
            if isinstance(field, Rows):
                parts = [part for part in field.kind.fields if f"{name}.{part}" in given.guessed]
                lists = was.pop(name, []), mine, texts[name]
                own[name] = kept_parts(field, self._book(layers), parts, *lists)
        return layers._replace(party="asked", own=own, was=was, opened=None)
