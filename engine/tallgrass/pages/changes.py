"""What a page must know of a table's rules before Python runs."""

from functools import lru_cache

from tallgrass.calculators.reads import READS, carried
from tallgrass.forms.address import write_query
from tallgrass.house.public import public_rules
from tallgrass.house.texts import is_own, value_at
from tallgrass.render.rule_words import changes
from tallgrass.rules.book import GAMES, Rulebook


class PageChanges:
    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self.under = lru_cache(maxsize=4)(self._under)

    def _under(self, table: Rulebook, unseen: frozenset[str] = frozenset()) -> dict[str, object]:
        """See `table/mirror.js`. `unseen` are the terrains that are still a secret."""
        notes = [{"rule": k.rule, "text": words} for k, words in changes(table, self.book)]
        values = ((key, is_own(key) or value_at(table, key)) for key, _ in table.added)
        queries = {name: write_query(carried(name, table, ())) for name in READS}
        for game in GAMES:
            named = table.tables.reached(row for _, rows in table.charts(game) for row in rows)
            queries[game] = write_query(
                (key, text)
                for key, text in table.added
                if key in named or (key.startswith(game) and not is_own(key))
            )
        return {
            "notes": notes,
            "switches": {key: str(on).lower() for key, on in values if isinstance(on, bool)},
            "queries": queries,
            "edition": write_query(
                [*public_rules(table, "rows"), *(("unseen", t) for t in sorted(unseen))]
            ),
        }
