"""Read many members at once, from rows pasted out of a spreadsheet."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from random import Random
from typing import NamedTuple

from tallgrass.campaign.game import game_of
from tallgrass.campaign.party import members as party
from tallgrass.campaign.party.forms import whole_member_form
from tallgrass.campaign.store.model import EMPTY, MOST_MEMBERS, Campaign, Kind, Member, put
from tallgrass.notation import quoted
from tallgrass.rules.book import Rulebook
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.schema import word

LONGEST_PASTE = 100_000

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
_KINDS: dict[str, Kind] = {"trainer": "trainer", "pokemon": "pokemon", "pokémon": "pokemon"}
_BLANKS = frozenset({"", "-", "–", "—", "none", "n/a"})
_TICKS = frozenset({"x", "✓", "✔"})


@cache
def _columns() -> dict[str, str]:
    fields = whole_member_form(EMPTY.game).fields
    return (
        {word(field.label): name for name, field in fields.items()}
        | {heading: name for name, headings in _HEADINGS.items() for heading in headings.split()}
        | {name: name for name in (*fields, *_HEADINGS)}
    )


class Roster(NamedTuple):
    """The campaign with the rows added, those members, and what could not be read."""

    campaign: Campaign
    added: list[Member]
    problems: list[str]
    skipped: list[str]


class _Line(NamedTuple):
    number: int
    cells: dict[str, list[str]]

    def first(self, *columns: str) -> str:
        return next((cell for column in columns for cell in self.cells.get(column, ())), "")


def read_roster(book: Rulebook, campaign: Campaign, text: str, owner: str, dice: Random) -> Roster:
    """A row that names no Trainer is a Pokémon of `owner`, or else a Trainer.

    Raises RefusedError if the text holds no table.
    """
    lines, skipped = _table(text)
    lines = _without_players(campaign, lines)
    known = {member.id for member in campaign.members}
    problems: list[str] = []
    placed: list[tuple[_Line, str]] = []
    # Trainers first, so that a Pokémon's row may stand above its Trainer's.
    for line in sorted(lines, key=lambda line: _kind(line, owner) != "trainer"):
        try:
            campaign = _with_row(book, campaign, line, owner, dice)
            placed.append((line, campaign.members[-1].id))
        except RefusedError as problem:
            problems.append(f"Row {line.number}: {problem.message}")
    for line, member_id in placed:
        try:
            campaign = _mounted(campaign, member_id, line.first("rides"))
        except RefusedError as problem:
            problems.append(f"Row {line.number}: {problem.message}")
    return Roster(campaign, [m for m in campaign.members if m.id not in known], problems, skipped)


def _table(text: str) -> tuple[list[_Line], list[str]]:
    """The rows under the header, by column, and the headings that name no column."""
    rows = text.removeprefix("\ufeff").splitlines()
    at, marks, headings = max(_headers(rows), key=lambda h: _known(h[2]), default=(0, "", []))
    columns = [_columns().get(word(heading)) for heading in headings]
    # A character is who a row is about, unless the row is about their Pokémon.
    character = "trainer" if {"name", "species"} & {*columns} else "name"
    columns = [character if column == "character" else column for column in columns]
    if not {"name", "species"} & {*columns}:
        raise RefusedError("", "Copy the header row too. One of its columns must be Name.")
    lines = []
    reader = csv.reader(rows[at + 1 :], delimiter=marks, skipinitialspace=True)
    for cells in reader:
        line = _Line(at + 1 + reader.line_num, {})
        if any(map(str.strip, cells[len(columns) :])):
            raise RefusedError("", f"Row {line.number} has more cells than the header.")
        for column, cell in zip(columns, map(str.strip, cells), strict=False):
            if column and cell.lower() not in _BLANKS and cell.strip(":-"):
                line.cells.setdefault(column, []).append(cell)
        if line.cells and [*map(str.strip, cells)] != headings:
            lines.append(line)
    if not 0 < len(lines) <= MOST_MEMBERS:
        raise RefusedError("", f"Paste from 1 to {MOST_MEMBERS} rows under the header.")
    return lines, [h for h, column in zip(headings, columns, strict=True) if h and not column]


def _without_players(campaign: Campaign, lines: list[_Line]) -> list[_Line]:
    """A player is no member. Their Pokémon go to the Trainer of that name, or whom they play."""
    trainers = [line for line in lines if _kind(line, "") == "trainer"]
    names = {m.name.casefold() for m in party.of_kind(campaign, "trainer")}
    names |= {line.first("name").casefold() for line in trainers}
    plays = {line.first("player").casefold(): line.first("name") for line in reversed(trainers)}

    def owned(line: _Line) -> _Line:
        player = line.first("player")
        if not player or line.first("trainer"):
            return line
        if player.casefold() not in names:
            if line in trainers:
                return line
            player = plays.get(player.casefold(), player)
        return line._replace(cells=line.cells | {"trainer": [player]})

    return list(map(owned, lines))


def _headers(rows: Sequence[str]) -> Iterator[tuple[int, str, list[str]]]:
    """Each of the first rows, cut up in each way that a spreadsheet might."""
    for at, row in enumerate(rows[:20]):
        for mark in "\t;,|":
            cells = next(csv.reader([row], delimiter=mark, skipinitialspace=True), [])
            yield at, mark, [cell.strip() for cell in cells]


def _known(headings: Sequence[str]) -> int:
    return sum(word(heading) in _columns() for heading in headings)


def _kind(line: _Line, owner: str) -> Kind:
    if said := _KINDS.get(word(line.first("kind", "types"))):
        return said
    name, trainer = line.first("name", "species"), line.first("trainer")
    if trainer:
        return "trainer" if trainer.casefold() == name.casefold() else "pokemon"
    return "pokemon" if owner or line.first("species") else "trainer"


def _named(campaign: Campaign, kind: Kind, name: str) -> list[Member]:
    return [m for m in party.of_kind(campaign, kind) if m.name.casefold() == name.casefold()]


def _with_row(
    book: Rulebook, campaign: Campaign, line: _Line, owner: str, dice: Random
) -> Campaign:
    kind, trainer = _kind(line, owner), line.first("trainer")
    if (said := line.first("kind")) and word(said) not in _KINDS:
        raise RefusedError("", f"Kind takes Trainer or Pokémon, not {quoted(said)}.")
    cells = line.cells | {"name": [line.first("name", "species")]}
    if kind == "pokemon" and trainer:
        if not _named(campaign, "trainer", trainer):
            campaign = _with_row(book, campaign, _Line(0, {"name": [trainer]}), "", dice)
        owner = _named(campaign, "trainer", trainer)[0].id
    form = whole_member_form(campaign.game)(book, _pairs(book, campaign.game, cells))
    if form.problems or not (name := form.values["name"]):
        raise form.problems[0] if form.problems else RefusedError("", "It has no name.")
    if kind == "trainer" and _named(campaign, kind, name):
        raise RefusedError("", f"{name} is in the party already.")
    given = {part: value for part, value in form.values.items() if form.texts[part]}
    member = replace(party.new_member(book, campaign, kind, party.new_id(dice)), **given)
    member = replace(member, trainer=owner) if kind == "pokemon" else member
    return party.among(campaign, [*campaign.members, member])


def _pairs(book: Rulebook, game: str, cells: dict[str, list[str]]) -> Iterator[tuple[str, str]]:
    play = game_of(game).play
    ranks = {word(name): str(rank) for rank, name in enumerate(play.ranks(book), 1)}
    for column, texts in play.cells(cells, {*ranks, *ranks.values()}).items():
        if (field := whole_member_form(game).fields.get(column)) is None:
            continue
        for text in texts:
            if field.repeats:
                parts = filter(str.strip, re.split(r"[,;/&+]| and ", text))
                yield from ((column, part) for part in parts if word(part) not in _KINDS)
            elif column in ("survival", "athletics", "perception"):
                yield column, ranks.get(word(text), text)
            else:
                yield column, "yes" if column != "name" and text.lower() in _TICKS else text


def _mounted(campaign: Campaign, member_id: str, mount: str) -> Campaign:
    if not mount:
        return campaign
    rider = next(member for member in campaign.members if member.id == member_id)
    free = party.mounts_for(campaign, rider)
    if not (mounts := [m for m in _named(campaign, "pokemon", mount) if m in free]):
        raise RefusedError("", f"{rider.name} cannot ride {quoted(mount)}: no such mount is free.")
    chosen = max(mounts, key=lambda member: member.trainer == rider.id)
    return replace(campaign, members=put(campaign.members, replace(rider, rides=chosen.id)))
