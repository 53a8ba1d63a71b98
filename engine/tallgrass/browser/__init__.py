"""The way in for the Web Worker: JSON text in, JSON text out."""

import json
from functools import cache
from importlib import import_module
from typing import Any

from tallgrass.calculators import find_calculator
from tallgrass.calculators.reads import READS
from tallgrass.render.links import Links
from tallgrass.rules.book import Rulebook

# Each is a module here with a class of that name, and has an archive with the modules that it needs
# and those before it do not. So a way in needs its own archive and all the earlier ones.
WAYS_IN = {
    "calculators": "engine.pack",
    "parties": "parties.pack",
    "players": "players.pack",
    "campaigns": "campaigns.pack",
}


class Engine:
    """`handbook` is the JSON that the build wrote: the rule data and each rule's address."""

    def __init__(self, handbook: str, base: str) -> None:
        built = json.loads(handbook)
        self.book = Rulebook(built["data"], frozenset(built["changed"]))
        self.links = Links(base, built["rules"])
        self.numbers = built["numbers"]
        self.way_in = cache(self._way_in)

    def call(self, method: str, arguments: str) -> str:
        """Call a method of one of the ways in, such as `campaigns.page`."""
        way, name = method.split(".")
        return json.dumps(getattr(self.way_in(way), name)(**json.loads(arguments)))

    def _way_in(self, name: str) -> Any:
        kind = getattr(import_module(f"{__name__}.{name}"), name.title())
        changes_pages = name in ("parties", "campaigns")
        return kind(self.book, self.links, *[self.numbers] * changes_pages)


def import_all() -> None:
    """For a snapshot, from which no page then has anything left to import."""
    import_module("icepool")
    for way in WAYS_IN:
        import_module(f"{__name__}.{way}")
    for calculator_id in READS:
        find_calculator(calculator_id)
