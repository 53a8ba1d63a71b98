"""Macros for the pages about the handbook: its values and its inputs."""

from collections.abc import Iterator, Mapping
from typing import Any

from tallgrass.calculators import find_calculator
from tallgrass.pages.values import inert
from tallgrass.rules.book import Rulebook
from tallgrass.rules.schema import join, unstructure


def _leaves(plain: Any, key: str) -> Iterator[tuple[str, str]]:
    if isinstance(plain, Mapping):
        for name, value in plain.items():
            yield from _leaves(value, join(key, name))
    else:
        yield key, inert(_told(plain))


def _told(value: Any) -> str:
    if isinstance(value, Mapping):  # a row of a chart
        shade = "lighter " * (value.get("shade") == "lighter")
        kind = f" ({shade}{value['kind']})" if "kind" in value else ""
        return f"{value['low']}–{value['high']} {value['text']}{kind}"
    if isinstance(value, list):
        return "; ".join(map(_told, value)) or "none"
    if isinstance(value, bool):
        return str(value).lower()
    return "not set" if value is None else str(value)


class Listings:
    def __init__(self, book: Rulebook, printed: Rulebook) -> None:
        self.book, self.printed = book, printed

    def values(self, game: str) -> list[tuple[str, str]]:
        return list(_leaves(unstructure(getattr(self.book, game)), game))

    def changes(self, game: str) -> list[tuple[str, str, str]]:
        """Each key that house rules changed, with its value now and without them."""
        standard = dict(Listings(self.printed, self.printed).values(game))
        changed = ((key, now) for key, now in self.values(game) if key in self.book.changed)
        return [(key, now, standard.get(key, "not set")) for key, now in changed]

    def inputs(self, calculator_id: str) -> list[tuple[str, str]]:
        fields = find_calculator(calculator_id).fields
        return [(name, inert(field.allowed(self.book))) for name, field in fields.items()]

    def figures(self, calculator_id: str) -> list[str]:
        answer = find_calculator(calculator_id)(self.book, ()).solve()
        return [figure.name for figure in answer.figures] if answer else []
