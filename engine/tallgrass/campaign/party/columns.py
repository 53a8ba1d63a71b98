"""A pasted table of members, read by its headers, and whom each row is about."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from tallgrass.campaign.party.forms import whole_member_form
from tallgrass.campaign.party.members import name_key
from tallgrass.campaign.store.model import EMPTY, MOST_MEMBERS, Kind
from tallgrass.cells import LINES, SPACES, CellsError, Row, read_cells, separator
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.schema import word

# The headings that people give each column, besides its own name and its field's label.
_HEADINGS = {
    "name": "nickname member",
    "species": "pokemon pokémon",
    "trainer": "owner team",
    "player": "",
    "character": "",
    "kind": "role",
    "rides": "mount",
    "overland": "land walk",
    "fly": "sky flying",
    "swim": "swimming",
    "diets": "diet",
    "types": "type type_1 type_2 type1 type2",
    "level": "lv lvl",
    "hiding": "stealth",
}
KINDS: dict[str, Kind] = {"trainer": "trainer", "pokemon": "pokemon", "pokémon": "pokemon"}
_BLANKS = frozenset({"-", "–", "—", "none", "n/a"})
_TOTALS = frozenset({"total", "totals", "grand_total", "sum"})
_TITLES = 20  # rows that may stand above the header


@cache
def _columns() -> dict[str, str]:
    fields = whole_member_form(EMPTY.game).fields
    return (
        {word(field.label): name for name, field in fields.items()}
        | {heading: name for name, headings in _HEADINGS.items() for heading in headings.split()}
        | {name: name for name in (*fields, *_HEADINGS)}
    )


class Line(NamedTuple):
    """A row's `cells` by column. A column with only a dash is there, and holds nothing.

    One that is `merged` has its Trainer from a row above.
    """

    number: int
    cells: dict[str, list[str]]
    merged: bool = False

    def first(self, *columns: str) -> str:
        return next((cell for column in columns for cell in self.cells.get(column, ())), "")

    @property
    def name(self) -> str:
        return self.first("name", "species")

    @property
    def kind(self) -> Kind | None:
        """If the row itself tells."""
        if said := KINDS.get(word(self.first("kind", "types"))):
            return said
        if trainer := self.first("trainer"):
            return "trainer" if name_key(trainer) == name_key(self.name) else "pokemon"
        return "pokemon" if self.first("species") else None

    def with_cell(self, column: str, text: str) -> "Line":
        return self._replace(cells=self.cells | {column: [text]})


def read_lines(
    text: str, trainers: Collection[str], more: Mapping[str, str], *, merge: bool
) -> tuple[list[Line], list[str]]:
    """The rows under the header, and the headings that name no column. Raises RefusedError.

    `trainers` has the `name_key` of each in the party. `more` has the game's own columns.
    """
    try:
        header, rows = _headed(read_cells(text))
        if len(header) == 1 and separator(text) in (",", ";", SPACES):  # part of a name, then
            header, rows = _headed(read_cells(text, LINES))
    except CellsError as error:
        raise RefusedError("", str(error)) from None
    columns = [_columns().get(word(heading)) or more.get(word(heading)) for heading in header]
    # A character is who a row is about, unless the row is about their Pokémon.
    character = "trainer" if {"name", "species"} & {*columns} else "name"
    columns = [character if column == "character" else column for column in columns]
    if not {"name", "species"} & {*columns}:
        raise RefusedError("", "Copy the header row too. One of its columns must be Name.")
    lines = [_line(row, columns) for row in rows if row.cells != header]
    lines = [line for line in lines if any(line.cells.values())]
    lines = [line for line in lines if word(line.name).rstrip(":") not in _TOTALS]
    headings = {word(line.name) for line in lines} & (_columns().keys() - KINDS.keys())
    if len(headings) > max(len(lines) / 2, 1):
        advice = "Give each member a row: a spreadsheet can paste them transposed."
        raise RefusedError("", f"The headings seem to run down the first column. {advice}")
    if not 0 < len(lines) <= MOST_MEMBERS:
        raise RefusedError("", f"Paste from 1 to {MOST_MEMBERS} rows under the header.")
    owner = "trainer" if "trainer" in columns else "player"
    if merge and _has_merged_cells(lines, columns, owner, trainers):
        lines = _unmerged(lines, owner)
    skipped = [h for h, column in zip(header, columns, strict=True) if h and not column]
    return _without_players(lines, trainers), skipped


def _headed(rows: list[Row]) -> tuple[tuple[str, ...], list[Row]]:
    known = [sum(word(cell) in _columns() for cell in row.cells) for row in rows[:_TITLES]]
    if not known:
        return (), []
    at = known.index(max(known))
    return rows[at].cells, rows[at + 1 :]


def _line(row: Row, columns: Sequence[str | None]) -> Line:
    if any(row.cells[len(columns) :]):
        raise RefusedError("", f"Row {row.line} has more cells than the header.")
    line = Line(row.line, {})
    for column, cell in zip(columns, row.cells, strict=False):
        if column and cell:
            said = cell.lower() not in _BLANKS and cell.strip(":-")
            line.cells.setdefault(column, []).extend([cell] if said else [])
    return line


def _has_merged_cells(
    lines: list[Line], columns: Sequence[str | None], column: str, trainers: Collection[str]
) -> bool:
    """Merged cells head their rows, and are copied as a name and then empty cells.

    An empty cell also marks a Trainer's own row, so any sign of one of those settles it.
    """
    owners = [name_key(line.first(column)) for line in lines]
    known = {*trainers, *owners} - {""}
    is_told = column == "player" or "species" in columns  # a Pokémon's row would say that it is one
    kinds = ("pokemon",) if is_told else ("pokemon", None)
    return (
        bool(owners[0])
        and not {"name", "species"} & {*columns[: columns.index(column)]}
        and not any(one and one == other for one, other in pairwise(owners))
        and all(
            line.kind in kinds and name_key(line.name) not in known
            for line in lines
            if column not in line.cells
        )
    )


def _unmerged(lines: list[Line], column: str) -> list[Line]:
    filled, above = [], ""
    for line in lines:
        if column in line.cells:
            above = line.first(column)
            filled.append(line.with_cell("name", above) if above and not line.name else line)
        else:
            filled.append(line.with_cell(column, above)._replace(merged=True) if above else line)
    return filled


def _without_players(lines: list[Line], party: Collection[str]) -> list[Line]:
    """A player is no member. Their Pokémon go to the Trainer of that name, or whom they play."""
    trainers = [line for line in lines if line.kind != "pokemon" and not line.merged]
    names = {*party, *(name_key(line.name) for line in trainers)}
    plays = {name_key(line.first("player")): line.name for line in reversed(trainers)}

    def owned(line: Line) -> Line:
        player = line.first("player")
        if not player or line.first("trainer"):
            return line
        if name_key(player) not in names:
            if line in trainers:
                return line
            player = plays.get(name_key(player), player)
        return line.with_cell("trainer", player)

    return list(map(owned, lines))
