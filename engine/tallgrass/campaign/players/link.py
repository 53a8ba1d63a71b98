"""Put together what the players know, and the link that carries it. Nothing secret gets in."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from tallgrass.campaign.game import every_game, game_of
from tallgrass.campaign.journal.story import in_words, last_days
from tallgrass.campaign.party.inputs import party_pairs
from tallgrass.campaign.party.members import of_kind, team_of
from tallgrass.campaign.players.public import Public
from tallgrass.campaign.players.shown import (
    CUT,
    MOST_LINES,
    Shown,
    ShownDay,
    ShownMember,
    ShownTeam,
    fragment,
    written,
)
from tallgrass.campaign.store import links
from tallgrass.campaign.store.model import Campaign, Member
from tallgrass.forms.address import write_query
from tallgrass.rules.book import Rulebook
from tallgrass.rules.refusal import RefusedError

_MOST_STEPS = 150


class Shared(NamedTuple):
    """`dropped` counts the cuts that the journal needed, for the link to fit."""

    link: str
    dropped: int


def shown(known: Public, made: float) -> Shown:
    """`made` keeps enough of a minute to tell which of two links is the newer."""
    book, campaign, entries = known
    more = len(entries) > _MOST_STEPS
    lines = [
        (day.number, CUT * (day.cut and not n) + text)
        for day in last_days(entries[-_MOST_STEPS:], more=more)
        for n, text in enumerate(in_words(day))
    ]
    whole = Shown(
        Fraction(int(made * 100), 100),
        campaign.name,
        campaign.game,
        **game_of(campaign.game).play.summary(book, campaign)._asdict(),
        journal=_end_of(lines, max(len(lines) - MOST_LINES, 0)),
        earlier=more or len(lines) > MOST_LINES,
        teams=_teams(book, campaign),
        inputs=_inputs(book, campaign),
        rules=tuple(map(tuple, campaign.house_rules)),
    )
    for game in every_game():
        whole = game.play.shown(book, campaign, whole)
    return whole


def _teams(book: Rulebook, campaign: Campaign) -> tuple[ShownTeam, ...]:
    def one(member: Member) -> ShownMember:
        facts = game_of(campaign.game).play.condition(book, campaign, member)
        clocks = enumerate(campaign.downtime.clocks)
        return ShownMember(
            member.name,
            ", ".join(fact for fact in facts if isinstance(fact, str) and fact),
            tuple(n for n, clock in clocks if member.id in (clock.roller, clock.student)),
        )

    teams = {t.id: [t, *team_of(campaign, t.id)] for t in of_kind(campaign, "trainer")}
    teams[""] = team_of(campaign, "")
    return tuple(ShownTeam(tuple(map(one, team)), whose) for whose, team in teams.items() if team)


def _inputs(book: Rulebook, campaign: Campaign) -> dict[str, str]:
    inputs = {name: party_pairs(book, campaign, name) for name in game_of(campaign.game).shares}
    return {name: write_query(pairs) for name, pairs in inputs.items() if pairs}


def _end_of(lines: Sequence[tuple[int, str]], start: int) -> tuple[ShownDay, ...]:
    """The journal from one of its lines on. A day that has lost its start shows it."""
    kept = [*lines[start:]]
    if start and kept and lines[start - 1][0] == kept[0][0]:
        kept[0] = kept[0][0], CUT + kept[0][1]
    days = groupby(kept, lambda line: line[0])
    return tuple(ShownDay(day, tuple(text for _, text in todays)) for day, todays in days)


def _shortened(whole: Shown) -> Iterator[Shown]:
    """By paragraphs, and the last of them by sentences, since a map may leave little room."""
    yield whole
    lines = [(day.day, text) for day in whole.journal for text in day.lines]
    for dropped in range(1, len(lines)):
        yield whole._replace(journal=_end_of(lines, dropped), earlier=True)
    for day, text in lines[-1:]:
        for stop in re.finditer(r"\. ", text):
            end = ShownDay(day, (CUT + text[stop.end() :],))
            yield whole._replace(journal=(end,), earlier=True)
        yield whole._replace(journal=(), earlier=True)


def shared(whole: Shown, page: str, rooms: Sequence[int]) -> Shared:
    """With as much of the journal as fits the first room that it can, or else with all of it.

    A room is a number of characters. Raises RefusedError if the players could not open it.
    """
    if len(written(whole)) > links.LARGEST_LINK:
        limit = f"{links.LARGEST_LINK // 1000} KB"
        raise RefusedError("", f"What the players know is past the limit of {limit}.")

    def link(cut: Shown) -> str:
        return page + fragment(cut)

    cuts = list(_shortened(whole))
    for room in rooms:
        if len(link(cuts[-1])) <= room:
            return next(
                Shared(text, n) for n, text in enumerate(map(link, cuts)) if len(text) <= room
            )
    return Shared(link(whole), 0)
