"""One event, told."""

from typing import Literal, NamedTuple

from tallgrass.calculators.answer import Basis

Weight = Literal["plain", "news", "warn"]


class Line(NamedTuple):
    """`kind` is its `data-event`. Without a `rule` of its own, it cites its event's.

    One that `leads` comes first on Play, whatever its weight.
    """

    kind: str
    text: str
    basis: Basis = "game"
    rule: str = ""
    weight: Weight = "plain"
    secret: bool = False
    leads: bool = False
