"""The journal as text for a chat, without the GM's secrets."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby

from tallgrass.campaign.journal import Entry
from tallgrass.render.events import told
from tallgrass.render.events.line import Line
from tallgrass.rules.hex.chart_rows import told_part
from tallgrass.rules.hex.events import Met, Weather
from tallgrass.rules.play import Event

# Whether the GM has charts of their own is their secret.
CHARTS = "Weather and encounters come from the GM's charts, or this handbook's samples."
_MARKS = {"game": "", "ruling": " (ruling)", "gm": " (GM's call)"}
_MARKUP = re.compile(r"[\\*_~`|<>\[\]#]")


def marked(line: Line) -> str:
    """Where no badge can show, words say whose word it is."""
    return (
        f"{line.text.removesuffix('.')}{_MARKS[line.basis]}." if _MARKS[line.basis] else line.text
    )


def inert(text: str) -> str:
    """Markup is escaped, and a zero-width space keeps `@everyone` from calling anyone."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split())).replace("@", "@\N{ZERO WIDTH SPACE}")


def _without_asides(event: Event) -> Event:
    if isinstance(event, Met):
        return replace(event, text=told_part(event.text), mood=told_part(event.mood))
    return replace(event, text=told_part(event.text)) if isinstance(event, Weather) else event


def public(entries: Iterable[Entry]) -> list[Entry]:
    """An entry that was all secret leaves no trace."""
    kept = (e._replace(events=tuple(v for v in e.events if not v.is_secret())) for e in entries)
    return [entry for entry in kept if entry.events]


def in_words(entry: Entry) -> str:
    """A public entry on one line, without the GM's DCs and asides."""
    events = [*map(_without_asides, entry.events)]
    lines = (line._replace(text=line.text.replace(line.withheld, "")) for line in told(events))
    return " ".join(map(marked, lines))


def chat_text(name: str, entries: Sequence[Entry]) -> str:
    lines = [f"Journal of {inert(name)}"]
    for day, todays in groupby(entries, lambda entry: entry.day):
        lines += ["", f"Day {day}"]
        lines += (f"• {inert(in_words(entry))}" for entry in todays)
    return "\n".join([*lines, *["", CHARTS] * any(entry.game == "hex" for entry in entries)])
