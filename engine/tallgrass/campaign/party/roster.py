"""Add many members at once, or update them, from rows pasted out of a spreadsheet."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from random import Random
from typing import NamedTuple

from tallgrass.campaign.game import game_of
from tallgrass.campaign.party import members as party
from tallgrass.campaign.party.columns import KINDS, Line, read_lines
from tallgrass.campaign.party.forms import whole_member_form
from tallgrass.campaign.party.members import name_key
from tallgrass.campaign.store.model import Campaign, Kind, Member, find, put
from tallgrass.notation import count, quoted
from tallgrass.rules.book import Rulebook
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.schema import word

LONGEST_PASTE = 100_000

_TICKS = frozenset({"x", "✓", "✔"})


class Roster(NamedTuple):
    """The campaign after the rows. `known` has each whom the party had, before and after.

    `given` has, by id, the values that each one's row gave. The `merged` are Pokémon that took
    their Trainer from a row above. `kept` tells, by id, what else a row changed, such as HP.
    """

    campaign: Campaign
    added: list[Member]
    known: list[tuple[Member, Member]]
    given: dict[str, set[str]]
    merged: list[str]
    names_trainers: bool
    problems: list[str]
    skipped: list[str]
    kept: dict[str, list[str]]

    @property
    def updated(self) -> list[tuple[Member, Member]]:
        return [(old, now) for old, now in self.known if old != now or self.kept.get(now.id)]

    @property
    def label(self) -> str:
        added, updated = len(self.added), len(self.updated)
        if added and updated:
            return f"Add {added} and update {updated}"
        if added or updated:
            return f"{'Add' if added else 'Update'} {count(added or updated, 'member')}"
        return "Done" if self.known else "Add"


def read_roster(
    book: Rulebook, campaign: Campaign, text: str, dice: Random, owner: str, *, anew: bool
) -> Roster:
    """A row that names no Trainer is a Pokémon of `owner`, or else a Trainer.

    A row updates the member of its name, unless Pokémon are added `anew`. An empty cell changes
    nothing. Raises RefusedError if the text holds no table.
    """
    play = game_of(campaign.game).play
    trainers = {name_key(member.name) for member in party.of_kind(campaign, "trainer")}
    lines, skipped = read_lines(text, trainers, play.kept_columns, merge=not owner)
    free = [m for m in campaign.members if m.kind == "trainer" or not anew]
    reading = _Reading(book, campaign, dice, free)
    problems: list[str] = []
    # Trainers first, so that a Pokémon's row may stand above its Trainer's.
    for line in sorted(lines, key=lambda line: reading.kind(line, owner) != "trainer"):
        try:
            reading.take(line, owner)
        except RefusedError as problem:
            problems.append(f"Row {line.number}: {problem.message}")
    after = reading.campaign
    kept: dict[str, list[str]] = {}
    for member_id, line in reading.taken.items():
        try:
            after = _mounted(after, member_id, line.first("rides"))
            after, kept[member_id] = play.kept_from(book, after, member_id, line.cells)
        except RefusedError as problem:
            problems.append(f"Row {line.number}: {problem.message}")
    after = party.with_members(book, replace(after, members=campaign.members), after.members)
    before = {member.id: member for member in campaign.members}
    added = [member for member in after.members if member.id not in before]
    known = [(before[m.id], m) for m in after.members if m.id in before and m.id in reading.taken]
    merged = [m.name for m in added if reading.taken[m.id].merged]
    names_trainers = any(line.first("trainer") for line in lines)
    return Roster(
        after, added, known, reading.given, merged, names_trainers, problems, skipped, kept
    )


@dataclass
class _Reading:
    """`free` has the members that a row may still update, and `taken` each row by its member."""

    book: Rulebook
    campaign: Campaign
    dice: Random
    free: list[Member]
    taken: dict[str, Line] = field(default_factory=dict)
    given: dict[str, set[str]] = field(default_factory=dict)

    def kind(self, line: Line, owner: str) -> Kind:
        """Where nothing else tells, a name that only a Pokémon in the party has is that one's."""
        kinds = {m.kind for m in self.free if name_key(m.name) == name_key(line.name)}
        return line.kind or ("pokemon" if owner or kinds == {"pokemon"} else "trainer")

    def take(self, line: Line, owner: str) -> None:
        kind, trainer = self.kind(line, owner), line.first("trainer")
        if (said := line.first("kind")) and word(said) not in KINDS:
            raise RefusedError("", f"Kind takes Trainer or Pokémon, not {quoted(said)}.")
        if "," in line.name and not line.first("name"):
            advice = "Give each a row, or take out the comma."
            raise RefusedError("", f"{quoted(line.name)} seems to be several Pokémon. {advice}")
        if kind == "trainer":
            owner = ""
        elif trainer:
            if not _named(self.campaign, "trainer", trainer):
                if trainer.isdigit():
                    advice = "If that belongs in a later column, put a dash in each empty cell."
                    raise RefusedError("", f"No Trainer is called {quoted(trainer)}. {advice}")
                self.take(Line(line.number, {"name": [trainer], "kind": ["trainer"]}), "")
            owner = _named(self.campaign, "trainer", trainer)[0].id
        game, cells = self.campaign.game, line.with_cell("name", line.name).cells
        form = whole_member_form(game)(self.book, _pairs(self.book, game, cells))
        if form.problems or not line.name:
            raise form.problems[0] if form.problems else RefusedError("", "It has no name.")
        given = {part: value for part, value in form.values.items() if form.texts[part]}
        if member := self._known(line.name, kind, owner):
            self.free.remove(member)
        elif kind == "trainer" and _named(self.campaign, kind, line.name):
            raise RefusedError("", f"{line.name} has a row already.")
        else:
            member = party.new_member(self.book, self.campaign, kind, party.new_id(self.dice))
        member = replace(member, **given, trainer=owner or member.trainer)
        self.campaign = party.among(self.campaign, put(self.campaign.members, member))
        self.taken[member.id], self.given[member.id] = line, set(given)

    def _known(self, name: str, kind: Kind, owner: str) -> Member | None:
        """Two Trainers may each have an Eevee, so a row must tell whose it means."""
        named = [m for m in self.free if m.kind == kind and name_key(m.name) == name_key(name)]
        teams = {member.trainer for member in named}
        if not owner and len(teams) > 1 and "" not in teams:
            raise RefusedError("", f"Several Trainers have a {name}. Add a Trainer column.")
        possible = (m for m in named if not owner or m.trainer in (owner, ""))
        return max(possible, key=lambda member: member.trainer == owner, default=None)


def _named(campaign: Campaign, kind: Kind, name: str) -> list[Member]:
    key = name_key(name)
    return [member for member in party.of_kind(campaign, kind) if name_key(member.name) == key]


def _pairs(book: Rulebook, game: str, cells: dict[str, list[str]]) -> Iterator[tuple[str, str]]:
    play = game_of(game).play
    ranks = {word(name): str(rank) for rank, name in enumerate(play.ranks(book), 1)}
    for column, texts in play.cells(cells, {*ranks, *ranks.values()}).items():
        if (shown := whole_member_form(game).fields.get(column)) is None:
            continue
        for text in texts:
            if shown.repeats:
                parts = filter(str.strip, re.split(r"[,;/&+]| and ", text))
                yield from ((column, part) for part in parts if word(part) not in KINDS)
            elif column in ("survival", "athletics", "perception"):
                yield column, ranks.get(word(text), text)
            else:
                yield column, "yes" if column != "name" and text.lower() in _TICKS else text


def _mounted(campaign: Campaign, member_id: str, mount: str) -> Campaign:
    if not mount:
        return campaign
    rider = find(campaign.members, member_id)
    free = party.mounts_for(campaign, rider)
    if not (mounts := [m for m in _named(campaign, "pokemon", mount) if m in free]):
        raise RefusedError("", f"{rider.name} cannot ride {quoted(mount)}: no such mount is free.")
    chosen = max(mounts, key=lambda member: (member.id == rider.rides, member.trainer == rider.id))
    return replace(campaign, members=put(campaign.members, replace(rider, rides=chosen.id)))
