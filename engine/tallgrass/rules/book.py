"""The rule data of all three games, as one value that every calculator and page reads."""

from collections.abc import Mapping
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any, cast

from tallgrass.rules.schema import structure, unstructure

if TYPE_CHECKING:
    from tallgrass.rules.downtime.data import DowntimeRules
    from tallgrass.rules.hex.data import HexRules
    from tallgrass.rules.watch.data import WatchRules

GAMES = {"hex": "Hex travel", "watch": "Watch travel", "downtime": "Downtime and camping"}


class Rulebook:
    """Each game is imported and built when first read, so that a calculator waits only for its own.

    `changed` holds the dotted keys, such as `hex.terrain.forest`, that house rules changed.
    `added` has those that lie on top of `base`, the site's own rules, each with its value as text.
    """

    def __init__(
        self,
        plain: Mapping[str, Any],
        changed: frozenset[str] = frozenset(),
        added: tuple[tuple[str, str], ...] = (),
        base: "Rulebook | None" = None,
    ) -> None:
        self._plain = plain
        self.changed = changed
        self.added = added
        self.base: Rulebook = base or self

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
