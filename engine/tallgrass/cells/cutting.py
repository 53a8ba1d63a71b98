"""Finding what stands between a table's cells, and cutting it there."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from tallgrass.cells.markup import clean, plain
from tallgrass.cells.row import CellsError, Row

SPACES, WIKI = "  ", "{|"
LINES = ""  # nothing: each line is one cell

_LINE_END = re.compile(r"\r\n?|\n")
_FENCE = re.compile(r"\s*+(?:`{3,}+|~{3,}+)\w*+\s*+")
_RULE = re.compile(r"[\s|:=+,;\"\u2010-\u2015\u2500-\u257f-]*+")
_BARS = str.maketrans("│┃║", "|||")
_WORDS = re.compile(r"\S++(?:\s\S++)*+")
# Neither an escaped bar nor a chat's ||spoiler|| ends a cell.
_BARRED = re.compile(r"((?:\\.|(?<= )\|\|(?! )[^|]++(?<! )\|\||[^|])*+)\|")
_QUOTED = re.compile(r'"[^"]*+"')
_CITED = re.compile(r"^>(?: |$)")  # as a chat quotes a message
_TALLEST_CELL = 50


def read_cells(text: str, between: str | None = None, *, tall: bool = False) -> list[Row]:
    """Each row that says anything, titles too. Raises CellsError.

    `between` is a tab, a bar, a comma, a semicolon, SPACES, WIKI or LINES, or else is guessed.
    A `tall` cell keeps its lines.
    """
    lines = _lines(text)
    between = separator(text) if between is None else between
    if between == WIKI:
        from tallgrass.cells.wiki import wiki_rows  # noqa: PLC0415 (seldom needed)

        rows = wiki_rows(lines)
    else:
        rows = _aligned(lines) if between == SPACES else _cut(lines, between)
    tidy = _clean_lines if tall else clean
    cleaned = (row._replace(cells=tuple(map(tidy, row.cells))) for row in rows)
    return [row for row in cleaned if any(row.cells)]


def _clean_lines(cell: str) -> str:
    return "\n".join(map(clean, re.split(r"\n|<br ?/?>", cell))).strip()


def separator(text: str) -> str:
    lines = [line for line in _lines(text) if line]
    if any(line.lstrip().startswith(WIKI) for line in lines):
        return WIKI
    if any("\t" in line.strip() for line in lines):
        return "\t"
    if sum(line.lstrip().startswith("|") for line in lines) > 1:
        return "|"
    bare = [_QUOTED.sub("x", line).strip() for line in lines]

    def evenness(mark: str) -> tuple[int, int]:
        """How many lines it cuts into the same number of cells, and how early."""
        cut = [line for line in bare if mark in line]
        widths = Counter(len(_split(line, mark)) for line in cut)
        del widths[1]
        return max(widths.values(), default=0), -sum(line.index(mark) for line in cut)

    best = max(("|", ";", ",", SPACES), key=evenness)
    return best if evenness(best)[0] else LINES


def _lines(text: str) -> list[str]:
    """Fences and ruled lines are left empty, so that the others keep their numbers."""
    lines = _LINE_END.split(plain(text).translate(_BARS).replace("\u00a0", " "))
    if all(_CITED.match(line) for line in lines if line.strip()):
        lines = [_CITED.sub("", line) for line in lines]
    lines[0] = lines[0].removeprefix(">>> ")
    return ["" if _is_ruled(line) else line for line in lines]


def _is_ruled(line: str) -> bool:
    if line.strip() in ("|", "|-", "-", "–", "—", '"'):  # a wiki's, a cell, or a cell's end
        return False
    return bool(_FENCE.fullmatch(line) or _RULE.fullmatch(line))


def _split(line: str, between: str) -> list[str]:
    """A line that lacks the table's separator may have a plainer one."""
    if between == LINES:
        return [line]
    if between in ("\t", ",", ";") and between in line:
        return line.split(between)
    if between in ("\t", "|") and "|" in line:
        cells = _BARRED.findall(f"{line.strip().removeprefix('|')}|")
        return cells[:-1] if len(cells) > 1 and not cells[-1] else cells
    return _WORDS.findall(line)


def _cut(lines: Sequence[str], between: str) -> Iterator[Row]:
    at = 0
    while at < len(lines):
        cells, height = _split(lines[at], between), 1
        if between in ("\t", ",", ";") and '"' in lines[at]:
            cells, height = _quoted(lines[at : at + _TALLEST_CELL], between, at + 1)
        yield Row(at + 1, at + height, tuple(cells))
        at += height


def _quoted(lines: Sequence[str], between: str, number: int) -> tuple[list[str], int]:
    """The first row of these lines, and how many of them it takes."""
    ended = (f"{line.rstrip(' ')}\n" for line in lines)
    reader = csv.reader(ended, delimiter=between, skipinitialspace=True, strict=True)
    try:
        cells = next(reader)
    except csv.Error:
        unclosed = lines[0].count('"') % 2 == 1
    else:
        taken = lines[: reader.line_num]
        # Where the cells have no space between them, a comma with one after it is a sentence's.
        tight = between != "\t" and f'{between}"' in lines[0]
        marks = (line.count(between) - tight * line.count(f"{between} ") for line in taken if line)
        whole_rows = all(each >= max(len(cells) - 1, 1) for each in marks)
        if not (unclosed := len(taken) > 1 and whole_rows):
            return cells, len(taken)
    if between == "\t" or not unclosed:  # a spreadsheet copies a text's own quotes as they are
        return _split(lines[0], between), 1
    raise CellsError(number, 'a quote (") opens and is not closed. Close it, or take it out.')


def _aligned(lines: Sequence[str]) -> Iterator[Row]:
    """A short row has empty cells if the others stand right under the first full row's."""
    found = [{cell.start(): cell[0] for cell in _WORDS.finditer(line)} for line in lines]
    columns = max(found, key=len)
    for number, cells in enumerate(found, 1):
        under = len(cells) > 1 and cells.keys() <= columns.keys()
        yield Row(number, number, tuple(cells.get(at, "") for at in (columns if under else cells)))
