"""Downtime's calculators' inputs, from a campaign."""

from operator import attrgetter

from tallgrass.campaign.party.inputs import Filling, Parts, best
from tallgrass.campaign.store.model import Campaign
from tallgrass.rules.book import GAMES, Rulebook
from tallgrass.rules.refusal import RefusedError

_CAMPER_PARTS = ("action", "hp", "max_hp", "max_pp", "allocated_pp", "weary", "exposure")


def _best_skill(campaign: Campaign, skill: str) -> Filling:
    m = best(campaign.members, attrgetter(skill))
    if not getattr(m, skill):
        where = f"Enter it with {GAMES['downtime']} as your game."
        raise RefusedError("", f"Nobody in your party has a {skill.title()} skill yet. {where}")
    return Filling({"skill": getattr(m, skill)}, f"{m.name} has the best {skill.title()}.")


def _tutor(book: Rulebook, campaign: Campaign) -> Filling:
    return _best_skill(campaign, "teaching")


def _research(book: Rulebook, campaign: Campaign) -> Filling:
    return _best_skill(campaign, "research")


def _camp(book: Rulebook, campaign: Campaign) -> Filling:
    rows: list[Parts] = [
        {
            **{part: getattr(campaign.downtime.of(m.id), part) for part in _CAMPER_PARTS},
            "name": m.name,
            "scholar": m.scholar,
            "skill": m.hiding or None,
        }
        for m in campaign.members
    ]
    state = campaign.downtime
    site = {"place": "town" if state.town else "wild", "water": "yes" if state.water else "no"}
    at_hand = {
        name: getattr(state, name) for name in ("center", "boxes", "curry_hp", "hide_modifier")
    }
    note = "Filled in your party and its camp. Tap each one to pick an action."
    return Filling({"character": rows, **site, **at_hand}, note)


FILLERS = {
    "downtime-tutor": _tutor,
    "downtime-research": _research,
    "downtime-camp": _camp,
}
