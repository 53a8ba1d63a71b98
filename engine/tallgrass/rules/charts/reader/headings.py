"""What a column's heading says that it holds."""

import re
from typing import Literal

from tallgrass.rules.charts.notes import GM_HEADING
from tallgrass.rules.charts.reader.rolls import DICE

Role = Literal[
    "roll", "from", "to", "index", "share", "level", "result", "detail", "when", "secret", ""
]
"""A `result` is what comes up, and a `detail` says more of it. `when` sets charts apart."""

SORTING = r"locations?|area|route|terrain|biome|habitat|method|time(?: of day)?|season"
_WORDS: dict[Role, str] = {
    "level": r"(?:(?:min|max|base)\.? )?(?:levels?|lvl?s?\.?)(?: range| min| max)?",
    "roll": rf"(?:roll )?{DICE}(?: roll| result)?|(?:die |dice )?rolls?|dice|die|range",
    "from": "from|min|low|start",
    "to": "to|max|high|end",
    "index": r"\#|no\.?|dex(?: \#| no\.?)?|slot|cumulative(?: ?%)?|running total",
    "share": r"(?:encounter |spawn )?(?:rates?|chances?|%)(?: ?%)?|odds|weight(?:ing)?s?|share"
    "|percent(?:age)?|probability|prob|frequency|freq|rarity|likelihood|spawn",
    "result": r"(?:wild |random )?(?:pok[eé]mon|encounters?)|results?|events?|outcomes?|species"
    "|name|creatures?|monsters?|what(?: happens)?|items?|entry|text",
    "detail": r"notes?|descriptions?|details?|comments?|effects?|number(?: appearing)?|count|qty"
    "|quantity|amount|how many|group(?: size)?|types?|kind|(?:hidden )?abilit(?:y|ies)|moves?"
    f"|held items?|behaviou?r|activity|mood|disposition|games?|page|exp|{SORTING}",
    "when": r"(?:(?:by|at) )?(?:day|night)(?:time)?|morning|noon|afternoon|evening|dawn|dusk"
    "|spring|summer|autumn|fall|winter|weather",
}
_ANY = "|".join(f"(?P<{role}_>{words})" for role, words in _WORDS.items())
_HEADING = re.compile(rf"(?:{_ANY})(?: ?\([^()]*+\))?[:.]?", re.IGNORECASE)
_IN_A_LINE = re.compile(rf"(?:{_ANY})(?: |$)", re.IGNORECASE)
_SECRET = re.compile(GM_HEADING, re.IGNORECASE)
_ROLLED = re.compile(rf"(?<![^\W_]){DICE}(?![^\W_])|\broll\b", re.IGNORECASE)


def role(heading: str) -> Role:
    """Nothing for one of the table's own, such as `Forest`."""
    if _SECRET.search(heading):
        return "secret"
    found = _HEADING.fullmatch(heading)
    return next((each for each in _WORDS if found and found[f"{each}_"]), "")


def names_a_roll(heading: str) -> bool:
    return role(heading) == "roll" or bool(_ROLLED.search(heading))


def run_together(line: str) -> list[str]:
    """The headings in a line that has nothing else, as a PDF gives it."""
    found = [heading[0] for heading in _IN_A_LINE.finditer(line)]
    return [heading.strip() for heading in found] if "".join(found) == line else []
