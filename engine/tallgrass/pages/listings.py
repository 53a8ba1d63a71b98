"""Macros for the pages about the handbook: its values and its inputs."""

from collections.abc import Iterator, Mapping
from typing import Any

from tallgrass.calculators import find_calculator
from tallgrass.rules.book import Rulebook
from tallgrass.rules.loading import load_rulebook
from tallgrass.rules.schema import join

_ACTIVE = frozenset('&<>*_`[]{}|\\#"\n\r')


def inert(text: str) -> str:
    """Text with whatever Markdown or HTML would act on turned into entities."""
    return "".join(f"&#{ord(c)};" if c in _ACTIVE else c for c in text)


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
    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self._plain = book.as_plain()
        self._standard = dict(_leaves(load_rulebook().as_plain(), ""))

    def values(self, game: str) -> list[tuple[str, str]]:
        return list(_leaves(self._plain[game], game))

    def changes(self, game: str) -> list[tuple[str, str, str]]:
        """Each key that house rules changed, with its value now and without them."""
        changed = ((key, now) for key, now in self.values(game) if key in self.book.changed)
        return [(key, now, self._standard.get(key, "not set")) for key, now in changed]

    def inputs(self, calculator_id: str) -> list[tuple[str, str]]:
        fields = find_calculator(calculator_id).fields
        return [(name, inert(field.allowed(self.book))) for name, field in fields.items()]

    def figures(self, calculator_id: str) -> list[str]:
        answer = find_calculator(calculator_id)(self.book, ()).solve()
        return [figure.name for figure in answer.figures] if answer else []
