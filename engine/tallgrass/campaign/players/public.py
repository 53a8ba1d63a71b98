"""What the players may know of a campaign. Their link, file, map and recap are made from it alone.

It goes by what is secret now, so the journal stops naming what the GM has since taken back.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tallgrass.campaign.house.rules import table_rules
from tallgrass.campaign.players.known import known_bearings, known_region, saved_for
from tallgrass.campaign.store.journal import Entry, Noted
from tallgrass.campaign.store.model import Campaign, HouseRule
from tallgrass.house.public import Charts, added_terrains, public_rules
from tallgrass.house.texts import Pair
from tallgrass.rules.book import Rulebook
from tallgrass.rules.charts.notes import UNTOLD, told_part, told_words
from tallgrass.rules.downtime.events import ClockChanged, ClockRemoved
from tallgrass.rules.hex.events import Entered, Halted, Located, Met, Reached, RouteJoined, Weather
from tallgrass.rules.hex.region import Region
from tallgrass.rules.hex.state import State
from tallgrass.rules.play import Adjusted, Event
from tallgrass.rules.watch.state import State as WatchState

# What the GM alone knows of each game's state. In the players' campaign these are as in a new one.
_HEX_SECRETS = ("lost_dc", "wandering", "false_north", "paid")
_WATCH_SECRETS = ("lost", "forage_dc", "navigation_dc", "dc_modifier")
_UNNAMED = "strange_ground"


class Public(NamedTuple):
    """The campaign as its players could keep it themselves, with its rules and its journal."""

    book: Rulebook
    campaign: Campaign
    journal: list[Entry]


def public(book: Rulebook, campaign: Campaign, journal: Sequence[Entry] = ()) -> Public:
    """`book` is the site's. `journal` may be any end of the whole."""
    region = known_region(campaign.region, campaign.bearings)
    rules = public_rules(
        table_rules(book, campaign).book, "none", region.terrains if region else ()
    )
    clocks = tuple(c for c in campaign.downtime.clocks if c.kind != "danger" or c.shown)
    known = Campaign(
        campaign.game,
        campaign.members,
        campaign.name,
        house_rules=tuple(HouseRule(*rule) for rule in rules),
        hex=_hex(campaign, region),
        region=region,
        bearings=known_bearings(campaign.region, campaign.bearings),
        watch=campaign.watch._replace(**{n: getattr(WatchState(), n) for n in _WATCH_SECRETS}),
        downtime=campaign.downtime._replace(clocks=clocks),
    )
    return Public(table_rules(book, known).book, known, _journal(book, campaign, known, journal))


def _hex(campaign: Campaign, region: Region | None) -> State:
    """The party stands where it thinks it does, and saves up only for a hex that it knows."""
    state, at = campaign.hex, campaign.bearings.believed
    goal = state.saving_for if state.saving_up and not state.lost else None
    return state._replace(
        terrain=region.terrain.get(at, "") if region else "",
        weather=told_part(state.weather),
        saving_for=goal if goal and region and goal == saved_for(region, at, goal.at) else None,
        **{name: getattr(State(), name) for name in _HEX_SECRETS},
    )


def unseen_terrains(book: Rulebook, campaign: Campaign) -> set[str]:
    """The table's own that are on its map, where the party has yet to see them."""
    if not (region := campaign.region):
        return set()
    seen = f"{campaign.bearings.known} {campaign.bearings.unplaced}".split()
    on_map = added_terrains(table_rules(book, campaign).book).intersection(region.terrains)
    return on_map.difference(map(region.terrain.get, seen))


def shared_rules(book: Rulebook, campaign: Campaign, charts: Charts) -> tuple[Pair, ...]:
    """The table's rules, for the players to take as their own."""
    table = table_rules(book, campaign).book
    terrains = added_terrains(table) - unseen_terrains(book, campaign)
    return tuple(public_rules(table, charts, terrains))


class _Teller:
    """Tells a journal's events as the players may have them."""

    def __init__(
        self, book: Rulebook, whole: Campaign, known: Campaign, put_away: set[str]
    ) -> None:
        places, routes = (known.region.features, known.region.routes) if known.region else ((), ())
        self.places, self.routes = {(f.kind, f.text) for f in places}, {r.name for r in routes}
        self.clocks = put_away | {c.name for c in known.downtime.clocks if c.kind == "danger"}
        self.terrains = unseen_terrains(book, whole)
        # A public place elsewhere may have a secret one's name.
        every = whole.region.features if whole.region else ()
        self.hidden = {(f.at, f.kind, told_words(f.text)) for f in every} - {f[:3] for f in places}

    def events(self, events: Sequence[Event]) -> tuple[Event, ...]:
        at = next((event.at for event in reversed(events) if isinstance(event, Located)), "")
        return tuple(filter(None, (self._event(e, at) for e in events if not e.is_secret())))

    def _event(self, event: Event, at: str) -> Event | None:
        match event:
            case Reached():
                place = event.kind, told_words(event.text)
                shows = place in self.places and (at, *place) not in self.hidden
                return replace(event, text=place[1]) if shows else None
            case RouteJoined():
                name = told_words(event.name)
                return replace(event, name=name) if name in self.routes else None
            case ClockChanged(kind="danger"):
                return event if event.name in self.clocks else None
            case Entered() if event.move.terrain in self.terrains:
                return replace(event, move=replace(event.move, terrain=_UNNAMED))
            case Halted() if event.terrain in self.terrains:
                return replace(event, terrain=_UNNAMED)
            case Met():
                return replace(event, text=told_part(event.text), mood=told_part(event.mood))
            case Weather():
                return replace(event, text=told_part(event.text))
            case Noted():
                text = told_words(event.text)
                return replace(event, text=text) if text != UNTOLD else None
            case Adjusted():
                return replace(event, reason=told_words(event.reason))
        return event


def _journal(
    book: Rulebook, whole: Campaign, known: Campaign, entries: Sequence[Entry]
) -> list[Entry]:
    """An entry that was all secret leaves no trace."""
    put_away = {e.name for entry in entries for e in entry.events if isinstance(e, ClockRemoved)}
    teller = _Teller(book, whole, known, put_away)
    told = (entry._replace(events=teller.events(entry.events)) for entry in entries)
    return [entry for entry in told if entry.events]
