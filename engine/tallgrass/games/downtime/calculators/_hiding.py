"""The odds of hiding a camp, and the result once the dice are rolled."""

from collections.abc import Iterator
from fractions import Fraction

from tallgrass.calculators.answer import Figure, Step
from tallgrass.calculators.panels import Cell, Share, Table
from tallgrass.games.downtime.calculators._clock import plus
from tallgrass.games.downtime.calculators._played import Played
from tallgrass.games.downtime.calculators._section import Party, Section
from tallgrass.notation import number, percent
from tallgrass.rules.downtime.camp import hidden_chance
from tallgrass.rules.downtime.checks import degrees, success_chance
from tallgrass.rules.downtime.data import DowntimeRules
from tallgrass.rules.downtime.step import hide_target

_RULE = "downtime/hide-camp"


def hiding_section(rules: DowntimeRules, party: Party, camp: Played, *, tried: bool) -> Section:
    """If hiding was `tried` before the plan was made, no roll is left."""
    if "hide" not in camp.acted:
        return Section(_figures(None, hidden=None))
    steps, unrolled, state = [], [], camp.evening
    rows: list[list[Cell]] = []
    for who, (name, hider) in zip(camp.party, party, strict=True):
        if tried or "hide" not in hider.action:
            continue
        target = hide_target(state, who)
        text = f"{name}'s target to hide the camp: {plus(hider.skill, state.hide_modifier)}."
        if hider.roll is None:
            unrolled.append(target)
            rows.append([name, number(target), Share(success_chance(rules, target))])
        else:
            result = "success" if degrees(rules, target, hider.roll) > 0 else "failure"
            text += f" A roll of {hider.roll} is a {result}."
            rows.append([name, number(target), result.title()])
        steps.append(Step(text, _RULE, "gm"))
    hidden = state.hidden or (None if unrolled else False)
    chance = hidden_chance(rules, unrolled) if hidden is None else None
    if chance is not None and len(unrolled) > 1:
        misses = " × ".join(number(1 - success_chance(rules, target)) for target in unrolled)
        text = f"Any one success hides it: 1 − {misses} = {number(chance)}."
        steps.append(Step(text, _RULE, "ruling"))
        rows.append(["Anyone", "", Share(chance)])
    if hidden is not False:
        steps += _effects(camp)
    news = f"The chance to hide it is {percent(chance or 0)}."
    if hidden is not None:
        news = "It is hidden." if hidden else "Hiding it failed."
    tables = [Table("Hiding the camp", ["Who", "Target", "Chance"], rows)] * bool(rows)
    return Section(_figures(chance, hidden=hidden), steps, tables, news, warn=hidden is False)


def _figures(chance: Fraction | None, *, hidden: bool | None) -> list[Figure]:
    """The chance is that of the rolls still to be made, and gives way to the result."""
    return [
        Figure("hide_chance", "Chance to hide", chance, percent(chance or 0)),
        Figure("hidden", "Camp hidden", hidden),
    ]


def _effects(camp: Played) -> Iterator[Step]:
    yield Step("While the camp is hidden, Danger Clocks for wandering hazards stand still.", _RULE)
    if "cook" in camp.acted:
        yield Step("A Pokémon drawn by the Curry may not find a hidden camp.", _RULE)
