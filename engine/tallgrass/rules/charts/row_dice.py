"""What is rolled when a row comes up: its dice, its levels and the tables that it names.

`1d4+1 [Forest Pokémon]` may give “3 Pikachu, level 5”.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from string import ascii_letters
from typing import NamedTuple

from tallgrass.notation import number, quoted
from tallgrass.rules.charts.rows import ChartRow, dice, look_up
from tallgrass.rules.charts.tables import BRACKETED, NO_TABLES, Tables, name_of
from tallgrass.rules.schema import DataError
from tallgrass.rules.throws import Throw

MOST_ROLLS = 4
MOST_DICE = 100
MOST_SIDES = 1000
LEVEL = "level"
DEEPEST = 5  # tables within tables
MOST_THROWS = 20  # for one result, with all that its tables ask for

# A capital D needs a count before it, since "Cave D4" is a place.
_DICE = re.compile(
    r"(?<![^\W_])(?:(?P<count>[0-9]++)[dD]|d)(?P<sides>[0-9]++|%)(?![^\W_x])(?!x[^\W\d])"
    r"(?:(?P<gap> ?)(?P<sign>[+−-])(?P=gap)(?P<bonus>[0-9]++)(?![^\W_]))?"
)
_SPAN = r"([0-9]{1,3})(?: ?(?:[-~\u2010-\u2015\u2212]|to) ?([0-9]{1,3}))?"
_LEVELS = re.compile(
    rf"(?<![^\W_])(?P<word>level|lvl?)s?(?P<after>\.?:? ?)(?P<all>{_SPAN}(?:/{_SPAN}){{0,50}})"
    r"(?![^\W_]|%)",
    re.IGNORECASE,
)
_WORD = re.compile(r"\b[^\W\d_]{2,}\b")
# What tells the GM to roll: "Roll again on 1d6" has no number to put in.
_ORDER = r"\b(?:re-?)?roll(?: (?:again|once|twice|more|on|with|an?|another|the))*:? \(?"
_ORDERED = re.compile(rf"{_ORDER}$", re.IGNORECASE)
_ROLL_ON = re.compile(rf"\broll(?: again)? on(?: the)? ({BRACKETED.pattern})(?: table)?", re.I)
_NOTE = re.compile(r"\([GD]M: (.+)\)")


class RowDice(NamedTuple):
    """`counts` is the word that the dice go with.

    Their total is given without the `bonus`, and with `plus`, so that a level is given as itself.
    Levels with gaps between them are the `faces` of a die.
    """

    written: str
    throw: Throw
    bonus: int
    counts: str
    plus: int = 0
    table: Sequence[ChartRow] = ()
    faces: Sequence[int] = ()

    def result(self, total: int) -> str:
        return number(self.faces[total - 1] if self.faces else total + self.bonus)


Roll = Callable[[RowDice, str], int | None]
"""Gives the total, or None while it is unrolled. The text names the roll within its result."""


class _Part(NamedTuple):
    """The text from `start` to `end` gives way to `lead` and what the dice come to."""

    start: int
    end: int
    dice: RowDice
    lead: str = ""


def _dice(text: str) -> Iterator[_Part]:
    for found in _DICE.finditer(text):
        before, after = text[: found.start()], _WORD.match(text[found.end() :].lstrip())
        if not _ORDERED.search(before):
            sides = 100 if found["sides"] == "%" else int(found["sides"])
            bonus = int(found["bonus"] or 0) * (1 if found["sign"] == "+" else -1)
            counts = after[0] if after else ["how many", *_WORD.findall(before)][-1]
            throw = Throw.of(min(int(found["count"] or 1), MOST_DICE + 1), sides)
            yield _Part(*found.span(), RowDice(found[0], throw, bonus, counts))


def levels_in(text: str) -> list[int]:
    """Each level in a text such as `2-4, 7`, lowest first."""
    spans = (sorted([int(low), int(high or low)]) for low, high in re.findall(_SPAN, text))
    return sorted({level for low, high in spans for level in range(low, high + 1)})


def _levels(text: str) -> Iterator[_Part]:
    for found in _LEVELS.finditer(text):
        each, first = levels_in(found["all"]), int(found[4])
        if each[1:] and first == each[0]:
            levels = RowDice(found[0], Throw.of(1, len(each)), 0, LEVEL, first - 1)
            if each[-1] - first >= len(each):
                levels = levels._replace(counts=f"{LEVEL} {found['all']}", plus=0, faces=each)
            yield _Part(*found.span(), levels, found["word"] + found["after"])


def _named(text: str, tables: Tables) -> Iterator[_Part]:
    orders = {found.span(1): found.span() for found in _ROLL_ON.finditer(text)}
    for found in BRACKETED.finditer(text):
        if key := tables.find(found[1]):
            rows = tables.rows[key]
            roll = RowDice(found[0], dice(rows), 0, name_of(key), table=rows)
            yield _Part(*orders.get(found.span(), found.span()), roll)


def _parts(text: str, tables: Tables) -> list[_Part]:
    """In reading order. What looks like dice in a table's name is only its name."""
    parts: list[_Part] = []
    found = [*(_named(text, tables) if "[" in text else ()), *_dice(text), *_levels(text)]
    for part in sorted(found, key=lambda part: part.start):
        if not parts or part.start >= parts[-1].end:
            parts.append(part)
    return parts


def dice_in(text: str, tables: Tables = NO_TABLES) -> list[RowDice]:
    """The text's own rolls, without those in the rows of the tables that it names."""
    return [part.dice for part in _parts(text, tables)]


def check_dice_in(text: str) -> None:
    found = [part.dice for part in _dice(text)]
    if len(found) > MOST_ROLLS:
        raise DataError("", f"a row's text can hold at most {MOST_ROLLS} rolls, not {len(found)}.")
    for written, throw, *_ in found:
        if not (1 <= len(throw.sides) <= MOST_DICE and 1 <= throw.sides[0] <= MOST_SIDES):
            limit = f"1 to {MOST_DICE} dice, of 1 to {MOST_SIDES} sides"
            raise DataError("", f"a roll in a row's text takes {limit}, not {quoted(written)}.")


def rolled_text(text: str, roll: Roll, tables: Tables = NO_TABLES) -> str:
    """The text with a result for each roll. What is unrolled stays as it is written."""
    if not tables.named_in(text):
        return _filled(text, roll, tables, "", [])
    notes: list[str] = []
    told = _told(text, roll, tables, "", notes)
    return f"{told} (GM: {'; '.join(notes)})" if notes else told


def _told(text: str, roll: Roll, tables: Tables, path: str, notes: list[str]) -> str:
    """A note runs to its row's end, so each is set aside, to follow the whole result."""
    from tallgrass.rules.charts.notes import apart  # noqa: PLC0415 (seldom needed)

    told, note = apart(text)
    told = _filled(told, roll, tables, path, notes)
    if note := note.strip():
        at, bare = len(notes), _NOTE.fullmatch(note)
        notes.insert(at, _filled(bare[1] if bare else note, roll, tables, f"{path}_", notes))
    return told


def _filled(text: str, roll: Roll, tables: Tables, path: str, notes: list[str]) -> str:
    """A roll's name has each row that led to it, so a typed one cannot land in another row."""
    pieces, done = [], 0
    for letter, (start, end, due, lead) in zip(ascii_letters, _parts(text, tables), strict=False):
        if (total := roll(due, path + letter)) is None:
            continue
        if due.table:
            from tallgrass.rules.charts.kinds import meaning  # noqa: PLC0415 (seldom needed)

            row = meaning(look_up(due.table, total).text)[2]
            result = _told(row, roll, tables, f"{path}{letter}{total}", notes)
            result = result.removesuffix(".") if text[end:] else result
        else:
            result = lead + due.result(total)
        pieces += [text[done:start], result]
        done = end
    return "".join([*pieces, text[done:]])
