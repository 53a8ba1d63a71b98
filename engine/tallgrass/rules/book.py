"""The rule data of all three games, as one value that every calculator and page reads."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from tallgrass.rules.downtime.data import DowntimeRules
from tallgrass.rules.hex.data import HexRules
from tallgrass.rules.schema import structure, unstructure
from tallgrass.rules.watch.data import WatchRules

GAMES = {"hex": "Hex travel", "watch": "Watch travel", "downtime": "Downtime and camping"}


class Rulebook:
    """Each game is built when first read, so that a calculator waits only for its own.

    `changed` holds the dotted keys, such as `hex.terrain.forest`, that house rules changed.
    """

    def __init__(self, plain: Mapping[str, Any], changed: frozenset[str] = frozenset()) -> None:
        self._plain = plain
        self.changed = changed

    @cached_property
    def hex(self) -> HexRules:
        return structure(HexRules, self._plain["hex"], "hex")

    @cached_property
    def watch(self) -> WatchRules:
        return structure(WatchRules, self._plain["watch"], "watch")

    @cached_property
    def downtime(self) -> DowntimeRules:
        return structure(DowntimeRules, self._plain["downtime"], "downtime")

    def as_plain(self) -> dict[str, Any]:
        """All the rule data, checked, and ready for JSON."""
        return {game: unstructure(getattr(self, game)) for game in GAMES}
