"""What the players may know of a campaign. Their link, file, map and recap are made from it alone.

It goes by what is secret now, so the journal stops naming what the GM has since taken back.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from tallgrass.campaign.house_rules import table_rules
from tallgrass.campaign.journal import Entry
from tallgrass.campaign.model import Campaign, HouseRule
from tallgrass.house.public import public_rules
from tallgrass.maps.known import known_bearings, known_region, saved_for
from tallgrass.rules.book import Rulebook
from tallgrass.rules.downtime.events import ClockChanged, ClockRemoved
from tallgrass.rules.hex.chart_notes import told_part
from tallgrass.rules.hex.events import Located, Met, Reached, RouteJoined, Weather
from tallgrass.rules.hex.region import Region
from tallgrass.rules.hex.state import State
from tallgrass.rules.play import Event
from tallgrass.rules.watch.state import State as WatchState

# What the GM alone knows of each game's state. In the players' campaign these are as in a new one.
_HEX_SECRETS = ("lost_dc", "wandering", "false_north", "paid")
_WATCH_SECRETS = ("lost", "forage_dc", "navigation_dc", "dc_modifier")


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
    return Public(table_rules(book, known).book, known, _journal(campaign, known, journal))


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


def _journal(campaign: Campaign, known: Campaign, journal: Sequence[Entry]) -> list[Entry]:
    """An entry that was all secret leaves no trace."""
    places, routes = (known.region.features, known.region.routes) if known.region else ((), ())
    withheld = {f[:3] for f in {*(campaign.region.features if campaign.region else ())} - {*places}}
    names = {(f.kind, f.text) for f in places} | {("route", route.name) for route in routes}
    names |= {(clock.kind, clock.name) for clock in known.downtime.clocks}
    removed = (e for entry in journal for e in entry.events if isinstance(e, ClockRemoved))
    names |= {("danger", event.name) for event in removed}

    def told(events: Sequence[Event]) -> Iterator[Event]:
        at = ""
        for event in events:
            at = event.at if isinstance(event, Located) else at
            match event:
                case _ if event.is_secret():
                    pass
                case Reached(kind, text) if (kind, text) not in names or (
                    at,
                    kind,
                    text,
                ) in withheld:
                    pass
                case RouteJoined(name) if ("route", name) not in names:
                    pass
                case ClockChanged(name, "danger") if ("danger", name) not in names:
                    pass
                case Met():
                    yield replace(event, text=told_part(event.text), mood=told_part(event.mood))
                case Weather():
                    yield replace(event, text=told_part(event.text))
                case _:
                    yield event

    entries = (entry._replace(events=tuple(told(entry.events))) for entry in journal)
    return [entry for entry in entries if entry.events]
