"""The source of a MediaWiki table, with its cells on one line or each on its own."""

import html
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tallgrass.cells.row import CellsError, Row

_UNSHOWN = re.compile(
    r"<!--.{0,999}?-->|<ref[^<>]{0,99}/>|<(ref|sup)\b.{0,999}?</\1>"
    r"|\[\[(?:File|Image):[^\[\]]*+\]\]",
    re.IGNORECASE | re.DOTALL,
)
_LINK = re.compile(r"\[\[(?:[^\[\]|]*+\|)?([^\[\]]*+)\]\]|\[https?:[^\s\[\]]*+ ([^\[\]]*+)\]")
_TEMPLATE = re.compile(r"\{\{([^{}|]*+)\|?([^{}|]*+)[^{}]*+\}\}")
_HIDES = re.compile("spoil|secret|hid|^[gd]m", re.IGNORECASE)
_STYLE = re.compile(r"'{2,5}|</?(?!br)[a-z][^<>]{0,200}+>", re.IGNORECASE)
_ATTRIBUTES = re.compile(r"\s*+[\w-]++\s*+=[^|]*+\|")
_SPAN = re.compile(r"(row|col)span\s*=\s*[\"']?([0-9]{1,3})", re.IGNORECASE)
_WIDEST = 50


@dataclass
class _Cell:
    line: int
    last: int
    text: str
    rows: int = 1
    columns: int = 1


def wiki_rows(lines: Sequence[str]) -> Iterator[Row]:
    """A cell that spans rows or columns is in each of them."""
    above: dict[int, tuple[str, int]] = {}
    for written in filter(None, _written(lines)):
        placed = above
        for cell in written:
            title = len(written) == 1 and not above
            free = [at for at in range(_WIDEST) if at not in placed]
            if len(free) < cell.columns:
                raise CellsError(cell.line, f"a table can have at most {_WIDEST} columns.")
            spanned = free[: 1 if title else cell.columns]
            placed = placed | dict.fromkeys(spanned, (html.unescape(cell.text), cell.rows))
        cells = (placed[at][0] if at in placed else "" for at in range(max(placed) + 1))
        yield Row(written[0].line, written[-1].last, tuple(cells))
        above = {at: (text, rows - 1) for at, (text, rows) in placed.items() if rows > 1}


def _written(lines: Sequence[str]) -> list[list[_Cell]]:
    rows: list[list[_Cell]] = [[]]
    shown = _UNSHOWN.sub(lambda found: "\n" * found[0].count("\n"), "\n".join(lines))
    for number, line in enumerate(map(_words, shown.split("\n")), 1):
        if line.startswith(("{|", "|-", "|}")):
            rows.append([])
        elif line.startswith("|+"):
            rows += [[_cell(number, line[2:])], []]
        elif line.startswith(("|", "!")):
            cells = re.split(r"\|\||!!" if line[0] == "!" else r"\|\|", line[1:])
            rows[-1] += (_cell(number, cell) for cell in cells)
        elif line and rows[-1]:
            rows[-1][-1].text += f" {line}"
            rows[-1][-1].last = number
        elif line:
            rows += [[_Cell(number, number, line.strip("= "))], []]
    return rows


def _words(line: str) -> str:
    def shown(template: re.Match[str]) -> str:
        return f"(Spoiler: {template[2]})" if _HIDES.search(template[1]) else template[2]

    line = _LINK.sub(lambda link: link[1] or link[2] or "", line)
    return _STYLE.sub("", _TEMPLATE.sub(shown, _TEMPLATE.sub(shown, line))).strip()


def _cell(number: int, source: str) -> _Cell:
    attributes = found[0] if (found := _ATTRIBUTES.match(source)) else ""
    spans = {way.lower(): max(int(count), 1) for way, count in _SPAN.findall(attributes)}
    text = source[len(attributes) :]
    return _Cell(number, number, text, spans.get("row", 1), spans.get("col", 1))
