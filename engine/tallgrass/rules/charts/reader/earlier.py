"""An area's chart is stored as it was typed, perhaps under a release that asked less of it."""

import re

from tallgrass.cells.markup import escaped
from tallgrass.rules.charts.data import check_chart
from tallgrass.rules.charts.kinds import row_of
from tallgrass.rules.charts.notes import GM_HEADING
from tallgrass.rules.charts.reader.rolls import DASH
from tallgrass.rules.charts.rows import LONGEST_CHART, LONGEST_ROW, ChartRow, dice
from tallgrass.rules.schema import DataError

_ROW = re.compile(
    rf"[|*•_\" -]{{0,6}}([0-9]{{1,3}}+)(?: {{0,2}}(?:{DASH}{{1,2}}|to) {{0,2}}([0-9]{{1,3}}+))?"
    rf"[*_\"]{{0,2}}(?: *+(?:[,;:).|\t]|{DASH}\s)|\s|$)(.*)"
)
_CELLS = re.compile(r" *+[\t|][\s|]*+|  ++")


def as_first_read(text: str, *, encounters: bool) -> tuple[ChartRow, ...]:
    """Those releases took each line with the roll that was due as a row, and joined the rest."""
    header, rows = "", list[tuple[int, int, list[str]]]()
    for line in re.sub("[\ufeff\u200b]", "", text).replace("\u00a0", " ").splitlines():
        found = _ROW.match(line.strip())
        low, high = (_roll(found[1]), _roll(found[2] or found[1])) if found else (0, 0)
        if found and (low == rows[-1][1] + 1 if rows else low <= 3):
            rows.append((low, high, [found[3]]))
        elif found and rows and any(rows[-1][2]):
            raise DataError("", "Its rows are not in order.")
        elif rows:
            rows[-1][2].append(line)
        else:
            header += f"{line}\n"
    secret = bool(re.search(GM_HEADING, header, re.IGNORECASE))

    def words(lines: list[str]) -> str:
        joined = ", ".join(filter(None, _CELLS.split(" ".join(lines).strip())))
        return ("GM: " * secret + " ".join(joined.split()))[:LONGEST_ROW]

    return tuple(row_of(a, b, words(lines), encounters=encounters) for a, b, lines in rows)


def upgraded(text: str) -> str:
    """The text as it was typed, but marked where its words would now be taken for more than words.

    That is markup, and a percent in each row, which would become the odds.
    """
    if len(text) > LONGEST_CHART:
        return text
    try:
        check_chart("", rows := as_first_read(text, encounters=False))
    except DataError:
        return text
    marked = sorted({row.text for row in rows if row.text[0] != '"'}, key=len, reverse=True)
    if marked:
        text = re.sub("|".join(map(re.escape, marked)), lambda words: escaped(words[0]), text)
    bare = len(text.strip().splitlines()) == len(rows)
    return f"{dice(rows).name}\n{text}" if bare and all("%" in row.text for row in rows) else text


def _roll(digits: str) -> int:
    return int(digits) or (10 if digits == "0" else 100)
