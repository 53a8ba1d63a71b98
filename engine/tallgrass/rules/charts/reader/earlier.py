"""An area's chart is stored as it was typed, perhaps under a release that asked less of it."""

import re

from tallgrass.rules.charts.kinds import row_of
from tallgrass.rules.charts.notes import GM_HEADING
from tallgrass.rules.charts.reader.rolls import DASH
from tallgrass.rules.charts.rows import LONGEST_ROW, ChartRow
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


def _roll(digits: str) -> int:
    return int(digits) or (10 if digits == "0" else 100)
