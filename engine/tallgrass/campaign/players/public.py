"""What the players may know of a campaign. Their link, file, map and recap are made from it alone.

It goes by what is secret now, so the journal stops naming what the GM has since taken back.
A game's state is in it only as far as that game's `Play.known` lets it in.
"""

import re
from collections.abc import Iterator, Sequence, Set
from dataclasses import is_dataclass, replace
from typing import NamedTuple

from tallgrass.campaign.game import every_game, game_of
from tallgrass.campaign.house.rules import table_rules, unseen_terrains
from tallgrass.campaign.players.known import known_bearings, known_region
from tallgrass.campaign.store.journal import Entry, Noted
from tallgrass.campaign.store.model import Campaign, HouseRule
from tallgrass.house.public import Charts, added_terrains, public_rules
from tallgrass.house.texts import Pair
from tallgrass.rules.book import Rulebook
from tallgrass.rules.charts.notes import UNTOLD, told_part, told_words
from tallgrass.rules.play import Adjusted, Event, Rolled
from tallgrass.rules.region import Bearings

# The GM may share these with the rules, but no link to the game itself tells a DC.
_DCS = re.compile(r"hex\.lost\.dc\.|watch\..*terrain\..*_dc$")


class Public(NamedTuple):
    """The campaign as its players could keep it themselves, with its rules and its journal."""

    book: Rulebook
    campaign: Campaign
    journal: list[Entry]


def public(book: Rulebook, campaign: Campaign, journal: Sequence[Entry] = ()) -> Public:
    """`book` is the site's. `journal` may be any end of the whole."""
    whole = None if game_of(campaign.game).hides_map else campaign.region
    bearings = campaign.bearings
    if bearings.untold:
        bearings = Bearings(known=bearings.known)
    known = Campaign(
        campaign.game,
        campaign.members,
        campaign.name,
        region=known_region(whole, bearings),
        bearings=known_bearings(whole, bearings),
    )
    for game in every_game():
        known = game.play.known(campaign, known)
    told, table = _journal(book, campaign, known, journal), table_rules(book, campaign).book
    seen = _seen(added_terrains(table), unseen_terrains(book, campaign), known, told)
    rules = public_rules(table, "none", seen)
    known = replace(known, house_rules=tuple(HouseRule(*r) for r in rules if not _DCS.match(r[0])))
    return Public(table_rules(book, known).book, known, told)


def _seen(added: set[str], hidden: Set[str], known: Campaign, told: Sequence[Entry]) -> set[str]:
    """The terrains that are on the players' map or underfoot, or else in their journal.

    One that is `hidden` on the GM's map has been taken back, whatever the journal once said.
    """
    seen = added.intersection(known.region.terrains if known.region else ())
    if added - seen:
        seen |= added.intersection(_texts(tuple(getattr(known, g.id) for g in every_game())))
    if rest := added - seen - hidden:
        seen |= rest.intersection(_texts(tuple(entry.events for entry in told)))
    return seen


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, tuple) or is_dataclass(value):
        for part in value if isinstance(value, tuple) else vars(value).values():
            yield from _texts(part)


def shared_rules(book: Rulebook, campaign: Campaign, charts: Charts) -> tuple[Pair, ...]:
    """The table's rules, for the players to take as their own."""
    table = table_rules(book, campaign).book
    terrains = added_terrains(table) - unseen_terrains(book, campaign)
    return tuple(public_rules(table, charts, terrains))


def _told(event: Event) -> Event | None:
    """Without the GM's asides in their own words."""
    match event:
        case Noted():
            text = told_words(event.text)
            return replace(event, text=text) if text != UNTOLD else None
        case Adjusted():
            return replace(event, reason=told_words(event.reason))
        case Rolled():  # a chart's name may tell of a place that they have not seen
            return replace(event, table="", text=told_part(event.text))
    return event


def _journal(
    book: Rulebook, whole: Campaign, known: Campaign, entries: Sequence[Entry]
) -> list[Entry]:
    """An entry that was all secret leaves no trace."""
    tellers = [game.play.teller(book, whole, known, entries) for game in every_game()]

    def told(events: Sequence[Event]) -> tuple[Event, ...]:
        for teller in tellers:
            events = [*teller(events)]
        return tuple(filter(None, (_told(event) for event in events if not event.is_secret())))

    return [entry._replace(events=events) for entry in entries if (events := told(entry.events))]
