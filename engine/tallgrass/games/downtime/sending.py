"""“Save clock”: a calculator's Clock, sent to the campaign."""

from random import Random

from tallgrass.calculators.base import Calculator
from tallgrass.campaign.party.members import new_id
from tallgrass.campaign.store.journal import Change
from tallgrass.campaign.store.model import Campaign
from tallgrass.games.downtime.saved_clock import from_calculator


def send(campaign: Campaign, calculator: Calculator, name: str) -> tuple[Change, str]:
    change = from_calculator(campaign, calculator, name, new_id(Random()))
    return change, f"Saved “{name.strip()}”."
