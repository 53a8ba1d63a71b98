"""A planned camp, put through the very steps that play takes."""

from typing import NamedTuple

from tallgrass.games.downtime.calculators._section import Party
from tallgrass.rules.downtime.camp import CLOCK_ACTIONS
from tallgrass.rules.downtime.data import DowntimeRules
from tallgrass.rules.downtime.events import Acted, Rested, TimePassed
from tallgrass.rules.downtime.state import Camper, Character, FinishCamp, HideCamp, Project, State
from tallgrass.rules.downtime.step import step
from tallgrass.rules.play import Dice
from tallgrass.rules.refusal import RefusedError


class Played(NamedTuple):
    """`evening` is the state once the camp is hidden or not, and `rested` everyone on waking."""

    party: list[Character]
    evening: State
    rested: list[Camper]
    acted: dict[str, list[str]]  # by Camp Action, who took it
    curry_hp: int
    spans: int


def played(rules: DowntimeRules, party: Party, site: State, other_rolls: int) -> Played:
    """Everyone's id is their place in the list. Raises RefusedError for what the rules bar."""
    members, campers, dice, rolls = [], [], [], {"": other_rolls}
    for row, (name, character) in enumerate(party):
        members.append(who := Character(str(row), name, character.skill, character.scholar))
        campers.append(Camper(who.id, *character.camper[1:]))
        if character.again:
            rolls[who.id] = character.again + sum(a in CLOCK_ACTIONS for a in character.action)
        if character.roll and "hide" in character.action:
            dice.append((f"hide_{who.id}", character.roll))
    clocks = (Project(who, "", "research", 1, roller=who, rolls=n) for who, n in rolls.items() if n)
    evening = site._replace(campers=tuple(campers), clocks=tuple(clocks))
    try:
        if dice:
            evening, _ = step(rules, members, evening, HideCamp(Dice(tuple(dice))))
        morning, events = step(rules, members, evening, FinishCamp())
    except RefusedError as refusal:
        name = "tried" if refusal.row is None else "character"
        raise RefusedError(name, refusal.message, rule=refusal.rule, row=refusal.row) from None
    curry = next(event.curry_hp for event in events if isinstance(event, Rested))
    spans = next(event.spans for event in events if isinstance(event, TimePassed))
    acted: dict[str, list[str]] = {}
    for event in (event for event in events if isinstance(event, Acted)):
        acted.setdefault(event.action, []).extend(event.names)
    rested = [camper for _, camper in morning.each(members)]
    return Played(members, evening, rested, acted, curry, spans)
