"""The party: who eats what, who rides whom, and who is slowest."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from tallgrass.notation import Exact
from tallgrass.rules.hex.data import HexRules
from tallgrass.rules.hex.food import Creature
from tallgrass.rules.hex.points import GAITS, Gait
from tallgrass.rules.riding import movers


class Traveller(NamedTuple):
    """A Trainer or a Pokémon. A speed of 0 means that it cannot move that way.

    A plan may let one stand for `heads` creatures alike. `rides` is its mount's id.
    """

    id: str
    name: str = ""
    creature: Creature = Creature()
    in_ball: bool = False
    rides: str = ""
    overland: Exact = 0
    swim: Exact = 0
    fly: Exact = 0
    survival: int = 0
    naturewalk: frozenset[str] = frozenset()
    heads: int = 1


@dataclass(frozen=True)
class Party:
    members: tuple[Traveller, ...]

    @cached_property
    def movers(self) -> list[Traveller]:
        return movers(self.members)

    @cached_property
    def kinds(self) -> Counter[Creature]:
        """How many there are of each, since a large party has few kinds."""
        heads: Counter[Creature] = Counter()
        for member in self.members:
            heads[member.creature] += member.heads
        return heads

    @cached_property
    def speeds(self) -> dict[Gait, Fraction]:
        """The slowest mover's, which is 0 if anyone cannot move that way."""
        return {g: Fraction(min((getattr(m, g) for m in self.movers), default=0)) for g in GAITS}

    @cached_property
    def mounted(self) -> bool:
        return any(member.rides for member in self.members)

    def has_naturewalk(self, rules: HexRules, terrain: str) -> bool:
        """Every mover needs it, unless the table takes one guide for enough."""
        enough = any if rules.reading.one_guide else all
        return bool(self.movers) and enough(terrain in m.naturewalk for m in self.movers)

    @cached_property
    def survival(self) -> int:
        return sum(member.survival for member in self.members)
