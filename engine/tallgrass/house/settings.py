"""A value that a table can change: what it is called, and what it may be."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from tallgrass.house.texts import own_rule, text_at, value_at
from tallgrass.notation import count, number, quoted, titled
from tallgrass.rules.book import GAMES, Rulebook
from tallgrass.rules.charts.tables import SECTION, is_table, name_of
from tallgrass.rules.leaves import Leaf, leaf_at, leaves, terrain_leaf
from tallgrass.rules.schema import DataError, join

_MOST_TOLD = 3


class Setting(NamedTuple):
    key: str
    leaf: Leaf

    @property
    def rule(self) -> str:
        return f"{self.leaf.game}/{self.leaf.rule}"

    @property
    def seldom(self) -> bool:
        return self.leaf.seldom

    @property
    def label(self) -> str:
        return self._named(self.leaf.words).replace(" {}", "…")

    def _named(self, words: str) -> str:
        return words.replace("{name}", self.leaf.name or titled(self.leaf.name_in(self.key)))

    def is_off(self, book: Rulebook) -> bool:
        """Whether it has a sentence for being off, empty or unset, and is so."""
        value = value_at(book, self.key)
        return bool(self.leaf.off) and (value is False or value in (None, ()))

    def shown(self, book: Rulebook) -> str:
        value, text = value_at(book, self.key), text_at(book, self.key)
        if self.leaf.chart:
            return (
                f"{text.splitlines()[0]}, {count(len(value), 'row')}"
                if value
                else "none of its own"
            )
        if value in (None, ()):
            return self.leaf.unset
        if type(value) in (int, Fraction):
            return number(value)
        return titled(text) if isinstance(value, str) or self.leaf.choices else text

    def said(self, book: Rulebook) -> str:
        """`Forest costs 3`, or `You can forage in Caves`."""
        if self.leaf.kind is bool or self.is_off(book):
            return self._named(self.leaf.words if value_at(book, self.key) else self.leaf.off)
        words = self._named(self.leaf.words)
        return (words if "{}" in words else f"{words}: {{}}").replace("{}", self.shown(book))

    def told(self, table: Rulebook, book: Rulebook) -> str:
        """`Forest costs 4 (the book says 3)`."""
        if self.leaf.chart:
            return f"{self.label}: replaced ({self.shown(table)})"
        usual = f"says {self.shown(book)}" if value_at(book, self.key) is not None else "has none"
        if self.is_off(table) or self.is_off(book):  # a bare value would not fit the sentence
            usual = f"says “{self.said(book)}”"
        return f"{self.said(table)} ({'this handbook' if self.leaf.ours else 'the book'} {usual})"


class Written(Setting):
    """A rule in the table's own words, as it stands in a list of settings."""

    __slots__ = ()

    @property
    def rule(self) -> str:
        return super().rule.removesuffix("/")

    def shown(self, book: Rulebook) -> str:
        return str(value_at(book, self.key).title)

    def said(self, book: Rulebook) -> str:
        return self.shown(book).rstrip(".")

    def told(self, table: Rulebook, book: Rulebook) -> str:
        return f"{self.said(table)} ({self.label.lower()})"


class Named(Setting):
    """A named table. It is under no rule, and the Rules tab has one page for them all."""

    __slots__ = ()

    @property
    def rule(self) -> str:
        return SECTION

    @property
    def label(self) -> str:
        return name_of(self.key)

    def said(self, book: Rulebook) -> str:
        return f"{self.label}: a named table"

    def told(self, table: Rulebook, book: Rulebook) -> str:
        return f"{self.said(table)} ({self.shown(table)})"


def summed_up(table: Rulebook, rules: Sequence[tuple[str, str]]) -> str:
    known = filter(None, (setting(key) for key, _ in rules[:_MOST_TOLD]))
    told = [
        f"{k.label}: replaced" if k.leaf.chart and not is_table(k.key) else k.said(table)
        for k in known
    ]
    more = [f"And {len(rules) - _MOST_TOLD} more"] * (len(rules) > _MOST_TOLD)
    return " ".join(f"{words}." for words in [*told, *more])


def setting(key: str) -> Setting | None:
    if own := own_rule(key):
        words = "Other reading, adopted" if own.reading else "Written rule"
        return Written(key, Leaf(words, own.under.partition("/")[2], key=key, chart=False))
    kind = Named if is_table(key) else Setting
    return kind(key, leaf) if (leaf := leaf_at(key)) else None


def _leaves_of(rule: str) -> list[Leaf]:
    game, _, name = rule.partition("/")
    return [leaf for leaf in leaves(game).values() if leaf.rule == name] if game in GAMES else []


def settings_of(book: Rulebook, rule: str) -> Iterator[Setting]:
    """Every terrain has a setting for each kind of chart, whether or not it has such a chart."""
    for leaf in sorted(_leaves_of(rule), key=lambda leaf: leaf.last):
        for name in value_at(book, leaf.table) if "*" in leaf.key else [""]:
            yield Setting(leaf.key.replace("*", name), leaf)


def takes_new_terrain(rule: str) -> bool:
    return any(leaf is terrain_leaf(leaf.game) for leaf in _leaves_of(rule))


def in_words(error: DataError) -> str:
    """A refusal, with the game's words in the place of every key."""

    def named(key: str, otherwise: str) -> str:
        known = setting(key) or setting(join(error.key.rpartition(".")[0], key))
        return quoted(known.label, 80) if known else otherwise

    if str(error) == error.problem:
        return error.problem
    if is_table(error.key):
        return f"{named(error.key, error.key)} {error.problem}"
    problem = re.sub(r"(?<![“\w])[a-z]+(?:[._][a-z]+)+", lambda m: named(m[0], m[0]), error.problem)
    return f"{named(error.key, error.key)} {problem}".strip()
