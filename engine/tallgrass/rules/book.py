"""The rule data of all three games, as one value that every calculator and page reads."""

from binascii import crc32
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from tallgrass.rules.charts.tables import NO_TABLES, SECTION, Tables
from tallgrass.rules.schema import structure, unstructure

if TYPE_CHECKING:
    from tallgrass.rules.charts.rows import ChartRow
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

    @cached_property
    def tables(self) -> Tables:
        if not (plain := self._plain.get(SECTION)):
            return NO_TABLES
        from tallgrass.rules.charts.data import PlainRows  # noqa: PLC0415 (as for a game)

        kind: Any = PlainRows
        keyed = ((f"{SECTION}.{name}", rows) for name, rows in plain.items())
        return Tables({key: structure(kind, rows, key) for key, rows in keyed})

    def charts(self, game: str) -> Iterator[tuple[str, "Sequence[ChartRow]"]]:
        """Each of a game's charts, with its whole key."""
        from tallgrass.rules.charts.data import by_key  # noqa: PLC0415 (as for a game)

        if charts := getattr(getattr(self, game), "charts", None):
            yield from ((f"{game}.charts.{key}", rows) for key, rows in by_key(charts).items())

    def _built(self, game: str) -> object:
        kind = getattr(import_module(f"tallgrass.rules.{game}.data"), f"{game.title()}Rules")
        return structure(kind, self._plain[game], game)

    def changes_to(self, game: str) -> list[str]:
        return sorted(key for key in self.changed if key.startswith(f"{game}."))

    def as_plain(self) -> dict[str, Any]:
        """All the rule data, checked, and ready for JSON."""
        plain = {game: unstructure(getattr(self, game)) for game in GAMES}
        tables = {
            key.partition(".")[2]: unstructure(rows) for key, rows in self.tables.rows.items()
        }
        return plain | ({SECTION: tables} if tables else {})
