"""The way in for the Web Worker: JSON text in, JSON text out."""

import json
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from tallgrass.calculators import find_calculator
from tallgrass.calculators.reads import READS
from tallgrass.render.links import Links
from tallgrass.rules.book import GAMES, OwnRule, Rulebook

# Each is a module here with a class of that name, and has an archive with the modules that it needs
# and those before it do not. So a way in needs its own archive and all the earlier ones.
WAYS_IN = {
    "calculators": "engine.pack",
    "parties": "parties.pack",
    "players": "players.pack",
    "campaigns": "campaigns.pack",
    "pictures": "pictures.pack",
    "edition": "edition.pack",
}
# Only a reader with house rules fetches these.
FOR_EDITIONS = ("edition.pack", "templates.json")
# The files of the ways in that few need. No other way in needs them, and no snapshot has them.
SELDOM = {"pictures": ("pictures.pack",), "edition": FOR_EDITIONS}
# What a way in asks of each game that has it, through `campaign.game`.
_GAME_PARTS = {"parties": ("inputs", "sending")}


class Engine:
    """`handbook` is the JSON that the build wrote: the rule data and each rule's address."""

    def __init__(self, handbook: str, base: str) -> None:
        built = json.loads(handbook)
        own = tuple(OwnRule(*rule) for rule in built.get("own", ()))
        self.book = Rulebook(built["data"], frozenset(built["changed"]), own=own)
        self.links = Links(base, built["rules"])
        self.held: dict[str, Any] = {}
        self.way_in = cache(self._way_in)

    def call(self, method: str, arguments: str) -> str:
        """Call a method of one of the ways in, such as `campaigns.page`."""
        way, name = method.split(".")
        return json.dumps(getattr(self.way_in(way), name)(**json.loads(arguments)))

    def _way_in(self, name: str) -> Any:
        kind = getattr(import_module(f"{__name__}.{name}"), name.title())
        more = {"calculators": [self.held], "parties": [self.held]}
        return kind(self.book, self.links, *more.get(name, ()))


def modules_of(way: str) -> list[str]:
    """A way in, and the modules that it imports by name."""
    parts = (f"tallgrass.games.{g}.{part}" for g in GAMES for part in _GAME_PARTS.get(way, ()))
    return [f"{__name__}.{way}", *filter(find_spec, parts)]


def import_all() -> None:
    """For a snapshot, from which no page then has anything left to import."""
    import_module("icepool")
    for way in WAYS_IN:
        for name in modules_of(way) if way not in SELDOM else ():
            import_module(name)
    for calculator_id in READS:
        find_calculator(calculator_id)
