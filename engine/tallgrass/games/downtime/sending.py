"""“Save clock”: a calculator's Clock, sent to the campaign."""

from dataclasses import replace
from random import Random
from typing import Any

from tallgrass.calculators.base import Calculator
from tallgrass.campaign.party.forms import name_field
from tallgrass.campaign.party.members import new_id
from tallgrass.campaign.store.journal import Change, entry
from tallgrass.campaign.store.model import Campaign
from tallgrass.forms.form import Form
from tallgrass.games.downtime.party import aptness, for_downtime
from tallgrass.rules.downtime.clocks import tutor_clock
from tallgrass.rules.downtime.state import Project, RollClock, StartClock
from tallgrass.rules.downtime.step import step
from tallgrass.rules.play import Dice
from tallgrass.rules.refusal import RefusedError


class _Named(Form):
    name = name_field()


def _whose(campaign: Campaign, skill: str, score: int) -> str:
    """The id of the member with that score, if there is one. A score of 0 was never entered."""
    alike = [member for member in campaign.members if score and getattr(member, skill) == score]
    return max(alike, key=lambda member: aptness(campaign, member, skill)).id if alike else ""


def send(campaign: Campaign, calculator: Calculator, name: str) -> tuple[Change, str]:
    """A roll that the calculator holds becomes the first line of the Clock's history."""
    book, values, clock_id = calculator.book, calculator.values, new_id(Random())
    figures: dict[str, Any] = {figure.name: figure.value for figure in calculator.solved().figures}
    if figures["target"] is None:
        raise RefusedError("", "A TR has no Clock to save.", rule="downtime/trs")
    if not (name := _Named.name.parse(name, book)):
        raise RefusedError("", "Give the Clock a name.")
    project = Project(
        clock_id, name, "research", figures["size"], values["filled"], figures["target"]
    )
    if calculator.id == "downtime-tutor":
        clock = tutor_clock(book.downtime, project.size, carried=values["carried"])
        project = replace(project, kind="tutor", carried=clock.carried)
    skill = "teaching" if project.kind == "tutor" else "research"
    project = replace(project, roller=_whose(campaign, skill, values["skill"]))
    if (lent := values.get("lent")) is not None and lent > values["skill"]:
        project = replace(project, lender=_whose(campaign, skill, lent))
    members = for_downtime(campaign)
    state, events = step(book.downtime, members, campaign.downtime, StartClock(project))
    entries = [entry(campaign, events)]
    if values["roll"] is not None and not project.clock.done:
        roll = RollClock(clock_id, Dice((("clock", values["roll"]),)))
        state, events = step(book.downtime, members, state, roll)
        entries.append(entry(campaign, events))
    after = replace(campaign, downtime=state, steps=campaign.steps + 1)
    return Change(after, f"Add {name}", tuple(entries)), f"Saved “{name}”."
