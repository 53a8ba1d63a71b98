"""What each part of the camp planner is given, and what it adds to the answer."""

from collections.abc import Sequence
from typing import NamedTuple

from tallgrass.calculators.answer import Figure, Panel, Step
from tallgrass.games.downtime.calculators._character import Character

Party = Sequence[tuple[str, Character]]
"""Everyone in camp, in order, each with the name to call them by."""


class Section(NamedTuple):
    """`news` is a short sentence for the headline, and `warn` marks it as bad news."""

    figures: Sequence[Figure]
    steps: Sequence[Step] = ()
    panels: Sequence[Panel] = ()
    news: str = ""
    warn: bool = False


def taking(party: Party, action: str) -> Party:
    return [(name, character) for name, character in party if action in character.action]
