"""The GM's own notes in a chart: marked in a row's text, or in a column of their own.

Where it is unclear whose a word is, it is the GM's.
"""

import csv
import re
from collections.abc import Sequence
from typing import NamedTuple

from tallgrass.rules.schema import DataError

_GM = r"(?<![^\W_])(?:[gd]\.?m\.?|(?:game|dungeon) ?master)(?:['’]?s)?"
_ONLY = r"(?:[ -](?:only|notes?|info|secrets?|eyes)){1,2}"
_SECRET = r"(?<![^\W_])(?:secret|spoiler)s?(?: (?:notes?|info|details?))?"
_WHOSE = rf"(?:(?:\b(?:notes? (?:to|for)|for) (?:the )?)?{_GM}(?:{_ONLY})?|{_SECRET})"
_BOLD = r"[*_]{0,2}"
_MARKS = (
    rf"[(\[]{_BOLD}{_WHOSE}{_BOLD}(?:(?P<tag>[)\]])| [-–—])",  # [GM], or (GM - …
    rf"(?:[(\[]{_BOLD}(?:hidden|private)|{_WHOSE}){_BOLD} ?[:\uff1a]",  # GM:, or (Hidden: …
    rf"{_GM}{_ONLY}{_BOLD} [-–—]",
    r"\|\|",  # a chat's spoiler
)
_MARK = re.compile(rf"{_BOLD}[(\[]?{_BOLD}(?:{'|'.join(_MARKS)})", re.IGNORECASE)
# A column called "Hidden Ability" is no secret.
_HEADING = re.compile(
    rf"{_GM}(?![^\W_])|(?:^|[(\[])[\W_]{{0,3}}(?:{_SECRET}|(?:hidden|private)(?: notes?| info)?)"
    r"[\W_]{0,3}$",
    re.IGNORECASE,
)
_RUN_TOGETHER = re.compile(rf"\S+ \S.* (?:{_GM}{_ONLY}|(?<=[^\W\d] ){_SECRET})", re.IGNORECASE)
_ROLL_HEADING = re.compile(r"[*_]{0,2}(?:[0-9]?d(?:[0-9]{1,3}|%)|roll|dice|die)\b", re.IGNORECASE)
_SPACES = "  "
_UNTOLD = "…"


def apart(text: str) -> tuple[str, str]:
    """What the players may read of a row's text, and the rest, which starts at a mark like `GM:`.

    A row that only ends in a mark, as `An ambush (GM only)` does, is all the GM's.
    """
    if not (mark := _MARK.search(text)):
        return text, ""
    tags_all = mark["tag"] and not text[mark.end() :].strip(" .*_")
    at = 0 if tags_all else mark.start()
    return text[:at].rstrip(" ([{,;/-–—") or _UNTOLD, text[at:]


def told_part(text: str) -> str:
    return apart(text)[0]


class Columns(NamedTuple):
    """Which of the columns after the roll are the GM's, and what stands between two cells."""

    secret: tuple[bool, ...]
    between: str

    def text(self, lines: Sequence[str]) -> str:
        """A row's text, with the GM's cells as a note at its end. The roll is cut off already."""
        between = self.between if self.between in "".join(lines) else _SPACES
        cells, secret = _cells(lines, between), list(self.secret)
        if len(cells) > len(secret):  # a cell wraps, or holds what stands between cells
            secret = [n >= secret.index(True) for n in range(len(cells))]
        elif len(cells) < len(secret) and between == _SPACES:  # any of them may be empty
            secret = [secret[0], *[True] * len(cells)]
        told, noted = (
            ", ".join(cell for cell, gms in zip(cells, secret, strict=False) if cell and gms is own)
            for own in (False, True)
        )
        return f"{told} (GM: {noted})".lstrip() if noted else told


def columns_of(header: Sequence[str]) -> Columns | None:
    """From the lines above a chart's rows. None if no column is the GM's."""
    if not header:
        return None
    last = header[-1].removeprefix("|")
    between = next((mark for mark in ("\t", "|", ";", ",") if mark in last), _SPACES)
    first, *headings = _cells([last], between) or [""]
    if not headings:  # copied from a web page, each cell may have a line to itself
        starts = [n for n, line in enumerate(header[:-2]) if _ROLL_HEADING.match(line)]
        headings = list(header[starts[-1] + 1 :]) if starts else []
    secret = [bool(_HEADING.search(heading)) for heading in headings]
    first_is_gms = between == "\t" and bool(_HEADING.search(first))
    if first_is_gms or (secret and all(secret)):  # the roll's own heading was left empty
        secret.insert(0, first_is_gms)
    if any(secret):
        return Columns(tuple(secret), between)
    if _ROLL_HEADING.match(first) and _RUN_TOGETHER.fullmatch(first[:200]):
        advice = "Put a tab or a | between the cells, here and in each row."
        raise DataError("", f"the GM's column cannot be told from the others. {advice}")
    return None


def _cells(lines: Sequence[str], between: str) -> list[str]:
    if between == _SPACES:
        cells = [cell for line in lines for cell in re.split(r"[\t|]|  ", line) if cell.strip()]
    elif between == "|":
        cells = [cell for line in lines if line for cell in line.removesuffix("|").split("|")]
    else:
        try:
            ended = (f"{line}\n" for line in lines)
            rows = list(csv.reader(ended, delimiter=between, skipinitialspace=True, strict=True))
        except csv.Error:  # the quotes are the text's own
            rows = [line.split(between) for line in lines if line]
        cells = [cell for row in rows for cell in row]
    return [" ".join(cell.split()) for cell in cells]
