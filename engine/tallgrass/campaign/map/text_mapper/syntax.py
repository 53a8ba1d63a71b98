"""Text Mapper's lines, taken apart. What their words mean is in `tiles`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tallgrass.notation import quoted, well_formed
from tallgrass.rules.grid import Cell
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.schema import word

LONGEST_MAP = 2_000_000
MOST_TEXT_LINES = 50_000
LONGEST_WORDS = 5000

# 0304, or 03.04 with room for more digits. Either may be negative, or add a level.
_POINT = re.compile(r"(-?\d\d\d?)\.(-?\d\d\d?)(?:\.(\d\d))?|(-?\d\d)(-?\d\d)(\d\d)?", re.ASCII)
_DASH = re.compile(r"\s?[-\u2010-\u2014−]\s?")
_LIKE_A_HEX = re.compile(r"-?[0-9]{3}|-?[0-9]+[.,-][0-9]")
_APART = re.compile(r"[\s,;:]+")
_TOKEN = re.compile(
    r"""(?:[a-z]{1,20}=)?(?:"(?P<plain>[^"]*)"|["“„](?P<curly>[^"“”]*)["“”])"""
    r"""|(?P<comment>\#.*)|[a-z]{1,20}\([^()"]*\)|(?P<word>[^\s,;:"“”„]+)|(?P<open>["“”„])"""
)
_PLACING = re.compile(r"[0-9.]+(%|pt|px)?|left|right")
_ENTITY = re.compile(r"&(amp|lt|gt|quot|#[0-9]{1,5});")
_NAMED = {"amp": "&", "lt": "<", "gt": ">", "quot": '"'}
_UNSAFE = re.compile(r'[&<%"“”„\x00-\x1f\x7f-\x9f\u2028\u2029\ufeff]')
# Text Mapper takes this for a comment. It holds what is too long to draw.
_PASSAGE = re.compile(r'#tallgrass\s+(\d\d)(\d\d)\s+(\w+)\s+(\w+)\s+"([^"]*)"', re.I | re.ASCII)
PASSAGE = "#tallgrass"
# To the six neighbours, clockwise from north-west, from an even column and from an odd one.
_STEPS = tuple(
    ((-1, -odd), (0, -1), (1, -odd), (1, 1 - odd), (0, 1), (-1, 1 - odd)) for odd in (0, 1)
)


class Line(NamedTuple):
    """One point is a hex, and more are a line through them. With none, `text` is all there is.

    A `passage` has its place's kind and which part it is as its words, and one label.
    """

    number: int
    text: str
    points: tuple[Cell, ...] = ()
    level: int = 0
    words: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    passage: bool = False

    def cells(self) -> Iterator[Cell]:
        """Each hex that Text Mapper draws it through, which is not always the straight way."""
        column, row = self.points[0]
        yield column, row
        for to in self.points:
            while (column, row) != to:
                gaps = [
                    (column + right - to[0]) ** 2 + (row + down - to[1]) ** 2
                    for right, down in _STEPS[column % 2]
                ]
                right, down = _STEPS[column % 2][gaps.index(min(gaps))]
                column, row = column + right, row + down
                yield column, row


def refusal(problem: str, line: int = 0) -> RefusedError:
    return RefusedError("map", f"Line {line}: {problem}" if line else problem)


def scan(text: str) -> Iterator[Line]:
    """Every line but the empty ones and the comments."""
    if len(text) > LONGEST_MAP:
        raise refusal(f"A map can have up to {LONGEST_MAP:,} characters.")
    if "\0" in text:
        raise refusal("This is not plain text. Save the map as UTF-8.")
    lines = re.split(r"\r\n?|\n", well_formed(text).replace("\ufeff", ""))
    if len(lines) > MOST_TEXT_LINES:
        raise refusal(f"A map can have up to {MOST_TEXT_LINES:,} lines, not {len(lines):,}.")
    for number, typed in enumerate(lines, 1):
        if (typed := typed.strip()).lower().startswith(PASSAGE):
            yield _passage(number, typed)
        elif typed and not typed.startswith("#"):
            yield _line(number, typed)


def _passage(number: int, text: str) -> Line:
    if not (found := _PASSAGE.fullmatch(text)):
        return Line(number, text)
    column, row, kind, part, label = found.groups()
    words, labels = (kind.lower(), part.lower()), (_unescaped(label),)
    return Line(number, text, ((int(column), int(row)),), 0, words, labels, passage=True)


def _line(number: int, text: str) -> Line:
    points, level, end = [], 0, 0
    point = _POINT.match(text)
    while point:
        column, row, *levels = (int(part) for part in point.groups() if part)
        points.append((column, row))
        level, end = max([level, *levels]), point.end()
        point = (dash := _DASH.match(text, end)) and _POINT.match(text, dash.end())
    rest = text[end:]
    if points and (not rest or _APART.match(rest)) and not _DASH.match(rest.lstrip(" ")):
        return Line(number, text, tuple(points), level, *_words_and_labels(number, rest))
    if _LIKE_A_HEX.match(text):
        problem = "does not start with a hex's four digits, such as 0304, or a line: 0304-0305."
        raise refusal(f"{quoted(text)} {problem}", number)
    return Line(number, text)


def _words_and_labels(number: int, text: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    if len(text) > LONGEST_WORDS:
        raise refusal(f"its words and labels are over {LONGEST_WORDS:,} characters long.", number)
    words, labels = [], []
    for token in _TOKEN.finditer(text):
        if token["open"]:
            raise refusal("a label needs a quotation mark at each end.", number)
        if token["word"] and not _PLACING.fullmatch(tile := word(token["word"])):
            words.append(tile)
        elif label := _unescaped(token["plain"] or token["curly"] or "").strip():
            labels.append(label)
    return tuple(words), tuple(labels)


def _unescaped(label: str) -> str:
    return well_formed(_ENTITY.sub(_character, label))


def _character(entity: re.Match[str]) -> str:
    return _NAMED.get(entity[1]) or chr(int(entity[1][1:]))


def as_label(text: str) -> str:
    """Text Mapper puts a label into its SVG through `sprintf`, and ends it at a quotation mark."""
    names = {character: name for name, character in _NAMED.items()}
    safe = _UNSAFE.sub(lambda found: f"&{names.get(found[0]) or f'#{ord(found[0])}'};", text)
    return f'"{safe}"'
