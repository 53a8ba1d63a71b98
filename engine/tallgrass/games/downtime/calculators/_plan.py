"""A camp's plan: its lessons, who does what, and the time that it takes."""

from tallgrass.calculators.answer import Basis, Figure, Panel, Step
from tallgrass.calculators.panels import Note, ToolLink
from tallgrass.games.downtime.calculators._played import Played
from tallgrass.games.downtime.calculators._section import Party, Section, taking
from tallgrass.notation import count, listing
from tallgrass.rules.downtime.camp import self_teaching_ban, tm_ban
from tallgrass.rules.downtime.data import DowntimeRules
from tallgrass.rules.downtime.step import busiest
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


def check_lessons(rules: DowntimeRules, party: Party) -> None:
    """Raise RefusedError for the first lesson that play would not let start, or be rolled."""
    in_use: list[str] = []
    for row, (name, student) in enumerate(party):
        if not student.needs_instructor():
            continue
        ban = self_teaching_ban(student.method) if student.instructor == "self" else None
        if not ban and student.method == "tm":
            if ban := tm_ban(rules, student.tm, in_use):
                remedy = "If this is another TM, give it its own name."
                ban = ban._replace(reason=f"{ban.reason} {remedy}")
            in_use.append(student.tm)
        if ban:
            raise RefusedError("character", f"{name}: {ban.reason}", rule=ban.rule, row=row)


def time_section(rules: DowntimeRules, camp: Played) -> Section:
    most, spans = busiest(camp.party, camp.evening), camp.spans
    rest, day = rules.camp.rest_spans, len(rules.day.spans)
    actions = count(most, "Camp Action") if most else "time for a Camp Action"
    basis: Basis = "ruling" if most > 1 else "game"
    text = f"The Rest and {actions}: {rest} + {spans - rest} = {spans} Spans."
    steps = [Step(text, "downtime/camping", basis)]
    for action, (label, effect, rule) in _EFFECTS.items():
        if names := camp.acted.get(action):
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
        ToolLink(f"Tutor roll: {name}", "downtime-tutor", [("method", method)], with_party=True)
        for method, name in METHOD_NAMES.items()
        if method in methods
    ]
    if taking(party, "research"):
        fresh = [("filled", "0")]  # with no input and no party, it would open on the example
        links.append(ToolLink("Research roll", "downtime-research", fresh, with_party=True))
    panels: list[Panel] = [Note("Rolls to make", actions=links)] if links else []
    if not untaught:
        return Section([], panels=panels)
    step = Step(f"Nobody else is set to Teach {listing(untaught)}.", "downtime/tutoring", "ruling")
    return Section([], [step], panels, "A Student has no Instructor yet.", warn=True)
