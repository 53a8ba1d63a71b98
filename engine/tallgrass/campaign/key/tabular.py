"""A hex key that is a table, from a spreadsheet, a CSV file or a wiki."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from tallgrass.cells import WIKI, CellsError, Row, read_cells
from tallgrass.rules.grid import Spot
from tallgrass.rules.refusal import RefusedError

_HEX = r"hex(?:es)?(?: ?(?:\#|no\.?|number|id))?|coord(?:inate)?s?"
_HEADER = re.compile(
    rf"(?:^|(?P<before>[\t|!,;]))[ \"*]{{0,4}}(?:{_HEX})[ \"*]{{0,4}}(?P<after>[\t|!,;]|$)", re.I
)
_BARE = re.compile(r'"?[0-9]{3,4}"?([,;])(?![0-9]{4}| )')
_NAME = r"(?:(?:place|location|site|hex) )?name|title|place|location|site|feature|landmark"
_TEXT = r"(?:[gd]m(?:['’]?s)? ?)?(?:notes?|descriptions?|details?|text|contents?|only)?"
_TITLES = 5  # lines that may stand above the header


class KeyedRow(NamedTuple):
    """One with no `spots` is a title, or has no hex."""

    line: int
    spots: Sequence[Spot] = ()
    name: str = ""
    aloud: str = ""
    gm: str = ""


def keyed_rows(
    lines: Sequence[str], spots: Callable[[str], list[Spot]], aloud: str
) -> Iterator[KeyedRow]:
    """Nothing, unless it is a table. `aloud` is a pattern for the players' heading.

    Without a header, the hex and the name come first. Raises RefusedError.
    """
    if not (between := _separator(lines)):
        return
    try:
        rows = read_cells("\n".join(lines), between, tall=True)
    except CellsError as error:
        raise RefusedError("", str(error)) from None
    header = next((row for row in rows[:_TITLES] if _under(row.cells, _HEX)), None)
    headings = header.cells if header else ("hex", "name")
    at, name = _under(headings, _HEX)[0], _under(headings, _NAME)[:1]
    told = _under(headings, rf"{aloud}|(?:for )?players")

    def keyed(row: Row) -> KeyedRow:
        cells = {n: cell for n, cell in enumerate(row.cells) if cell}
        found = spots(cells.pop(at, ""))
        named = cells.pop(name[0], "") if name else ""
        read = [cells.pop(n) for n in told if n in cells]
        rest = [_labelled("".join(headings[n : n + 1]), cell) for n, cell in cells.items()]
        return KeyedRow(
            row.line, found, " ".join(named.split()), "\n\n".join(read), "\n\n".join(rest)
        )

    yield from (keyed(row) for row in rows if row.cells != headings)


def _separator(lines: Sequence[str]) -> str:
    first = [line for line in lines[: 4 * _TITLES] if line.strip()]
    if any(line.startswith(WIKI) for line in first[:_TITLES]):
        return WIKI
    for header in filter(None, map(_HEADER.search, first[:_TITLES])):
        if mark := header["before"] or header["after"]:
            return mark.replace("!", "|")
    bare = first and _BARE.match(first[0])
    return bare[1] if bare else ""


def _under(headings: Sequence[str], pattern: str) -> list[int]:
    return [n for n, each in enumerate(headings) if re.fullmatch(pattern, each, re.IGNORECASE)]


def _labelled(heading: str, cell: str) -> str:
    return cell if re.fullmatch(_TEXT, heading, re.IGNORECASE) else f"{heading}: {cell}"
