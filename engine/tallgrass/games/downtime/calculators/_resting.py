"""Everyone's HP, PP and Weary after the Rest."""

from collections.abc import Iterator

from tallgrass.calculators.answer import Figure, Step
from tallgrass.calculators.panels import Table
from tallgrass.games.downtime.calculators._character import Character
from tallgrass.games.downtime.calculators._clock import plus
from tallgrass.games.downtime.calculators._section import Party, Section, taking
from tallgrass.notation import count
from tallgrass.rules.downtime.data import DowntimeRules
from tallgrass.rules.downtime.rest import Condition, after_center, after_rest
from tallgrass.rules.refusal import RefusedError

_RULE = "downtime/rest"


def center_section(party: Party) -> Section:
    _check(party)
    rested = [after_center(character.condition()) for _, character in party]
    rows = [
        [name, _of(after.hp, after.max_hp, "Full"), _of(after.pp, after.max_pp, "Full"), "0"]
        for (name, _), after in zip(party, rested, strict=True)
    ]
    rule = "downtime/pokemon-center"
    steps = [Step("A Center restores all HP and PP, and clears Weary and Exposure.", rule)]
    if any(character.allocated_pp for _, character in party):
        steps.append(Step("PP that was set aside comes back too.", rule, "ruling"))
    return _section(rested, rows, steps, "Everyone wakes fully restored.")


def rest_section(rules: DowntimeRules, party: Party, curry_hp: int) -> Section:
    _check(party)
    curry = curry_hp if taking(party, "cook") else 0
    removed = count(rules.rest.weary_removed, "stack")
    steps = [Step(f"The Rest restores PP, and removes {removed} of Weary.", _RULE)]
    if curry:
        steps.append(Step(f"The Curry restores {curry} HP each.", "downtime/cook", "gm"))
    else:
        why = "no Curry that heals" if taking(party, "cook") else "nobody Cooking"
        steps.append(Step(f"With {why}, no HP comes back.", _RULE, "ruling"))
    rested, rows = [], []
    for name, character in party:
        aside = character.allocated_pp
        after = after_rest(rules, character.condition(), curry_hp=curry, allocated_pp=aside)
        hp = _of(after.hp, after.max_hp, f"+{curry}" if curry else "Same")
        pp = _of(after.pp, after.max_pp, f"All but {aside}" if aside else "Full")
        rested.append(after)
        rows.append([name, hp, pp, f"{after.weary}{', Exposure' if after.exposure else ''}"])
        if changes := "; ".join(_changes(character, after, curry)):
            steps.append(Step(f"{name}: {changes}.", _RULE, "ruling" if after.exposure else "game"))
    weary = sum(after.weary > 0 for after in rested)
    news = f"The Rest leaves {count(weary, 'character')} Weary." if weary else ""
    return _section(rested, rows, steps, news)


def _check(party: Party) -> None:
    for row, (name, character) in enumerate(party):
        for what, amount, most in (
            ("HP now", character.hp, character.max_hp),
            ("PP set aside", character.allocated_pp, character.max_pp),
        ):
            if amount is not None and most is not None and amount > most:
                message = f"{name}: {what} is {amount}, but can be at most the maximum, {most}."
                raise RefusedError("character", message, row=row)


def _changes(before: Character, after: Condition, curry: int) -> Iterator[str]:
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


def _section(
    rested: list[Condition], rows: list[list[str]], steps: list[Step], news: str
) -> Section:
    weary = sum(after.weary > 0 for after in rested) if rested else None
    table = Table("After the Rest", ["Who", "HP", "PP", "Weary"], rows)
    return Section([Figure("still_weary", "Still Weary", weary)], steps, [table] * bool(rows), news)
