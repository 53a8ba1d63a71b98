"""Downtime's calculators' inputs, from a campaign."""

from typing import Any

from tallgrass.campaign.party.inputs import Filling, Parts
from tallgrass.campaign.store.model import Campaign
from tallgrass.games.downtime.party import aptness, for_downtime
from tallgrass.rules.book import GAMES, Rulebook
from tallgrass.rules.downtime.camp import timed_actions
from tallgrass.rules.downtime.step import rolls_made, taking
from tallgrass.rules.downtime.super_training import average_level, trainees
from tallgrass.rules.refusal import RefusedError

_CAMPER_PARTS = ("hp", "max_hp", "max_pp", "allocated_pp", "weary", "exposure")
_TRIED = {None: "not_yet", True: "worked", False: "failed"}


def _best_skill(campaign: Campaign, skill: str) -> Filling:
    m = max(campaign.members, key=lambda member: aptness(campaign, member, skill), default=None)
    if not m or not getattr(m, skill):
        where = f"Enter it with {GAMES['downtime']} as your game."
        raise RefusedError("", f"Nobody in your party has a {skill.title()} skill yet. {where}")
    is_set, score, _ = aptness(campaign, m, skill)
    why = f"is on {skill.title()} in this camp" if is_set else f"has the best {skill.title()}"
    return Filling({"skill": score}, f"{m.name} {why}.")


def _tutor(book: Rulebook, campaign: Campaign) -> Filling:
    return _best_skill(campaign, "teaching")


def _research(book: Rulebook, campaign: Campaign) -> Filling:
    return _best_skill(campaign, "research")


def _training(book: Rulebook, campaign: Campaign) -> dict[str, Any]:
    if not (party := for_downtime(campaign)):
        return {}
    able = trainees(book.downtime, party, taking(party, campaign.downtime, "train"))
    rows = [{"name": who.name, "level": who.level, "trainer_level": level} for who, level in able]
    gap = campaign.downtime.exp_gap
    return {"average_level": average_level(party), "exp_gap": gap, "trainee": rows}


def _camp(book: Rulebook, campaign: Campaign) -> Filling:
    state, rolls = campaign.downtime, rolls_made(campaign.downtime)
    rows: list[Parts] = [
        {
            **{part: getattr(camper, part) for part in _CAMPER_PARTS},
            "name": who.name,
            "action": camper.actions,
            "again": timed_actions(camper.actions, rolls[who.id]) - timed_actions(camper.actions),
            "scholar": who.scholar,
            "skill": who.hiding,
        }
        for who, camper in state.each(for_downtime(campaign))
    ]
    ids = {member.id for member in campaign.members}
    unclaimed = (c.rolls for c in state.clocks if ids.isdisjoint((c.roller, c.student)))
    site = {"place": "town" if state.town else "wild", "water": "yes" if state.water else "no"}
    at_hand = {name: getattr(state, name) for name in ("center", "boxes", "hide_modifier")}
    at_hand |= {"other_rolls": max(unclaimed, default=0), "tried": _TRIED[state.hidden]}
    at_hand |= {"curry_hp": state.meal.hp, **_training(book, campaign)}
    note = "Filled in your party and its camp. Tap each one to pick an action."
    return Filling({"character": rows, **site, **at_hand}, note)


FILLERS = {
    "downtime-tutor": _tutor,
    "downtime-research": _research,
    "downtime-camp": _camp,
}
