"""“Save clock”: keep the Clock that the tutor or research calculator shows."""

from typing import Any

from tallgrass.calculators.base import Calculator
from tallgrass.calculators.fields import Text
from tallgrass.campaign import clocks
from tallgrass.campaign.change import Change
from tallgrass.campaign.model import LONGEST_NAME, Campaign, SavedClock
from tallgrass.rules.refusal import RefusedError

_NAME = Text("A Clock's name", longest=LONGEST_NAME)
_NAME.name = "name"


def saved_clock(campaign: Campaign, calculator: Calculator, name: str, clock_id: str) -> Change:
    """A roll that the calculator holds becomes the first line of the Clock's history."""
    if (answer := calculator.solve()) is None:
        raise calculator.problems[0]
    figures: dict[str, Any] = {figure.name: figure.value for figure in answer.figures}
    if figures["target"] is None:
        raise RefusedError("", "A TR has no Clock to save.", rule="downtime/trs")
    if not (name := _NAME.parse(name, calculator.book)):
        raise RefusedError("", "Give the Clock a name.")
    clock = SavedClock(
        clock_id,
        name,
        "tutor" if calculator.id == "downtime-tutor" else "research",
        figures["size"],
        calculator.values["filled"],
        figures["target"],
    )
    campaign = clocks.with_new_clock(campaign, clock)
    if figures["degrees"] is not None and clock.filled < clock.size:
        roll = calculator.values["roll"]
        campaign = clocks.rolled(calculator.book.downtime, campaign, clock, roll).campaign
    return Change(campaign, f"Save the Clock {name}")
