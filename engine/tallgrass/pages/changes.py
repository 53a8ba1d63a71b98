"""What a table's rules change on the built pages, for those to show without Python."""

from collections.abc import Mapping
from functools import cache, lru_cache, partial
from typing import Any

from tallgrass.calculators import find_calculator
from tallgrass.calculators.reads import READS, carried
from tallgrass.forms.address import read_query, write_query
from tallgrass.house.settings import Setting
from tallgrass.house.texts import is_chart, value_at
from tallgrass.notation import titled
from tallgrass.pages.drawings import DRAWINGS, drawn
from tallgrass.pages.numbers import worked_out
from tallgrass.render.rule_words import changes, dice_of, kind_name, span_of
from tallgrass.rules.book import Rulebook
from tallgrass.rules.charts.rows import EncounterRow
from tallgrass.rules.refusal import RefusedError

_NO_NUMBER = "–"


class PageChanges:
    """`numbers` has the game and the expression of each number on the pages, by its id."""

    def __init__(self, book: Rulebook, numbers: Mapping[str, Any]) -> None:
        self.book, self.numbers = book, numbers
        self.under = lru_cache(maxsize=4)(self._under)
        self._shown = lru_cache(maxsize=4096)(self._show)
        self._built = cache(partial(drawn, book))

    def _under(self, table: Rulebook) -> dict[str, object]:
        notes = [
            {"key": known.key, "rule": known.rule, "text": words, "rows": _rows(table, known.key)}
            | self._new_row(table, known)
            for known, words in changes(table, self.book)
        ]
        games = {key.partition(".")[0] for key, _ in table.added}
        touched = (name for name, (game, _) in self.numbers.items() if game in games)
        numbers = {
            n: now for n in touched if (now := self._show(table, n)) != self._shown(self.book, n)
        }
        values = ((key, value_at(table, key)) for key, _ in table.added)
        switches = {key: str(on).lower() for key, on in values if isinstance(on, bool)}
        queries = {name: write_query(carried(name, table, ())) for name in READS}
        queries |= {g: write_query(r for r in table.added if r[0].startswith(g)) for g in games}
        redrawn = ((n, drawn(table, n)) for n in DRAWINGS if n.partition("-")[0] in games)
        return {
            "notes": notes,
            "numbers": numbers,
            "drawings": {name: html for name, html in redrawn if html != self._built(name)},
            "switches": switches,
            "queries": queries,
        }

    def _new_row(self, table: Rulebook, known: Setting) -> dict[str, Any]:
        name, is_new = known.key.rpartition(".")[2], value_at(self.book, known.key) is None
        return {"row": [titled(name), known.shown(table)]} if is_new else {}

    def _show(self, book: Rulebook, name: str) -> str:
        try:
            return str(worked_out(book, self.numbers[name][1], _figures))
        except (RefusedError, LookupError):  # these rules bar the example, or have no such row
            return _NO_NUMBER


def _figures(book: Rulebook, calculator_id: str, query: str) -> dict[str, object]:
    answer = find_calculator(calculator_id)(book, read_query(query)).solved()
    return {figure.name: figure.value for figure in answer.figures}


def _rows(table: Rulebook, key: str) -> list[list[str]]:
    """A chart's cells, with its header first."""
    if not is_chart(key):
        return []
    rows = value_at(table, key)
    kinds = isinstance(rows[0], EncounterRow)
    cells = ([span_of(row), *([kind_name(row)] if kinds else []), row.text] for row in rows)
    return [[dice_of(rows), *["Kind"] * kinds, "Result"], *cells]
