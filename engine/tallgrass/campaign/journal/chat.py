"""The players' journal as text for a chat."""

import re
from collections.abc import Sequence
from textwrap import wrap

from tallgrass.campaign.game import every_game, game_of
from tallgrass.campaign.journal.line import Line
from tallgrass.campaign.journal.story import days, in_words
from tallgrass.campaign.store.journal import Entry

MESSAGE = 2000  # characters, as in Discord
_MARKS = {
    "game": "",
    "ruling": " (ruling)",
    "gm": " (GM's call)",
    "elsewhere": " (rest of the game)",
}
_MARKUP = re.compile(r"[\\*_~`|<>\[\]#]")
_ADDRESS = re.compile(r"((?:https?://|\bwww\.)[^\s<>]+)", re.IGNORECASE)
_CALL = re.compile(r"@(?=everyone|here)")
_DAY = re.compile(r"Day \d+")
_HEADING_ALONE = re.compile(r"Day \d+, continued")


def marked(line: Line) -> str:
    """Where no badge can show, words say whose word it is."""
    return (
        f"{line.text.removesuffix('.')}{_MARKS[line.basis]}." if _MARKS[line.basis] else line.text
    )


def inert(text: str) -> str:
    """Markup is escaped, and a zero-width space keeps `@everyone` from calling anyone.

    Either would break an address, so that is left whole, and set apart from an escape after it.
    """
    pieces = _ADDRESS.split(" ".join(text.split()))
    for n, piece in enumerate(pieces):
        if n % 2:
            pieces[n] = _CALL.sub("%40", piece) + " " * pieces[n + 1].startswith(("<", ">"))
        else:
            pieces[n] = _MARKUP.sub(r"\\\g<0>", piece).replace("@", "@\N{ZERO WIDTH SPACE}")
    return "".join(pieces)


def chat_text(name: str, entries: Sequence[Entry]) -> str:
    lines = [f"Journal of {inert(name)}"]
    for day in days(entries):
        lines += ["", f"Day {day.number}", *map(inert, in_words(day))]
    notes = filter(None, {game_of(entry.game).footnote for entry in entries})
    return "\n".join([*lines, *(f"\n{note}" for note in sorted(notes))])


def chat_parts(text: str, room: int = MESSAGE) -> list[str]:
    """The text as messages. A line is broken only if it is too long for one, and a day that goes
    on in the next message is named again."""
    parts, day, notes = [""], "", {game.footnote for game in every_game() if game.footnote}
    for line in text.split("\n"):
        if starts_day := _DAY.fullmatch(line):
            day = line
        for piece in _pieces(line, room - len(f"{day}, continued\n")):
            if _length(f"{parts[-1]}{piece}") > room:
                rest, _, last = parts[-1].rstrip().rpartition("\n")
                if not starts_day and last == day:  # a heading goes with its first line
                    parts[-1:] = [rest, f"{day}\n"]
                else:
                    parts.append("" if starts_day or line in notes else f"{day}, continued\n")
            parts[-1] += f"{piece}\n"
    return [kept for part in parts if not _HEADING_ALONE.fullmatch(kept := part.strip())]


def _pieces(line: str, room: int) -> list[str]:
    if _length(line) <= room:
        return [line]
    wide = _length(line) > len(line)
    return wrap(line, room // 2 if wide else room, break_on_hyphens=False)


def _length(text: str) -> int:
    """As a browser counts it, to which an emoji is two characters."""
    return len(text.encode("utf-16")) // 2 - 1  # it starts with a byte order mark
