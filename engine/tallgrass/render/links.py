"""Links from a calculator to the rest of the site."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from htpy import Element, a

from tallgrass.calculators.address import suffix
from tallgrass.calculators.form import Pair


@dataclass(frozen=True, eq=False)
class Links:
    """`base` leads to the site's root. `rules` has each rule's title and address, by id."""

    base: str
    rules: Mapping[str, Sequence[str]]

    def rule(self, rule_id: str) -> Element:
        title, url = self.rules[rule_id]
        return a(href=self.base + url, data_rule=rule_id)[title]

    def tool(self, calculator_id: str, pairs: Iterable[Pair]) -> str:
        return f"{self.base}tools/{calculator_id}/{suffix(pairs)}"
