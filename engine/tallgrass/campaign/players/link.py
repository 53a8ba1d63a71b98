"""Put together what the players know, and the link that carries it. Nothing secret gets in."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from tallgrass.calculators.reads import needed
from tallgrass.campaign.journal.chat import in_words
from tallgrass.campaign.players.public import Public
from tallgrass.campaign.players.shown import (
    MOST_LINES,
    Shown,
    ShownClock,
    ShownDay,
    ShownFood,
    shown_map,
)
from tallgrass.campaign.store import links
from tallgrass.campaign.store.model import Campaign
from tallgrass.forms.address import write_query
from tallgrass.games.hex.inputs import trip_inputs
from tallgrass.games.hex.party import for_hex
from tallgrass.games.watch.party import for_watch
from tallgrass.rules.book import Rulebook
from tallgrass.rules.hex.food import supply
from tallgrass.rules.hex.resting import meal
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.riding import movers
from tallgrass.rules.watch.camping import rations_due
from tallgrass.rules.watch.pace import watches_a_day


class Shared(NamedTuple):
    """`dropped` counts the journal's lines that had to go, for the link to fit."""

    link: str
    dropped: int


def shown(known: Public, made: int) -> Shown:
    book, campaign, entries = known
    common = Shown(
        made,
        campaign.name,
        campaign.game,
        campaign.day,
        clocks=tuple(ShownClock(c.name, c.size, c.filled) for c in campaign.downtime.clocks),
        journal=_by_day([(entry.day, in_words(entry)) for entry in entries[-MOST_LINES:]]),
        earlier=len(entries) > MOST_LINES,
    )
    games = {"hex": _hex, "watch": _watch, "downtime": _downtime}
    return games[campaign.game](book, campaign, common)


def _by_day(lines: Sequence[tuple[int, str]]) -> tuple[ShownDay, ...]:
    days = groupby(lines, lambda line: line[0])
    return tuple(ShownDay(day, tuple(text for _, text in todays)) for day, todays in days)


def _hex(book: Rulebook, campaign: Campaign, common: Shown) -> Shown:
    state = campaign.hex
    eats = meal(book.hex, for_hex(campaign), state)
    by_day = f"Phase {state.phase}" if state.phase else "Dawn"
    common = common._replace(
        time="Night" if state.marching(book.hex) else by_day,
        weather=state.weather,
        lost=state.lost,
        food=ShownFood(state.stock, supply(eats, state.stock).days_fed),
    )
    if not campaign.region:
        return common
    at, toward = campaign.bearings.at, state.saving_for.at if state.saving_for else ""
    standing = replace(campaign, hex=state._replace(saving_for=None))
    plans = at and movers(campaign.members)
    inputs = [*trip_inputs(book, standing), *needed("hex-trip", book.added)] if plans else []
    return common._replace(map=shown_map(campaign.region, at, toward), trip=write_query(inputs))


def _watch(book: Rulebook, campaign: Campaign, common: Shown) -> Shown:
    state = campaign.watch
    due = rations_due(book.watch, for_watch(campaign), state)
    return common._replace(
        time=f"{state.watches} of {watches_a_day(book.watch)} Watches gone",
        food=ShownFood(Fraction(state.rations), state.rations // due if due else None),
    )


def _downtime(book: Rulebook, campaign: Campaign, common: Shown) -> Shown:
    spans = book.downtime.day.spans
    return common._replace(time=spans[min(campaign.downtime.span, len(spans) - 1)])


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
