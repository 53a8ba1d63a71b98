"""The rule data of all three games, as one value that every calculator and page reads."""

from binascii import crc32
from collections.abc import Mapping
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from tallgrass.rules.schema import structure, unstructure

if TYPE_CHECKING:
    from tallgrass.rules.downtime.data import DowntimeRules
    from tallgrass.rules.hex.data import HexRules
    from tallgrass.rules.watch.data import WatchRules

GAMES = {"hex": "Hex travel", "watch": "Watch travel", "downtime": "Downtime and camping"}


class OwnRule(NamedTuple):
    """A rule in the table's own words, `under` a rule's id, or a game's if it stands alone.

    It is a `reading` if it was adopted from a Ruling's Other reading. No calculator follows it.
    """

    under: str
    title: str
    text: str
    reading: bool = False

    @property
    def key(self) -> str:
        """Among the house rules: `hex.own.weather.…`. A new text keeps it, and a new title not."""
        game, *rule = self.under.replace("-", "_").split("/")
        title = " ".join(self.title.casefold().split()).encode(errors="replace")
        return ".".join([game, "adopted" if self.reading else "own", *rule, f"{crc32(title):08x}"])

    @property
    def anchor(self) -> str:
        return self.key.replace(".", "-").replace("_", "-")


class Rulebook:
    """Each game is imported and built when first read, so that a calculator waits only for its own.

    `changed` holds the dotted keys, such as `hex.terrain.forest`, that house rules changed.
    `added` has those that lie on top of `base`, the site's own rules, each with its value as text.
    `own` has the written rules, the site's first. The table's are in `added`, but not in `changed`.
    """

    def __init__(
        self,
        plain: Mapping[str, Any],
        changed: frozenset[str] = frozenset(),
        added: tuple[tuple[str, str], ...] = (),
        base: "Rulebook | None" = None,
        own: tuple[OwnRule, ...] = (),
    ) -> None:
        self._plain = plain
        self.changed = changed
        self.added = added
        self.base: Rulebook = base or self
        self.own = own

    @cached_property
    def hex(self) -> "HexRules":
        return cast("HexRules", self._built("hex"))

    @cached_property
    def watch(self) -> "WatchRules":
        return cast("WatchRules", self._built("watch"))

    @cached_property
    def downtime(self) -> "DowntimeRules":
        return cast("DowntimeRules", self._built("downtime"))

    def _built(self, game: str) -> object:
        kind = getattr(import_module(f"tallgrass.rules.{game}.data"), f"{game.title()}Rules")
        return structure(kind, self._plain[game], game)

    def changes_to(self, game: str) -> list[str]:
        return sorted(key for key in self.changed if key.startswith(f"{game}."))

    def as_plain(self) -> dict[str, Any]:
        """All the rule data, checked, and ready for JSON."""
        return {game: unstructure(getattr(self, game)) for game in GAMES}
