"""The GM's own notes in a chart: marked in a row's text, or in a column of their own.

Where it is unclear whose a word is, it is the GM's.
"""

import csv
import re
from collections.abc import Sequence
from typing import NamedTuple

from tallgrass.rules.schema import DataError

_GM = r"(?<![^\W_])(?:[gd]\.?m\.?|(?:game|dungeon) ?master)(?:['’]?s)?"
_ONLY = r"(?:[ -]?(?:only|notes?|info|secrets?|eyes)){1,2}(?![^\W_])"
_SECRET = r"(?<![^\W_])(?:secret|spoiler)s?(?: (?:notes?|info|details?))?"
_FOR = r"(?:\b(?:notes? (?:to|for)|for) (?:the )?)?"
_BOLD = r"[*_]{0,2}"
_COLON = rf"{_BOLD} ?[:\uff1a]"
_GM_MARKS = (
    rf"{_FOR}{_GM}{_ONLY}",
    rf"{_FOR}{_GM}(?: [^\W_]{{1,12}})?{_COLON}",
    rf"(?:[(\[]|[-–—] ?){_BOLD}{_FOR}{_GM}(?={_BOLD} ?[-–—,;)\]])",
)
_OTHER_MARKS = (
    rf"{_SECRET}{_COLON}",
    rf"[(\[]{_BOLD}{_SECRET}(?={_BOLD} ?[-–—,;)\]])",
    rf"(?:^|[(\[]|(?<=[.,;!] )){_BOLD}(?:hidden|private|referee){_COLON}",
    r"\|\|",  # a chat's spoiler
)
_GM_MARK, _MARK = (
    re.compile(rf"{_BOLD}[(\[]?{_BOLD}(?:{'|'.join(marks)})", re.IGNORECASE)
    for marks in (_GM_MARKS, _GM_MARKS + _OTHER_MARKS)
)
_HEADING = re.compile(
    rf"{_GM}(?:{_ONLY}|(?![^\W_]))|not for (?:the )?players"
    r"|(?<![^\W_])(?:secret|spoiler|hidden|private|referee)(?! (?:abilit|power|move|base))",
    re.IGNORECASE,
)
_RUN_TOGETHER = re.compile(
    rf"\S+ .*(?:\w \(?{_GM}{_ONLY}|(?:encounter|result|event|weather) \(?(?:{_GM}|{_SECRET}))\)?",
    re.IGNORECASE,
)
_ROLL_HEADING = re.compile(r"\b(?:[0-9]?d(?:[0-9]{1,3}\b|%)|roll|dice\b|die\b)", re.IGNORECASE)
_SPACES = "  "
_MOST_HEADER_LINES = 20
UNTOLD = "…"


def apart(text: str, marks: re.Pattern[str] = _MARK) -> tuple[str, str]:
    """What the players may read of a row's text, and the rest, which starts at a mark like `GM:`.

    A mark with nothing after it is about what stands before: in its brackets, or else the row.
    """
    if not (mark := marks.search(text)):
        return text, ""
    at, rest = mark.start(), text[mark.end() :].lstrip("*_ ")
    opened = max(text.rfind(bracket, 0, at) for bracket in "([")
    inside = opened > max(text.rfind(bracket, 0, at) for bracket in ")]")
    if inside and rest.startswith((")", "]")):
        at = opened
    elif not rest.strip(" .*_)]") and not mark[0].endswith(":"):
        at = 0
    return text[:at].rstrip(" ([{,;/-–—") or UNTOLD, text[at:]


def told_part(text: str) -> str:
    return apart(text)[0]


def told_words(text: str) -> str:
    """The same for a note or a name, where “the secret: a cave” is only a turn of phrase."""
    return apart(text, _GM_MARK)[0]


def told_lines(text: str) -> str:
    """What stands before the first mark, where each paragraph and each line is read as a row."""
    rows = (row for part in (r".+(?:\n.+)*", r".+") for row in re.finditer(part, text))
    noted = ((row.end(), apart(re.sub(r"\s", " ", row[0]))[1]) for row in rows)
    starts = [end - len(note) for end, note in noted if note]
    return text[: min(starts)].rstrip(" \t\n([{,;/-–—") if starts else text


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
    lines: list[str] = []
    for line in header[-_MOST_HEADER_LINES:]:  # a spreadsheet puts a cell that wraps in quotes
        wraps = lines and re.search(r'[\t,;]"[^"]*$', lines[-1]) and lines[-1].count('"') % 2
        lines.append(f"{lines.pop()} {line}" if wraps else line)
    if columns := next(filter(None, map(_columns_in, reversed(lines))), None):
        return columns
    # Copied from a web page, each cell may have a line to itself.
    starts = [n for n, line in enumerate(lines[:-2]) if _ROLL_HEADING.match(line.strip("*_"))]
    secret = (
        tuple(bool(_HEADING.search(line)) for line in lines[starts[-1] + 1 :]) if starts else ()
    )
    if any(secret) and not all(secret):
        return Columns(secret, _SPACES)
    if lines and _ROLL_HEADING.match(lines[-1]) and _RUN_TOGETHER.fullmatch(lines[-1][:200]):
        advice = "Put a tab or a | between the cells, here and in each row."
        raise DataError("", f"the GM's column cannot be told from the others. {advice}")
    return None


def _columns_in(line: str) -> Columns | None:
    between = next((mark for mark in ("\t", "|", ";", ",") if mark in line), _SPACES)
    first, *headings = _cells([line.removeprefix("|")], between) or [""]
    secret = [bool(_HEADING.search(heading)) for heading in headings]
    if between == "\t" and not _ROLL_HEADING.search(first):  # the roll's heading may be empty
        first_is_gms = bool(_HEADING.search(first))
        secret[:0] = [first_is_gms] * (first_is_gms or all(secret))
    return Columns(tuple(secret), between) if any(secret) and not all(secret) else None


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
