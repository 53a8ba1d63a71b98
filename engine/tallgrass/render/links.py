"""Links from a calculator to the rest of the site."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from htpy import Element, a

from tallgrass.calculators.reads import carried
from tallgrass.forms.address import suffix
from tallgrass.forms.form import Pair
from tallgrass.rules.book import Rulebook


@dataclass(frozen=True, eq=False)
class Links:
    """`base` leads to the site's root. `rules` has each rule's title and address, by id."""

    base: str
    rules: Mapping[str, Sequence[str]]
    table: Rulebook | None = None

    @lru_cache(maxsize=16)  # noqa: B019 (there is one for a site, and drawing is cached by it)
    def carrying(self, table: Rulebook) -> "Links":
        """Links to calculators then carry those of the table's rules that they need."""
        return replace(self, table=table) if table.added else self

    def rule(self, rule_id: str) -> Element:
        return a(href=self.address(rule_id), data_rule=rule_id)[self.rules[rule_id][0]]

    def address(self, rule_id: str) -> str:
        return self.base + self.rules[rule_id][1]

    def tool(self, calculator_id: str, pairs: Iterable[Pair]) -> str:
        inputs = list(pairs)
        rules = carried(calculator_id, self.table, inputs) if self.table else ()
        return f"{self.base}tools/{calculator_id}/{suffix([*inputs, *rules])}"
