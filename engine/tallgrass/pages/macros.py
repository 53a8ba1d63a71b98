"""What a page's Markdown can use: the rule data, a few filters, and the calculators."""

from collections.abc import Callable
from functools import partial
from types import SimpleNamespace

from htpy import button, div

from tallgrass import notation
from tallgrass.calculators import calculator_ids, find_calculator
from tallgrass.calculators.answer import Answer
from tallgrass.calculators.base import Calculator
from tallgrass.forms.address import read_query
from tallgrass.games.hex.trips.inputs import MOST_HEXES
from tallgrass.house.settings import setting
from tallgrass.house.texts import value_at
from tallgrass.pages.listings import Listings
from tallgrass.pages.marks import LABELS, marker
from tallgrass.pages.numbers import SHOWN, call_rule
from tallgrass.pages.traced import Numbers, expression_of, housed, traced, untraced, view
from tallgrass.rules.book import GAMES, Rulebook
from tallgrass.rules.hex.food_search import LONGEST_SEARCH
from tallgrass.rules.hex.trip import MOST_DAYS
from tallgrass.rules.loading import load_rulebook
from tallgrass.rules.refusal import RefusedError


def solved(book: Rulebook, calculator_id: str, query: str | None) -> tuple[Calculator, Answer]:
    """A calculator run on the given inputs, or on its own example."""
    if calculator_id not in calculator_ids():
        raise ValueError(f"No calculator {calculator_id!r}. Choose from {calculator_ids()}.")
    kind = find_calculator(calculator_id)
    calculator = kind(book, read_query(kind.about.example if query is None else query))
    return calculator, calculator.solved()


def template_filters(numbers: Numbers) -> dict[str, Callable[..., object]]:
    shown = {how: partial(numbers.show, how) for how in SHOWN}
    return {**shown, "to": numbers.to, "listing": notation.listing}


def template_globals(book: Rulebook) -> dict[str, object]:
    def slot(kind: str, /, **data: str | None) -> str:
        """Stands in for HTML that needs every page's rules: see `slots`."""
        return str(div({f"data-{k}": v for k, v in data.items()}, data_slot=kind))

    def calculator(calculator_id: str, inputs: str | None = None) -> str:
        return slot("calculator", id=calculator_id, inputs=inputs)

    def example(title: str, calculator_id: str, inputs: str) -> str:
        return slot("example", id=calculator_id, inputs=inputs, title=title)

    def drawing(name: str) -> str:
        return slot("drawing", id=name)

    def calc(calculator_id: str, inputs: str) -> SimpleNamespace | None:
        """A calculator's figures, or None if house rules bar the inputs."""
        try:
            figures = solved(book, calculator_id, inputs)[1].figures
        except RefusedError:
            if not book.changed:
                raise
            return None
        found = {
            f.name: traced(f.value, ["figure", calculator_id, inputs, f.name]) for f in figures
        }
        return SimpleNamespace(**found)

    def engine(function: str, *args: object, **kwargs: object) -> object:
        value = call_rule(book, function, *map(untraced, args), **kwargs)
        return traced(value, ["rule", function, *map(expression_of, (args, [*kwargs.items()]))])

    def switch(key: str) -> str:
        """Turns an other reading on for the reader's table."""
        on, known = str(value_at(book, key)).lower(), setting(key)
        if not known or on not in ("true", "false"):
            raise ValueError(f"{key} is no switch of the rule data.")
        attributes = {"role": "switch", "aria-checked": on, "data-switch": key, "data-built": on}
        return str(
            button(
                ".tg-reading",
                attributes,
                type="button",
                data_search_exclude=True,
                data_once=True,
                data_label=known.label,
                aria_label=f"At our table: {known.label}",
            )
        )

    printed = load_rulebook()  # for what a game itself says, whatever the table plays
    listings = Listings(book)
    return {
        **{game: view(getattr(book, game), game, book.changed) for game in GAMES},
        "printed": {game: view(getattr(printed, game), "", frozenset()) for game in GAMES},
        "switch": switch,
        **{kind: marker(kind) for kind in LABELS},
        "games": GAMES,
        "limits": {"search": LONGEST_SEARCH, "hexes": MOST_HEXES, "days": MOST_DAYS},
        "slot": slot,
        "calculator": calculator,
        "example": example,
        "drawing": drawing,
        "calc": calc,
        "engine": engine,
        "tool": find_calculator,
        "changed": book.changed,
        "housed": housed,
        "calculator_ids": calculator_ids,
        "values": listings.values,
        "changes": listings.changes,
        "inputs": listings.inputs,
        "figures": listings.figures,
    }
