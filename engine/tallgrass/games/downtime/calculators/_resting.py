"""Everyone's HP, PP and Weary after the Rest."""

from collections.abc import Iterator

from tallgrass.calculators.answer import Figure, Step
from tallgrass.calculators.panels import Table
from tallgrass.games.downtime.calculators._clock import plus
from tallgrass.games.downtime.calculators._played import Played
from tallgrass.games.downtime.calculators._section import Party, Section
from tallgrass.notation import count
from tallgrass.rules.downtime.data import DowntimeRules
from tallgrass.rules.downtime.state import Camper

_RULE = "downtime/rest"


def center_section(party: Party, camp: Played) -> Section:
    rows = [
        [name, _of(after.hp, after.max_hp, "Full"), _of(after.pp, after.max_pp, "Full"), "0"]
        for (name, _), after in zip(party, camp.rested, strict=True)
    ]
    rule = "downtime/pokemon-center"
    steps = [Step("A Center restores all HP and PP, and clears Weary and Exposure.", rule)]
    if any(character.allocated_pp for _, character in party):
        steps.append(Step("PP that was set aside comes back too.", rule, "ruling"))
    return _section(camp.rested, rows, steps, "Everyone wakes fully restored.")


def rest_section(rules: DowntimeRules, party: Party, camp: Played) -> Section:
    curry, rested, rows = camp.curry_hp, camp.rested, []
    removed = count(rules.rest.weary_removed, "stack")
    steps = [Step(f"The Rest restores PP, and removes {removed} of Weary.", _RULE)]
    if curry:
        steps.append(Step(f"The Curry restores {curry} HP each.", "downtime/cook", "gm"))
    else:
        why = "no Curry that heals" if "cook" in camp.acted else "nobody Cooking"
        steps.append(Step(f"With {why}, no HP comes back.", _RULE, "ruling"))
    for (name, character), after in zip(party, rested, strict=True):
        aside = character.camper.allocated_pp
        hp = _of(after.hp, after.max_hp, f"+{curry}" if curry else "Same")
        pp = _of(after.pp, after.max_pp, f"All but {aside}" if aside else "Full")
        rows.append([name, hp, pp, f"{after.weary}{', Exposure' if after.exposure else ''}"])
        if changes := "; ".join(_changes(character.camper, after, curry)):
            steps.append(Step(f"{name}: {changes}.", _RULE, "ruling" if after.exposure else "game"))
    weary = sum(after.weary > 0 for after in rested)
    news = f"The Rest leaves {count(weary, 'character')} Weary." if weary else ""
    return _section(rested, rows, steps, news)


def _changes(before: Camper, after: Camper, curry: int) -> Iterator[str]:
    if curry and before.hp is not None:
        capped = f", which stops at {after.hp}" if after.hp != before.hp + curry else ""
        yield f"HP {plus(before.hp, curry)}{capped}"
    if before.allocated_pp and before.max_pp is not None:
        yield f"PP {plus(before.max_pp, -before.allocated_pp)}"
    if before.weary and before.exposure:
        yield f"Exposure keeps Weary at {after.weary}"
    elif before.weary:
        yield f"Weary {plus(before.weary, after.weary - before.weary)}"


def _of(amount: int | None, most: int | None, untracked: str) -> str:
    if amount is None:
        return untracked
    return str(amount) if most is None else f"{amount}/{most}"


def _section(rested: list[Camper], rows: list[list[str]], steps: list[Step], news: str) -> Section:
    weary = sum(after.weary > 0 for after in rested) if rested else None
    table = Table("After the Rest", ["Who", "HP", "PP", "Weary"], rows)
    return Section([Figure("still_weary", "Still Weary", weary)], steps, [table] * bool(rows), news)
