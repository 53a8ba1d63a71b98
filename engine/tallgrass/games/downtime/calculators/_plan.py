"""A camp's plan: what the rules refuse, who does what, and the time that it takes."""

from collections import Counter
from collections.abc import Iterator

from tallgrass.calculators.answer import Basis, Figure, Panel, Step
from tallgrass.calculators.panels import Note, ToolLink
from tallgrass.games.downtime.calculators._character import Character
from tallgrass.games.downtime.calculators._section import Party, Section, taking
from tallgrass.notation import count, listing
from tallgrass.rules.downtime.camp import (
    Ban,
    Site,
    action_ban,
    camp_spans,
    self_teaching_ban,
    tm_ban,
)
from tallgrass.rules.downtime.data import DowntimeRules
from tallgrass.rules.downtime.tutoring import METHOD_NAMES
from tallgrass.rules.refusal import RefusedError

# Hiding and Super Training have sections of their own.
_EFFECTS = {
    "cook": ("Cook", "a meal for the whole camp", "downtime/cook"),
    "learn": ("Learn", "work towards a new attack", "downtime/tutoring"),
    "teach": ("Teach", "the Instructor makes the Tutor roll", "downtime/tutor-roll"),
    "research": ("Research", "a check against its Clock", "downtime/research"),
    "watch": ("Keep Watch", "enemies can be spotted coming", "downtime/keep-watch"),
    "fish": ("Fish", "a search for aquatic Pokémon", "downtime/fishing"),
    "respec": ("Re-spec", "change EVs or Perks", "downtime/respec"),
    "roster": ("Swap roster", "change who travels with you", "downtime/change-roster"),
    "moves": ("Swap moves", "this takes no time", "downtime/change-moves"),
}


def check_plan(rules: DowntimeRules, site: Site, party: Party) -> None:
    """Raise RefusedError for the first character who does something that the rules bar."""
    users: Counter[str] = Counter()
    for row, (name, character) in enumerate(party):
        if ban := next(filter(None, _bans(rules, site, character, users)), None):
            raise RefusedError("character", f"{name}: {ban.reason}", rule=ban.rule, row=row)


def _bans(
    rules: DowntimeRules, site: Site, character: Character, users: Counter[str]
) -> Iterator[Ban | None]:
    """`users` counts the Students of each TM so far, and gains this character."""
    for action in character.action:
        yield action_ban(site, action, scholar=character.scholar)
    if character.needs_instructor() and character.instructor == "self":
        yield self_teaching_ban(character.method)
    if character.needs_instructor() and character.method == "tm":
        tm = " ".join(character.tm.casefold().split())
        if ban := tm_ban(rules, users[tm]):
            yield ban._replace(reason=f"{ban.reason} If this is another TM, give it its own name.")
        users[tm] += 1


def time_section(rules: DowntimeRules, party: Party) -> Section:
    busiest = max((character.timed_actions() for _, character in party), default=0)
    spans, day = camp_spans(rules, busiest), len(rules.day.spans)
    rest = rules.camp.rest_spans
    actions = count(busiest, "Camp Action") if busiest else "time for a Camp Action"
    basis: Basis = "ruling" if busiest > 1 else "game"
    text = f"The Rest and {actions}: {rest} + {spans - rest} = {spans} Spans."
    steps = [Step(text, "downtime/camping", basis)]
    for action, (label, effect, rule) in _EFFECTS.items():
        if names := [name for name, _ in taking(party, action)]:
            steps.append(Step(f"{label} ({listing(names)}): {effect}.", rule))
    length = f"{spans} of the day's {day} Spans" if spans <= day else f"{spans} Spans, over a day"
    return Section([Figure("spans", "Day Spans", spans)], steps, news=f"Camp takes {length}.")


def lessons_section(party: Party) -> Section:
    """A Student with nobody to teach them is not refused: the list may be only half made."""
    teachers = [character for _, character in taking(party, "teach")]
    # Identical entries are one cached object, so teachers are counted, not compared.
    untaught = [
        name
        for name, student in party
        if student.needs_instructor()
        and student.instructor == "party"
        and len(teachers) == ("teach" in student.action)
    ]
    methods = {student.method for _, student in party if student.needs_instructor()}
    links = [
        ToolLink(f"Tutor roll: {name}", "downtime-tutor", [("method", method)])
        for method, name in METHOD_NAMES.items()
        if method in methods
    ]
    if taking(party, "research"):
        links.append(ToolLink("Research roll", "downtime-research", [("filled", "0")]))
    panels: list[Panel] = [Note("Rolls to make", actions=links)] if links else []
    if not untaught:
        return Section([], panels=panels)
    step = Step(f"Nobody else is set to Teach {listing(untaught)}.", "downtime/tutoring", "ruling")
    return Section([], [step], panels, "A Student has no Instructor yet.", warn=True)
