"""Put together what the players know, and the link that carries it. Nothing secret gets in."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from tallgrass.campaign.game import every_game, game_of
from tallgrass.campaign.journal.chat import in_words
from tallgrass.campaign.players.public import Public
from tallgrass.campaign.players.shown import (
    MOST_LINES,
    Shown,
    ShownDay,
)
from tallgrass.campaign.store import links
from tallgrass.rules.refusal import RefusedError


class Shared(NamedTuple):
    """`dropped` counts the journal's lines that had to go, for the link to fit."""

    link: str
    dropped: int


def shown(known: Public, made: int) -> Shown:
    book, campaign, entries = known
    whole = Shown(
        made,
        campaign.name,
        campaign.game,
        **game_of(campaign.game).play.summary(book, campaign)._asdict(),
        journal=_by_day([(entry.day, in_words(entry)) for entry in entries[-MOST_LINES:]]),
        earlier=len(entries) > MOST_LINES,
    )
    for game in every_game():
        whole = game.play.shown(book, campaign, whole)
    return whole


def _by_day(lines: Sequence[tuple[int, str]]) -> tuple[ShownDay, ...]:
    days = groupby(lines, lambda line: line[0])
    return tuple(ShownDay(day, tuple(text for _, text in todays)) for day, todays in days)


def _shortened(whole: Shown) -> Iterator[Shown]:
    yield whole
    lines = [(day.day, text) for day in whole.journal for text in day.lines]
    for dropped in range(1, len(lines) + 1):
        yield whole._replace(journal=_by_day(lines[dropped:]), earlier=True)


def shared(whole: Shown, page: str, rooms: Sequence[int]) -> Shared:
    """With as much of the journal as fits the first room that it can, or else with all of it.

    A room is a number of characters. Raises RefusedError if the players could not open it.
    """
    if len(links.as_json(whole)) > links.LARGEST_LINK:
        limit = f"{links.LARGEST_LINK // 1000} KB"
        raise RefusedError("", f"What the players know is past the limit of {limit}.")

    def link(cut: Shown) -> str:
        return f"{page}#{links.deflated(links.as_json(cut))}"

    cuts = list(_shortened(whole))
    for room in rooms:
        if len(link(cuts[-1])) <= room:
            return next(
                Shared(text, n) for n, text in enumerate(map(link, cuts)) if len(text) <= room
            )
    return Shared(link(whole), 0)
