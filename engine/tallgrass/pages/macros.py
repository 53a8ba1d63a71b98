"""What a page's Markdown can use: the rule data, and the calculators."""

from importlib import import_module
from itertools import chain
from types import SimpleNamespace
from typing import Any

from htpy import button, div, mark

from tallgrass.calculators import calculator_ids, find_calculator
from tallgrass.calculators.answer import Answer
from tallgrass.calculators.base import Calculator
from tallgrass.calculators.reads import READS
from tallgrass.forms.address import read_query
from tallgrass.house.settings import setting
from tallgrass.house.texts import value_at
from tallgrass.pages.listings import Listings
from tallgrass.pages.marks import LABELS, marker
from tallgrass.pages.values import inert, view
from tallgrass.render.rule_words import dice_of
from tallgrass.rules.book import GAMES, Rulebook
from tallgrass.rules.charts.outcomes import deciders
from tallgrass.rules.charts.tables import name_of
from tallgrass.rules.refusal import RefusedError


def solved(book: Rulebook, calculator_id: str, query: str | None) -> tuple[Calculator, Answer]:
    """A calculator run on the given inputs, or on its own example."""
    if calculator_id not in READS:
        raise ValueError(f"No calculator {calculator_id!r}. Choose from {[*READS]}.")
    kind = find_calculator(calculator_id)
    calculator = kind(book, read_query(kind.about.example if query is None else query))
    return calculator, calculator.solved()


def slot(kind: str, /, **data: str | None) -> str:
    """Stands in for HTML that is no Markdown: see `figures.py`, and the build's `slots.py`."""
    return str(div({"data-slot": kind}, {f"data-{k}": v for k, v in data.items()}))


def reading_switch(key: str, label: str, *, on: bool, values: tuple[str, str]) -> str:
    """Turns an other reading on for the reader's table. `values` are the rule's, off and on."""
    return str(
        button(
            ".tg-reading",
            {"role": "switch", "aria-checked": str(on).lower(), "data-switch": key},
            type="button",
            data_written=str(on).lower(),
            data_off=values[0],
            data_on=values[1],
            data_search_exclude=True,
            data_once=True,
            data_label=label,
            aria_label=f"At our table: {label}",
        )
    )


def _named(path: str) -> Any:
    module, _, name = path.rpartition(".")
    return getattr(import_module(f"tallgrass.{module}"), name)


def template_globals(book: Rulebook, printed: Rulebook) -> dict[str, object]:
    """`printed` has what the games themselves say, whatever the table plays."""

    def calc(calculator_id: str, inputs: str) -> SimpleNamespace | None:
        """A calculator's figures, or None if house rules bar the inputs."""
        try:
            figures = solved(book, calculator_id, inputs)[1].figures
        except RefusedError:
            if not book.changed:
                raise
            return None
        return SimpleNamespace(**{figure.name: figure.value for figure in figures})

    def engine(function: str, *args: object, **kwargs: object) -> object:
        """Call a rule, such as `hex.movement.surveyed_hexes`, on its game's data."""
        return _named(f"rules.{function}")(
            getattr(book, function.partition(".")[0]), *args, **kwargs
        )

    def switch(key: str) -> str:
        on, known = value_at(book, key), setting(key)
        if not known or not isinstance(on, bool):
            raise ValueError(f"{key} is no switch of the rule data.")
        return reading_switch(key, known.label, on=on, values=("no", "yes"))

    def tables_in(game: str, *parts: str) -> list[tuple[str, str, str, Any]]:
        """The key, name, dice and rows of each named table that some of a game's charts roll on."""
        charts = (rows for key, rows in book.charts(game) if any(part in key for part in parts))
        named = ((k, book.tables.rows[k]) for k in book.tables.reached(chain(*charts)))
        return [
            (inert(key), inert(name_of(key)), dice_of(rows), view(rows, key, book.changed))
            for key, rows in named
        ]

    def by_table(key: str) -> list[int]:
        """The lowest roll of each of a chart's rows whose kind a named table decides."""
        return [row.low for row in value_at(book, key) if deciders(row, book.tables)]

    listings = Listings(book, printed)
    return {
        **{game: view(getattr(book, game), game, book.changed) for game in GAMES},
        "printed": printed,
        "switch": switch,
        **{kind: marker(kind) for kind in LABELS},
        "games": GAMES,
        "slot": slot,
        "calculator": lambda name, inputs=None: slot("calculator", id=name, inputs=inputs),
        "example": lambda title, name, inputs: slot("example", id=name, inputs=inputs, title=title),
        "drawing": lambda name: slot("drawing", id=name),
        "calc": calc,
        "engine": engine,
        "tables_in": tables_in,
        "by_table": by_table,
        "limit": _named,
        "tool": find_calculator,
        "changed": book.changed,
        "housed": lambda text: str(mark(".tg-housed")[text]),
        "calculator_ids": calculator_ids,
        "values": listings.values,
        "changes": listings.changes,
        "inputs": listings.inputs,
        "figures": listings.figures,
    }
